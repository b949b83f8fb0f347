"""The channel layer between processes: Redis's pub/sub, through which a failure never reaches a move."""

import asyncio
from typing import Any

from channels_redis.pubsub import RedisPubSubChannelLayer
from redis import RedisError

from games.core.circuit_breaker import CircuitBreaker

PATIENCE_SECONDS = 1


class RedisLayer(RedisPubSubChannelLayer):  # type: ignore[misc]
    """What is lost here is healed by the hub_registry's timer, which compares versions and joins its groups again."""

    def __init__(self, **config: Any) -> None:
        super().__init__(**config)
        self._outage = CircuitBreaker("moves reach the screens up to a second late", (RedisError, OSError))

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        if self._outage.worth_trying:
            await self._attempt("group_send", group, message)

    async def group_add(self, group: str, channel: str) -> None:
        if self._outage.worth_trying:
            await self._attempt("group_add", group, channel)

    async def group_discard(self, group: str, channel: str) -> None:
        await self._attempt("group_discard", group, channel)

    async def _attempt(self, name: str, *arguments: Any) -> None:
        with self._outage.tolerated():
            # This counts the wait for the connection too, which callers take in turn.
            async with asyncio.timeout(2 * PATIENCE_SECONDS):
                await getattr(self._get_layer(), name)(*arguments)

    async def ping(self) -> None:
        """Raises if Redis takes no message."""
        await self._get_layer().send("health", {"type": "health"})
