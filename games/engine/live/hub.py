"""One hub for each live table in this process. It hears the wake-up, reads once, and fills its sockets' queues."""

import asyncio
import logging
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from games.core.refusals import Code, Refusal
from games.core.storage_errors import storage_error_behind
from games.core.threads import in_database
from games.engine.callers import lapsed_tokens
from games.engine.live.announcements import broadcast
from games.engine.live.feed import Feed, Follower, TableFrame
from games.engine.live.signals import Signal, WhoIsOnline, received_signal
from games.engine.table.state import TableState
from games.models import new_id

logger = logging.getLogger(__name__)

QUEUE_LIMIT = 256
HEARTBEAT_SECONDS = 15
SILENT_FOR_SECONDS = 3 * HEARTBEAT_SECONDS


@dataclass(eq=False)
class Listener(Follower):
    """One subscription. It gets either frames or signals, and a Refusal ends it."""

    wants: type = TableFrame
    queue: "asyncio.Queue[TableFrame | Signal | Refusal]" = field(default_factory=asyncio.Queue)
    outlet: Callable[[Any], bool] | None = None
    idle: bool = False
    """All that it was given has been sent, so an item that skips the queue overtakes nothing."""

    async def next(self) -> TableFrame | Signal | Refusal:
        self.idle = self.queue.empty()
        try:
            return await self.queue.get()
        finally:
            self.idle = False

    def put(self, item: TableFrame | Signal | Refusal) -> None:
        self.idle = False
        self.queue.put_nowait(item)


class Hub:
    def __init__(self, campaign_id: str) -> None:
        self.campaign_id = campaign_id
        self.listeners: set[Listener] = set()
        self.feed = Feed(campaign_id)
        self._id = new_id()
        self._awake = asyncio.Event()
        self._handed: TableState | None = None
        self._must_read = False
        self._online: set[str] = set()
        self._online_here: set[str] = set()
        self._online_elsewhere: dict[str, tuple[float, set[str]]] = {}
        self._task = asyncio.create_task(self._work())

    def close(self) -> None:
        self._task.cancel()

    def wake(self, table: TableState | None = None) -> None:
        """With the table that a move has just committed, the database need not be asked."""
        if table is None:
            self._must_read = True
        elif self._handed is None or table.version > self._handed.version:
            self._handed = table
        self._awake.set()

    def heard_of(self, version: int | None, table: TableState | None = None) -> None:
        """Wake, unless the followers already have this version and nobody awaits a snapshot."""
        behind = self.feed.table is None or version is None or self.feed.table.version < version
        if behind or any(listener.viewer is None for listener in self.listeners):
            self.wake(table)

    def cut_off(self, listener: Listener, reason: Refusal) -> None:
        self.listeners.discard(listener)
        while not listener.queue.empty():
            listener.queue.get_nowait()
        listener.put(reason)

    async def hear(self, message: Mapping[str, Any]) -> None:
        if message["type"] == "changed":
            self.heard_of(message["version"])
        elif message["type"] == "signal":
            self._relay(received_signal(message), gm_only=message["gm_only"])
        elif message["hub"] != self._id:
            newcomer = message["hub"] not in self._online_elsewhere
            self._online_elsewhere[message["hub"]] = (time.monotonic(), set(message["seats"]))
            await self.count_heads(heartbeat=newcomer)

    async def count_heads(self, *, heartbeat: bool = False) -> None:
        """Tell the sockets, and the table's hubs in other processes, who is online."""
        here = {listener.seat_id for listener in self.listeners if listener.viewer and listener.seat_id}
        recently = time.monotonic() - SILENT_FOR_SECONDS
        self._online_elsewhere = {hub: heard for hub, heard in self._online_elsewhere.items() if heard[0] > recently}
        online = here.union(*(seats for _, seats in self._online_elsewhere.values()))
        if online != self._online:
            self._online = online
            self._relay(self._who_is_online())
        if heartbeat or here != self._online_here:
            self._online_here = here
            await broadcast(self.campaign_id, "online", hub=self._id, seats=sorted(here))

    def _who_is_online(self) -> WhoIsOnline:
        return WhoIsOnline(subject_id=self.campaign_id, seat_ids=sorted(self._online))

    def _relay(self, signal: Signal, *, gm_only: bool = False) -> None:
        for listener in list(self.listeners):
            viewer = listener.viewer
            if viewer and (viewer.is_gm or not gm_only) and signal.subject_id in self.feed.views.get(viewer, ()):
                self._send(listener, signal)

    def _send(self, listener: Listener, item: TableFrame | Signal) -> None:
        if not isinstance(item, listener.wants) or (listener.idle and listener.outlet and listener.outlet(item)):
            return
        if listener.queue.qsize() >= QUEUE_LIMIT:
            self.cut_off(listener, Refusal(Code.TOO_SLOW))
        else:
            listener.put(item)

    async def _work(self) -> None:
        while True:
            await self._awake.wait()
            self._awake.clear()
            listeners = list(self.listeners)
            table = self._take_handed() if all(listener.viewer for listener in listeners) else None
            self._handed, self._must_read = None, False
            try:
                if table and self.feed.is_quick(table) and not any(each.caller.token_id for each in listeners):
                    results = self.feed.advance(listeners, table)
                else:
                    results = await in_database(self._advance, listeners, table)
            except Exception as cause:
                # Some may have missed a frame. Cut off, they subscribe again and get a snapshot.
                logger.exception("Could not read campaign %s", self.campaign_id)
                results = dict.fromkeys(listeners, storage_error_behind(cause) or Refusal(Code.INTERNAL))
            await self._deliver(results)
            del results, listeners, table

    def _take_handed(self) -> TableState | None:
        """The last read may have gone past a table that was handed over meanwhile."""
        table, sent = self._handed, self.feed.table
        return table if table and sent and table.version > sent.version and not self._must_read else None

    def _advance(self, listeners: list[Listener], table: TableState | None) -> dict[Listener, TableFrame | Refusal]:
        results = self.feed.advance(listeners, table)
        # After the read, so that a revoked token hears of no later move.
        bearers = [listener for listener in listeners if listener.caller.token_id]
        revoked = lapsed_tokens(listener.caller for listener in bearers)
        return results | {listener: listener.caller.lapse() for listener in bearers if listener.caller in revoked}

    async def _deliver(self, results: dict[Listener, TableFrame | Refusal]) -> None:
        arrivals, online_before, followers = [], self._online, len(self.listeners)
        for listener, result in results.items():
            if listener not in self.listeners:
                continue
            if isinstance(result, Refusal):
                self.cut_off(listener, result)
                continue
            self._send(listener, result)
            if result.reset:
                arrivals.append(listener)
        if not arrivals and len(self.listeners) == followers:
            return
        try:
            await self.count_heads()
        except Exception:
            logger.exception("Could not say who is online")
        if self._online is online_before:
            for listener in arrivals:
                self._send(listener, self._who_is_online())
