"""The outbox. It is filled from the log after a move is stored, so a move never waits for it and none is lost."""

from dataclasses import dataclass
from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q
from django.utils import timezone

from games.engine import state
from games.engine.callers import Viewer
from games.engine.entities import Wait
from games.engine.log.events import Entry, mention
from games.engine.view.table import view
from games.features.webhooks.delivery.messages import News, bodies
from games.models import LogEntry, Role, Webhook, WebhookKind, WebhookMessage

RETRY_AFTER_SECONDS = (2, 10, 60, 300, 1800, 3600, 3 * 3600, 6 * 3600, 12 * 3600)
LEASE = timedelta(minutes=1)
_ENTRIES_AT_ONCE = 100
_ANYONE = Viewer(Role.SPECTATOR, None)


@dataclass(frozen=True)
class Failure:
    reason: str
    final: bool = False
    """Trying again would not help."""
    wait_seconds: float | None = None
    """The receiver is well, and only asks for a pause."""
    retry_after: float = 0
    """It failed, and asks for at least this many seconds before the next attempt."""
    skip_reason: str | None = None
    """Discord's words, if it will never take this message. It may take the next."""


def due() -> list[str]:
    work = Q(seen_version__lt=F("campaign__version")) | Exists(WebhookMessage.objects.filter(webhook=OuterRef("pk")))
    ready = Webhook.objects.filter(work, stopped=False, due_at__lte=timezone.now())
    return list(ready.order_by("due_at").values_list("pk", flat=True))


def take(webhook_id: str) -> WebhookMessage | None:
    """The oldest message, with a lease on its webhook that `settle` gives back."""
    mine, now = Webhook.objects.filter(pk=webhook_id), timezone.now()
    if not mine.filter(stopped=False, due_at__lte=now).update(due_at=now + LEASE):
        return None
    queued = WebhookMessage.objects.filter(webhook_id=webhook_id).select_related("webhook")
    if not queued.exists() and (webhook := mine.first()):
        _fill(webhook)
    message = queued.first()
    if message is None:
        mine.update(due_at=now)
    return message


def _fill(webhook: Webhook) -> None:
    table = state.read(webhook.campaign_id)
    public = LogEntry.objects.filter(campaign=table.campaign, public=True, seq__gt=webhook.seen_seq)
    rows = list(public.filter(seq__lte=table.last_seq).order_by("seq")[:_ENTRIES_AT_ONCE])
    if len(rows) == _ENTRIES_AT_ONCE:
        # Whom the table waits for now is told after all that led to it.
        waits, seen = [], {"seen_seq": rows[-1].seq, "seen_waits": webhook.seen_waits}
    else:
        shown = view(table, _ANYONE).values()
        now = {f"{entity.id} {entity.prompt}": entity for entity in shown if isinstance(entity, Wait)}
        seats = {seat.id: mention(seat) for seat in table.seats}
        waits = [(seats[wait.seat_id or ""], wait) for key, wait in now.items() if key not in webhook.seen_waits]
        seen = {"seen_seq": table.last_seq, "seen_waits": list(now), "seen_version": table.campaign.version}
    made = bodies(WebhookKind(webhook.kind), News(table.campaign, [Entry.of(row) for row in rows], waits))
    with transaction.atomic():
        if Webhook.objects.filter(pk=webhook.pk, seen_seq=webhook.seen_seq).update(**seen):
            WebhookMessage.objects.bulk_create(WebhookMessage(webhook=webhook, body=body) for body in made)


def settle(message: WebhookMessage, failure: Failure | None) -> None:
    mine, now = Webhook.objects.filter(pk=message.webhook_id), timezone.now()
    if failure is None:
        with transaction.atomic():
            message.delete()
            mine.update(due_at=now, failures=0, last_delivered_at=now)
    elif failure.wait_seconds is not None:
        mine.update(due_at=now + timedelta(seconds=failure.wait_seconds))
    else:
        earlier = message.webhook.failures
        stopped = failure.final or earlier >= len(RETRY_AFTER_SECONDS)
        at_once = stopped or failure.skip_reason is not None
        pause = 0 if at_once else max(RETRY_AFTER_SECONDS[earlier], min(failure.retry_after, RETRY_AFTER_SECONDS[-1]))
        with transaction.atomic():
            mine.update(
                due_at=now + timedelta(seconds=pause),
                failures=earlier + 1,
                stopped=stopped,
                last_failure=failure.reason,
                last_failed_at=now,
            )
            if failure.skip_reason is not None:
                message.delete()
                mine.update(skipped=F("skipped") + 1, last_skip_reason=failure.skip_reason, last_skipped_at=now)
