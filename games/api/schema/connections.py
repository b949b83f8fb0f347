"""Relay-style connections. Every long list pages in this one way."""

import dataclasses
from collections.abc import Callable
from typing import Any, Generic, TypeVar

import strawberry
from django.db.models import Model, QuerySet

from games.api.schema.fields import FIELDS, make_field
from games.core.limits import Key, PageSize
from games.core.paging import Window, page
from games.engine.shapes import shape
from games.engine.signatures import Signature

Node = TypeVar("Node")
M = TypeVar("M", bound=Model)
F = TypeVar("F", bound=Callable[..., Any])


@shape
class PageInfo:
    """Where a page lies in its list, which runs from oldest to newest."""

    has_previous_page: bool
    "Whether there are older items."
    has_next_page: bool
    "Whether there are newer items."
    start_cursor: str | None
    "The first item's cursor, for `before`."
    end_cursor: str | None
    "The last item's cursor, for `after`."


@strawberry.type(description="An item with its cursor.")
class Edge(Generic[Node]):
    cursor: str = strawberry.field(description="Opaque.")
    node: Node = strawberry.field(description="The item.")


@strawberry.type(description="One page of a long list.")
class Connection(Generic[Node]):
    edges: list[Edge[Node]] = strawberry.field(description="The items, each with its cursor.")
    nodes: list[Node] = strawberry.field(description="The items, oldest first.")
    page_info: PageInfo = strawberry.field(description="Where this page lies.")


def connection(
    rows: QuerySet[M],
    window: Window,
    show: Callable[[M], Node],
    by: str = "created_at",
    unfiltered: QuerySet[M] | None = None,
) -> Connection[Node]:
    found = page(rows, window, by, unfiltered)
    edges = [Edge(cursor=row.id, node=show(row)) for row in found.rows]  # type: ignore[attr-defined]
    return Connection(
        edges=edges,
        nodes=[edge.node for edge in edges],
        page_info=PageInfo(
            has_previous_page=found.has_previous,
            has_next_page=found.has_next,
            start_cursor=edges[0].cursor if edges else None,
            end_cursor=edges[-1].cursor if edges else None,
        ),
    )


def _window(
    *,
    first: PageSize | None = None,
    after: Key | None = None,
    last: PageSize | None = None,
    before: Key | None = None,
) -> Window:
    """The arguments of every connection.

    Args:
        first: Take this many from the oldest end.
        after: Start after this cursor.
        last: Take this many from the newest end. With no arguments, a page is the last 50.
        before: Stop before this cursor.
    """
    return Window(first, after, last, before)


def paged_field_of(parent: type) -> Callable[[F], F]:
    """Like `field_of`, for a function that is also given the Window, and returns a `connection`."""
    paging = Signature.of(_window).parameters

    def declare(function: F) -> F:
        def resolve(root: Any, info: strawberry.Info, **given: Any) -> Any:
            window = _window(**{parameter.name: given.pop(parameter.name, None) for parameter in paging})
            return function(root, window, **given)

        own = Signature.of(function)
        FIELDS[parent.__name__].append(
            make_field(dataclasses.replace(own, parameters=own.parameters + paging), resolve)
        )
        return function

    return declare
