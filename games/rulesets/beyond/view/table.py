"""The parts that the view is made of."""

from collections.abc import Iterator

from django.utils.translation import gettext

from games.engine.callers import Viewer
from games.engine.entities import Entity, offer
from games.engine.state import TableState
from games.engine.table.rows import CAMPAIGN
from games.engine.table.state import PLACEMENTS
from games.engine.view.in_play import keeps_in_play
from games.engine.view.parts import shows
from games.models import Campaign, Placement
from games.rulesets.beyond import checks
from games.rulesets.beyond.entities.play import BeyondTable, Difficulty, table_id
from games.rulesets.beyond.rules.rolls import DIFFICULTIES
from games.rulesets.beyond.state.table import ROLLS, BeyondState, InPlay
from games.rulesets.beyond.view.health import show_health
from games.rulesets.beyond.view.requests import show_requests
from games.rulesets.beyond.view.rolls import show_rolls
from games.rulesets.beyond.view.sheets import show_lists, show_sheet


@keeps_in_play
def _is_in_a_roll_or_a_request(table: TableState, viewer: Viewer, character_id: str) -> bool:
    if (placement := table.placements.get(character_id)) is None:
        return False
    character = InPlay(table, placement)
    rolls = [*character.rolls, *table[ROLLS].where(target_id=placement.id)]
    return any(viewer.is_gm or not roll.private for roll in rolls) or (viewer.is_gm and bool(character.proposals))


@shows(CAMPAIGN)
def _game(table: TableState, campaign: Campaign, viewer: Viewer) -> Iterator[Entity]:
    yield _table(table, BeyondState(table), viewer)


@shows(PLACEMENTS)
def _sheet(table: TableState, placement: Placement, viewer: Viewer) -> Iterator[Entity]:
    if viewer.sees(placement):
        yield show_sheet(table, BeyondState(table), InPlay(table, placement), viewer)


@shows(PLACEMENTS)
def _belongings(table: TableState, placement: Placement, viewer: Viewer) -> Iterator[Entity]:
    if viewer.sees(placement):
        character = InPlay(table, placement)
        yield show_health(character.who, viewer)
        yield from show_lists(character, viewer)
        yield from show_requests(table, character, viewer)


@shows(PLACEMENTS)
def _rolls(table: TableState, placement: Placement, viewer: Viewer) -> Iterator[Entity]:
    if viewer.sees(placement):
        yield from show_rolls(table, InPlay(table, placement), viewer)


def _table(table: TableState, state: BeyondState, viewer: Viewer) -> BeyondTable:
    moves = []
    if viewer.is_gm:
        no_recap = checks.cannot_recap(table.campaign, state.recap is not None, None)
        moves += [offer("createBeyondNpcs"), offer("createMinion"), offer("giveRecap", no_recap), offer("restParty")]
    if state.recap and (viewer.is_gm or viewer.holds(state.recap.seat_id)):
        moves.append(offer("rewordRecap"))
    return BeyondTable(
        id=table_id(table.campaign.id),
        moves=moves,
        game_begun=state.game_begun,
        recap_seat_id=state.recap.seat_id if state.recap else None,
        difficulties=[Difficulty(name=gettext(name), target_number=number) for name, number in DIFFICULTIES.items()],
    )
