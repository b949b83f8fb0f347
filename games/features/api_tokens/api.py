"""Tokens: making, listing and revoking them, connect codes, and joining with no cookie."""

from datetime import datetime

from games import models
from games.api import ratelimit
from games.api.context import Context
from games.api.schema.campaigns import Campaign, OwnSeat
from games.api.schema.fields import Payload, mutation, query
from games.api.token_auth import picture_key
from games.core.limits import Key, Name
from games.engine.shapes import ID, shape
from games.engine.write.transaction import Actor
from games.features.api_tokens import commands, connect_codes
from games.models import ApiAccess


@shape
class ApiToken:
    """A token with which another program can use one seat."""

    id: ID
    "The token's id. It is not its secret."
    name: str
    "What it is for."
    access: ApiAccess
    "What it may do."
    campaign_id: ID
    "The campaign."
    seat: OwnSeat
    "The seat that it is bound to."
    created_at: datetime
    "When it was made."
    last_used_at: datetime | None
    "When it was last used, to within ten minutes."
    picture_key: str
    "Add `?key=` and this to a picture's address where no header can be sent. It opens only the seat's pictures."

    @classmethod
    def of(cls, token: models.ApiToken) -> "ApiToken":
        return cls(
            id=token.id,
            name=token.name,
            access=ApiAccess(token.access),
            campaign_id=token.seat.campaign_id,
            seat=OwnSeat.of(token.seat),
            created_at=token.created_at,
            last_used_at=token.last_used_at,
            picture_key=picture_key(token),
        )


@shape
class CreateApiTokenPayload(Payload):
    """The answer to `createApiToken`."""

    api_token: ApiToken | None = None
    "The token."
    secret: str | None = None
    "What to send after `Bearer`. It is shown only once: a repeated request gets a fresh one, which replaces it."


@shape
class JoinCampaignWithApiTokenPayload(Payload):
    """The answer to `joinCampaignWithApiToken`."""

    campaign: Campaign | None = None
    "The campaign, seen from your seat."
    secret: str | None = None
    "What to send after `Bearer`. It is shown only once: a repeated request gets a fresh one, which replaces it."


@shape
class CreateEmbedLinkPayload(Payload):
    """The answer to `createEmbedLink`."""

    seat_id: ID | None = None
    "The view's seat. `removeSeat` revokes the link."
    secret: str | None = None
    """The link is the server's address with `embed#` and this. It is shown only once: a repeated request gets a fresh
    one, which replaces it."""


@shape
class RevokeApiTokenPayload(Payload):
    """The answer to `revokeApiToken`."""


@shape
class RevokeCurrentApiTokenPayload(Payload):
    """The answer to `revokeCurrentApiToken`."""


@shape
class CreateConnectCodePayload(Payload):
    """The answer to `createConnectCode`."""

    code: str | None = None
    "What to type into the app, such as `7K2M-X9QD`. Only this request, or a repeat of it, is told it."
    expires_at: datetime | None = None
    "When it stops working."


@shape
class RedeemConnectCodePayload(Payload):
    """The answer to `redeemConnectCode`."""

    api_token: ApiToken | None = None
    "The token."
    secret: str | None = None
    "What to send after `Bearer`. Only this request, or a repeat of it within ten minutes, is told it."


@query
def current_api_token(context: Context) -> ApiToken | None:
    """The token that this request was sent with, which names its campaign and its seat. Null without one."""
    return ApiToken.of(context.token) if context.token else None


@query
def api_tokens(context: Context, *, campaign_id: ID) -> list[ApiToken]:
    """The tokens of your seats at a campaign, oldest first. Not for API tokens.

    Args:
        campaign_id: The campaign.
    """
    own = models.ApiToken.live().filter(seat__user=context.signed_in(), seat__campaign_id=campaign_id)
    return [ApiToken.of(token) for token in own.select_related("seat")]


@mutation
def create_api_token(
    context: Context,
    request_id: str | None,
    *,
    campaign_id: ID,
    name: Name,
    access: ApiAccess,
    as_seat_id: ID | None = None,
) -> CreateApiTokenPayload:
    """Make a token for your seat. It lasts until it is revoked or you lose the seat. Not for API tokens.

    Args:
        campaign_id: The campaign.
        name: What it is for.
        access: What it may do.
        as_seat_id: Which of your seats, if you hold several. By default the GM's, or else your first.
    """
    token, secret = commands.create_token(Actor(context.caller, campaign_id, as_seat_id, request_id), name, access)
    return CreateApiTokenPayload(api_token=ApiToken.of(token), secret=secret)


@mutation
def revoke_api_token(context: Context, request_id: str | None, *, token_id: ID) -> RevokeApiTokenPayload:
    """Stop one of your tokens from working, and close its sockets. Not for API tokens.

    Args:
        token_id: The token.
    """
    commands.revoke_token(context.signed_in(), token_id, request_id)
    return RevokeApiTokenPayload()


@mutation
def revoke_current_api_token(
    context: Context, request_id: str | None, *, campaign_id: ID
) -> RevokeCurrentApiTokenPayload:
    """Revoke the token that this request is sent with, as when an app signs out. For a token that plays.

    Args:
        campaign_id: The token's campaign.
    """
    commands.revoke_own_token(context.token, campaign_id)
    return RevokeCurrentApiTokenPayload()


@mutation
def create_connect_code(
    context: Context,
    request_id: str | None,
    *,
    campaign_id: ID,
    name: Name,
    access: ApiAccess,
    as_seat_id: ID | None = None,
) -> CreateConnectCodePayload:
    """Make a short code that gives an app a token for your seat. Not for API tokens.

    It works once, within ten minutes, and replaces the seat's earlier code.

    Args:
        campaign_id: The campaign.
        name: What the token is for.
        access: What the token may do.
        as_seat_id: Which of your seats, if you hold several. By default the GM's, or else your first.
    """
    actor = Actor(context.in_person(), campaign_id, as_seat_id, request_id)
    code, expiry = connect_codes.create_code(actor, name, access)
    return CreateConnectCodePayload(code=code, expires_at=expiry)


@mutation
def redeem_connect_code(context: Context, request_id: str | None, *, code: Key) -> RedeemConnectCodePayload:
    """Exchange a connect code for a token. It needs no cookie, and sets none.

    If the answer is lost, send it again with its request id, of at least 16 characters.

    Args:
        code: The code, as it was typed. Case, spaces and dashes do not matter.
    """
    with ratelimit.trying_code(context.address, ratelimit.WRONG_CONNECT_CODES):
        token, secret = connect_codes.redeem_code(request_id, code)
    return RedeemConnectCodePayload(api_token=ApiToken.of(token), secret=secret)


@mutation
def join_campaign_with_api_token(
    context: Context, request_id: str | None, *, invite_code: Key, display_name: Name, token_name: Name = "App"
) -> JoinCampaignWithApiTokenPayload:
    """Take a new seat by an invite, as a new guest, and get a token that plays it. No cookie is read or set.

    Args:
        invite_code: The last part of the invite link.
        display_name: What the table calls you.
        token_name: What the token is for.
    """
    with ratelimit.trying_code(context.address):
        ratelimit.GUESTS.spend(context.address)
        token, secret = commands.join_with_token(request_id, invite_code, display_name, token_name)
    return JoinCampaignWithApiTokenPayload(campaign=Campaign.seen_from(token.seat), secret=secret)


@mutation
def create_embed_link(
    context: Context, request_id: str | None, *, campaign_id: ID, name: Name, as_seat_id: ID | None = None
) -> CreateEmbedLinkPayload:
    """Make a link to a read-only view, which the table sees as a spectator. For the GM. Not for API tokens.

    Args:
        campaign_id: The campaign.
        name: What the table calls it, such as `Stream overlay`.
        as_seat_id: Which of your seats, if you hold several. By default the GM's.
    """
    token, secret = commands.create_embed_link(Actor(context.caller, campaign_id, as_seat_id, request_id), name)
    return CreateEmbedLinkPayload(seat_id=token.seat_id, secret=secret)
