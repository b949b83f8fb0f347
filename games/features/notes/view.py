"""Notes are paged outside the live view, which holds only a revision number that says when to fetch them."""

from collections.abc import Iterator

from games.engine.callers import Viewer
from games.engine.entities import Entity, offer
from games.engine.shapes import shape
from games.engine.state import TableState
from games.engine.table.rows import CAMPAIGN, RowSet, all_but
from games.engine.table.state import SEATS
from games.engine.view.parts import shows
from games.models import Campaign

NOTEBOOK_ID = "notebook"

_PUBLIC_REVISION = RowSet(Campaign, under={"id": CAMPAIGN}, defer=all_but(Campaign, "notes_revision"))


@shape
class Notebook(Entity):
    """Stands for the notes and handouts, which `Campaign.notes` lists."""

    notes_revision: int
    "Changes when a note that this viewer may read does, or when one comes or goes."


@shows(_PUBLIC_REVISION)
def show_notebook(table: TableState, campaign: Campaign, viewer: Viewer) -> Iterator[Notebook]:
    # A preview follows the GM's own count, since the seat's would tell when it writes in private.
    seat = table.gm if viewer.previewed else table[SEATS].get(viewer.seat_id or "")
    yield Notebook(
        id=NOTEBOOK_ID,
        moves=[offer("createNote")] if viewer.plays else [],
        notes_revision=campaign.notes_revision + (seat.notes_revision if seat else 0),
    )
