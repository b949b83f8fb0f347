"""Asking to be told of a table while you are away from it."""

from typing import Annotated

from django.db import transaction
from django.http.request import split_domain_port
from django.utils.translation import gettext

from games.api import ratelimit
from games.api.context import Context
from games.api.schema.fields import Payload, mutation, query
from games.core.limits import Key, Text
from games.engine.errors import Error
from games.engine.shapes import ID, shape
from games.engine.view.seat_access import SeatAccess
from games.engine.write.idempotency import BareRequest
from games.features.notifications import keys, subscriptions
from games.models import DiscordPing, Webhook, WebhookKind


@shape
class NotificationSettings:
    """How you are told of a campaign while you are away from it."""

    push_key: str
    "The server's VAPID public key, in base64url: the `applicationServerKey` to subscribe with."
    push_refusal: Error | None
    "Why this campaign sends no push. Null if it does."
    push_endpoint: str | None
    "Where this browser's pushes go. Null if it has not subscribed."
    push_failure: str | None
    "What went wrong with the last push to this browser, as a sentence. Null if nothing did."
    has_discord_webhook: bool
    "Whether the table is relayed to Discord."
    discord_user_id: str | None
    "Whom that webhook pings when the table waits for this seat."


@shape
class SubscribeToPushPayload(Payload):
    """The answer to `subscribeToPush`."""


@shape
class UnsubscribeFromPushPayload(Payload):
    """The answer to `unsubscribeFromPush`."""


@shape
class ReportAtTablePayload(Payload):
    """The answer to `reportAtTable`."""

    subscribed: bool | None = None
    "Whether any of your devices gets this campaign's pushes. If none does, the report changed nothing."


@shape
class SetDiscordPingPayload(Payload):
    """The answer to `setDiscordPing`."""


def _session_key(context: Context) -> str:
    return (context.request.session.session_key if context.request else context.session_key) or ""


def _own_seat(context: Context, campaign_id: str, as_seat_id: str | None = None) -> SeatAccess:
    ratelimit.MOVES.spend(context.spender)
    return SeatAccess.of(context.in_person(), campaign_id, as_seat_id)


@query
def notification_settings(context: Context, *, campaign_id: ID, as_seat_id: ID | None = None) -> NotificationSettings:
    """Your notifications of a campaign. Not for API tokens.

    Args:
        campaign_id: The campaign.
        as_seat_id: Which of your seats, if you hold several.
    """
    seat = SeatAccess.of(context.in_person(), campaign_id, as_seat_id).seat
    here = subscriptions.subscriptions_of(seat).filter(session_key=_session_key(context)).first()
    barred = subscriptions.push_barred(seat.campaign)
    return NotificationSettings(
        push_key=keys.public_key(),
        push_refusal=Error.of(barred) if barred else None,
        push_endpoint=here.endpoint if here else None,
        push_failure=gettext(here.last_failure) if here and here.failures else None,
        has_discord_webhook=Webhook.objects.filter(campaign_id=seat.campaign_id, kind=WebhookKind.DISCORD).exists(),
        discord_user_id=DiscordPing.live().filter(seat=seat).values_list("discord_user_id", flat=True).first(),
    )


@mutation
def subscribe_to_push(
    context: Context,
    request_id: str | None,
    *,
    campaign_id: ID,
    endpoint: Annotated[str, Text(2000, required=True)],
    p256dh: Annotated[str, Text(100, required=True)],
    auth: Annotated[str, Text(40, required=True)],
) -> SubscribeToPushPayload:
    """Have this browser told by Web Push when a move waits for you, you are whispered to, or a session begins.

    It covers all your seats at the campaign, in this request's language, until this browser signs out. An eleventh
    browser replaces the first. Not for API tokens.

    Args:
        campaign_id: The campaign.
        endpoint: The `endpoint` of the browser's PushSubscription. It must be a public address.
        p256dh: Its `keys.p256dh`, in base64url.
        auth: Its `keys.auth`, in base64url.
    """
    access, user = _own_seat(context, campaign_id), context.signed_in()
    host, _ = split_domain_port(context.over_http().META.get("HTTP_HOST", "")[:255])
    browser = subscriptions.Browser(_session_key(context), user.session_salt, host)
    with transaction.atomic():
        if BareRequest(request_id, ("subscribe_to_push", user.id, campaign_id)).is_first():
            subscriptions.subscribe(access, browser, endpoint, p256dh, auth)
    return SubscribeToPushPayload()


@mutation
def unsubscribe_from_push(context: Context, request_id: str | None, *, campaign_id: ID) -> UnsubscribeFromPushPayload:
    """Stop this browser's pushes from a campaign. Not for API tokens.

    Args:
        campaign_id: The campaign.
    """
    seat = _own_seat(context, campaign_id).seat
    with transaction.atomic():
        if BareRequest(request_id, ("unsubscribe_from_push", seat.user_id, campaign_id)).is_first():
            subscriptions.subscriptions_of(seat).filter(session_key=_session_key(context)).delete()
    return UnsubscribeFromPushPayload()


@mutation
def report_at_table(
    context: Context, request_id: str | None, *, campaign_id: ID, tab_id: Key, staying: bool = True
) -> ReportAtTablePayload:
    """Say that you have seen the table as it is now, so that none of your devices is sent a push about it.

    Later pushes are held back for five minutes, or until that tab leaves. Not for API tokens.

    Args:
        campaign_id: The campaign.
        tab_id: A random string that stays the same for one browser tab.
        staying: False when the tab is being hidden or closed.
    """
    access = _own_seat(context, campaign_id)
    if subscribed := subscriptions.subscriptions_of(access.seat).exists():
        with transaction.atomic():
            if BareRequest(request_id, ("report_at_table", access.seat.user_id, campaign_id)).is_first():
                subscriptions.report_at_table(access, tab_id, staying=staying)
    return ReportAtTablePayload(subscribed=subscribed)


@mutation
def set_discord_ping(
    context: Context,
    request_id: str | None,
    *,
    campaign_id: ID,
    as_seat_id: ID | None = None,
    discord_user_id: Annotated[str, Text(200)] | None = None,
) -> SetDiscordPingPayload:
    """Have the campaign's Discord webhooks ping you when the table waits for this seat. Not for API tokens.

    Args:
        campaign_id: The campaign.
        as_seat_id: Which of your seats, if you hold several.
        discord_user_id: Your Discord user ID, of 17 to 20 digits. Null or empty stops the pings.
    """
    seat = _own_seat(context, campaign_id, as_seat_id).seat
    with transaction.atomic():
        if BareRequest(request_id, ("set_discord_ping", seat.user_id, seat.id)).is_first():
            subscriptions.set_discord_ping(seat, discord_user_id)
    return SetDiscordPingPayload()
