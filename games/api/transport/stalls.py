"""Notices a socket that has stopped taking what is sent to it."""

import asyncio
import time
from collections.abc import Callable


class StallWatch:
    """Enter it around each send. A timeout for each would cost as much as the send, so one timer serves for many."""

    def __init__(self, seconds: float, on_stall: Callable[[], None]) -> None:
        self._seconds, self._on_stall = seconds, on_stall
        self._sending, self._last_progress = 0, 0.0
        self._timer: asyncio.TimerHandle | None = None

    def __enter__(self) -> None:
        if not self._sending:
            self._last_progress = time.monotonic()
        self._sending += 1
        if self._timer is None:
            self._timer = asyncio.get_running_loop().call_later(self._seconds, self._look)

    def __exit__(self, *_: object) -> None:
        self._sending -= 1
        self._last_progress = time.monotonic()

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _look(self) -> None:
        left, self._timer = self._last_progress + self._seconds - time.monotonic(), None
        if self._sending and left > 0:
            self._timer = asyncio.get_running_loop().call_later(left, self._look)
        elif self._sending:
            self._on_stall()
