"""Where allowances are counted: in Redis, for all processes together, or else in this process."""

from collections.abc import Callable
from functools import cache
from typing import TypeVar

from django.conf import settings
from limits.errors import StorageError
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import FixedWindowRateLimiter

from games.engine.outages import Outage

T = TypeVar("T")

IN_THIS_PROCESS = FixedWindowRateLimiter(MemoryStorage())
_OUTAGE = Outage("each process counts allowances for itself", (StorageError,))


@cache
def _in_redis(url: str) -> FixedWindowRateLimiter:
    address = f"redis+{url}" if url.startswith("unix:") else url
    patience = {"socket_timeout": 1, "socket_connect_timeout": 1}
    return FixedWindowRateLimiter(RedisStorage(address, key_prefix="ndt", wrap_exceptions=True, **patience))  # type: ignore[arg-type]


def counted(ask: Callable[[FixedWindowRateLimiter], T]) -> T:
    if settings.REDIS_URL and _OUTAGE.worth_trying:
        with _OUTAGE.tolerated():
            return ask(_in_redis(settings.REDIS_URL))
    return ask(IN_THIS_PROCESS)
