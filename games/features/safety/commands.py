"""Safety tools. Nothing that the anonymous ones store or send says who used them."""

from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext

from games.core import limits
from games.core.limits import Line, Phrase
from games.core.refusals import ErrorCode, Refusal
from games.engine import entities
from games.engine.log.audiences import EVERYONE
from games.engine.log.events import Event, event
from games.engine.log.topics import TALK
from games.engine.moves import By, Move, command
from games.engine.shapes import ID
from games.models import Boundary, BoundaryKind, LogEntry

BOUNDARIES = 200
# For the whole table, since a count for each seat would be a record of who.
FLAGS_AT_ONCE = 30
FLAGS_COUNTED_FOR = timedelta(minutes=2)


class SafetyCode(ErrorCode):
    NOT_PAUSED = "The table is not paused."
    TOO_MANY_FLAGS = "The table has raised {limit} flags in two minutes. You can still pause it."


@event("Someone paused the table.", topics=TALK)
class TablePaused(Event):
    """Play is stopped until the GM resumes it. The entry has no actor."""


@event("{actor} resumed play.", topics=TALK)
class PlayResumed(Event):
    """The GM ended a pause."""


@event("Someone flagged this moment, and asks the table to steer away from it.[ {note}]", topics=TALK)
class MomentFlagged(Event):
    """Someone is not at ease with what is happening. The entry has no actor."""

    note: str
    "What they would like changed, if they said."


@event("Someone drew a line, which the story never crosses: {text}", topics=TALK)
class BoundaryAdded(Event):
    """There is a new line or veil. The entry has no actor."""

    boundary_kind: BoundaryKind
    "A line or a veil."
    text: str
    "Its subject."

    def sentence(self) -> str:
        if self.boundary_kind is BoundaryKind.VEIL:
            return gettext("Someone asked for a veil, to keep this out of sight: {text}")
        return super().sentence()


@event("{actor} removed the line “{text}”.", topics=TALK)
class BoundaryRemoved(Event):
    """The GM removed a line or a veil."""

    boundary_kind: BoundaryKind
    "A line or a veil."
    text: str
    "Its subject."

    def sentence(self) -> str:
        veil = self.boundary_kind is BoundaryKind.VEIL
        return gettext("{actor} removed the veil “{text}”.") if veil else super().sentence()


@command(By.ANY_SEAT, anonymous=True)
def pause_table(move: Move) -> None:
    """Stop play until the GM resumes it. On a table that is already paused, it succeeds and does nothing."""
    if not move.campaign.paused:
        move.campaign.paused = True
        move.campaign.save(update_fields=["paused"])
        move.log(TablePaused(), EVERYONE)


@command(By.GM, answers=entities.Table)
def resume_play(move: Move) -> str:
    """End a pause. Everything is as it was left."""
    if not move.campaign.paused:
        raise Refusal(SafetyCode.NOT_PAUSED)
    move.campaign.paused = False
    move.campaign.save(update_fields=["paused"])
    move.log(PlayResumed(), EVERYONE)
    return move.campaign.id


@command(By.ANY_SEAT, anonymous=True)
def flag_moment(move: Move, *, note: Line = "") -> None:
    """Ask the table to steer away from what is happening, without stopping play.

    Every flag is told to the table, even one with the same note as the last.

    Args:
        note: What you would like changed. Everyone reads it.
    """
    flags = LogEntry.objects.filter(campaign=move.campaign, kind=MomentFlagged.__name__)
    if flags.filter(created_at__gt=timezone.now() - FLAGS_COUNTED_FOR).count() >= FLAGS_AT_ONCE:
        raise Refusal(SafetyCode.TOO_MANY_FLAGS, limit=FLAGS_AT_ONCE)
    move.log(MomentFlagged(note=note), EVERYONE)


@command(By.ANY_SEAT, anonymous=True)
def add_boundary(move: Move, *, kind: BoundaryKind, text: Phrase) -> None:
    """Add a line or a veil to the campaign. If it has that one already, this succeeds and does nothing.

    Args:
        kind: A line or a veil.
        text: Its subject. Everyone reads it.
    """
    known = list(Boundary.objects.filter(campaign=move.campaign).values_list("kind", "text"))
    if (kind, text.casefold()) not in {(its_kind, its_text.casefold()) for its_kind, its_text in known}:
        limits.ensure_room(len(known), BOUNDARIES, "lines and veils")
        Boundary.objects.create(campaign=move.campaign, kind=kind, text=text)
        move.log(BoundaryAdded(boundary_kind=kind, text=text), EVERYONE)


@command(By.GM)
def remove_boundary(move: Move, *, boundary_id: ID) -> None:
    """Remove a line or a veil. The table is told that you did.

    Args:
        boundary_id: One of `Campaign.boundaries`.
    """
    row = move.find(Boundary, boundary_id, "boundary_id")
    move.log(BoundaryRemoved(boundary_kind=BoundaryKind(row.kind), text=row.text), EVERYONE)
    row.delete()
