"""Stands between a socket and Strawberry's protocol handlers, which trust a message's shape and code no error."""

import json
from collections.abc import AsyncGenerator, Callable, Mapping
from contextlib import aclosing
from contextvars import ContextVar
from functools import lru_cache
from typing import Any

from strawberry.channels.handlers.ws_handler import ChannelsWebSocketAdapter
from strawberry.types.execution import ExecutionResult, PreExecutionError

from games.api.context import Context
from games.api.schema.execution import Schema, error_for
from games.api.schema.frames import Encoded
from games.api.transport.asgi_extensions import SEND_AT_ONCE
from games.api.transport.envelopes import MOST_BYTES, Envelope, decode, malformed, too_large
from games.core.phrases import Phrase
from games.core.refusals import ErrorCode, Refusal

MOST_SUBSCRIPTIONS = 100
_LONGEST_ID = 200

# Strawberry does not tell the schema an operation's id, but the operation's task inherits this.
_SENDER: ContextVar[Callable[[bytes], bool] | None] = ContextVar("sender", default=None)

OLDER_PROTOCOL = "graphql-ws"
_TYPES = {
    "graphql-transport-ws": ("connection_init", "subscribe", "complete", "ping", "pong"),
    OLDER_PROTOCOL: ("connection_init", "start", "stop", "connection_terminate"),
}


@lru_cache(maxsize=16)
def _shared(document: str) -> str:
    return document


class SocketCode(ErrorCode):
    TOO_MANY_SUBSCRIPTIONS = "A socket can have at most {limit} subscriptions and unanswered operations."


class CheckedMessages(ChannelsWebSocketAdapter):
    """Checks what arrives on a `SocketConsumer`, and writes what leaves."""

    async def iter_json(self, *, ignore_parsing_errors: bool = False) -> AsyncGenerator[object]:
        while True:
            try:
                message = await self._checked(await self.ws_consumer.inbox.get())
            except Refusal as refusal:
                await self.ws_consumer.refuse(4400, refusal)
                return
            if message:
                yield message

    async def send_json(self, message: Mapping[str, Any]) -> None:
        payload = message.get("payload")
        if isinstance(payload, dict) and isinstance(data := payload.get("data"), Encoded):
            await self.ws_consumer.send((self._envelope(message["id"]) % data.take()).decode())
        else:
            await super().send_json(message)

    def _envelope(self, operation_id: str | int) -> bytes:
        kind = "data" if self.ws_consumer.protocol == OLDER_PROTOCOL else "next"
        name = json.dumps(operation_id).replace("%", "%%")
        return f'{{"id":{name},"type":"{kind}","payload":{{"data":%b}}}}'.encode()

    def _sender_for(self, operation_id: str | int) -> Callable[[bytes], bool] | None:
        offered = self.ws_consumer.scope.get("extensions", {}).get(SEND_AT_ONCE)
        if not offered:
            return None
        send, envelope = offered["send"], self._envelope(operation_id)
        return lambda data: send(envelope % data)

    async def _checked(self, text: str | None) -> Mapping[str, Any] | None:
        """A fault in an operation is that operation's error. Any other ends the socket, as both protocols ask."""
        if text is None:
            raise malformed("a message must be text")
        message = decode(text)
        if not isinstance(message, dict) or message.get("type") not in _TYPES[self.ws_consumer.protocol or ""]:
            raise malformed("a message must be an object with a known `type`")
        starts = message["type"] in ("subscribe", "start")
        if starts or message["type"] in ("complete", "stop"):
            key = message.get("id")
            # The older protocol's clients number their operations.
            if type(key) not in (str, int) or len(str(key)) > _LONGEST_ID:
                raise malformed(Phrase("`id` must be a string of at most {limit} characters", limit=_LONGEST_ID))
        try:
            if len(text.encode(errors="surrogatepass")) > MOST_BYTES:
                raise too_large()
            if starts:
                sent = Envelope.of(message.get("payload"))
                # A subscription holds its document for as long as it lasts, and most sockets send the same one.
                message["payload"] |= {"operationName": sent.operation_name, "query": _shared(sent.query)}
                _SENDER.set(self._sender_for(message["id"]))
        except Refusal as refusal:
            if not starts:
                raise
            error = error_for(refusal).formatted
            older = self.ws_consumer.protocol == OLDER_PROTOCOL
            await self.send_json({"type": "error", "id": message["id"], "payload": error if older else [error]})
            return None
        # django-channels-graphql-ws's client sends an empty string.
        if message["type"] == "connection_init":
            message["payload"] = message.get("payload") or {}
            if not isinstance(message["payload"], dict):
                raise malformed("the payload of `connection_init` must be an object")
        return message


class Operations:
    """The schema as one socket's handler sees it."""

    def __init__(self, schema: Schema) -> None:
        self._schema = schema
        self._running = 0

    async def stream(
        self,
        query: str,
        variable_values: dict[str, Any] | None,
        context_value: Context,
        root_value: None,
        operation_name: str | None,
    ) -> AsyncGenerator[ExecutionResult]:
        return self._counted(self._schema.stream(query, variable_values, context_value, operation_name, _SENDER.get()))

    # The older protocol comes in here, and it allows queries and mutations too.
    subscribe = stream

    async def _counted(self, results: AsyncGenerator[ExecutionResult]) -> AsyncGenerator[ExecutionResult]:
        if self._running >= MOST_SUBSCRIPTIONS:
            refusal = Refusal(SocketCode.TOO_MANY_SUBSCRIPTIONS, limit=MOST_SUBSCRIPTIONS)
            yield PreExecutionError(None, [error_for(refusal)])
            return
        self._running += 1
        try:
            async with aclosing(results):
                result = await anext(results)
                # The older handler walks away from the stream at such an error, without closing it.
                while not isinstance(result, PreExecutionError):
                    yield result
                    result = await anext(results)
        except StopAsyncIteration:
            return
        finally:
            self._running -= 1
        yield result
