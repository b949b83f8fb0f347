"""Web Push's outbox. Whether someone may still be told a thing is checked again before each attempt."""

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from games.engine import state
from games.engine.callers import Caller, lapsed
from games.features.delivery.outbox import Failure, Outbox
from games.features.notifications import messages, sending
from games.models import OpenTab, PushMessage, PushSubscription


class PushOutbox(Outbox[PushSubscription, PushMessage]):
    def recipients(self) -> QuerySet[PushSubscription]:
        return PushSubscription.objects.all()

    def listening(self) -> QuerySet[PushSubscription]:
        tabs = OpenTab.objects.filter(user=OuterRef("user"), campaign=OuterRef("campaign"))
        return PushSubscription.objects.filter(~Exists(tabs.filter(expires_at__gt=timezone.now())))

    def has_messages(self) -> Exists:
        return Exists(PushMessage.objects.filter(subscription=OuterRef("pk")))

    def next_message(self, recipient: PushSubscription) -> PushMessage | None:
        table = state.read(recipient.campaign_id)
        caller = Caller(recipient.user_id, recipient.session_key, session_salt=recipient.session_salt)
        if lapsed([caller]) or not messages.seats_of(table, recipient.user_id):
            recipient.delete()
            return None
        recipient.campaign = table.campaign
        if recipient.seen_version < table.campaign.version:
            _fill(table, recipient)
        for message in recipient.outbox.all():
            if messages.still_holds(table, message):
                return message
            message.delete()
        return None

    def recipient_of(self, message: PushMessage) -> PushSubscription:
        return message.subscription

    async def send(self, message: PushMessage) -> Failure | None:
        return await sending.send(message)

    def give_up(self, recipient: QuerySet[PushSubscription]) -> None:
        recipient.delete()


def _fill(table: state.TableState, subscription: PushSubscription) -> None:
    made, seen = messages.new_messages(table, subscription), messages.all_seen(table, subscription.user_id)
    with transaction.atomic():
        # If they have come back to the table meanwhile, they have seen all this.
        if PushSubscription.objects.filter(pk=subscription.pk, seen_version=subscription.seen_version).update(**seen):
            for message in made:
                # On the device too, a notification replaces the last of its topic.
                subscription.outbox.filter(seat=message.seat, topic=message.topic).delete()
                message.save()
