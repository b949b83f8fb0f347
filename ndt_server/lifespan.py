"""What a serving process does besides answering: its claim on the database, outboxes, backups, and an hourly tidy."""

import asyncio
import ctypes
import gc
import logging
import multiprocessing
import os
import platform
import signal
import threading

from django.core.signals import request_finished
from django.db import connections

from games.api.transport.bodies import Message, Receive, Send
from games.core.threads import in_database
from games.features.delivery.worker import keep_delivering
from games.features.housekeeping import tidy
from games.features.notifications.outbox import PushOutbox
from games.features.webhooks.outbox import WebhookOutbox
from ndt_server import checkup, claims
from ndt_server.backups.schedule import Schedule

logger = logging.getLogger(__name__)

_TIDY_EVERY_SECONDS = 3600
_ALLOCATIONS_BETWEEN_COLLECTIONS = 20_000
_M_MMAP_THRESHOLD, _LARGE_BLOCK = -3, 64 << 10


async def lifespan(scope: Message, receive: Receive, send: Send) -> None:
    await receive()
    try:
        # `ndt serve` has done this already. Another ASGI server has not.
        await in_database(claims.claim_for_serving)
        await in_database(checkup.ensure_sound)
    except claims.Refused as refused:
        await send({"type": "lifespan.startup.failed", "message": str(refused)})
        return
    checkup.watch()
    (backups := Schedule()).start()
    request_finished.connect(_close_connections)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    deliveries = (keep_delivering(WebhookOutbox()), keep_delivering(PushOutbox()))
    chores = [asyncio.create_task(chore) for chore in (_keep_tidy(), *deliveries)]
    # What is loaded by now lasts for good, and collections that walked it would stall every table.
    gc.freeze()
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    _map_large_blocks_apart()
    logger.info("Serving")
    await send({"type": "lifespan.startup.complete"})
    await receive()
    for chore in chores:
        chore.cancel()
    await asyncio.wait(chores)
    await asyncio.to_thread(backups.stop)
    logger.info("Stopped")
    await send({"type": "lifespan.shutdown.complete"})


def _map_large_blocks_apart() -> None:
    """Or glibc puts each snapshot in the heap, where every new socket leaves a hole of that size behind."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, _LARGE_BLOCK)


def _close_connections(**_: object) -> None:
    """Django gives each request a thread of its own, whose connection would stay open until it was collected."""
    if not threading.current_thread().name.startswith("database"):
        connections.close_all()


def _end_with_parent() -> None:
    """A worker whose `ndt serve` was killed would keep the port from the next one."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)


def _tidy_in_turn() -> None:
    with claims.taking_turns(claims.Lock.TIDYING):
        tidy()


async def _keep_tidy() -> None:
    while True:
        try:
            await in_database(_tidy_in_turn)
        except Exception:
            logger.exception("Could not clear away what has expired")
        await asyncio.sleep(_TIDY_EVERY_SECONDS)
