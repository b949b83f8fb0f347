"""Empties an outbox: each recipient's messages one at a time, and all recipients side by side."""

import asyncio
import logging
from typing import Any

from games.core.threads import in_background
from games.features.delivery.outbox import Failure, Outbox

logger = logging.getLogger(__name__)

_LOOK_EVERY_SECONDS = 1
_MOST_AT_ONCE = 100


async def keep_delivering(outbox: Outbox[Any, Any]) -> None:
    running: dict[str, asyncio.Task[None]] = {}
    async with asyncio.TaskGroup() as group:
        while True:
            await asyncio.sleep(_LOOK_EVERY_SECONDS)
            running = {recipient_id: task for recipient_id, task in running.items() if not task.done()}
            try:
                due = await in_background(outbox.due)
            except Exception:
                logger.exception("Could not look at the %s", type(outbox).__name__)
                continue
            for recipient_id in due:
                if recipient_id not in running and len(running) < _MOST_AT_ONCE:
                    running[recipient_id] = group.create_task(deliver(outbox, recipient_id))


async def deliver(outbox: Outbox[Any, Any], recipient_id: str) -> None:
    """Until nothing is left, or something fails. After a crash the lease runs out, and the message goes again."""
    try:
        while message := await in_background(outbox.take, recipient_id):
            try:
                failure = await outbox.send(message)
            except asyncio.CancelledError:
                # The server is stopping. With the lease given back, the next one can start at once.
                await in_background(outbox.settle, message, Failure("Interrupted.", wait_seconds=0))
                raise
            await in_background(outbox.settle, message, failure)
            if failure and failure.skip_reason is None:
                return
    except Exception:
        logger.exception("Could not deliver to %s of the %s", recipient_id, type(outbox).__name__)
