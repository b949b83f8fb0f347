"""`/graphql` over WebSocket, in both subprotocols: who may connect, and when a socket ends."""

import asyncio
import json
from contextlib import ExitStack, suppress
from datetime import timedelta
from typing import Any
from urllib.parse import urlsplit

from channels.consumer import get_handler_name
from django.conf import settings
from django.db import DatabaseError
from django.http import parse_cookie
from django.http.request import split_domain_port, validate_host
from strawberry.channels import GraphQLWSConsumer
from strawberry.exceptions import ConnectionRejectionError
from strawberry.types.unset import UNSET

from games.api import ratelimit
from games.api.context import Context, bearer_in
from games.api.cookies import session_keys
from games.api.schema.execution import Schema, error_for
from games.api.sign_ins import known_among
from games.api.transport.envelopes import malformed
from games.api.transport.socket_messages import OLDER_PROTOCOL, CheckedMessages, Operations
from games.api.transport.stalls import StallWatch
from games.core.languages import explained, language_among, speak
from games.core.refusals import Code, Refusal
from games.core.storage_errors import storage_error_behind
from games.core.threads import in_database
from games.engine.live.hub_registry import hub_registry

STALLED_AFTER_SECONDS = 20
_INIT_WITHIN = timedelta(seconds=30)
_LONGEST_REASON = 123

_FORBIDDEN, _TRY_AGAIN_LATER = 4403, 1013


class SocketConsumer(GraphQLWSConsumer[Context, None]):
    # Sockets hear from their table's hub. A channel of the layer for each would only slow every broadcast.
    channel_layer_alias = "none"
    websocket_adapter_class = CheckedMessages

    def __init__(self, schema: Schema) -> None:
        super().__init__(
            Operations(schema),  # type: ignore[arg-type]
            connection_init_wait_timeout=_INIT_WITHIN,
            max_subscriptions_per_connection=None,
        )
        self.protocol: str | None = None
        # When it is full the socket is not read, so a flood waits in the sender's own buffers.
        self.inbox: asyncio.Queue[str | None] = asyncio.Queue(maxsize=4)
        self._ended = asyncio.Event()
        self._tasks: list[asyncio.Task[Any]] = []
        self._held = ExitStack()
        self._stalls = StallWatch(STALLED_AFTER_SECONDS, self._ended.set)
        self._held.callback(self._stalls.stop)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        self._start(super().__call__(scope, receive, send))
        with self._held:
            try:
                await self._ended.wait()
            finally:
                self._ended.set()
                for task in self._tasks:
                    task.cancel()
                outcomes = await asyncio.gather(*self._tasks, return_exceptions=True)
        for outcome in outcomes:
            if isinstance(outcome, Exception):
                raise outcome

    def _start(self, work: Any) -> None:
        """The socket ends when any of its tasks does."""
        self._tasks.append(asyncio.create_task(work))
        self._tasks[-1].add_done_callback(lambda _: self._ended.set())

    async def dispatch(self, message: Any) -> None:
        # Channels would first wait for Django's one shared thread, to close connections that a socket never has.
        await getattr(self, get_handler_name(message))(message)
        # Channels holds a message until the next one comes.
        message.pop("text", None)

    async def connect(self) -> None:
        self._start(self.run(self))

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        await self.inbox.put(text_data)

    async def websocket_disconnect(self, message: Any) -> None:
        self._ended.set()

    async def send(self, text_data: str | None = None, bytes_data: bytes | None = None, close: bool = False) -> None:
        await self._write({"type": "websocket.send", "text": text_data})

    async def close(self, code: int | None = None, reason: str | None = None) -> None:
        short = (reason or "").encode(errors="replace")[:_LONGEST_REASON].decode(errors="ignore")
        await self._write({"type": "websocket.close", "code": code or 1000, "reason": short}, last=True)

    async def _write(self, message: dict[str, Any], last: bool = False) -> None:
        if self._ended.is_set():
            return
        try:
            with self._stalls:
                await self.base_send(message)
        except (OSError, RuntimeError):
            # It has gone. uvicorn raises RuntimeError once it has closed a socket itself.
            last = True
        if last:
            self._ended.set()

    async def refuse(self, code: int, refusal: Refusal) -> None:
        if self.protocol == OLDER_PROTOCOL:
            await self.send(json.dumps({"type": "connection_error", "payload": error_for(refusal).formatted}))
        await self.close(code, f"{refusal.code.name}: {explained(refusal)}")

    async def create_websocket_response(self, request: Any, subprotocol: str | None) -> Any:
        self.protocol = subprotocol
        with suppress(OSError):
            await self.accept(subprotocol)
        return self

    async def get_context(self, request: Any, response: Any) -> Context:
        headers = self.get_websocket_headers(self)
        context = Context(
            bearer=bearer_in(headers.get("authorization", "")),
            address=ratelimit.household((self.scope.get("client") or [""])[0]),
        )
        try:
            self._held.enter_context(ratelimit.SOCKETS_FOR_ADDRESS.one_for(context.address))
        except Refusal as refusal:
            await self.refuse(_TRY_AGAIN_LATER, refusal)
        return context

    def _check_websocket_origin(self, request: Any) -> bool:
        """Judged at `connection_init` instead: a browser adds its cookie even for a page that means to use a token."""
        return True

    def _comes_from_our_page(self) -> bool:
        headers = self.get_websocket_headers(self)
        origin, host = headers.get("origin", ""), headers.get("host", "")
        if origin in settings.CSRF_TRUSTED_ORIGINS:
            return True
        ours = validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)
        with suppress(ValueError):
            return ours and urlsplit(origin).netloc == host
        return False

    async def on_ws_connect(self, context: Context) -> Any:
        # The tasks of this socket's operations start from this one, and take its language with them.
        asked = {key.lower(): value for key, value in (context.connection_params or {}).items()}.get("accept-language")
        accepted = asked if isinstance(asked, str) else self.get_websocket_headers(self).get("accept-language", "")
        speak(language_among(accepted))
        try:
            await self._admit(context)
        except Refusal as refusal:
            crowded = refusal.code is ratelimit.RateLimitCode.TOO_MANY_SOCKETS
            await self.refuse(_TRY_AGAIN_LATER if crowded else _FORBIDDEN, refusal)
            raise ConnectionRejectionError from None
        except DatabaseError as error:
            await self.refuse(_TRY_AGAIN_LATER, storage_error_behind(error) or Refusal(Code.INTERNAL))
            raise ConnectionRejectionError from None
        return UNSET

    async def _admit(self, context: Context) -> None:
        context.bearer = _bearer_among(context.connection_params) or context.bearer
        keys = session_keys(parse_cookie(self.get_websocket_headers(self).get("cookie", "")))
        if keys and context.bearer is None:
            if not self._comes_from_our_page():
                raise Refusal(Code.CROSS_SITE)
            context.session_key = keys[0] if len(keys) == 1 else await in_database(known_among, keys)
        now = context.afresh()
        caller, spender = await in_database(lambda: (now.caller, now.spender))
        if caller.session_salt:
            context.connected_as = caller
        if spender != context.address:
            self._held.enter_context(ratelimit.SOCKETS_FOR_PERSON.one_for(spender))
        if caller.token_id:
            self._start(self._close_when(self._held.enter_context(hub_registry().watching(caller))))

    async def _close_when(self, lapsed: asyncio.Event) -> None:
        await lapsed.wait()
        await self.refuse(_FORBIDDEN, Refusal(Code.API_TOKEN_INVALID))


def _bearer_among(params: dict[str, Any]) -> str | None:
    """`{"Authorization": "Bearer …"}`, in any letter case, as clients that share their headers send it."""
    for key, value in params.items():
        if key.lower() == "authorization":
            if not isinstance(value, str) or not (secret := bearer_in(value)):
                raise malformed("`Authorization` must be `Bearer` and a token")
            return secret
    return None
