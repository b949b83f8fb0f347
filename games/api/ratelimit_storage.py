"""Where rate limits are counted: in Redis, for all processes together, or else in this process."""

import math
import time
from collections.abc import Callable
from functools import cache
from threading import Lock
from typing import TypeVar

from cachetools import TLRUCache
from django.conf import settings
from limits.errors import StorageError
from limits.storage import RedisStorage, Storage
from limits.strategies import FixedWindowRateLimiter

from games.core.circuit_breaker import CircuitBreaker

T = TypeVar("T")


def _now() -> float:
    return time.time()


class _Counts(Storage):
    """In-memory counters.

    The library's MemoryStorage is slower: after each hit it starts a thread that scans them all.
    """

    STORAGE_SCHEME = None
    base_exceptions = ValueError

    def __init__(self) -> None:
        super().__init__()
        self._turn = Lock()
        self._counts: TLRUCache[str, tuple[int, float]] = TLRUCache(math.inf, lambda _, kept, __: kept[1], _now)

    def incr(self, key: str, expiry: int, amount: int = 1) -> int:
        with self._turn:
            count, until = self._counts.get(key) or (0, _now() + expiry)
            self._counts[key] = count + amount, until
            return count + amount

    def get(self, key: str) -> int:
        with self._turn:
            return self._counts.get(key, (0, 0))[0]

    def get_expiry(self, key: str) -> float:
        with self._turn:
            return self._counts.get(key, (0, _now()))[1]

    def check(self) -> bool:
        return True

    def reset(self) -> None:
        with self._turn:
            self._counts.clear()

    def clear(self, key: str) -> None:
        with self._turn:
            self._counts.pop(key, None)


IN_THIS_PROCESS = FixedWindowRateLimiter(_Counts())
_OUTAGE = CircuitBreaker("each process counts allowances for itself", (StorageError,))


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
