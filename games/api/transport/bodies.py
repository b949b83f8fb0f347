"""Asks a route whether it takes a long request body, before any of that body is read.

Django stores a whole body before any view can refuse it. So a request with a long body goes through Django twice.
The first time it has no body, and gets no further than `CheckingBodies`, which asks the route. If the route
refuses, that is the answer. Otherwise the request is served as usual, and held to the route's limit.
"""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from asgiref.sync import iscoroutinefunction, markcoroutinefunction, sync_to_async
from django.http import HttpRequest, HttpResponse, HttpResponseBase

from games.api.transport.coded_views import FileCode, answer_refusal, refusal_behind
from games.api.transport.envelopes import MOST_BYTES, too_large
from games.core.images import MEGABYTE
from games.core.refusals import Refusal

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[..., Awaitable[None]]
View = TypeVar("View", bound=Callable[..., Any])

FORM_WRAPPING = 64 * 1024
"""The bytes allowed for a multipart form's headers and fields, on top of its file."""

_SCOPE_KEY = "ndt.body"
_POLICY_ATTRIBUTE = "body_policy"


@dataclass(frozen=True)
class BodyPolicy:
    """What a route takes. One with no policy takes bodies of up to `MOST_BYTES` from anyone."""

    most_bytes: int
    ensure_allowed: Callable[[HttpRequest], object] = lambda request: None
    """Refuses those who may not send it a file. It has only the address and the headers."""
    ensure_light: Callable[[int], None] = lambda length: None
    """Refuses a length over the limit, if this kind of file has a code of its own for that."""
    answer: Callable[[HttpRequest, Refusal], HttpResponseBase] = lambda request, refusal: answer_refusal(refusal)

    def __call__(self, view: View) -> View:
        setattr(view, _POLICY_ATTRIBUTE, self)
        return view

    def check(self, request: HttpRequest, length: int) -> None:
        self.ensure_allowed(request)
        if length > self.longest_body:
            self.ensure_light(length)
            raise Refusal(FileCode.FILE_TOO_HEAVY, "file", megabytes=self.most_bytes // MEGABYTE)

    @property
    def longest_body(self) -> int:
        return self.most_bytes + FORM_WRAPPING


def _refuse_long_body(length: int) -> None:
    raise too_large()


NO_FILES = BodyPolicy(MOST_BYTES - FORM_WRAPPING, ensure_light=_refuse_long_body)


@dataclass
class _Body:
    """What the two halves of this module tell each other, in the request's ASGI scope."""

    length: int
    """The Content-Length, or else the number of bytes received so far."""
    fault: OSError | None = None
    """Why it could not be stored."""
    allowed: int | None = None
    """The route's limit, once it has agreed."""


class CheckingBodies:
    """Django middleware. It must come before any whose `process_view` reads the body, as the CSRF check does."""

    sync_capable = async_capable = True

    def __init__(self, get_response: Callable[[HttpRequest], Any]) -> None:
        self.get_response = get_response
        if iscoroutinefunction(get_response):
            markcoroutinefunction(self)

    def __call__(self, request: HttpRequest) -> Any:
        return self.get_response(request)

    async def process_view(self, request: HttpRequest, view: object, *arguments: object) -> HttpResponseBase | None:
        body: _Body | None = getattr(request, "scope", {}).get(_SCOPE_KEY)
        if body is None:
            return None
        return await sync_to_async(_ask_route)(request, getattr(view, _POLICY_ATTRIBUTE, NO_FILES), body)


def _ask_route(request: HttpRequest, policy: BodyPolicy, body: _Body) -> HttpResponseBase:
    try:
        if body.fault:
            raise body.fault
        policy.check(request, body.length)
    except Exception as cause:
        return policy.answer(request, refusal_behind(cause))
    body.allowed = policy.longest_body
    return HttpResponse(status=204)


def checking_bodies(django: Application) -> Application:
    """ASGI middleware, around Django."""

    async def serve(scope: Message, receive: Receive, send: Send) -> None:
        headers = dict(scope["headers"])
        stated = headers.get(b"content-length", b"")
        length = int(stated[:20]) if stated.isdigit() else None
        if length is not None and length <= MOST_BYTES and b"transfer-encoding" not in headers:
            await django(scope, receive, send)
        else:
            await _Upload(django, scope, receive, send).serve(length or 0)

    return serve


class _Upload:
    """A request whose body is long, or does not say how long it is."""

    def __init__(self, django: Application, scope: Message, receive: Receive, send: Send) -> None:
        self.django, self.scope, self.receive, self.send = django, scope, receive, send
        self.received, self.allowed, self.is_answered = 0, MOST_BYTES, False

    async def serve(self, stated: int) -> None:
        if stated > self.allowed and not await self._is_allowed(_Body(stated)):
            return
        try:
            await self.django(self.scope, self._receive_within_limit, self._answer)
        except OSError as fault:
            if self.is_answered:
                raise
            # Django lets through a failure to store the body, as on a full disk.
            await self._is_allowed(_Body(self.received, fault))

    async def _answer(self, message: Message) -> None:
        self.is_answered = True
        await self.send(message)

    async def _receive_within_limit(self) -> Message:
        message = await self.receive()
        self.received += len(message.get("body", b""))
        if self.received > self.allowed and not await self._is_allowed(_Body(self.received)):
            return {"type": "http.disconnect"}
        return message

    async def _is_allowed(self, body: _Body) -> bool:
        """If not, the refusal has been sent."""
        messages: asyncio.Queue[Message] = asyncio.Queue()
        messages.put_nowait({"type": "http.request"})

        async def send_refusal(message: Message) -> None:
            if body.allowed is None:
                await self._answer(message)

        await self.django({**self.scope, _SCOPE_KEY: body}, messages.get, send_refusal)
        self.allowed = body.allowed or 0
        return body.allowed is not None
