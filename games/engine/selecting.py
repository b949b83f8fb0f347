"""`filter`, for the few queries that every move makes.

Django takes several times longer to turn a QuerySet into SQL than the database takes to answer it. So each shape of
query is compiled once, with marks for its values, and the ORM then runs that SQL and makes the rows as usual.
"""

from copy import copy
from functools import lru_cache
from typing import Any, TypeVar

from django.core.exceptions import EmptyResultSet
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model, QuerySet
from django.db.models.query import ModelIterable

M = TypeVar("M", bound=Model)

Value = str | int | list[str] | bool | None

_FIRST_INTEGER_MARK = 2_000_000_000


def select(among: type[M] | QuerySet[M], limit: int | None = None, /, **where: Value) -> list[M]:
    """`list(among.filter(**where)[:limit])`, for exact, `in` and ordering lookups on ids and integers.

    A QuerySet must be a constant, since it is known by its identity.
    """
    shape, values = [], list[str | int]()
    for lookup, value in where.items():
        marks: Any = value
        if isinstance(value, list):
            marks = tuple(f"?{len(values) + place}" for place in range(len(value)))
            values += value
        elif value is not None and not isinstance(value, bool):
            marks = f"?{len(values)}" if isinstance(value, str) else _FIRST_INTEGER_MARK + len(values)
            values.append(value)
        shape.append((lookup, marks))
    compiled = _compile(among, limit, tuple(shape), len(values))
    if compiled is None:
        return []
    template, compiler, sql, params, places = compiled
    filled = [param if place is None else values[place] for param, place in zip(params, places, strict=True)]
    compiler, query = copy(compiler), copy(template.query)
    compiler.connection, compiler.as_sql = connections[DEFAULT_DB_ALIAS], lambda: (sql, filled)
    query.get_compiler = lambda **_: compiler
    return list(ModelIterable(QuerySet(template.model, query)))


@lru_cache(maxsize=1024)
def _compile(among: Any, limit: int | None, shape: tuple[tuple[str, Any], ...], count: int) -> tuple[Any, ...] | None:
    rows = (among if isinstance(among, QuerySet) else among._default_manager).filter(**dict(shape))[:limit]
    compiler = rows.query.get_compiler(using=DEFAULT_DB_ALIAS)
    try:
        sql, params = compiler.as_sql()
    except EmptyResultSet:
        return None
    by_mark = {mark: place for place in range(count) for mark in (f"?{place}", _FIRST_INTEGER_MARK + place)}
    places = [by_mark.get(param) for param in params]
    if len(set(places) - {None}) != count:
        raise TypeError(f"A lookup among {[lookup for lookup, _ in shape]} alters its value. Use filter().")
    return rows, compiler, sql, params, places
