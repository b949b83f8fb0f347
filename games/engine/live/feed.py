"""Turns a table's changes into frames: one read for everyone, and one frame for each audience."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from games.core.languages import current_language
from games.core.paging import DEFAULT_PAGE
from games.core.refusals import Refusal
from games.engine import state
from games.engine.callers import Caller, Viewer
from games.engine.entities import Entity
from games.engine.log.audiences import may_read
from games.engine.log.events import Entry
from games.engine.shapes import ID, shape
from games.engine.table.rows import CAMPAIGN
from games.engine.table.state import SEATS, TableState
from games.engine.view.parts import View
from games.engine.view.seat_access import SeatAccess
from games.engine.view.selection import EVERYTHING, Selection
from games.engine.view.table import view
from games.models import LogEntry, Seat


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
    parts_to_come: int = 0
    "With `snapshotPartSize`: how many more frames complete this snapshot. Show the table once it is 0."


@dataclass(eq=False)
class Follower:
    caller: Caller
    seat_id: str | None
    viewer: Viewer | None = None
    """None until their snapshot is made."""
    cursor: str = ""
    language: str = field(default_factory=current_language)
    selection: Selection = EVERYTHING


F = TypeVar("F", bound=Follower)


class Feed:
    def __init__(self, campaign_id: str) -> None:
        self._campaign_id = campaign_id
        self.table: TableState | None = None
        self.views: dict[Viewer, View] = {}
        """What each audience has been sent so far."""

    def advance(self, followers: Iterable[F], table: TableState | None = None) -> dict[F, TableFrame | Refusal]:
        """Go on to that table, or else to the present one.

        Each follower gets a frame, nothing, or the reason that they are cut off.
        """
        try:
            now = table or state.read(self._campaign_id)
        except Refusal as gone:
            return dict.fromkeys(followers, gone)
        step = _Step(self.table or now, self.views, now)
        results = {follower: result for follower in followers if (result := step.take(follower))}
        self.table, self.views = now, step.views
        return results

    def is_quick(self, table: TableState) -> bool:
        """Whether going on to that table needs no query, no snapshot and no view built whole."""
        if self.table is None or _entries_at_hand(self.table, table) is None:
            return False
        return self.table[SEATS] is table[SEATS] and self.table[CAMPAIGN] is table[CAMPAIGN]


def _entries_at_hand(before: TableState, now: TableState) -> Sequence[LogEntry] | None:
    """The log entries between two versions, if no query is needed for them."""
    if before.last_seq == now.last_seq:
        return ()
    return now.new_entries if now.new_entries and now.version == before.version + 1 else None


class _Step:
    """From one version of the table to a later one."""

    def __init__(self, before: TableState, sent: dict[Viewer, View], now: TableState) -> None:
        self.sent, self.now, self.seats = sent, now, now[SEATS].by_key
        self.views: dict[Viewer, View] = {}
        self.for_audience: dict[tuple[Viewer, Selection, str, tuple[str, ...]], TableFrame | None] = {}
        self.by_content: dict[tuple[object, ...], TableFrame] = {}
        rows: Iterable[LogEntry] | None = _entries_at_hand(before, now)
        if rows is None:
            between = {"seq__gt": before.last_seq, "seq__lte": now.last_seq}
            rows = LogEntry.objects.filter(campaign_id=now.campaign_id, **between).order_by("seq")
        self.news = [(row, Entry.of(row)) for row in rows]
        self.public = [entry for row, entry in self.news if row.public]
        self.all_public = len(self.public) == len(self.news)
        self.same_seats = before[SEATS] is now[SEATS]

    def take(self, follower: Follower) -> TableFrame | Refusal | None:
        known = self.seats.get(follower.seat_id or "")
        if known and follower.viewer and self.same_seats:
            # These are the very rows in which their seat was found last time.
            frame = self._changes(known, follower.viewer, follower)
            follower.cursor = frame.cursor if frame else follower.cursor
            return frame
        try:
            seat = follower.caller.seat_among([known] if known else self.seats.values(), follower.seat_id)
        except Refusal as refusal:
            return refusal
        viewer = Viewer.at(seat, follower.language)
        if viewer == follower.viewer:
            frame = self._changes(seat, viewer, follower)
        else:
            frame = self._snapshot(seat, viewer, follower.selection)
        follower.seat_id, follower.viewer = seat.id, viewer
        if frame:
            follower.cursor = frame.cursor
        return frame

    def _snapshot(self, seat: Seat, viewer: Viewer, selection: Selection) -> TableFrame:
        latest = SeatAccess(seat).log.filter(seq__lte=self.now.last_seq).reverse()[:DEFAULT_PAGE]
        log = [Entry.of(row) for row in latest][::-1] if selection.has_log else []
        seen = self.views[viewer] = view(self.now, viewer)
        entities = [entity for entity in seen.values() if selection.holds(seen, entity)]
        return TableFrame(cursor=log[-1].id if log else "", reset=True, upserts=entities, removed_ids=[], log=log)

    def _changes(self, seat: Seat, viewer: Viewer, follower: Follower) -> TableFrame | None:
        selection = follower.selection
        log = self.public if self.all_public else [entry for row, entry in self.news if may_read(seat, row)]
        log = log if selection.has_log else []
        cursor = log[-1].id if log else follower.cursor
        audience = (viewer, selection, cursor, () if self.all_public else tuple(entry.id for entry in log))
        if audience not in self.for_audience:
            self.views[viewer] = view(self.now, viewer)
            upserts, removed = selection.changes(self.sent[viewer], self.views[viewer])
            frame = TableFrame(cursor=cursor, reset=False, upserts=upserts, removed_ids=removed, log=log)
            # Audiences that get the same entities get one frame, which is turned into JSON once.
            frame = self.by_content.setdefault((*audience[2:], len(log), *map(id, upserts), *removed), frame)
            self.for_audience[audience] = frame if upserts or removed or log else None
        return self.for_audience[audience]
