"""Sends a snapshot in several frames, so that a client on a slow line sees progress, and does not give up."""

from collections.abc import AsyncGenerator, Iterator
from contextlib import aclosing

from games.engine.live.feed import TableFrame


async def in_parts(frames: AsyncGenerator[TableFrame], size: int) -> AsyncGenerator[TableFrame]:
    """No later frame overtakes the parts: the hub skips a listener's queue only while it is waited on."""
    async with aclosing(frames):
        async for frame in frames:
            for part in _parts(frame, size) if frame.reset else [frame]:
                yield part
            # A snapshot is large, and the next frame may be long in coming.
            del frame, part


def _parts(snapshot: TableFrame, size: int) -> Iterator[TableFrame]:
    starts = range(0, max(len(snapshot.upserts), 1), size)
    for start in starts:
        to_come = len(starts) - 1 - start // size
        yield TableFrame(
            cursor=snapshot.cursor,
            reset=start == 0,
            upserts=snapshot.upserts[start : start + size],
            removed_ids=[],
            log=[] if to_come else snapshot.log,
            parts_to_come=to_come,
        )
