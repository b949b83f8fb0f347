"""Turns a subscription's items into JSON, once for all the sockets that asked the same thing in the same language."""

import logging
from typing import Any
from weakref import WeakValueDictionary

from graphql import ExecutionResult, Executor

from games.api.schema.json_compiler import Compiler, Write
from games.api.schema.query_limits import Document
from games.core.languages import current_language, speaking

logger = logging.getLogger(__name__)

_RECENT_ITEMS = 32
_LONGEST_KEPT = 20_000


class Encoded:
    """A result's data, as JSON."""

    def __init__(self, json: bytes) -> None:
        self._json = json

    def take(self) -> bytes:
        """Once: a socket holds its last result until its next, and a snapshot is large."""
        json, self._json = self._json, b""
        return json


class Renderer:
    """Renders a subscription's items. It is not thread-safe, so use it only on the event loop."""

    def __init__(self, like: Executor[Any], document: Document) -> None:
        name = like.operation.name.value if like.operation.name else None
        given = like.variable_values.coerced
        # With no context, since it serves many viewers.
        built = type(like).build(like.schema, document.tree, None, None, given, name, is_awaitable=like.is_awaitable)
        assert isinstance(built, Executor)
        self._executor, self._language = built, current_language()
        self._write: Write | None = None
        self._has_fallen_back = False
        self._recent: dict[int, tuple[object, bytes]] = {}

    def json(self, item: object) -> bytes | None:
        """None if it has errors, which `render` reports."""
        if recent := self._recent.get(id(item)):
            return recent[1]
        try:
            with speaking(self._language):
                self._write = self._write or Compiler(self._executor).item()
                json = self._write(item).encode()
        except Exception:
            # Once for each subscription document, since the same fault may be in every frame.
            if not self._has_fallen_back:
                logger.warning("The compiled JSON writer failed, so graphql-core writes this frame", exc_info=True)
            self._has_fallen_back = True
            return None
        # A long one is a snapshot, which no other socket gets. Holding the item keeps its id from passing to another.
        if len(json) <= _LONGEST_KEPT or not (getattr(item, "reset", False) or getattr(item, "parts_to_come", 0)):
            self._recent[id(item)] = item, json
        if len(self._recent) > _RECENT_ITEMS:
            del self._recent[next(iter(self._recent))]
        return json

    def render(self, item: object) -> ExecutionResult:
        json = self.json(item)
        return self.execute(item) if json is None else ExecutionResult(Encoded(json))  # type: ignore[arg-type]

    def execute(self, item: object) -> ExecutionResult:
        result = self._executor.build_per_event_executor(item).execute_operation()
        assert isinstance(result, ExecutionResult), "A resolver is asynchronous."
        return result


_RENDERERS: WeakValueDictionary[tuple[Any, ...], Renderer] = WeakValueDictionary()


def renderer_for(executor: Executor[Any], document: Document) -> Renderer:
    given = executor.variable_values.coerced
    shaping = repr([(name, given[name]) for name in document.shaping_variables if name in given])
    key = (document, id(executor.operation), shaping, current_language())
    return _RENDERERS.get(key) or _RENDERERS.setdefault(key, Renderer(executor, document))
