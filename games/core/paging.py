"""Long lists, a page at a time. A cursor is a row's public id, so it counts nothing."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from django.db.models import Model, Q, QuerySet

from games.core.refusals import Code, Refusal

M = TypeVar("M", bound=Model)

DEFAULT_PAGE = 50


@dataclass(frozen=True)
class Window:
    """Relay's four arguments. With neither count, it is the last page."""

    first: int | None = None
    after: str | None = None
    last: int | None = None
    before: str | None = None


@dataclass(frozen=True)
class Page(Generic[M]):
    rows: list[M]
    has_previous: bool
    has_next: bool


def page(rows: QuerySet[M], window: Window, by: str = "created_at", unfiltered: QuerySet[M] | None = None) -> Page[M]:
    """Oldest first. A cursor may be any row of `unfiltered`, if the rows were picked from a longer list."""
    within = rows
    for cursor, field, side in ((window.after, "after", "gt"), (window.before, "before", "lt")):
        if cursor is not None:
            found = (rows if unfiltered is None else unfiltered).filter(id=cursor).values_list(by, "pk").first()
            if found is None:
                raise Refusal(Code.BAD_CURSOR, field)
            beyond = Q(**{f"{by}__{side}": found[0]}) | Q(**{f"pk__{side}": found[1]})
            within = within.filter(Q(**{f"{by}__{side}e": found[0]}) & beyond)
    if window.first is not None or (window.after is not None and window.last is None):
        size = DEFAULT_PAGE if window.first is None else window.first
        taken = list(within.order_by(by, "pk")[: size + 1])
        return Page(taken[:size], window.after is not None, len(taken) > size or window.before is not None)
    size = DEFAULT_PAGE if window.last is None else window.last
    taken = list(within.order_by(f"-{by}", "-pk")[: size + 1])
    return Page(taken[:size][::-1], len(taken) > size or window.after is not None, window.before is not None)
