"""What crosses the channel layer: wake-ups and passing signals, and never a table's state."""

from typing import Any

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer


def group_of(campaign_id: str) -> str:
    return f"table.{campaign_id}"


async def broadcast(campaign_id: str, kind: str, **content: Any) -> None:
    await get_channel_layer().group_send(group_of(campaign_id), {"type": kind, "campaign": campaign_id, **content})


def announce(campaign_id: str, version: int) -> None:
    async_to_sync(broadcast)(campaign_id, "changed", version=version)
