"""Times that rows can be ordered by. On Windows before Python 3.13 the system's clock moves in steps of 15.6 ms."""

import threading
from datetime import UTC, datetime, timedelta
from typing import Any

from django.db import models
from django.utils import timezone

_TICK = timedelta(microseconds=1)
# A clock that is further behind than this was set back on purpose, and is believed.
_LONGEST_LEAD = timedelta(seconds=1)
_lock = threading.Lock()
_last = datetime.min.replace(tzinfo=UTC)


def now() -> datetime:
    """The time, and later than every earlier answer in this process."""
    global _last
    with _lock:
        read = timezone.now()
        _last = _last + _TICK if timedelta(0) <= _last - read < _LONGEST_LEAD else read
        return _last


class CreationTimeField(models.DateTimeField):  # type: ignore[type-arg]
    """Its default comes from `now`. Migrations see a plain DateTimeField, since the column is the same."""

    def get_default(self) -> datetime:
        return now()

    def deconstruct(self) -> Any:
        name, _, args, kwargs = super().deconstruct()
        return name, "django.db.models.DateTimeField", args, kwargs
