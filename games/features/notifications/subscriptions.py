"""Changes to a person's own notifications. They are not commands, and nobody else at the table can tell."""

import re
from dataclasses import dataclass
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from games.core import public_address
from games.core.languages import current_language
from games.core.refusals import ErrorCode, Refusal
from games.engine.view.seat_access import SeatAccess
from games.engine.write.idempotency import digest
from games.features.delivery.addresses import AddressCode, checked_url
from games.features.notifications import keys
from games.features.notifications.messages import all_seen
from games.models import Campaign, DiscordPing, OpenTab, PushMessage, PushSubscription, Seat

DEVICES_PER_CAMPAIGN = 10
TABS_PER_CAMPAIGN = 20
AT_TABLE_FOR = timedelta(minutes=5)

_DISCORD_ID = re.compile(r"[1-9][0-9]{16,19}")


class NotificationCode(ErrorCode):
    NO_PUSH_HERE = "A ready-made campaign sends no notifications. Make a campaign of your own for that."
    BAD_PUSH_ENDPOINT = "The address of the browser’s push service is not a whole web address."
    BAD_PUSH_KEY = "That is not a key of a browser’s push subscription, in base64url."
    BAD_DISCORD_ID = "A Discord user ID is a number of 17 to 20 digits. It is not your Discord name."


@dataclass(frozen=True)
class Browser:
    """One sign-in, and the name by which it reached the server."""

    session_key: str
    session_salt: str
    host: str


def push_barred(campaign: Campaign) -> Refusal | None:
    """Any stranger can make a ready-made campaign, and must not be able to make the server send requests."""
    return Refusal(NotificationCode.NO_PUSH_HERE) if campaign.expires_at else None


def subscriptions_of(seat: Seat) -> QuerySet[PushSubscription]:
    """Those of the seat's user at its campaign, on any device."""
    return PushSubscription.objects.filter(campaign_id=seat.campaign_id, user_id=seat.user_id)


def _check(endpoint: str, p256dh: str, auth: str) -> None:
    try:
        checked_url(endpoint)
    except Refusal as refusal:
        private = refusal.code is AddressCode.PRIVATE_ADDRESS
        raise Refusal(refusal.code if private else NotificationCode.BAD_PUSH_ENDPOINT, "endpoint") from None
    if not keys.is_public_key(p256dh):
        raise Refusal(NotificationCode.BAD_PUSH_KEY, "p256dh")
    if not keys.is_auth_secret(auth):
        raise Refusal(NotificationCode.BAD_PUSH_KEY, "auth")


def subscribe(access: SeatAccess, browser: Browser, endpoint: str, p256dh: str, auth: str) -> None:
    """Sent again, it brings the keys and the language up to date, and keeps whatever is queued."""
    seat = access.seat
    if barred := push_barred(seat.campaign):
        raise barred
    _check(endpoint, p256dh, auth)
    # An endpoint is one browser, which may have signed in afresh.
    mine = subscriptions_of(seat)
    mine.filter(endpoint=endpoint).exclude(session_key=browser.session_key).delete()
    # A browser that subscribes at a tunnel's new address would be told twice, since the old subscription still works.
    mine.filter(pk__in=[each.pk for each in mine if public_address.has_lapsed(each.host)]).delete()
    values = {"endpoint": endpoint, "p256dh": p256dh, "auth": auth, "language": current_language()}
    values |= {"session_salt": browser.session_salt, "host": browser.host}
    PushSubscription.objects.update_or_create(
        campaign_id=seat.campaign_id,
        user_id=seat.user_id,
        session_key=browser.session_key,
        defaults=values,
        create_defaults={**values, **all_seen(access.table, seat.user_id)},
    )
    # Nobody can reach an old phone to unsubscribe it, so the oldest make room.
    mine.filter(pk__in=list(mine.order_by("-created_at").values_list("pk", flat=True)[DEVICES_PER_CAMPAIGN:])).delete()


def report_at_table(access: SeatAccess, tab_id: str, *, staying: bool) -> None:
    """They have seen the table as it is now. What follows is held back until they leave, or their tab goes silent."""
    seat, now = access.seat, timezone.now()
    subscriptions_of(seat).update(**all_seen(access.table, seat.user_id))
    PushMessage.objects.filter(subscription__in=subscriptions_of(seat)).delete()
    where = {"user_id": seat.user_id, "campaign_id": seat.campaign_id}
    key, tabs = digest(f"{seat.user_id} {seat.campaign_id} {tab_id}"), OpenTab.objects.filter(**where)
    if staying:
        surplus = list(tabs.order_by("-expires_at").values_list("pk", flat=True)[TABS_PER_CAMPAIGN - 1 :])
        tabs.filter(pk__in=surplus).delete()
        OpenTab.objects.update_or_create(key=key, defaults={**where, "expires_at": now + AT_TABLE_FOR})
    else:
        tabs.filter(pk=key).delete()


def set_discord_ping(seat: Seat, discord_user_id: str | None) -> None:
    if not discord_user_id:
        DiscordPing.objects.filter(seat=seat).delete()
    elif _DISCORD_ID.fullmatch(discord_user_id):
        values = {"held_since": seat.held_since, "discord_user_id": discord_user_id}
        DiscordPing.objects.update_or_create(seat=seat, defaults=values)
    else:
        raise Refusal(NotificationCode.BAD_DISCORD_ID, "discord_user_id")
