"""The webhooks' outbox, which is filled with what a spectator sees."""

from django.db import transaction
from django.db.models import Exists, F, OuterRef, QuerySet

from games.engine import state
from games.engine.callers import Viewer
from games.engine.log.events import Entry, mention
from games.features.delivery.outbox import Failure, Outbox, waits_seen_by
from games.features.webhooks import sending
from games.features.webhooks.messages import News, bodies
from games.models import DiscordPing, LogEntry, Role, Webhook, WebhookKind, WebhookMessage

_ENTRIES_AT_ONCE = 100
_ANYONE = Viewer(Role.SPECTATOR, None)


class WebhookOutbox(Outbox[Webhook, WebhookMessage]):
    def recipients(self) -> QuerySet[Webhook]:
        return Webhook.objects.all()

    def listening(self) -> QuerySet[Webhook]:
        return Webhook.objects.filter(stopped=False)

    def has_messages(self) -> Exists:
        return Exists(WebhookMessage.objects.filter(webhook=OuterRef("pk")))

    def next_message(self, recipient: Webhook) -> WebhookMessage | None:
        if not recipient.outbox.exists():
            _fill(recipient)
        return recipient.outbox.first()

    def recipient_of(self, message: WebhookMessage) -> Webhook:
        return message.webhook

    async def send(self, message: WebhookMessage) -> Failure | None:
        return await sending.send(message)

    def give_up(self, recipient: QuerySet[Webhook]) -> None:
        recipient.update(stopped=True)

    def note_skip(self, recipient: QuerySet[Webhook], reason: str) -> None:
        recipient.update(skipped=F("skipped") + 1, last_skip_reason=reason, last_skipped_at=F("last_failed_at"))


def _fill(webhook: Webhook) -> None:
    table = state.read(webhook.campaign_id)
    public = LogEntry.objects.filter(campaign=table.campaign, public=True, seq__gt=webhook.seen_seq)
    rows = list(public.filter(seq__lte=table.last_seq).order_by("seq")[:_ENTRIES_AT_ONCE])
    if len(rows) == _ENTRIES_AT_ONCE:
        # Whom the table waits for now is told after all that led to it.
        waits, seen = [], {"seen_seq": rows[-1].seq, "seen_waits": webhook.seen_waits}
    else:
        now = waits_seen_by(table, _ANYONE)
        seats = {seat.id: mention(seat) for seat in table.seats}
        waits = [(seats[wait.seat_id or ""], wait) for key, wait in now.items() if key not in webhook.seen_waits]
        seen = {"seen_seq": table.last_seq, "seen_waits": list(now), "seen_version": table.campaign.version}
    pings = DiscordPing.live().filter(seat_id__in=[seat.id for seat, _ in waits])
    discord_ids = dict(pings.values_list("seat_id", "discord_user_id"))
    made = bodies(WebhookKind(webhook.kind), News(table.campaign, [Entry.of(row) for row in rows], waits, discord_ids))
    with transaction.atomic():
        if Webhook.objects.filter(pk=webhook.pk, seen_seq=webhook.seen_seq).update(**seen):
            WebhookMessage.objects.bulk_create(WebhookMessage(webhook=webhook, body=body) for body in made)
