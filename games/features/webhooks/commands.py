"""Adding, retrying and removing webhooks. `outbox` sends to them."""

import base64
import secrets
from typing import Annotated

from django.db.models import Max
from django.utils import timezone

from games.core import limits
from games.core.limits import Name, Text
from games.core.refusals import Code, Refusal, refuse_any
from games.engine import checks
from games.engine.log.audiences import EVERYONE, GM_ONLY
from games.engine.log.events import Event, Mention, event
from games.engine.moves import By, Move, command
from games.engine.shapes import ID
from games.features.delivery.addresses import checked_url
from games.models import LogEntry, Webhook, WebhookKind

WEBHOOKS_PER_CAMPAIGN = 5


@event("{actor} began to relay the table’s public events to {webhook}.")
class WebhookAdded(Event):
    """The GM added a webhook. The whole table is told, since what it says will leave it."""

    webhook: Mention
    "The webhook."


@event("{actor} stopped relaying to {webhook}.")
class WebhookRemoved(Event):
    """The GM removed a webhook."""

    webhook: Mention
    "The webhook."


@event("{actor} tried the webhook {webhook} again.")
class WebhookRetried(Event):
    """The GM had a webhook that was failing, or had stopped, tried at once."""

    webhook: Mention
    "The webhook."


def _find(move: Move, webhook_id: str) -> Webhook:
    webhook = Webhook.objects.filter(campaign=move.campaign, pk=webhook_id).first()
    if webhook is None:
        raise Refusal(Code.NOT_FOUND, "webhook_id")
    return webhook


@command(By.GM, in_person=True)
def add_webhook(move: Move, *, name: Name, kind: WebhookKind, url: Annotated[str, Text(1000, required=True)]) -> None:
    """Relay public events from now on, and whom the table waits for. The first message tells of this move.

    Args:
        name: What the table is told that it is.
        kind: Discord, or signed JSON.
        url: Where to send them. It is never shown again, bar its host.
    """
    refuse_any(checks.webhooks_barred(move.campaign))
    checked_url(url)
    limits.ensure_room(Webhook.objects.filter(campaign=move.campaign).count(), WEBHOOKS_PER_CAMPAIGN, "webhooks")
    secret = f"whsec_{base64.b64encode(secrets.token_bytes(24)).decode()}"
    webhook = Webhook.objects.create(
        campaign=move.campaign,
        name=name,
        kind=kind,
        url=url,
        signing_secret=secret if kind is WebhookKind.GENERIC else "",
        seen_version=move.campaign.version - 1,
        seen_seq=LogEntry.objects.filter(campaign=move.campaign).aggregate(last=Max("seq"))["last"] or 0,
    )
    move.log(WebhookAdded(webhook=Mention(id=webhook.id, name=name)), EVERYONE)


@command(By.GM, in_person=True)
def retry_webhook(move: Move, *, webhook_id: ID) -> None:
    """Try a webhook that is failing, or has stopped, at once. It goes on from the first message that it missed.

    Args:
        webhook_id: The webhook.
    """
    webhook = _find(move, webhook_id)
    # With no failures a message may be on its way, under a lease that must not be cut short.
    Webhook.objects.filter(pk=webhook.pk, failures__gt=0).update(stopped=False, failures=0, due_at=timezone.now())
    move.log(WebhookRetried(webhook=Mention(id=webhook.id, name=webhook.name)), GM_ONLY)


@command(By.GM, in_person=True)
def remove_webhook(move: Move, *, webhook_id: ID) -> None:
    """Remove a webhook, with whatever was still to be sent to it.

    Args:
        webhook_id: The webhook.
    """
    webhook = _find(move, webhook_id)
    move.log(WebhookRemoved(webhook=Mention(id=webhook.id, name=webhook.name)), EVERYONE)
    webhook.delete()
