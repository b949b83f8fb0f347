"""Posts a notification to a browser's push service (RFC 8030)."""

import asyncio
import json

import httpx
from django.utils import timezone

from games.core import public_address
from games.features.delivery import answers
from games.features.delivery.outbox import Failure
from games.features.delivery.posting import post
from games.features.notifications import keys
from games.features.notifications.messages import LIFETIME
from games.models import PushMessage


async def send(message: PushMessage) -> Failure | None:
    url = httpx.URL(message.subscription.endpoint)
    headers, body = await asyncio.to_thread(_sealed, message, url)
    return await post(url, headers, body, _judge)


def _sealed(message: PushMessage, url: httpx.URL) -> tuple[dict[str, str], bytes]:
    subscription = message.subscription
    app = public_address.share_url() if public_address.has_lapsed(subscription.host) else ""
    # The service worker reads this. An installed one may be of an earlier release, so only add to it.
    payload = {
        "title": subscription.campaign.name,
        "body": message.text,
        "lang": subscription.language,
        "tag": f"{message.seat_id} {message.topic}",
        "url": f"{app}#/table/{subscription.campaign_id}/{message.seat_id}",
    }
    # There is no Topic, which Apple has been reported to refuse.
    headers = {
        "Authorization": keys.authorization(f"{url.scheme}://{url.netloc.decode()}", subscription.host),
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(max(1, int((message.happened_at + LIFETIME - timezone.now()).total_seconds()))),
        "Urgency": "high",
    }
    body = keys.encrypt(json.dumps(payload, ensure_ascii=False).encode(), subscription.p256dh, subscription.auth)
    return headers, body


async def _judge(response: httpx.Response) -> Failure | None:
    status = response.status_code
    if status in (404, 410):
        return Failure(f"It answered {status}.", final=True)
    if status in (400, 413):
        return Failure(f"It answered {status}.", skip_reason=str(status))
    return await answers.judge(response, longest_pause_seconds=LIFETIME.total_seconds())
