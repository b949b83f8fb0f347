"""How each kind of slip is taken back. `games.features.undo.commands` checks who may, and tells the table."""

from collections.abc import Callable
from typing import Any, TypeVar

from django.db.models import QuerySet

from games.core.refusals import ErrorCode
from games.engine.log.audiences import Audience
from games.engine.log.events import Event
from games.engine.moves import Move
from games.models import LogEntry

E = TypeVar("E", bound=Event)

Reverser = Callable[[Move, E, LogEntry], Audience]
"""Puts things back or refuses, and returns who may now know of the thing that it changed."""

REVERSERS: dict[str, Reverser[Any]] = {}


class UndoCode(ErrorCode):
    CANNOT_BE_UNDONE = "That cannot be undone. The GM can void a card or a die that was seen."
    NOT_YOUR_SLIP = "Only the GM, or whoever made that move, can undo it."
    ALREADY_UNDONE = "That has been undone already."
    TOO_LATE_TO_UNDO = "A session has started or ended since, so it is too late to undo that."
    CHANGED_SINCE = "“{name}” has changed again since. Undo the later change first."
    GONE_SINCE = "“{name}” has left the table since."
    SEEN_SINCE = "The table has been shown “{name}” since."
    USED_SINCE = "“{name}” has been used in play since."
    NO_MOVE_TO_UNDO = "That token has no move to undo."


def reverses(kind: type[E]) -> Callable[[Reverser[E]], Reverser[E]]:
    """Say how to undo those entries of this kind that were logged with `undo`."""

    def declare(function: Reverser[E]) -> Reverser[E]:
        REVERSERS[kind.__name__] = function
        return function

    return declare


def logged_since(entry: LogEntry, *kinds: type[Event]) -> QuerySet[LogEntry]:
    """Public entries alone, so that a refusal tells of no secret move."""
    names = [kind.__name__ for kind in kinds]
    return LogEntry.objects.filter(campaign_id=entry.campaign_id, kind__in=names, seq__gt=entry.seq, public=True)
