"""Who may read a note, and how much of it."""

from django.db.models import Q

from games.core.markdown_comments import without_comments
from games.core.wikilinks import words_alone
from games.models import Note, Seat


def is_author(seat: Seat, note: Note) -> bool:
    return seat.is_gm if note.seat_id is None else note.seat_id == seat.id and not note.sealed


def text_for(seat: Seat, note: Note) -> str:
    return note.text if is_author(seat, note) else shared_words(note)


def shared_words(note: Note) -> str:
    """What every reader may have: no comments, and only the words of each link."""
    return words_alone(without_comments(note.text))


def notes_readable_by(seat: Seat) -> Q:
    readable = Q(public=True) | Q(seat_id=seat.id, sealed=False) | Q(reader_ids__contains=seat.id)
    return Q(campaign_id=seat.campaign_id) & (readable | Q(seat=None) if seat.is_gm else readable)
