"""How operations run: within the limits, whole on a database thread, and every error with a code."""

import logging
from collections.abc import AsyncGenerator, Callable, Collection
from contextlib import aclosing
from inspect import isawaitable
from typing import Any

import strawberry
from graphql import ExecutionResult as CoreResult
from graphql import Executor, GraphQLError, OperationType, create_source_event_stream
from strawberry.execution import optimized_is_awaitable
from strawberry.types.execution import ExecutionResult, PreExecutionError

from games.api import ratelimit
from games.api.context import Context
from games.api.schema.frames import Renderer, renderer_for
from games.api.schema.linked_frames import LinkedRenderer
from games.api.schema.links import LinkResolver
from games.api.schema.query_limits import LOOKUP_COST, MOST_CHARACTERS, Invalid, read_document
from games.core.phrases import Phrase
from games.core.refusals import Code, ErrorCode, Refusal
from games.core.storage_errors import storage_error_behind
from games.core.threads import in_database
from games.engine.errors import Error

logger = logging.getLogger(__name__)

_ANSWERED_ONCE = (OperationType.QUERY, OperationType.MUTATION)


class OperationCode(ErrorCode):
    WRONG_TRANSPORT = "A {operation} cannot be sent this way. Use {instead}."


class Schema(strawberry.Schema):
    """So every resolver is a plain function. Those under a shared frame run on the loop, and may not query."""

    def execute_sync(  # type: ignore[override]
        self,
        query: str,
        variable_values: dict[str, Any] | None,
        context_value: Context,
        operation_name: str | None = None,
        allowed: Collection[OperationType] = _ANSWERED_ONCE,
    ) -> ExecutionResult:
        begun = self._begin(query, variable_values, context_value, operation_name, allowed)
        assert isinstance(begun, ExecutionResult)
        return begun

    async def stream(  # type: ignore[override]
        self,
        query: str,
        variable_values: dict[str, Any] | None,
        context_value: Context,
        operation_name: str | None = None,
        send_at_once: Callable[[bytes], bool] | None = None,
    ) -> AsyncGenerator[ExecutionResult]:
        """Any operation of a socket. A subscription's item that `send_at_once` takes is not yielded."""
        # In turn, so that a socket's moves are made in the order sent, and it never holds more than one thread.
        async with context_value.turn:
            begun = await in_database(
                self._begin, query, variable_values, context_value.afresh(), operation_name, tuple(OperationType)
            )
        if isinstance(begun, ExecutionResult):
            yield begun
            return
        try:
            renderer: Renderer | LinkedRenderer
            if begun.middleware_manager:
                renderer = LinkedRenderer(begun, *begun.middleware_manager.middlewares)
            else:
                renderer = shared = renderer_for(begun, read_document(self._schema, query))
                if send_at_once:
                    begun.context_value.outlet = lambda item: bool((json := shared.json(item)) and send_at_once(json))
            source: Any = create_source_event_stream(begun)
            source = await source if isawaitable(source) else source
            if isinstance(source, CoreResult):
                yield PreExecutionError(None, _coded(source.errors))
                return
            async with aclosing(source):
                async for item in source:
                    if isinstance(renderer, Renderer):
                        result: CoreResult | None = renderer.render(item)
                    else:
                        async with context_value.turn:
                            result = await in_database(renderer.render, item)
                    del item
                    if result:
                        yield ExecutionResult(result.data, _coded(result.errors))
        except Exception as cause:
            yield ExecutionResult(None, [error_for(cause)])

    def _begin(
        self,
        query: str,
        variables: dict[str, Any] | None,
        context: Context,
        name: str | None,
        allowed: Collection[OperationType],
    ) -> ExecutionResult | Executor[Any]:
        """The result, or else a subscription that is ready to follow."""
        context.document = query
        try:
            executor = self._admit(query, variables, context, name)
            kind = executor.operation.operation
            if kind not in allowed:
                instead = "POST" if kind is OperationType.MUTATION else Phrase("a WebSocket")
                raise Refusal(OperationCode.WRONG_TRANSPORT, operation=kind.value, instead=instead)
            return executor if kind is OperationType.SUBSCRIPTION else _run(executor)
        except Invalid as invalid:
            return PreExecutionError(None, [_bad_request(error) for error in invalid.errors])
        except Exception as cause:
            return PreExecutionError(None, [error_for(cause)])

    def _admit(self, query: str, variables: dict[str, Any] | None, context: Context, name: str | None) -> Executor[Any]:
        # Reading a document is work too, even one that is then refused.
        spender, paid = context.spender, min(max(len(query), LOOKUP_COST), MOST_CHARACTERS)
        ratelimit.WORK.spend(spender, paid)
        document = read_document(self._schema, query)
        assert self.execution_context_class is not None
        is_awaitable: Any = optimized_is_awaitable
        links = [LinkResolver(spender)] if document.has_links(name) else None
        executor = self.execution_context_class.build(
            self._schema, document.tree, None, context, variables, name, middleware=links, is_awaitable=is_awaitable
        )
        if isinstance(executor, list):
            raise Invalid(*executor)
        cost = document.costs[executor.operation.name.value if executor.operation.name else None]
        if cost > paid:
            ratelimit.WORK.spend(spender, cost - paid)
        return executor


def _run(executor: Executor[Any]) -> ExecutionResult:
    result = executor.execute_operation()
    assert isinstance(result, CoreResult), "A resolver is asynchronous."
    return ExecutionResult(result.data, _coded(result.errors))


def error_for(cause: Exception, place: GraphQLError | None = None) -> GraphQLError:
    """A refusal with its code. Any other fault is logged, and shown with no detail."""
    if not isinstance(cause, Refusal):
        logger.error("An operation failed", exc_info=cause)
        cause = storage_error_behind(cause) or Refusal(Code.INTERNAL)
    shown = Error.of(cause)
    return GraphQLError(
        shown.message(),
        place.nodes if place else None,
        path=place.path if place else None,
        extensions={"code": shown.code, "field": shown.field, "params": shown.params},
    )


def _bad_request(error: GraphQLError) -> GraphQLError:
    # A plain GraphQLError: Strawberry closes the whole socket over a GraphQLSyntaxError.
    extensions = {"code": Code.BAD_REQUEST.name}
    return GraphQLError(error.message[:1000], None, error.source, error.positions, error.path, None, extensions)


def _coded(errors: list[GraphQLError] | None) -> list[GraphQLError] | None:
    coded = []
    refusals: set[int] = set()
    for error in errors or ():
        cause = error.original_error
        while isinstance(cause, GraphQLError):
            cause = cause.original_error
        # One refusal stops all the links that are left, and is reported once.
        if cause is None or id(cause) not in refusals:
            refusals.add(id(cause))
            coded.append(_bad_request(error) if cause is None else error_for(cause, error))
    return coded or None
