"""One way out: a table's state and a viewer in, what that viewer may see out."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache, partial

from strawberry.utils.str_converters import to_snake_case

from games import models
from games.core.languages import speaking
from games.engine import checks
from games.engine.callers import Viewer
from games.engine.entities import (
    Entity,
    MoveOffer,
    Session,
    offer,
)
from games.engine.pause import pause_bars
from games.engine.registry import game_of
from games.engine.table.rows import CAMPAIGN
from games.engine.table.state import TableState
from games.engine.view.parts import SECTIONS, Section, View, shows


def view(table: TableState, viewer: Viewer) -> View:
    seen: View | None = table.views.get(viewer)
    if seen is None or seen.rows is not table.rows:
        with speaking(viewer.language):
            sections = _sections_of(table.campaign.ruleset)
            seen = table.views[viewer] = View(table, viewer, sections, partial(_show, table, viewer))
    return seen


@cache
def _sections_of(ruleset: str) -> list[Section]:
    """The features' and then the game's, whatever the order in which they were imported."""
    sections = (section for section in SECTIONS if section.ruleset in (None, ruleset))
    return sorted(sections, key=lambda section: section.show.__module__)


def _show(table: TableState, viewer: Viewer, section: Section, row: models.Row) -> Iterable[Entity]:
    entities, campaign = section.show(table, row, viewer), table.campaign
    if not (campaign.paused or campaign.archived_at):
        return entities
    # Copies: an entity may be in several views.
    return (replace(it, moves=[_when_halted(campaign, move) for move in it.moves]) for it in entities)


def _when_halted(campaign: models.Campaign, move: MoveOffer) -> MoveOffer:
    name = to_snake_case(move.name)
    barred = checks.archive_bars(campaign, name) or pause_bars(campaign, name)
    return offer(move.name, barred) if barred else move


def show_session(session: models.GameSession) -> Session:
    return Session(
        id=session.id,
        number=session.number,
        started_at=session.created_at,
        ended_at=session.ended_at,
        recap=session.recap,
    )


@shows(CAMPAIGN)
def _whole_game(table: TableState, campaign: models.Campaign, viewer: Viewer) -> Iterable[Entity]:
    game = game_of(table)
    return () if game.incremental else game.show(table, table.of_game, viewer)
