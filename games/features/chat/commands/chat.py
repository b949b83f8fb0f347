"""Chat and whispers."""

from typing import Annotated

from games.core.limits import Items, RequiredProse
from games.core.refusals import Code, Refusal
from games.engine.log.audiences import EVERYONE, only
from games.engine.log.events import Event, Mention, event, mention
from games.engine.log.topics import TALK
from games.engine.moves import By, Move, command
from games.engine.shapes import ID
from games.engine.state import seats_at
from games.models import Seat

Listeners = Annotated[list[ID], Items(1, 20)]


@event("{actor}: {text}", topics=TALK)
class Said(Event):
    """Someone spoke to the table."""

    text: str
    "What they said, as plain text."


@event("{actor} whispers to {listeners}: {text}", topics=TALK)
class Whispered(Event):
    """Someone spoke to some seats alone."""

    listeners: list[Mention]
    "The seats."
    text: str
    "What they said, as plain text."


def listeners_among(move: Move, seat_ids: list[str]) -> list[Seat]:
    seats = list(seats_at(move.campaign.id).filter(pk__in=seat_ids))
    if len(seats) != len(set(seat_ids)):
        raise Refusal(Code.NOT_FOUND, "seat_ids")
    if any(seat.embedded for seat in seats):
        raise Refusal(Code.SEAT_IS_EMBEDDED, "seat_ids")
    return seats


@command(By.ANY_SEAT)
def say(move: Move, *, text: RequiredProse) -> None:
    """Say something to the whole table.

    Args:
        text: Plain text.
    """
    move.log(Said(text=text), EVERYONE)


@command(By.ANY_SEAT)
def whisper(move: Move, *, seat_ids: Listeners, text: RequiredProse) -> None:
    """Say something to some seats. Nobody else can read it, not even the GM.

    Args:
        seat_ids: The seats that hear it.
        text: Plain text.
    """
    seats = listeners_among(move, seat_ids)
    move.log(
        Whispered(listeners=[mention(seat) for seat in seats], text=text),
        only(move.seat.id, *(s.id for s in seats)),
    )
