"""Limits that must act before a view does."""

from collections.abc import Awaitable, Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from games.api import ratelimit
from games.api.context import Context
from games.api.files.uploads import FORM_WRAPPING
from games.api.transport.envelopes import MOST_BYTES
from games.core import images as imaging
from games.core.images import MEGABYTE
from games.core.languages import explained
from games.core.refusals import Refusal
from games.features.archives.exchange import layout
from games.features.maps.exchange import uvtt

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[..., Awaitable[None]]


# By a part of the path. Any other body is held to MOST_BYTES.
_UPLOADS = {
    "/files/campaign": layout.MOST_BYTES,
    "/files/": 512 * MEGABYTE,
    "/admin/import/": layout.MOST_BYTES,
    "/admin/": imaging.MOST_BYTES,
    "/pictures/uvtt": uvtt.MOST_BYTES,
    "/pictures/": imaging.MOST_BYTES,
}


def longest_body(path: str) -> int:
    return next((most + FORM_WRAPPING for part, most in _UPLOADS.items() if part in path), MOST_BYTES)


def cutting_long_bodies(application: Application) -> Application:
    """Django stores a whole body before a view can refuse it. This ends one just past its route's limit."""

    async def serve(scope: Message, receive: Receive, send: Send) -> None:
        size, most = 0, longest_body(scope["path"])

        async def receive_within_limit() -> Message:
            nonlocal size
            message = await receive()
            while size > most and message["type"] == "http.request":
                message = await receive()
            size += len(message.get("body", b""))
            return {**message, "more_body": False} if size > most else message

        await application(scope, receive_within_limit, send)

    return serve


class PasswordAttempts(MiddlewareMixin):
    """The admin site's sign-in form draws on the same allowance as `signIn`."""

    def process_view(self, request: HttpRequest, *view: object) -> HttpResponse | None:
        if request.method != "POST" or request.resolver_match is None or request.resolver_match.url_name != "login":
            return None
        try:
            ratelimit.try_password(Context(request).address, request.POST.get("username", ""))
        except Refusal as refusal:
            headers = {"Retry-After": str(refusal.params["seconds"])}
            return HttpResponse(
                f"{explained(refusal)} ({refusal.code.name})", "text/plain; charset=utf-8", status=429, headers=headers
            )
        return None
