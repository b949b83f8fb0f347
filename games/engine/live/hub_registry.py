"""Keeps this process's hubs, behind one channel of the layer, with a slow timer that heals lost wake-ups."""

import asyncio
import itertools
import logging
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar
from weakref import WeakKeyDictionary

from channels.layers import get_channel_layer

from games.core.refusals import Refusal
from games.core.threads import in_database
from games.engine.callers import Caller, lapsed
from games.engine.live.announcements import HEARD_HERE, group_of
from games.engine.live.hub import HEARTBEAT_SECONDS, Hub, Listener
from games.engine.table.state import TableState
from games.engine.view.seat_access import SeatAccess
from games.engine.view.selection import EVERYTHING, Selection
from games.models import Campaign, new_id

logger = logging.getLogger(__name__)

T = TypeVar("T")

TICK_SECONDS = 1
CREDENTIALS_CHECKED_EVERY_SECONDS = 0.4


class HubRegistry:
    def __init__(self) -> None:
        self.hubs: dict[str, Hub] = {}
        self._layer = get_channel_layer()
        self._channel = f"hub_registry.{new_id()}"
        self._ticks = itertools.count(1)
        self._watched: dict[asyncio.Event, Caller] = {}
        self._tasks = [asyncio.create_task(_forever(step)) for step in (self._receive, self._tick, self._check_callers)]
        self._loop = asyncio.get_running_loop()
        HEARD_HERE.append(self._hear_of_move)
        self._tasks[0].add_done_callback(lambda _: HEARD_HERE.remove(self._hear_of_move))

    def _hear_of_move(self, campaign_id: str, version: int, table: TableState | None) -> None:
        if hub := self.hubs.get(campaign_id):
            self._loop.call_soon_threadsafe(hub.heard_of, version, table)

    @contextmanager
    def watching(self, bearer: Caller) -> Iterator[asyncio.Event]:
        """An event that is set once the token has stopped working, for whatever reason and in whichever process."""
        event = asyncio.Event()
        self._watched[event] = bearer
        try:
            yield event
        finally:
            del self._watched[event]

    async def _check_callers(self) -> None:
        """Asks the database, so that a cookie or token which another process ended is cut off within a second."""
        await asyncio.sleep(CREDENTIALS_CHECKED_EVERY_SECONDS)
        callers = {*self._watched.values(), *(each.caller for hub in self.hubs.values() for each in hub.listeners)}
        if not callers or not (gone := await in_database(lapsed, callers)):
            return
        for event, bearer in self._watched.items():
            if bearer in gone:
                event.set()
        for hub in self.hubs.values():
            for listener in [listener for listener in hub.listeners if listener.caller in gone]:
                hub.cut_off(listener, listener.caller.lapse())

    async def follow(
        self,
        caller: Caller,
        campaign_id: str,
        as_seat_id: str | None,
        wants: type[T],
        outlet: Callable[[T], bool] | None = None,
        selection: Selection = EVERYTHING,
    ) -> AsyncGenerator[T]:
        """While this waits, an item is first offered to `outlet`, and is yielded only if that declines it."""
        # Before a hub is made, so that a stranger cannot have a table read.
        seat_id = (await in_database(SeatAccess.of, caller, campaign_id, as_seat_id)).seat.id
        listener = Listener(caller, seat_id, selection=selection, wants=wants, outlet=outlet)
        if campaign_id not in self.hubs:
            self.hubs[campaign_id] = Hub(campaign_id)
        hub = self.hubs[campaign_id]
        hub.listeners.add(listener)
        try:
            # Join first and read second, or a move made in between would wait for the timer.
            await self._layer.group_add(group_of(campaign_id), self._channel)
            hub.wake()
            while isinstance(item := await listener.next(), wants):
                yield item
                # A snapshot is large, and the next item may be long in coming.
                del item
            assert isinstance(item, Refusal)
            raise item
        finally:
            hub.listeners.discard(listener)

    async def _receive(self) -> None:
        message = await self._layer.receive(self._channel)
        if hub := self.hubs.get(message["campaign"]):
            await hub.hear(message)

    async def _tick(self) -> None:
        await asyncio.sleep(TICK_SECONDS)
        hubs = list(self.hubs.values())
        if not hubs:
            return
        versions = await in_database(_versions_of, [hub.campaign_id for hub in hubs])
        for hub in hubs:
            hub.heard_of(versions.get(hub.campaign_id))
        heartbeat = next(self._ticks) % (HEARTBEAT_SECONDS // TICK_SECONDS) == 0
        for hub in hubs:
            await self._tend(hub, heartbeat)

    async def _tend(self, hub: Hub, heartbeat: bool) -> None:
        await hub.count_heads(heartbeat=heartbeat)
        if not hub.listeners:
            self.hubs.pop(hub.campaign_id).close()
            await self._layer.group_discard(group_of(hub.campaign_id), self._channel)
        elif heartbeat:
            # A layer forgets a group's members after a day, and when it restarts.
            await self._layer.group_add(group_of(hub.campaign_id), self._channel)


def _versions_of(campaign_ids: list[str]) -> dict[str, int]:
    return dict(Campaign.objects.filter(pk__in=campaign_ids).values_list("pk", "version"))


async def _forever(step: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await step()
        except Exception:
            logger.exception("The live feed stumbled, and carries on")
            await asyncio.sleep(TICK_SECONDS)


_registries: WeakKeyDictionary[asyncio.AbstractEventLoop, HubRegistry] = WeakKeyDictionary()


def hub_registry() -> HubRegistry:
    loop = asyncio.get_running_loop()
    if loop not in _registries:
        _registries[loop] = HubRegistry()
    return _registries[loop]
