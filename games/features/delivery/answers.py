"""What a receiver's answer means, as far as webhooks and push services agree."""

import json
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Any

import httpx
from django.utils import timezone

from games.features.delivery.outbox import Failure

_MOST_BYTES_READ = 4096


async def judge(response: httpx.Response, *, longest_pause_seconds: float) -> Failure | None:
    if response.is_success:
        return None
    status = response.status_code
    if status == 429 and (seconds := _pause_asked_for(response, await json_object(response))) is not None:
        return Failure("It asked for a pause.", wait_seconds=min(max(seconds, 0.25), longest_pause_seconds))
    if 300 <= status < 400:
        return Failure(f"It answered {status}, a redirect, which is never followed. Use the final address.")
    return Failure(f"It answered {status}.", retry_after=_pause_asked_for(response, {}) or 0)


async def json_object(response: httpx.Response) -> dict[str, Any]:
    with suppress(ValueError, RecursionError):
        if isinstance(found := json.loads(await anext(response.aiter_raw(_MOST_BYTES_READ), b"")), dict):
            return found
    return {}


def _pause_asked_for(response: httpx.Response, body: dict[str, Any]) -> float | None:
    """Discord's body has the fraction that its header rounds away. The header may also be a date."""
    header: str = response.headers.get("Retry-After", "")
    for asked in (body.get("retry_after", ""), header):
        with suppress(ValueError, TypeError, OverflowError):
            if float(asked) >= 0:
                return float(asked)
    with suppress(ValueError, OverflowError):
        date: datetime = parsedate_to_datetime(header)
        return max((date.replace(tzinfo=date.tzinfo or UTC) - timezone.now()).total_seconds(), 0)
    return None
