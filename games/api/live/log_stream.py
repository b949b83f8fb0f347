"""The log as a stream: what a follower missed, from the database, and then what the hub hears."""

from collections.abc import AsyncGenerator
from contextlib import aclosing

from games.core.limits import PAGE_SIZE
from games.core.refusals import Code, Refusal
from games.core.threads import in_database
from games.engine.callers import Caller, lapsed
from games.engine.live.feed import TableFrame
from games.engine.live.hub_registry import hub_registry
from games.engine.log.events import Entry
from games.engine.view.seat_access import SeatAccess
from games.models import LogEntry


async def follow_entries(
    caller: Caller, campaign_id: str, as_seat_id: str | None, after: str | None
) -> AsyncGenerator[Entry]:
    """Every entry that the seat may read after that cursor, once and in order. With no cursor, from now."""

    def missed(since: str, until: str) -> list[Entry]:
        if lapsed([caller]):
            raise caller.lapse()
        log = SeatAccess.of(caller, campaign_id, as_seat_id).log
        rows = log.filter(seq__gt=_place(campaign_id, since), seq__lte=_place(campaign_id, until))
        return [Entry.of(row) for row in rows[:PAGE_SIZE]]

    async with aclosing(hub_registry().follow(caller, campaign_id, as_seat_id, TableFrame)) as frames:
        async for frame in frames:
            if after is None:
                after = frame.cursor
            elif frame.reset:
                # Later frames go on from the snapshot's cursor, so stopping there leaves no gap and no repeat.
                while page := await in_database(missed, after, frame.cursor):
                    for entry in page:
                        yield entry
                    after = page[-1].id
            elif frame.log:
                for entry in frame.log:
                    yield entry
                after = frame.cursor


def _place(campaign_id: str, cursor: str) -> int:
    """Among all entries, since a seat that has changed role may no longer read the last one that it had."""
    if not cursor:
        return 0
    place = LogEntry.objects.filter(campaign_id=campaign_id, id=cursor).values_list("seq", flat=True).first()
    if place is None:
        raise Refusal(Code.BAD_CURSOR, "after")
    return place
