"""All that is in play, read in a fixed number of queries."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from operator import attrgetter
from typing import TypeVar

from games.engine.state import TableState
from games.models import GameSession
from games.rulesets.beyond.models import Recap, Roll, SheetItem, Suggestion, Trope, TropeProposal, Wish
from games.rulesets.beyond.personas import Persona, personas_of

T = TypeVar("T")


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
    tropes = _grouped(Trope.objects.filter(character_id__in=ids).defer("evidence", "citations"), by_character)
    items = _grouped(SheetItem.objects.filter(character_id__in=ids), by_character)
    in_view = Roll.objects.filter(campaign=campaign, in_view=True).select_related("target__character")
    rolls = _grouped(in_view, by_placement)
    wishes = _grouped(Wish.objects.filter(campaign=campaign), by_placement)
    proposals = _grouped(TropeProposal.objects.filter(campaign=campaign), by_placement)
    suggestions = _grouped(Suggestion.objects.filter(campaign=campaign), by_placement)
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
        recap=Recap.objects.filter(session=campaign.session).first() if campaign.session else None,
    )


def _grouped(rows: Iterable[T], key: Callable[[T], str]) -> dict[str, list[T]]:
    groups = defaultdict(list)
    for row in rows:
        groups[key(row)].append(row)
    return groups
