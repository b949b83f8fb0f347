"""Doing without Redis while it is away. It holds nothing that the table cannot live without."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager

logger = logging.getLogger(__name__)

_RETRY_AFTER_SECONDS = 1


class CircuitBreaker:
    """After a failure the service is left alone for a moment, so that moves do not queue up behind its time-outs."""

    def __init__(self, consequence: str, errors: tuple[type[Exception], ...]) -> None:
        self._consequence, self._errors = consequence, errors
        self._failed_at: float | None = None

    @property
    def worth_trying(self) -> bool:
        return self._failed_at is None or time.monotonic() - self._failed_at > _RETRY_AFTER_SECONDS

    @contextmanager
    def tolerated(self) -> Iterator[None]:
        """Swallows a failure. Only an outage's beginning and end are logged."""
        try:
            yield
        except self._errors as error:
            if self._failed_at is None:
                logger.warning("Redis does not answer, so %s: %s", self._consequence, error)
            self._failed_at = time.monotonic()
        else:
            if self._failed_at is not None:
                logger.warning("Redis answers again")
            self._failed_at = None
