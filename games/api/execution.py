"""How operations run: queries and mutations whole on a database thread, and every error with a code."""

import logging
from collections.abc import AsyncGenerator
from contextlib import aclosing
from functools import lru_cache
from typing import Any

import strawberry
from graphql import GraphQLError, OperationType, get_operation_ast, parse
from strawberry.types import ExecutionResult

from games.api.context import Context
from games.engine.errors import Error
from games.engine.threads import in_database
from games.refusals import Code, Refusal

logger = logging.getLogger(__name__)


class Schema(strawberry.Schema):
    """So every resolver is a plain function. Those under a subscription's frame run on the loop, and may not query."""

    def execute_sync(self, *args: Any, **kwargs: Any) -> ExecutionResult:
        return _with_codes(super().execute_sync(*args, **kwargs))

    async def execute(self, *args: Any, **kwargs: Any) -> ExecutionResult:
        return await in_database(self.execute_sync, *args, **kwargs)

    async def stream(  # type: ignore[override]
        self, query: str, *, context_value: Context, **kwargs: Any
    ) -> AsyncGenerator[Any]:
        return self._results(query, context_value.afresh(), kwargs)

    async def subscribe(self, query: str, **kwargs: Any) -> AsyncGenerator[Any]:  # type: ignore[override]
        """The older socket protocol comes in here, and it allows queries and mutations too."""
        return await self.stream(query, **kwargs)

    async def _results(self, query: str, context: Context, kwargs: dict[str, Any]) -> AsyncGenerator[Any]:
        if _operation_type(query, kwargs.get("operation_name")) in (
            OperationType.QUERY,
            OperationType.MUTATION,
        ):
            yield await self.execute(query, context_value=context, **kwargs)
            return
        await in_database(lambda: context.user)
        async with aclosing(await super().stream(query, context_value=context, **kwargs)) as results:
            async for result in results:
                yield _with_codes(result) if isinstance(result, ExecutionResult) else result

    def process_errors(self, errors: list[GraphQLError], execution_context: Any = None) -> None:
        """Strawberry would log every refusal, with the query's text. `_with_codes` logs true faults alone."""


@lru_cache(maxsize=256)
def _operation_type(query: str, name: str | None) -> OperationType | None:
    try:
        operation = get_operation_ast(parse(query), name)
    except (GraphQLError, RecursionError):
        return None
    return operation.operation if operation else None


def _with_codes(result: ExecutionResult) -> ExecutionResult:
    for error in result.errors or ():
        cause = error.original_error
        while isinstance(cause, GraphQLError):
            cause = cause.original_error
        if cause is None:
            error.extensions = {"code": Code.BAD_REQUEST.name, **(error.extensions or {})}
            continue
        if not isinstance(cause, Refusal):
            logger.error("An operation failed", exc_info=cause)
            cause = Refusal(Code.INTERNAL)
        shown = Error.of(cause)
        error.message = shown.message()
        error.extensions = {"code": shown.code, "field": shown.field, "params": shown.params}
    return result
