"""All that is in play, read in a fixed number of queries."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from operator import attrgetter
from typing import TypeVar

from games.engine.selecting import select
from games.engine.state import TableState
from games.models import GameSession
from games.rulesets.beyond.models import Recap, Roll, SheetItem, Suggestion, Trope, TropeProposal, Wish
from games.rulesets.beyond.state.personas import Persona, personas_of

T = TypeVar("T")

_TROPES = Trope.objects.defer("evidence", "citations")
_ROLLS = Roll.objects.select_related("target__character")


@dataclass
class InPlay:
    """One character, with all that is theirs."""

    who: Persona
    tropes: list[Trope]
    items: list[SheetItem]
    rolls: list[Roll]
    wishes: list[Wish]
    proposals: list[TropeProposal]
    suggestions: list[Suggestion]


@dataclass
class BeyondState:
    characters: list[InPlay]
    game_begun: bool
    recap: Recap | None


def game_has_begun(campaign_id: str) -> bool:
    return GameSession.objects.filter(campaign_id=campaign_id).exists()


def load(table: TableState) -> BeyondState:
    campaign, ids = table.campaign, list(table.placements)
    by_character, by_placement = attrgetter("character_id"), attrgetter("placement_id")
    tropes = _grouped(select(_TROPES, character_id__in=ids), by_character)
    items = _grouped(select(SheetItem, character_id__in=ids), by_character)
    rolls = _grouped(select(_ROLLS, campaign_id=campaign.id, in_view=True), by_placement)
    wishes = _grouped(select(Wish, campaign_id=campaign.id), by_placement)
    proposals = _grouped(select(TropeProposal, campaign_id=campaign.id), by_placement)
    suggestions = _grouped(select(Suggestion, campaign_id=campaign.id), by_placement)
    return BeyondState(
        characters=[
            InPlay(
                who,
                tropes[who.id],
                items[who.id],
                rolls[who.placement.id],
                wishes[who.placement.id],
                proposals[who.placement.id],
                suggestions[who.placement.id],
            )
            for who in personas_of(table.placements.values())
        ],
        game_begun=campaign.session is not None or game_has_begun(campaign.id),
        recap=next(iter(select(Recap, session_id=campaign.session_id)), None) if campaign.session_id else None,
    )


def _grouped(rows: Iterable[T], key: Callable[[T], str]) -> dict[str, list[T]]:
    groups = defaultdict(list)
    for row in rows:
        groups[key(row)].append(row)
    return groups
