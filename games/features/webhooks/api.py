"""How a campaign's webhooks are doing."""

from datetime import datetime

import httpx
from django.db.models import Count

from games import models
from games.api.context import Context
from games.api.schema.fields import query
from games.core.refusals import refuse_any
from games.engine.moves import By
from games.engine.shapes import ID, shape
from games.engine.view.seat_access import SeatAccess
from games.models import WebhookKind


@shape
class Webhook:
    """Somewhere that the table's public events are relayed to."""

    id: ID
    "The webhook's id."
    name: str
    "The webhook's name, which the table is told."
    kind: WebhookKind
    "The format of its messages."
    host: str
    "The host of its address. The rest may be a credential, and is not shown."
    signing_secret: str | None
    "The secret with which a generic webhook's receiver verifies signatures."
    waiting: int
    "How many messages are in its outbox."
    failures: int
    "How many attempts in a row have failed."
    stopped: bool
    "Whether it has been given up on, until `retryWebhook`."
    last_failure: str | None
    "What last went wrong, as a sentence."
    last_failed_at: datetime | None
    "When that was."
    last_delivered_at: datetime | None
    "When it last took a message."
    skipped: int
    "How many messages Discord has refused for good. They are not sent again."
    last_skip_reason: str | None
    "The status with which Discord refused the last of those, and its own words."
    last_skipped_at: datetime | None
    "When that was."


@query
def webhooks(context: Context, *, campaign_id: ID) -> list[Webhook]:
    """A campaign's webhooks, oldest first. For the GM. Not for API tokens.

    Args:
        campaign_id: The campaign.
    """
    refuse_any(By.GM.bars(SeatAccess.of(context.in_person(), campaign_id).seat))
    rows = models.Webhook.objects.filter(campaign_id=campaign_id).annotate(waiting=Count("outbox"))
    return [
        Webhook(
            id=row.id,
            name=row.name,
            kind=WebhookKind(row.kind),
            host=httpx.URL(row.url).netloc.decode(),
            signing_secret=row.signing_secret or None,
            waiting=row.waiting,
            failures=row.failures,
            stopped=row.stopped,
            last_failure=row.describe_failure() or None,
            last_failed_at=row.last_failed_at,
            last_delivered_at=row.last_delivered_at,
            skipped=row.skipped,
            last_skip_reason=row.last_skip_reason or None,
            last_skipped_at=row.last_skipped_at,
        )
        for row in rows.order_by("created_at")
    ]
