"""Who may read a note.

Notes are paged outside the live view, which holds only a revision number that says when to fetch them.
"""

from django.db.models import Q

from games.engine.callers import Viewer
from games.engine.entities import Entity, offer
from games.engine.shapes import shape
from games.engine.state import TableState
from games.features.notes.comments import without_comments
from games.models import Note, Seat

NOTEBOOK_ID = "notebook"


@shape
class Notebook(Entity):
    """Stands for the notes and handouts, which `Campaign.notes` lists."""

    notes_revision: int
    "Changes when a note that this viewer may read does, or when one comes or goes."


def show_notebook(table: TableState, viewer: Viewer) -> Notebook:
    # A preview follows the GM's own count, since the seat's would tell when it writes in private.
    seat_id = table.gm.id if viewer.previewed else viewer.seat_id
    own = next((seat.notes_revision for seat in table.seats if seat.id == seat_id), 0) if seat_id else 0
    return Notebook(
        id=NOTEBOOK_ID,
        moves=[offer("createNote")] if viewer.plays else [],
        notes_revision=table.campaign.notes_revision + own,
    )


def is_author(seat: Seat, note: Note) -> bool:
    return seat.is_gm if note.seat_id is None else note.seat_id == seat.id and not note.sealed


def text_for(seat: Seat, note: Note) -> str:
    return note.text if is_author(seat, note) else without_comments(note.text)


def notes_readable_by(seat: Seat) -> Q:
    readable = Q(public=True) | Q(seat_id=seat.id, sealed=False) | Q(reader_ids__contains=seat.id)
    return Q(campaign_id=seat.campaign_id) & (readable | Q(seat=None) if seat.is_gm else readable)
