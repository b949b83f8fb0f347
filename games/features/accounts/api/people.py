"""The person behind a request, and their password."""

from typing import Annotated

import strawberry
from django.contrib.auth import update_session_auth_hash
from django.contrib.sessions.backends.base import UpdateError
from django.utils import timezone

from games.api import ratelimit
from games.api.context import Context
from games.api.schema.campaigns import Campaign
from games.api.schema.fields import Payload, field_of, mutation, query
from games.core.limits import Name, Text
from games.core.refusals import Code, Refusal
from games.engine.shapes import ID, shape
from games.engine.write.idempotency import BareRequest
from games.features.accounts import commands as accounts
from games.models import PushSubscription, Seat, User

Password = Annotated[str, Text(256, verbatim=True)]


@shape
class Viewer:
    """You."""

    id: ID
    "Your id on this server."
    display_name: str
    "The name that you first gave. Empty if you have only tried a ready-made campaign."
    username: str | None
    "The name that you sign in with. Null for a guest, who has no password."
    is_owner: bool
    "Whether you own this server."
    user: strawberry.Private[User]

    @classmethod
    def of(cls, user: User) -> "Viewer":
        return cls(
            id=user.id,
            display_name=user.display_name,
            username=user.username,
            is_owner=user.is_superuser,
            user=user,
        )


@shape
class SetPasswordPayload(Payload):
    """The answer to `setPassword`."""

    me: Viewer | None = None
    "You."


@shape
class SignInPayload(Payload):
    """The answer to `signIn`."""

    me: Viewer | None = None
    "You."


@shape
class SignOutPayload(Payload):
    """The answer to `signOut`."""


@query
def me(context: Context) -> Viewer | None:
    """You. Null for a stranger, and for a token: see `currentApiToken`."""
    if context.user is None:
        return None
    # Changing the session once a day renews its cookie, so that a guest who keeps playing never expires.
    today = timezone.now().date().isoformat()
    if context.request and context.request.session.session_key and context.request.session.get("seen") != today:
        context.request.session["seen"] = today
        try:
            context.request.session.save()
        except UpdateError:
            # On a full disk the table can still be read, and the cookie can wait.
            context.request.session.modified = False
    return Viewer.of(context.user)


@field_of(Viewer)
def campaigns(viewer: Viewer) -> list[Campaign]:
    """The campaigns at which you have a seat, the last joined first."""
    chosen: dict[str, Seat] = {}
    for seat in viewer.user.seats.filter(left_at=None).select_related("campaign"):
        if seat.is_gm or seat.campaign_id not in chosen:
            chosen[seat.campaign_id] = seat
    return [Campaign.seen_from(seat) for seat in reversed(chosen.values())]


def ensure_nothing_is_lost(context: Context, abandon_guest: bool) -> None:
    if not abandon_guest and accounts.would_be_lost(context.user):
        raise Refusal(Code.WOULD_LOSE_SEATS, "abandon_guest")


def _repeat_set_password(context: Context, user: User, is_current: bool, password: str) -> SetPasswordPayload:
    """Changes nothing. The lost answer held the browser's new cookie, so the new password signs it in again."""
    if is_current:
        ratelimit.try_password(context.address, user.username or user.id)
        if not user.check_password(password):
            raise Refusal(Code.REQUEST_ID_REUSED, "request_id")
        context.sign_in(user)
    context.signed_in()
    return SetPasswordPayload(me=Viewer.of(user))


@mutation
def set_password(
    context: Context,
    request_id: str | None,
    *,
    username: Name,
    password: Password,
    current_password: Password = "",
) -> SetPasswordPayload:
    """Add a password, or change it. Changing it signs your other devices out.

    Args:
        username: The name to sign in with, in any letter case.
        password: The new password.
        current_password: The password that you have, if you have one.
    """
    request = context.over_http()
    if first := accounts.password_set_before(request_id, username, context.user):
        return _repeat_set_password(context, *first, password)
    user = context.signed_in()
    ratelimit.try_password(context.address, user.username or user.id)
    is_a_change = user.has_usable_password()
    accounts.set_password(user, username, password, current_password, request_id)
    # This gives the browser a new cookie, so its open sockets lapse too. A first password leaves them be.
    if is_a_change:
        # Left lazy, `request.user` would be checked against the old password, and signed out.
        request.user = user
        pushes = PushSubscription.objects.filter(user=user, session_key=request.session.session_key or "")
        update_session_auth_hash(request, user)
        pushes.update(session_key=request.session.session_key, session_salt=user.session_salt)
    return SetPasswordPayload(me=Viewer.of(user))


@mutation
def sign_in(
    context: Context,
    request_id: str | None,
    *,
    username: Name,
    password: Password,
    abandon_guest: bool = False,
) -> SignInPayload:
    """Sign in with a password.

    Args:
        username: The name that you chose for it.
        password: The password.
        abandon_guest: Confirm that this browser may stop being the guest that it is.
    """
    context.over_http()
    ratelimit.try_password(context.address, username)
    user = accounts.check_password(username, password)
    ensure_nothing_is_lost(context, abandon_guest)
    context.sign_in(user)
    return SignInPayload(me=Viewer.of(user))


@mutation
def sign_out(context: Context, request_id: str | None, *, abandon_guest: bool = False) -> SignOutPayload:
    """Sign this browser out, and end its subscriptions.

    Args:
        abandon_guest: Confirm it, if you are a guest and so cannot sign in again.
    """
    request = BareRequest(request_id if context.user else None, ("sign_out", context.user and context.user.id))
    # A late repeat must not end a sign-in that was made since.
    if request.recall() is None:
        ensure_nothing_is_lost(context, abandon_guest)
        context.sign_out()
        request.remember()
    return SignOutPayload()
