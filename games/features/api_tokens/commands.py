"""Tokens, and the links to embedded views, which are tokens for a spectator's seat that nobody sits in.

A stored answer holds no secret. So a repeated request finds the same token, and gives it a fresh secret.
Once the token has been used its secret has plainly arrived, and a repeat is refused.
"""

import secrets
from collections.abc import Callable
from typing import Any

from django.db import transaction

from games.core import limits
from games.core.limits import Name
from games.core.refusals import Code, ErrorCode, Refusal
from games.engine.callers import Caller
from games.engine.log.audiences import EVERYONE
from games.engine.log.events import Event, Mention, event, mention
from games.engine.moves import By, Command, Move
from games.engine.signatures import Signature
from games.engine.state import seats_at
from games.engine.write.idempotency import BareRequest, digest
from games.engine.write.transaction import Actor, run
from games.features.joining.commands.invites import join_campaign
from games.features.seats.commands import new_seat
from games.models import ApiAccess, ApiToken, Role, Seat, User

TOKENS_PER_SEAT = 20
EMBEDS_PER_CAMPAIGN = 10


class ApiTokenCode(ErrorCode):
    API_TOKEN_IN_USE = "That request has been answered, and its token is in use. Its secret cannot be shown again."


@event("{actor} made a link for watching the table: {seat}.")
class EmbedLinkCreated(Event):
    """The GM made a link to a read-only view, which has a spectator's seat of its own."""

    seat: Mention
    "The seat."


def ensure_room_for_token(seat: Seat) -> None:
    limits.ensure_room(ApiToken.live().filter(seat=seat).count(), TOKENS_PER_SEAT, "tokens for one seat")


def new_token(seat: Seat, name: str, access: ApiAccess) -> ApiToken:
    """A token with no usable secret yet. The caller gives it one."""
    ensure_room_for_token(seat)
    unknown = secrets.token_hex(32)
    return ApiToken.objects.create(seat=seat, held_since=seat.held_since, name=name, access=access, digest=unknown)


def _with_fresh_secret(token_id: str | None) -> tuple[ApiToken, str]:
    secret = f"ndt_{secrets.token_hex(24)}"
    found = ApiToken.live().filter(pk=token_id or "")
    with transaction.atomic():
        if not found.filter(last_used_at=None).update(digest=digest(secret)):
            raise Refusal(ApiTokenCode.API_TOKEN_IN_USE if found.exists() else Code.API_TOKEN_INVALID)
        return found.select_related("seat__campaign").get(), secret


def _unpublished(by: By) -> Callable[[Callable[..., str]], Command[..., Any]]:
    """A command with no mutation of its own, since its mutation must also answer with a secret."""
    return lambda function: Command(function, Signature.of(function), by, None, None, in_person=True)


@_unpublished(By.ANY_SEAT)
def _add_token(move: Move, *, name: Name, access: ApiAccess) -> str:
    """Make a token for one's own seat.

    Args:
        name: What it is for.
        access: What it may do.
    """
    return new_token(move.seat, name, access).id


@_unpublished(By.GM)
def _add_embed(move: Move, *, name: Name) -> str:
    """Make a spectator's seat that belongs to nobody, with a token that reads.

    Args:
        name: What the table calls it.
    """
    limits.ensure_room(seats_at(move.campaign.id).filter(embedded=True).count(), EMBEDS_PER_CAMPAIGN, "embedded views")
    seat = new_seat(move.campaign, User.objects.create_guest(name), Role.SPECTATOR, name)
    seat.embedded = True
    seat.save(update_fields=["embedded"])
    move.log(EmbedLinkCreated(seat=mention(seat)), EVERYONE)
    return new_token(seat, name, ApiAccess.READ).id


def create_token(actor: Actor, name: str, access: ApiAccess) -> tuple[ApiToken, str]:
    return _with_fresh_secret(run(_add_token, actor, name=name, access=access).subject_id)


def create_embed_link(actor: Actor, name: str) -> tuple[ApiToken, str]:
    return _with_fresh_secret(run(_add_embed, actor, name=name).subject_id)


def join_with_token(request_id: str | None, code: str, display_name: str, name: str) -> tuple[ApiToken, str]:
    with transaction.atomic():
        seat = join_campaign(Caller(None), request_id, code, display_name)
        token = ApiToken.live().filter(seat=seat, name=name).first() or new_token(seat, name, ApiAccess.PLAY)
        return _with_fresh_secret(token.id)


def revoke_token(user: User, token_id: str, request_id: str | None = None) -> None:
    with transaction.atomic():
        is_first = BareRequest(request_id, ("revoke_api_token", user.id, token_id)).is_first()
        if is_first and not ApiToken.objects.filter(pk=token_id, seat__user=user).delete()[0]:
            raise Refusal(Code.NOT_FOUND, "token_id")


def revoke_own_token(token: ApiToken | None, campaign_id: str) -> None:
    if token is None:
        raise Refusal(Code.API_TOKEN_INVALID)
    if token.seat.campaign_id != campaign_id:
        raise Refusal(Code.NO_SEAT)
    ApiToken.objects.filter(pk=token.pk).delete()
