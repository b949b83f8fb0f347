"""What a receiver's answer means, by Discord's documentation and the Standard Webhooks specification."""

import json
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Any

import httpx
from django.utils import timezone

from games.features.webhooks.delivery.outbox import Failure
from games.models import WebhookKind

_LONGEST_PAUSE_SECONDS = 3600
_MOST_BYTES_READ = 4096
_LONGEST_REASON = 200
# Such as blocked content, a forum with no thread_id, a bad token, or a closed thread.
_DISCORD_REFUSALS = (400, 401, 403, 413)


async def judge(response: httpx.Response, kind: WebhookKind) -> Failure | None:
    if response.is_success:
        return None
    status, discord = response.status_code, kind is WebhookKind.DISCORD
    if status == 410 or (discord and status == 404):
        return Failure(f"It answered {status}: the webhook is gone.", final=True)
    if discord and status in _DISCORD_REFUSALS:
        reason = _reason(status, await _json_object(response))
        return Failure("Discord refused a message, which was skipped.", skip_reason=reason)
    if status == 429 and (seconds := _pause_asked_for(response, await _json_object(response))) is not None:
        return Failure("It asked for a pause.", wait_seconds=min(max(seconds, 0.25), _LONGEST_PAUSE_SECONDS))
    if 300 <= status < 400:
        return Failure(f"It answered {status}, a redirect, which is never followed. Use the final address.")
    return Failure(f"It answered {status}.", retry_after=_pause_asked_for(response, {}) or 0)


async def _json_object(response: httpx.Response) -> dict[str, Any]:
    with suppress(ValueError, RecursionError):
        if isinstance(found := json.loads(await anext(response.aiter_raw(_MOST_BYTES_READ), b"")), dict):
            return found
    return {}


def _reason(status: int, error: dict[str, Any]) -> str:
    """Only an answer in the form of Discord's errors is quoted, since the address may be any other service's."""
    if not (isinstance(error.get("message"), str) and isinstance(error.get("code"), int)):
        return str(status)
    words = "".join(letter if letter.isprintable() else " " for letter in error["message"][:_LONGEST_REASON])
    return f"{status}: {words}"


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
