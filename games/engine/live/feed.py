"""Turns a table's changes into frames: one read for everyone, and one frame for each audience."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TypeVar

from games.core.languages import current_language
from games.core.refusals import Refusal
from games.engine.callers import Caller, Viewer
from games.engine.entities import Entity
from games.engine.log.audiences import may_read
from games.engine.log.events import Entry
from games.engine.log.paging import DEFAULT_PAGE
from games.engine.reading import Reading, reader_of
from games.engine.selecting import select
from games.engine.shapes import ID, shape
from games.engine.view.seat_access import SeatAccess
from games.models import LogEntry, Seat

_LOG = LogEntry.objects.order_by("seq")


@shape
class TableFrame:
    """A snapshot of the table, or what has changed since the frame before."""

    cursor: str
    "Opaque. As `after`, it continues the log from this frame."
    reset: bool
    "Whether this is a snapshot: forget what you had. The first frame is one, as is the next after a change of role."
    upserts: list[Entity]
    "Entities that are new or have changed, whole."
    removed_ids: list[ID]
    "Entities that are gone."
    log: list[Entry]
    "New log entries, oldest first. In a snapshot, the latest 50."


@dataclass(eq=False)
class Follower:
    caller: Caller
    seat_id: str | None
    viewer: Viewer | None = None
    """None until their snapshot is made."""
    cursor: str = ""
    language: str = field(default_factory=current_language)


F = TypeVar("F", bound=Follower)


class Feed:
    def __init__(self, campaign_id: str) -> None:
        self._reader = reader_of(campaign_id)
        self.reading: Reading | None = None

    def advance(self, followers: Iterable[F], at_least: int | None = None) -> dict[F, TableFrame | Refusal]:
        """Read the table and say what each follower gets: a frame, nothing, or the reason that they are cut off."""
        try:
            now = self._reader.read(at_least)
        except Refusal as gone:
            return dict.fromkeys(followers, gone)
        step = _Step(self.reading or now, now)
        results = {follower: result for follower in followers if (result := step.take(follower))}
        self.reading = now
        return results


class _Step:
    """From one reading to the next."""

    def __init__(self, before: Reading, now: Reading) -> None:
        self.before, self.now = before, now
        self.seats = {seat.id: seat for seat in now.table.seats}
        self.frames: dict[tuple[Viewer, str, tuple[str, ...]], TableFrame | None] = {}
        since, until = before.table.last_seq, now.table.last_seq
        rows = select(_LOG, campaign_id=now.table.campaign.id, seq__gt=since, seq__lte=until)
        self.news = [(row, Entry.of(row)) for row in rows]
        self.public = [entry for row, entry in self.news if row.public]
        self.all_public = len(self.public) == len(self.news)
        self.same_seats = before.table.seats is now.table.seats

    def take(self, follower: Follower) -> TableFrame | Refusal | None:
        known = self.seats.get(follower.seat_id or "")
        if known and follower.viewer and self.same_seats:
            # These are the very rows in which their seat was found last time.
            frame = self._changes(known, follower.viewer, follower.cursor)
            follower.cursor = frame.cursor if frame else follower.cursor
            return frame
        try:
            seat = follower.caller.seat_among([known] if known else self.seats.values(), follower.seat_id)
        except Refusal as refusal:
            return refusal
        viewer = Viewer.at(seat, follower.language)
        frame = (
            self._changes(seat, viewer, follower.cursor) if viewer == follower.viewer else self._snapshot(seat, viewer)
        )
        follower.seat_id, follower.viewer = seat.id, viewer
        if frame:
            follower.cursor = frame.cursor
        return frame

    def _snapshot(self, seat: Seat, viewer: Viewer) -> TableFrame:
        latest = SeatAccess(seat).log.filter(seq__lte=self.now.table.last_seq).reverse()[:DEFAULT_PAGE]
        log = [Entry.of(row) for row in latest][::-1]
        entities = list(self.now.seen_by(viewer).values())
        return TableFrame(cursor=log[-1].id if log else "", reset=True, upserts=entities, removed_ids=[], log=log)

    def _changes(self, seat: Seat, viewer: Viewer, cursor: str) -> TableFrame | None:
        log = self.public if self.all_public else [entry for row, entry in self.news if may_read(seat, row)]
        cursor = log[-1].id if log else cursor
        audience = (viewer, cursor, () if self.all_public else tuple(entry.id for entry in log))
        if audience not in self.frames:
            upserts, removed = self.now.seen_by(viewer).changes_since(self.before.seen_by(viewer))
            frame = TableFrame(cursor=cursor, reset=False, upserts=upserts, removed_ids=removed, log=log)
            self.frames[audience] = frame if upserts or removed or log else None
        return self.frames[audience]
