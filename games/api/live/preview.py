"""The GM's look at the table through another seat's eyes. It shows nothing that the GM could not see anyway."""

from collections.abc import AsyncGenerator, Mapping
from contextlib import aclosing
from dataclasses import dataclass, field, replace

from django.db.models import Q, QuerySet
from django.utils.functional import cached_property

from games.core.languages import current_language
from games.core.paging import DEFAULT_PAGE
from games.core.refusals import Code, Refusal
from games.core.threads import in_database
from games.engine import state
from games.engine.callers import PREVIEW, Caller, Viewer
from games.engine.entities import Entity
from games.engine.live.feed import TableFrame
from games.engine.live.hub_registry import hub_registry
from games.engine.live.signals import Signal, WhoIsOnline
from games.engine.log.audiences import readable_by
from games.engine.log.events import Entry
from games.engine.view.note_access import shared_words
from games.engine.view.parts import View, differences
from games.engine.view.seat_access import SeatAccess
from games.engine.view.selection import EVERYTHING, Selection
from games.engine.view.table import view
from games.models import LogEntry, Note, Placement, Seat


@dataclass
class Preview(SeatAccess):
    """`seat` and `viewer` stay the GM's, so that code which knows nothing of previews cannot leak through one."""

    through: Seat

    @classmethod
    def asked_for(cls, caller: Caller, campaign_id: str, preview_id: str) -> "Preview":
        gm = SeatAccess.of(caller, campaign_id).seat
        through = state.seats_at(campaign_id).filter(pk=preview_id.removeprefix(PREVIEW)).first()
        if not gm.is_gm or through is None or through.is_gm:
            raise Refusal(Code.NO_SEAT)
        return cls(gm, through)

    @property
    def seeming(self) -> Viewer:
        return replace(Viewer.at(self.through, current_language()), previewed=True)

    @cached_property
    def entities(self) -> Mapping[str, Entity]:
        known = SeatAccess(self.seat).at(self.table)
        shown = self._whole_view().values()
        return {entity.id: replace(entity, moves=[]) for entity in shown if entity.id in known.entities}

    def _whole_view(self) -> View:
        return view(self.table, self.seeming)

    @property
    def log(self) -> QuerySet[LogEntry]:
        # Every entry of the GM's role is marked as such, so this leaves out exactly the whispers.
        return LogEntry.objects.filter(readable_by(self.through)).exclude(public=False, for_gm=False).order_by("seq")

    @property
    def notes(self) -> QuerySet[Note]:
        # Of a player's note, the GM may not know who else was shown it.
        shown = Q(public=True) | Q(seat=None, reader_ids__contains=self.through.id)
        return super().notes.filter(shown)

    def text_of(self, note: Note) -> str:
        return shared_words(note)

    def character(self, character_id: str, field: str = "character_id") -> Placement:
        placement = super().character(character_id, field)
        if not self.seeming.sees(placement):
            raise Refusal(Code.NOT_FOUND, field)
        return placement

    def sheet(self, character_id: str) -> Placement:
        placement = self.character(character_id)
        if not self.seeming.reads_sheet(placement):
            raise Refusal(Code.SHEET_PRIVATE, "character_id", name=placement.name)
        return placement


def access_for(caller: Caller, campaign_id: str, as_seat_id: str | None) -> SeatAccess:
    """One of the caller's seats, or a preview."""
    if as_seat_id and as_seat_id.startswith(PREVIEW):
        return Preview.asked_for(caller, campaign_id, as_seat_id)
    return SeatAccess.of(caller, campaign_id, as_seat_id)


@dataclass
class PreviewFeed:
    """Reads for itself, which suits one watcher for a minute, and keeps previews out of the hub's way."""

    caller: Caller
    campaign_id: str
    preview_id: str
    selection: Selection = EVERYTHING
    viewer: Viewer | None = None
    entities: Mapping[str, Entity] = field(default_factory=dict)
    last_seq: int = 0
    cursor: str = ""

    def advance(self) -> TableFrame | None:
        now = Preview.asked_for(self.caller, self.campaign_id, self.preview_id)
        reset = now.seeming != self.viewer
        was, rows = {} if reset else self.entities, now.log.filter(seq__lte=now.table.last_seq)
        news = list(rows.reverse()[:DEFAULT_PAGE])[::-1] if reset else list(rows.filter(seq__gt=self.last_seq))
        news = news if self.selection.has_log else []
        self.viewer, self.entities, self.last_seq = now.seeming, now.selected(self.selection), now.table.last_seq
        self.cursor = news[-1].id if news else self.cursor
        upserts, removed = differences(was, self.entities, {**was, **self.entities})
        if not (reset or upserts or removed or news):
            return None
        log = [Entry.of(row) for row in news]
        return TableFrame(cursor=self.cursor, reset=reset, upserts=upserts, removed_ids=removed, log=log)


async def follow_preview(
    caller: Caller, campaign_id: str, preview_id: str, selection: Selection = EVERYTHING
) -> AsyncGenerator[TableFrame]:
    """Whatever changes a preview is something that the GM sees, so their own frames say when to look again."""
    feed = PreviewFeed(caller, campaign_id, preview_id, selection)
    async with aclosing(hub_registry().follow(caller, campaign_id, None, TableFrame)) as frames:
        async for _ in frames:
            if frame := await in_database(feed.advance):
                yield frame


async def follow_preview_signals(caller: Caller, campaign_id: str, preview_id: str) -> AsyncGenerator[Signal]:
    """Who is online, which all seats see alike. The GM's other signals may be about secrets, and are left out."""
    await in_database(Preview.asked_for, caller, campaign_id, preview_id)
    async with aclosing(hub_registry().follow(caller, campaign_id, None, Signal)) as signals:
        async for signal in signals:
            if isinstance(signal, WhoIsOnline):
                yield signal
