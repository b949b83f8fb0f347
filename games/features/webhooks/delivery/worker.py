"""Empties the outbox: each webhook's messages one at a time, and all webhooks side by side."""

import asyncio
import logging

from games.core.threads import in_database
from games.features.webhooks.delivery import outbox
from games.features.webhooks.delivery.posting import post

logger = logging.getLogger(__name__)

_LOOK_EVERY_SECONDS = 1
_MOST_AT_ONCE = 100


async def keep_delivering() -> None:
    running: dict[str, asyncio.Task[None]] = {}
    async with asyncio.TaskGroup() as group:
        while True:
            await asyncio.sleep(_LOOK_EVERY_SECONDS)
            running = {webhook_id: task for webhook_id, task in running.items() if not task.done()}
            try:
                due = await in_database(outbox.due)
            except Exception:
                logger.exception("Could not look at the outbox")
                continue
            for webhook_id in due:
                if webhook_id not in running and len(running) < _MOST_AT_ONCE:
                    running[webhook_id] = group.create_task(deliver(webhook_id))


async def deliver(webhook_id: str) -> None:
    """Until nothing is left, or something fails. After a crash the lease runs out, and the message goes again."""
    try:
        while message := await in_database(outbox.take, webhook_id):
            try:
                failure = await post(message)
            except asyncio.CancelledError:
                # The server is stopping. With the lease given back, the next one can start at once.
                await in_database(outbox.settle, message, outbox.Failure("Interrupted.", wait_seconds=0))
                raise
            await in_database(outbox.settle, message, failure)
            if failure and failure.skip_reason is None:
                return
    except Exception:
        logger.exception("Could not deliver to webhook %s", webhook_id)
