"""A character waiting for the GM to admit it, as the GM and its player see it."""

from collections.abc import Iterator

from django.utils.translation import gettext

from games import models
from games.core.images import Size
from games.core.picture_urls import picture_url
from games.engine import checks
from games.engine.callers import Viewer
from games.engine.entities import Entity, offer, wait
from games.engine.shapes import ID, shape
from games.engine.state import TableState
from games.engine.table.rows import RowSet
from games.engine.view.parts import shows


@shape
class Admission(Entity):
    """A copy of a character from a player's shelf, waiting for the GM. Only those two see it."""

    seat_id: ID | None
    "Who brought it."
    name: str
    "The character's name."
    portrait_url: str | None
    "Their portrait, relative to the server's address."
    summary_lines: list[str]
    "What is on the sheet, in brief."


_ADMISSIONS = RowSet(models.Admission, related=["character", "seat"])


@shows(_ADMISSIONS)
def show_admission(table: TableState, row: models.Admission, viewer: Viewer) -> Iterator[Entity]:
    own = viewer.holds(row.seat_id)
    if not own and not viewer.is_gm:
        return
    moves = [offer("withdrawCharacter")] if own else []
    if viewer.is_gm:
        moves += [offer("admitCharacter", checks.player_needed(Viewer.at(row.seat))), offer("declineCharacter")]
    yield Admission(
        id=row.id,
        moves=moves,
        seat_id=row.seat_id,
        name=row.character.name,
        portrait_url=picture_url(row.character.portrait_id, Size.SMALL),
        summary_lines=row.summary,
    )
    yield wait(table.gm.id, row.id, gettext("admit a character"))
