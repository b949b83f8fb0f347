"""All that is in play at one table, secrets included. Commands read what they need of it; the view gets it whole."""

from collections import defaultdict
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from django.utils.functional import cached_property
from django.utils.translation import gettext

from games.core.refusals import Code, Refusal
from games.engine.callers import Viewer
from games.engine.log.events import Mention, converter
from games.engine.selecting import select, select_first
from games.engine.state import placements_by_character
from games.models import Campaign, Placement, Scene
from games.rulesets.tourists.models import (
    SETTING_ID,
    Aspect,
    CardPlace,
    Challenge,
    Compel,
    CompelTarget,
    DeckCard,
    OracleDeck,
    OwnFace,
    Sheet,
    StoryObject,
    TouristSuggestion,
    Tray,
    Trick,
)
from games.rulesets.tourists.rules.cards import Card, Suit
from games.rulesets.tourists.rules.challenge import SPECIALTY_BONUS, Layout, Lying, SpecialtyUse
from games.rulesets.tourists.rules.codes import TouristCode
from games.rulesets.tourists.rules.reckoning import Reckoning
from games.rulesets.tourists.state.pack import Pack

_FACE_REVISIONS = OwnFace.objects.only("revision").order_by()


class HolderKind(StrEnum):
    """What an Aspect can sit on, and a Compel fall on."""

    PC = "PC"
    NPC = "NPC"
    OBJECT = "OBJECT"
    SCENE = "SCENE"
    SETTING = "SETTING"


@dataclass(frozen=True)
class Holder:
    kind: HolderKind
    id: str
    row: Placement | StoryObject | Scene | None

    @property
    def name(self) -> str:
        return self.row.name if self.row else gettext("the setting")

    @property
    def secret(self) -> bool:
        return self.row is not None and self.row.secret

    @cached_property
    def pc(self) -> Placement | None:
        return self.row if isinstance(self.row, Placement) and self.kind is HolderKind.PC else None

    @property
    def mention(self) -> Mention:
        return Mention(id=self.id, name=self.name)

    @property
    def columns(self) -> dict[str, Any]:
        """The foreign keys with which an Aspect's or a Compel target's row points at this holder."""
        return {
            "character_id": self.id if isinstance(self.row, Placement) else None,
            "story_object_id": self.id if self.kind is HolderKind.OBJECT else None,
            "scene_id": self.id if self.kind is HolderKind.SCENE else None,
        }


def _cards_by(column: str, rows: list[DeckCard]) -> dict[str, list[Card]]:
    cards: dict[str, list[Card]] = {}
    for row in rows:
        cards.setdefault(getattr(row, column), []).append(row.card)
    return cards


class Play:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign

    @property
    def in_session(self) -> bool:
        return self.campaign.session_id is not None

    @cached_property
    def pack(self) -> Pack:
        return Pack(self.campaign.id)

    @cached_property
    def oracle_decks(self) -> list[OracleDeck]:
        return select(OracleDeck, campaign_id=self.campaign.id)

    @cached_property
    def faces_revision(self) -> int:
        return sum(face.revision for face in select(_FACE_REVISIONS, campaign_id=self.campaign.id))

    @cached_property
    def tray(self) -> Tray:
        return select_first(Tray, campaign_id=self.campaign.id) or Tray(campaign=self.campaign)

    # Summaries, as things stood when they were first asked for. They change far less often than what they sum up.

    @cached_property
    def cards(self) -> dict[str, Card]:
        """All the campaign's cards, by key."""
        return {row.key: row.card for row in self.pack.rows}

    @cached_property
    def sleeves(self) -> dict[str, list[Card]]:
        """The Sleeves that are not empty, by character id."""
        return _cards_by("sleeve_id", self.pack.at(CardPlace.SLEEVE))

    @cached_property
    def cards_on_aspects(self) -> dict[str, list[Card]]:
        return _cards_by("aspect_id", self.pack.at(CardPlace.ASPECT))

    @cached_property
    def challenged(self) -> set[str]:
        """The PCs who face an open Challenge."""
        return {challenge.character_id for challenge in self.open_challenges()}

    # Characters and other things that hold Aspects

    @cached_property
    def placements(self) -> dict[str, Placement]:
        return placements_by_character(self.campaign.id)

    @cached_property
    def pcs(self) -> list[Placement]:
        return [placement for placement in self.placements.values() if placement.is_pc]

    @cached_property
    def sheets(self) -> dict[str, Sheet]:
        rows = select(Sheet, character__placement__campaign_id=self.campaign.id)
        return {sheet.character_id: sheet for sheet in rows}

    @cached_property
    def suggestions(self) -> list[TouristSuggestion]:
        return select(TouristSuggestion, campaign_id=self.campaign.id)

    @cached_property
    def scenes(self) -> list[Scene]:
        return select(Scene, campaign_id=self.campaign.id, ended_at=None)

    @cached_property
    def objects(self) -> list[StoryObject]:
        return select(StoryObject, campaign_id=self.campaign.id, retired_at=None)

    @cached_property
    def holders(self) -> dict[str, Holder]:
        holders = (
            Holder(HolderKind.SETTING, SETTING_ID, None),
            *(Holder(HolderKind.PC if p.is_pc else HolderKind.NPC, key, p) for key, p in self.placements.items()),
            *(Holder(HolderKind.OBJECT, row.id, row) for row in self.objects),
            *(Holder(HolderKind.SCENE, row.id, row) for row in self.scenes),
        )
        return {holder.id: holder for holder in holders}

    def holder(self, viewer: Viewer, holder_id: str, field: str = "holder_id") -> Holder:
        """The holder with this id. A secret one gives the same error as an unknown one."""
        holder = self.holders.get(holder_id)
        if holder is None or (holder.secret and not viewer.is_gm):
            raise Refusal(Code.NOT_FOUND, field)
        return holder

    def pc(self, viewer: Viewer, character_id: str, field: str = "character_id") -> Placement:
        placement = self.placements.get(character_id)
        if placement is None or not viewer.sees(placement):
            raise Refusal(Code.NOT_FOUND, field)
        if not placement.is_pc:
            raise Refusal(TouristCode.NOT_A_TOURIST, field, name=placement.name)
        return placement

    def active_pcs(self) -> list[Placement]:
        """The PCs who are present and are no longer drafts."""
        return [pc for pc in self.pcs if pc.is_present and not self.sheets[pc.character_id].is_draft]

    # Aspects

    @cached_property
    def aspects(self) -> dict[str, Aspect]:
        rows = select(Aspect, character_id__in=list(self.placements), retired_at=None)
        rows += select(Aspect, campaign_id=self.campaign.id, character=None, retired_at=None)
        return {aspect.id: aspect for aspect in sorted(rows, key=lambda row: (row.created_at, row.id))}

    def aspects_on(self, holder_id: str) -> list[Aspect]:
        return [aspect for aspect in self.aspects.values() if aspect.holder_id == holder_id]

    def is_hidden(self, aspect: Aspect) -> bool:
        return aspect.secret or self.holders[aspect.holder_id].secret

    def aspects_seen_by(self, viewer: Viewer) -> list[Aspect]:
        return [aspect for aspect in self.aspects.values() if viewer.is_gm or not self.is_hidden(aspect)]

    def aspect(self, viewer: Viewer, aspect_id: str, field: str = "aspect_id") -> Aspect:
        aspect = self.aspects.get(aspect_id)
        if aspect is None or (not viewer.is_gm and self.is_hidden(aspect)):
            raise Refusal(Code.NOT_FOUND, field)
        return aspect

    # Challenges

    @cached_property
    def challenges(self) -> dict[str, Challenge]:
        return {row.id: row for row in select(Challenge, campaign_id=self.campaign.id, in_view=True)}

    @cached_property
    def tricks(self) -> dict[str, list[Trick]]:
        """The Tricks, by Challenge id."""
        tricks = defaultdict(list)
        for trick in select(Trick, challenge_id__in=list(self.challenges)):
            tricks[trick.challenge_id].append(trick)
        return tricks

    def open_challenges(self) -> list[Challenge]:
        return [challenge for challenge in self.challenges.values() if challenge.is_open]

    def challenge(self, challenge_id: str) -> Challenge:
        if challenge_id in self.challenges:
            return self.challenges[challenge_id]
        put_away = Challenge.objects.filter(campaign=self.campaign, pk=challenge_id).exists()
        raise Refusal(TouristCode.CHALLENGE_OVER if put_away else Code.NOT_FOUND, "challenge_id")

    def layout(self, challenge: Challenge) -> Layout:
        if challenge.is_open:
            return self.pack.layout(challenge.id)
        return Layout(tuple(converter.structure(challenge.final_layout, list[Lying])))

    def score(self, challenge: Challenge) -> int | None:
        """The Attribute's number, with a Specialty that the GM agreed to. The deal fixes it."""
        if challenge.score is not None or not challenge.attribute:
            return challenge.score
        use = challenge.specialty_use if challenge.specialty_agreed else None
        suit = Suit(challenge.stand_in if use == SpecialtyUse.STAND_IN else challenge.attribute)
        score = self.sheets[challenge.character_id].score(suit) or 0
        return score + SPECIALTY_BONUS if use == SpecialtyUse.ADD_TWO else score

    def reckoning(self, challenge: Challenge) -> Reckoning:
        return self.layout(challenge).reckon(challenge.score or 0)

    # Compels

    @cached_property
    def compels(self) -> dict[str, Compel]:
        return {row.id: row for row in select(Compel, campaign_id=self.campaign.id, in_view=True)}

    @cached_property
    def targets(self) -> dict[str, list[CompelTarget]]:
        """The targets, by Compel id."""
        targets = defaultdict(list)
        for target in select(CompelTarget, compel_id__in=list(self.compels)):
            targets[target.compel_id].append(target)
        return targets

    def open_compels(self) -> list[Compel]:
        return [compel for compel in self.compels.values() if compel.is_open]

    def compel(self, compel_id: str) -> Compel:
        if compel_id in self.compels:
            return self.compels[compel_id]
        put_away = Compel.objects.filter(campaign=self.campaign, pk=compel_id).exists()
        raise Refusal(TouristCode.COMPEL_NOT_WAITING if put_away else Code.NOT_FOUND, "compel_id")
