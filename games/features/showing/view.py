"""The handout that is before everyone. Its text is fetched like any other note's."""

from collections.abc import Iterator

from games.engine.callers import Viewer
from games.engine.entities import Entity, offer
from games.engine.shapes import ID, shape
from games.engine.table.rows import RowSet, all_but
from games.engine.table.state import TableState
from games.engine.view.parts import shows
from games.models import Note, Showing

_SHOWINGS = RowSet(Showing, related=["note"], defer=[f"note__{name}" for name in all_but(Note, "title", "public")])


@shape
class ShownHandout(Entity):
    """The handout that the GM has put before everyone. Each showing has an id of its own."""

    note_id: ID
    "What `Campaign.note` takes, for its text and pictures."
    title: str
    "Its heading."


@shows(_SHOWINGS)
def show_handout(table: TableState, row: Showing, viewer: Viewer) -> Iterator[ShownHandout]:
    if row.note.public:
        moves = [offer("putHandoutAway")] if viewer.is_gm else []
        yield ShownHandout(id=row.id, moves=moves, note_id=row.note_id, title=row.note.title)
