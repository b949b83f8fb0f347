"""Posts a webhook's message, by Discord's documentation or the Standard Webhooks specification."""

import base64
import hmac
import time
from functools import partial
from typing import Any

import httpx

from games.features.delivery import answers
from games.features.delivery.outbox import Failure
from games.features.delivery.posting import post
from games.models import WebhookKind, WebhookMessage

_LONGEST_PAUSE_SECONDS = 3600
_LONGEST_REASON = 200
# Such as blocked content, a forum with no thread_id, a bad token, or a closed thread.
_DISCORD_REFUSALS = (400, 401, 403, 413)
# Discord asks for this form, with the address and version of the HTTP library.
_AGENT_FOR_DISCORD = f"DiscordBot (https://www.python-httpx.org, {httpx.__version__})"


async def send(message: WebhookMessage) -> Failure | None:
    url, headers = httpx.URL(message.webhook.url), {"Content-Type": "application/json"}
    if discord := message.webhook.kind == WebhookKind.DISCORD:
        # Otherwise Discord answers before it knows whether the message was taken.
        url = url.copy_set_param("wait", "true")
        headers["User-Agent"] = _AGENT_FOR_DISCORD
    else:
        headers |= _signature(message)
    return await post(url, headers, message.body.encode(), partial(_judge, discord=discord))


def _signature(message: WebhookMessage) -> dict[str, str]:
    """As the Standard Webhooks specification has it."""
    key, now = base64.b64decode(message.webhook.signing_secret.removeprefix("whsec_")), str(int(time.time()))
    signed = base64.b64encode(hmac.digest(key, f"{message.id}.{now}.{message.body}".encode(), "sha256")).decode()
    return {"webhook-id": message.id, "webhook-timestamp": now, "webhook-signature": f"v1,{signed}"}


async def _judge(response: httpx.Response, *, discord: bool) -> Failure | None:
    status = response.status_code
    if status == 410 or (discord and status == 404):
        return Failure(f"It answered {status}: the webhook is gone.", final=True)
    if discord and status in _DISCORD_REFUSALS:
        reason = _reason(status, await answers.json_object(response))
        return Failure("Discord refused a message, which was skipped.", skip_reason=reason)
    return await answers.judge(response, longest_pause_seconds=_LONGEST_PAUSE_SECONDS)


def _reason(status: int, error: dict[str, Any]) -> str:
    """Only an answer in the form of Discord's errors is quoted, since the address may be any other service's."""
    if not (isinstance(error.get("message"), str) and isinstance(error.get("code"), int)):
        return str(status)
    words = "".join(letter if letter.isprintable() else " " for letter in error["message"][:_LONGEST_REASON])
    return f"{status}: {words}"
