"""Ways to a seat: making a campaign, opening a ready-made one, an invite, asking the GM, and a one-time link."""

from datetime import datetime
from typing import Annotated

from games.api import ratelimit
from games.api.context import Context
from games.api.schema.campaigns import Campaign
from games.api.schema.fields import Payload, mutation, query
from games.core.limits import Key, Name, Text
from games.core.refusals import Refusal
from games.engine.discovery import Ruleset
from games.engine.shapes import ID, shape
from games.engine.state import seats_at
from games.engine.write.transaction import Actor
from games.features.accounts.api.people import Viewer, ensure_nothing_is_lost
from games.features.campaigns.commands import campaigns
from games.features.joining.commands import invites, links, ready_made, seat_requests
from games.models import LinkPurpose, Role, Seat, SeatRequest


@shape
class CreateCampaignPayload(Payload):
    """The answer to `createCampaign`."""

    campaign: Campaign | None = None
    "The new campaign, seen from the GM's seat."


@shape
class JoinCampaignPayload(Payload):
    """The answer to `joinCampaign`."""

    campaign: Campaign | None = None
    "The campaign, seen from your seat."


@shape
class OpenReadyMadeCampaignPayload(Payload):
    """The answer to `openReadyMadeCampaign`."""

    campaign: Campaign | None = None
    "The new campaign, seen from the GM's seat."


@shape
class OneTimeLink:
    """A link that signs someone in, once. It is the server's address with `#/link/` and the secret."""

    secret: str
    "Only this request, or a repeat of it, is told it: the server keeps only its hash."
    expires_at: datetime
    "When it stops working."


@shape
class CreateSeatLinkPayload(Payload):
    """The answer to `createSeatLink`."""

    link: OneTimeLink | None = None
    "The link."


@shape
class CreateDeviceLinkPayload(Payload):
    """The answer to `createDeviceLink`."""

    link: OneTimeLink | None = None
    "The link."


@shape
class RedeemLinkPayload(Payload):
    """The answer to `redeemLink`."""

    me: Viewer | None = None
    "Who this browser now is."
    campaign: Campaign | None = None
    "The campaign, if the link gave a seat."


@shape
class RequestSeatPayload(Payload):
    """The answer to `requestSeat`. Follow the request with `invitePreview`."""


@shape
class WithdrawSeatRequestPayload(Payload):
    """The answer to `withdrawSeatRequest`."""


@shape
class AskableSeat:
    """A seat that someone who has played here before can ask for."""

    id: ID
    "The seat."
    name: str
    "What the table calls it."


@shape
class OwnSeatRequest:
    """Your request for a seat, which waits for the GM."""

    seat_id: ID
    "The seat."
    check_number: str
    "Four digits that the GM sees too."


@shape
class InvitePreview:
    """What an invite leads to."""

    campaign_id: ID
    "The campaign."
    campaign_name: str
    "Its name."
    ruleset: Ruleset
    "The game."
    gm_name: str
    "Who runs it."
    role: Role
    "The role that the invite gives."
    already_seated: bool
    "Whether you already have a seat there."
    seats: list[AskableSeat]
    "The seats that `requestSeat` takes: all but the GM's."
    seat_request: OwnSeatRequest | None
    "Null if you have made none, or it has been answered. After a grant, `alreadySeated` is true."


@shape
class LinkPreview:
    """What a one-time link would do. Looking does not use it up."""

    purpose: LinkPurpose
    "What it gives."
    name: str | None
    "The name of the person or the seat."
    campaign_name: str | None
    "The seat's campaign."
    withholds_secrets: bool
    "Whether the seat comes without its earlier whispers and private notes, as it does after a lost browser."


def seated(context: Context, seat: Seat) -> Campaign | None:
    context.sign_in(seat.user)
    # A retry may come after the seat was given up.
    return None if seat.left_at else Campaign.seen_from(seat)


@mutation
def create_campaign(
    context: Context, request_id: str | None, *, name: Name, ruleset: Ruleset, display_name: Name
) -> CreateCampaignPayload:
    """Make a campaign, with you as its GM and an invite for players. For the server's owner, and whom they allow.

    Args:
        name: The campaign's name.
        ruleset: The game.
        display_name: What the table calls you.
    """
    seat = campaigns.create_campaign(context.arriving(), request_id, name, ruleset, display_name)
    return CreateCampaignPayload(campaign=seated(context, seat))


@mutation
def join_campaign(
    context: Context, request_id: str | None, *, invite_code: Key, display_name: Name
) -> JoinCampaignPayload:
    """Take a seat by an invite. A stranger becomes a guest, and gets a cookie.

    Args:
        invite_code: The last part of the invite link.
        display_name: What the table calls you.
    """
    with ratelimit.trying_code(context.address):
        seat = invites.join_campaign(context.arriving(), request_id, invite_code, display_name)
    return JoinCampaignPayload(campaign=seated(context, seat))


@mutation
def request_seat(context: Context, request_id: str | None, *, invite_code: Key, seat_id: ID) -> RequestSeatPayload:
    """Ask the GM for a seat that was yours, in place of any earlier request. A stranger becomes a guest.

    Args:
        invite_code: The last part of the invite link.
        seat_id: One of `InvitePreview.seats`.
    """
    with ratelimit.trying_code(context.address):
        context.sign_in(seat_requests.request_seat(context.arriving(), request_id, invite_code, seat_id))
    return RequestSeatPayload()


@mutation
def withdraw_seat_request(context: Context, request_id: str | None, *, campaign_id: ID) -> WithdrawSeatRequestPayload:
    """Take back your request for a seat, if it still waits.

    Args:
        campaign_id: The campaign.
    """
    seat_requests.withdraw_seat_request(context.signed_in(), request_id, campaign_id)
    return WithdrawSeatRequestPayload()


@mutation
def open_ready_made_campaign(
    context: Context, request_id: str | None, *, ruleset: Ruleset
) -> OpenReadyMadeCampaignPayload:
    """Open a ready-made campaign in which you hold every seat. It is for trying, and expires.

    Args:
        ruleset: The game.
    """
    seat = ready_made.open_ready_made(context.arriving(), request_id, ruleset)
    return OpenReadyMadeCampaignPayload(campaign=seated(context, seat))


@mutation
def create_seat_link(
    context: Context, request_id: str | None, *, campaign_id: ID, seat_id: ID, as_seat_id: ID | None = None
) -> CreateSeatLinkPayload:
    """Make a link for someone who lost their browser. It replaces any earlier one, and the table is told. For the GM.

    Args:
        campaign_id: The campaign.
        seat_id: The lost seat.
        as_seat_id: Which of your seats, if you hold several. By default the GM's.
    """
    actor = Actor(context.in_person(), campaign_id, as_seat_id, request_id)
    secret, expiry = links.create_seat_link(actor, seat_id)
    return CreateSeatLinkPayload(link=OneTimeLink(secret=secret, expires_at=expiry))


@mutation
def create_device_link(context: Context, request_id: str | None) -> CreateDeviceLinkPayload:
    """Make a link that signs another device in as you. It replaces any earlier one."""
    secret, expiry = links.create_device_link(context.signed_in(), request_id)
    return CreateDeviceLinkPayload(link=OneTimeLink(secret=secret, expires_at=expiry))


@mutation
def redeem_link(
    context: Context,
    request_id: str | None,
    *,
    secret: Key,
    display_name: Annotated[str, Text(80)] = "",
    abandon_guest: bool = False,
) -> RedeemLinkPayload:
    """Use a one-time link. If the answer is lost, send it again with its request id, of at least 16 characters.

    Args:
        secret: The last part of the link.
        display_name: Your name, if the link makes you a new user.
        abandon_guest: Confirm that this browser may stop being the guest that it is.
    """
    context.over_http()
    with ratelimit.trying_code(context.address):
        try:
            first, signs_in = None, links.live_link(secret).user
        except Refusal:
            if not (first := links.redeemed_before(request_id, secret)):
                raise
            signs_in = first[0]
    if signs_in not in (None, context.user):
        ensure_nothing_is_lost(context, abandon_guest)
    user, seat = first or links.redeem_link(context.caller, secret, display_name, request_id)
    context.sign_in(user)
    return RedeemLinkPayload(me=Viewer.of(user), campaign=Campaign.seen_from(seat) if seat else None)


@query
def invite_preview(context: Context, *, invite_code: Key) -> InvitePreview | None:
    """What an invite leads to. Null if it is wrong or revoked.

    Args:
        invite_code: The last part of the invite link.
    """
    try:
        with ratelimit.trying_code(context.address):
            invite = invites.live_invite(invite_code)
    except Refusal as refusal:
        if ratelimit.is_wrong_code(refusal):
            return None
        raise
    seats = seats_at(invite.campaign_id)
    # Read before the seats, so that a grant in between cannot look like a refusal.
    asked = context.user and SeatRequest.objects.filter(campaign=invite.campaign, user=context.user).first()
    return InvitePreview(
        campaign_id=invite.campaign_id,
        campaign_name=invite.campaign.name,
        ruleset=Ruleset(invite.campaign.ruleset),
        gm_name=seats.get(role=Role.GM).name,
        role=Role(invite.role),
        already_seated=context.user is not None and seats.filter(user=context.user).exists(),
        seats=[AskableSeat(id=seat.id, name=seat.name) for seat in seat_requests.askable_seats(invite.campaign_id)],
        seat_request=OwnSeatRequest(seat_id=asked.seat_id, check_number=asked.check_number) if asked else None,
    )


@query
def link_preview(context: Context, *, secret: Key) -> LinkPreview | None:
    """What a one-time link would do. Null if it is wrong, used or expired.

    Args:
        secret: The last part of the link.
    """
    try:
        with ratelimit.trying_code(context.address):
            link = links.live_link(secret)
    except Refusal as refusal:
        if ratelimit.is_wrong_code(refusal):
            return None
        raise
    named = link.seat or link.user
    return LinkPreview(
        withholds_secrets=link.seat is not None and not (link.whole or link.seat.unclaimed),
        purpose=LinkPurpose(link.purpose),
        name=str(named) if named else None,
        campaign_name=link.seat.campaign.name if link.seat else None,
    )
