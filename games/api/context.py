"""The context of one GraphQL operation: its user or API token, and its address."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from django.contrib import auth
from django.contrib.auth.signals import user_logged_out
from django.http import HttpRequest
from django.utils.functional import cached_property
from strawberry.utils.str_converters import to_camel_case

from games.api import ratelimit
from games.api.sign_ins import SessionStore
from games.api.token_auth import use_token
from games.core.refusals import Code, Refusal
from games.engine.callers import Caller, still_signed_in
from games.engine.moves import ANONYMOUS
from games.engine.view.selection import EVERYTHING, Selection
from games.models import ApiToken, User


def bearer_in(authorization: str) -> str | None:
    """The token in an Authorization header. Other schemes are ignored, since a proxy may use Basic authentication."""
    scheme, _, secret = authorization.strip().partition(" ")
    return secret.strip() if scheme.lower() == "bearer" else None


@dataclass
class Context:
    request: HttpRequest | None = None
    """None on a socket, which cannot set cookies."""
    session_key: str | None = None
    """A socket's cookie."""
    bearer: str | None = None
    """A token's secret. With one, any cookie is ignored."""
    connected_as: Caller | None = None
    """Whom that cookie named when the socket opened."""
    address: str = ""
    document: str = ""
    """The GraphQL that is being run."""
    connection_params: Any = None
    outlet: Callable[[object], bool] | None = None
    """For a subscription: sends an item straight to the socket, and returns False if it cannot."""
    following: tuple[str, str | None] | None = None
    selection: Selection = EVERYTHING
    """For a subscription: the ids of the campaign and the seat that it asked for."""
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)

    def __post_init__(self) -> None:
        if self.request is not None:
            self.bearer = bearer_in(self.request.META.get("HTTP_AUTHORIZATION", ""))
            self.address = ratelimit.household(self.request.META.get("REMOTE_ADDR", ""))

    def afresh(self) -> "Context":
        """A copy with no cached user. Strawberry keeps one context for a socket's whole life."""
        return replace(self)

    @cached_property
    def token(self) -> ApiToken | None:
        return None if self.bearer is None else use_token(self.bearer, noted=not self._is_anonymous())

    def _is_anonymous(self) -> bool:
        """Whether this is an anonymous move. Recording the token's use would show who made it."""
        return any(to_camel_case(name) in self.document for name in ANONYMOUS)

    @cached_property
    def user(self) -> User | None:
        """Whose account this is. None for a token, which reaches one seat and never the account behind it."""
        if self.bearer is not None:
            return None
        request = self.request
        if request is None:
            request = HttpRequest()
            request.session = SessionStore(self.session_key)
        user = auth.get_user(request)
        return user if isinstance(user, User) else None

    @property
    def caller(self) -> Caller:
        if self.token:
            return Caller.bearing(self.token)
        if self.connected_as and self._still_signed_in:
            return self.connected_as
        if self.user is None:
            return Caller(None, self.session_key)
        return Caller(self.user.id, self.session_key, session_salt=self.user.session_salt)

    @cached_property
    def _still_signed_in(self) -> bool:
        return self.connected_as is not None and still_signed_in(self.connected_as)

    @property
    def spender(self) -> str:
        """The key for rate limits. An embedded view's token is shared by strangers, so each counts by address."""
        if self.token and self.token.seat.embedded:
            return self.address
        return self.caller.user_id or self.address

    def in_person(self) -> Caller:
        if self.bearer is not None:
            raise Refusal(Code.NOT_WITH_API_TOKEN)
        return self.caller

    def signed_in(self) -> User:
        self.in_person()
        if self.user is None:
            raise Refusal(Code.NOT_SIGNED_IN)
        return self.user

    def over_http(self) -> HttpRequest:
        self.in_person()
        if self.request is None:
            raise Refusal(Code.NEEDS_HTTP)
        return self.request

    def arriving(self) -> Caller:
        """The caller of a move that makes a guest of a stranger, who must be able to keep the cookie."""
        if self.user is None:
            self.over_http()
            ratelimit.GUESTS.spend(self.address)
        return self.caller

    def sign_in(self, user: User) -> None:
        if user != self.user:
            if not user.is_active:
                raise Refusal(Code.NOT_SIGNED_IN)
            if self.user is not None:
                # Django replaces one user with another without sending this.
                user_logged_out.send(User, request=self.over_http(), user=self.user)
            auth.login(self.over_http(), user)
            self.user = user

    def sign_out(self) -> None:
        request = self.over_http()
        if self.user is not None:
            # Django tells the receivers of `user_logged_out` whoever this is.
            request.user = self.user
        auth.logout(request)
        self.user = None
