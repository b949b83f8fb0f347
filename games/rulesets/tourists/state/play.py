"""All that is in play at one table, secrets included. Commands and the view both read it from the table."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from itertools import chain
from typing import Any, TypeVar

from django.db.models import Q
from django.utils.functional import cached_property
from django.utils.translation import gettext

from games.core.refusals import Code, Refusal
from games.engine.callers import Viewer
from games.engine.log.events import Mention, converter
from games.engine.table.rows import CAMPAIGN, Rows, RowSet, all_but
from games.engine.table.state import PLACEMENTS, SCENES, TableState
from games.models import Placement, Scene
from games.rulesets.tourists.models import (
    SETTING_ID,
    Aspect,
    Challenge,
    Compel,
    CompelTarget,
    DeckCard,
    OracleDeck,
    OwnFace,
    OwnSpread,
    Sheet,
    StoryObject,
    TouristSuggestion,
    Tray,
    Trick,
)
from games.rulesets.tourists.rules.cards import Suit
from games.rulesets.tourists.rules.challenge import SPECIALTY_BONUS, Layout, Lying, SpecialtyUse
from games.rulesets.tourists.rules.codes import TouristCode
from games.rulesets.tourists.rules.reckoning import Reckoning
from games.rulesets.tourists.state.pack import Pack

T = TypeVar("T")

_ON_A_CHARACTER: dict[str, RowSet[Any]] = {"character_id": PLACEMENTS}

SHEETS = RowSet(Sheet, under=_ON_A_CHARACTER, key="character_id")
SUGGESTIONS = RowSet(TouristSuggestion)
OBJECTS = RowSet(StoryObject, Q(retired_at=None))
ASPECTS = RowSet(Aspect, Q(retired_at=None), under={**_ON_A_CHARACTER, "campaign_id": CAMPAIGN})
CHALLENGES = RowSet(Challenge, Q(in_view=True))
TRICKS = RowSet(Trick, under={"challenge_id": CHALLENGES})
COMPELS = RowSet(Compel, Q(in_view=True))
TARGETS = RowSet(CompelTarget, under={"compel_id": COMPELS})
ORACLE_DECKS = RowSet(OracleDeck)
OWN_SPREADS = RowSet(OwnSpread)
_FACES = RowSet(OwnFace, defer=all_but(OwnFace, "campaign", "revision"))
_TRAYS = RowSet(Tray, key="campaign_id")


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


# A draw reckons the cards before and after it, and so do the views on each side of it.
_reckon = lru_cache(maxsize=256)(Layout.reckon)


class _Holders(Mapping[str, Holder]):
    def __init__(self, table: TableState) -> None:
        self._table = table

    def __getitem__(self, holder_id: str) -> Holder:
        if holder_id == SETTING_ID:
            return Holder(HolderKind.SETTING, SETTING_ID, None)
        if placement := self._table.placements.get(holder_id):
            return Holder(HolderKind.PC if placement.is_pc else HolderKind.NPC, holder_id, placement)
        if thing := self._table[OBJECTS].get(holder_id):
            return Holder(HolderKind.OBJECT, holder_id, thing)
        return Holder(HolderKind.SCENE, holder_id, self._table[SCENES][holder_id])

    def __iter__(self) -> Iterator[str]:
        return chain([SETTING_ID], self._table.placements, self._table[OBJECTS], self._table[SCENES])

    def __len__(self) -> int:
        return len(list(iter(self)))


class Play:
    """A command makes one from `move.table`, and may change and save the rows that it gives."""

    def __init__(self, table: TableState) -> None:
        self.table, self.campaign = table, table.campaign
        self.holders = _Holders(table)

    def once(self, make: Callable[..., T], *challenge: Challenge) -> T:
        """`make(play, *challenge)`. It serves every viewer, so it is given none, and may hold no wording."""
        key = (make, *(each.id for each in challenge))
        return self.table.once(key, lambda: make(Play(self.table), *challenge))

    @property
    def in_session(self) -> bool:
        return self.campaign.session_id is not None

    @cached_property
    def pack(self) -> Pack:
        return Pack(self.table)

    @property
    def faces_revision(self) -> int:
        return sum(face.revision for face in self.table[_FACES].values())

    @cached_property
    def tray(self) -> Tray:
        return self.table[_TRAYS].get(self.campaign.id) or Tray(campaign=self.campaign)

    # Characters and other things that hold Aspects

    @property
    def placements(self) -> Rows[Placement]:
        return self.table.placements

    @property
    def pcs(self) -> list[Placement]:
        return self.placements.where(is_pc=True)

    @property
    def sheets(self) -> Rows[Sheet]:
        """By their PCs' ids."""
        return self.table[SHEETS]

    @property
    def objects(self) -> Rows[StoryObject]:
        return self.table[OBJECTS]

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

    @property
    def aspects(self) -> Rows[Aspect]:
        return self.table[ASPECTS]

    def aspects_on(self, holder_id: str) -> list[Aspect]:
        return self.aspects.where(holder_id=holder_id)

    def is_hidden(self, aspect: Aspect) -> bool:
        return aspect.secret or self.holders[aspect.holder_id].secret

    def aspects_seen_by(self, viewer: Viewer) -> Iterator[Aspect]:
        return (aspect for aspect in self.aspects.values() if viewer.is_gm or not self.is_hidden(aspect))

    def aspect(self, viewer: Viewer, aspect_id: str, field: str = "aspect_id") -> Aspect:
        aspect = self.aspects.get(aspect_id)
        if aspect is None or (not viewer.is_gm and self.is_hidden(aspect)):
            raise Refusal(Code.NOT_FOUND, field)
        return aspect

    # Challenges

    @property
    def challenges(self) -> Rows[Challenge]:
        return self.table[CHALLENGES]

    def tricks_in(self, challenge: Challenge) -> list[Trick]:
        return self.table[TRICKS].where(challenge_id=challenge.id)

    def open_challenges(self) -> list[Challenge]:
        return self.challenges.where(is_open=True)

    def companions(self, challenge: Challenge) -> list[Challenge]:
        """The other open Challenges of its group."""
        members = self.challenges.where(group_key=challenge.group_key) if challenge.group_key else []
        return [member for member in members if member.is_open and member.id != challenge.id]

    def gm_sleeve(self, challenge: Challenge) -> list[DeckCard]:
        """The GM's cards for Tricks in it. A group's are stored with any of its open Challenges."""
        if not challenge.is_open:
            return []
        return self.pack.gm_sleeve(challenge.id, *(member.id for member in self.companions(challenge)))

    def challenge(self, challenge_id: str) -> Challenge:
        if challenge_id in self.challenges:
            return self.challenges[challenge_id]
        put_away = Challenge.objects.filter(campaign=self.campaign, pk=challenge_id).exists()
        raise Refusal(TouristCode.CHALLENGE_OVER if put_away else Code.NOT_FOUND, "challenge_id")

    def layout(self, challenge: Challenge) -> Layout:
        return self.once(Play._layout, challenge)

    def _layout(self, challenge: Challenge) -> Layout:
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
        return self.once(Play._reckoning, challenge)

    def _reckoning(self, challenge: Challenge) -> Reckoning:
        return _reckon(self.layout(challenge), challenge.score or 0)

    # Compels

    @property
    def compels(self) -> Rows[Compel]:
        return self.table[COMPELS]

    def targets_of(self, compel: Compel) -> list[CompelTarget]:
        return self.table[TARGETS].where(compel_id=compel.id)

    def open_compels(self) -> list[Compel]:
        return [compel for compel in self.compels.values() if compel.is_open]

    def compel(self, compel_id: str) -> Compel:
        if compel_id in self.compels:
            return self.compels[compel_id]
        put_away = Compel.objects.filter(campaign=self.campaign, pk=compel_id).exists()
        raise Refusal(TouristCode.COMPEL_NOT_WAITING if put_away else Code.NOT_FOUND, "compel_id")
