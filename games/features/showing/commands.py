"""Putting a handout before everyone, and taking it away."""

from games.core.refusals import Code, Refusal
from games.engine.moves import By, Move, command
from games.engine.shapes import ID
from games.engine.view.seat_access import SeatAccess
from games.features.notes.commands import show_note
from games.features.showing.view import ShownHandout
from games.models import Showing


@command(By.GM, answers=ShownHandout)
def show_handout_large(move: Move, *, note_id: ID) -> str:
    """Put a handout on every stage, in place of any other, until it is put away or the story moves on.

    Args:
        note_id: One of the GM's notes, which the whole table may then read; or a player's that all can read already.
    """
    note = move.find(SeatAccess(move.seat).notes, note_id, "note_id")
    if not note.public:
        show_note(move, note_id=note.id, everyone=True)
    Showing.objects.filter(campaign=move.campaign).delete()
    return Showing.objects.create(campaign=move.campaign, note=note).id


@command(By.GM)
def put_handout_away(move: Move) -> None:
    """Take the handout off the stage. Everyone can still read it among the handouts. It makes no log entry."""
    deleted, _ = Showing.objects.filter(campaign=move.campaign).delete()
    if not deleted:
        raise Refusal(Code.ALREADY_SO)
