"""What crosses the channel layer: wake-ups and passing signals, and never a table's state."""

from collections.abc import Callable
from typing import Any

from channels.layers import get_channel_layer
from django.conf import settings

from games.core.threads import on_the_loop
from games.engine.table.state import TableState

HEARD_HERE: list[Callable[[str, int, TableState | None], None]] = []
"""This process's own hubs are handed the new table directly, from the move's thread."""


def group_of(campaign_id: str) -> str:
    return f"table.{campaign_id}"


async def broadcast(campaign_id: str, kind: str, **content: Any) -> None:
    await get_channel_layer().group_send(group_of(campaign_id), {"type": kind, "campaign": campaign_id, **content})


def announce(campaign_id: str, version: int, table: TableState | None = None) -> None:
    for hear in list(HEARD_HERE):
        hear(campaign_id, version, table)
    # The layer that needs no set-up reaches no other process.
    if settings.REDIS_URL:
        on_the_loop(broadcast, campaign_id, "changed", version=version)
