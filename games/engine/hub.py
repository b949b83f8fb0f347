"""One hub for each live table in this process. It hears the wake-up, reads once, and fills its sockets' queues."""

import asyncio
import logging
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from games.engine.announcements import broadcast
from games.engine.callers import lapsed_tokens
from games.engine.feed import Feed, Follower, TableFrame
from games.engine.signals import Signal, WhoIsOnline, received_signal
from games.engine.threads import in_database
from games.engine.troubles import trouble_behind
from games.models import new_id
from games.refusals import Code, Refusal

logger = logging.getLogger(__name__)

QUEUE_LIMIT = 256
HEARTBEAT_SECONDS = 15
SILENT_FOR_SECONDS = 3 * HEARTBEAT_SECONDS


@dataclass(eq=False)
class Listener(Follower):
    """One subscription. It gets either frames or signals, and a Refusal ends it."""

    wants: type = TableFrame
    queue: "asyncio.Queue[TableFrame | Signal | Refusal]" = field(default_factory=asyncio.Queue)


class Hub:
    def __init__(self, campaign_id: str) -> None:
        self.campaign_id = campaign_id
        self.listeners: set[Listener] = set()
        self.feed = Feed(campaign_id)
        self._id = new_id()
        self._awake = asyncio.Event()
        self._online: set[str] = set()
        self._online_here: set[str] = set()
        self._online_elsewhere: dict[str, tuple[float, set[str]]] = {}
        self._task = asyncio.create_task(self._work())

    def close(self) -> None:
        self._task.cancel()

    def wake(self) -> None:
        self._awake.set()

    def heard_of(self, version: int | None) -> None:
        """Wake, unless the table was last read at this version and nobody awaits a snapshot."""
        reading = self.feed.reading
        waiting = any(listener.viewer is None for listener in self.listeners)
        if waiting or reading is None or version is None or reading.table.campaign.version < version:
            self.wake()

    def cut_off(self, listener: Listener, reason: Refusal) -> None:
        self.listeners.discard(listener)
        while not listener.queue.empty():
            listener.queue.get_nowait()
        listener.queue.put_nowait(reason)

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
        views = self.feed.reading.views if self.feed.reading else {}
        for listener in list(self.listeners):
            viewer = listener.viewer
            if viewer and (viewer.is_gm or not gm_only) and signal.subject_id in views.get(viewer, ()):
                self._send(listener, signal)

    def _send(self, listener: Listener, item: TableFrame | Signal) -> None:
        if not isinstance(item, listener.wants):
            return
        if listener.queue.qsize() >= QUEUE_LIMIT:
            self.cut_off(listener, Refusal(Code.TOO_SLOW))
        else:
            listener.queue.put_nowait(item)

    async def _work(self) -> None:
        while True:
            await self._awake.wait()
            self._awake.clear()
            listeners = list(self.listeners)
            try:
                results = await in_database(self._advance, listeners)
            except Exception as cause:
                # Some may have missed a frame. Cut off, they subscribe again and get a snapshot.
                logger.exception("Could not read campaign %s", self.campaign_id)
                results = dict.fromkeys(listeners, trouble_behind(cause) or Refusal(Code.INTERNAL))
            await self._deliver([(listener, results.get(listener)) for listener in listeners])

    def _advance(self, listeners: list[Listener]) -> dict[Follower, TableFrame | Refusal]:
        results = self.feed.advance(listeners)
        # After the read, so that a revoked token hears of no later move.
        revoked = lapsed_tokens(listener.caller for listener in listeners)
        return results | {listener: listener.caller.lapse() for listener in listeners if listener.caller in revoked}

    async def _deliver(self, results: list[tuple[Listener, TableFrame | Refusal | None]]) -> None:
        arrivals, online_before = [], self._online
        for listener, result in results:
            if result is None or listener not in self.listeners:
                continue
            if isinstance(result, Refusal):
                self.cut_off(listener, result)
                continue
            self._send(listener, result)
            if result.reset:
                arrivals.append(listener)
        try:
            await self.count_heads()
        except Exception:
            logger.exception("Could not say who is online")
        if self._online is online_before:
            for listener in arrivals:
                self._send(listener, self._who_is_online())
