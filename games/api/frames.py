"""Turns a subscription's items into JSON, once for all the sockets that asked the same thing.

This is safe because a resolver under a subscription is a function of its own value: it is given no context.
It does word things in the language of the socket whose task renders, so each language has its own renderer.
It builds on graphql-core's executor, which is why that package's minor version is pinned.
"""

import json
from typing import Any
from weakref import WeakValueDictionary

from graphql import ExecutionResult, Executor
from graphql.pyutils import Path
from strawberry.schema.schema import StrawberryGraphQLCoreExecutionContext

from games.api.documents import Document
from games.languages import current_language

_RECENT_ITEMS = 32
_LONGEST_KEPT = 20_000


class Encoded(dict[str, Any]):
    """A result's data, with its JSON."""

    def __init__(self, data: dict[str, Any]) -> None:
        super().__init__(data)
        self._kept: str | None = None

    @property
    def json(self) -> str:
        text = self._kept or json.dumps(self, separators=(",", ":"))
        # A socket holds its last result until its next. A long one is a snapshot, which no other socket gets.
        self._kept = text if len(text) <= _LONGEST_KEPT else None
        return text


class _Remembering(StrawberryGraphQLCoreExecutionContext):
    """Most of one audience's frame equals another's, or the frame before."""

    made: dict[Path, tuple[Any, Any]]
    root_fields: list[Any]

    def execute_collected_root_fields(self, root_type: Any, value: Any, fields: Any, *rest: Any) -> Any:
        # graphql-core caches by these objects' identity, so new ones for each item would pile up without end.
        if not self.root_fields:
            self.root_fields.append(fields)
        return super().execute_collected_root_fields(root_type, value, self.root_fields[0], *rest)

    def complete_object_value(self, kind: Any, fields: Any, info: Any, path: Path, value: Any, *rest: Any) -> Any:
        last = self.made.get(path)
        if last is None or (last[0] is not value and last[0] != value):
            last = self.made[path] = value, super().complete_object_value(kind, fields, info, path, value, *rest)
        return last[1]


class Renderer:
    """For the event loop alone."""

    def __init__(self, like: Executor[Any], document: Document) -> None:
        name = like.operation.name.value if like.operation.name else None
        given = like.variable_values.coerced
        built = _Remembering.build(like.schema, document.tree, None, None, given, name, is_awaitable=like.is_awaitable)
        assert isinstance(built, _Remembering)
        built.made, built.root_fields = {}, []
        self._executor = built
        self._recent: dict[int, tuple[object, ExecutionResult]] = {}

    def render(self, item: object) -> ExecutionResult:
        if recent := self._recent.get(id(item)):
            return recent[1]
        result = self._executor.build_per_event_executor(item).execute_operation()
        assert isinstance(result, ExecutionResult), "A resolver is asynchronous."
        if result.errors:
            self._executor.made.clear()
            return result
        result = ExecutionResult(Encoded(result.data or {}))
        # Holding the item keeps its id from passing to another.
        self._recent[id(item)] = item, result
        if len(self._recent) > _RECENT_ITEMS:
            del self._recent[next(iter(self._recent))]
        return result


_RENDERERS: WeakValueDictionary[tuple[Any, ...], Renderer] = WeakValueDictionary()


def renderer_for(executor: Executor[Any], document: Document) -> Renderer:
    given = executor.variable_values.coerced
    shaping = repr([(name, given[name]) for name in document.shaping_variables if name in given])
    key = (document, id(executor.operation), shaping, current_language())
    return _RENDERERS.get(key) or _RENDERERS.setdefault(key, Renderer(executor, document))
