"""Who is behind one operation."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.http import HttpRequest

from games.engine.callers import Caller
from games.models import User
from games.refusals import Code, Refusal


@dataclass
class Context:
    request: HttpRequest | None = None
    """None on a socket, which cannot set cookies."""
    session_key: str | None = None
    """A socket's cookie."""
    connection_params: Any = None

    def afresh(self) -> "Context":
        """Strawberry makes one context for a socket's whole life, in which the user would go stale."""
        return replace(self)

    @cached_property
    def user(self) -> User | None:
        request = self.request
        if request is None:
            request = HttpRequest()
            request.session = SessionStore(self.session_key)
        user = auth.get_user(request)
        return user if isinstance(user, User) else None

    @property
    def caller(self) -> Caller:
        return Caller(self.user.id if self.user else None, self.session_key)

    def signed_in(self) -> User:
        if self.user is None:
            raise Refusal(Code.NOT_SIGNED_IN)
        return self.user

    def over_http(self) -> HttpRequest:
        if self.request is None:
            raise Refusal(Code.NEEDS_HTTP)
        return self.request

    def arriving(self) -> Caller:
        """The caller of a move that makes a guest of a stranger, who must be able to keep the cookie."""
        if self.user is None:
            self.over_http()
        return self.caller

    def sign_in(self, user: User) -> None:
        if user != self.user:
            if not user.is_active:
                raise Refusal(Code.NOT_SIGNED_IN)
            auth.login(self.over_http(), user)
            self.user = user

    def sign_out(self) -> None:
        auth.logout(self.over_http())
        self.user = None
