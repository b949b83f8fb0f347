"""`filter`, for the few queries that every move makes.

Django takes several times longer to turn a QuerySet into SQL, and its rows into models, than the database takes to
answer it. So each shape of query is compiled once, with marks for its values, and so is the way to make its models.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, TypeVar

from django.core.exceptions import EmptyResultSet
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model, QuerySet
from django.db.models.base import ModelState

M = TypeVar("M", bound=Model)

Value = str | int | list[str] | bool | None

_FIRST_INTEGER_MARK = 2_000_000_000


def select(among: type[M] | QuerySet[M], limit: int | None = None, /, **where: Value) -> list[M]:
    """`list(among.filter(**where)[:limit])`, for exact, `in` and ordering lookups on ids and integers.

    A QuerySet must be a constant, since it is known by its identity. It may not annotate or prefetch.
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
    sql, params, places, make = compiled
    filled = [param if place is None else values[place] for param, place in zip(params, places, strict=True)]
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(sql, filled)
        return list(map(make, cursor.fetchall()))


def select_first(among: type[M] | QuerySet[M], /, **where: Value) -> M | None:
    return next(iter(select(among, 1, **where)), None)


@lru_cache(maxsize=1024)
def _compile(among: Any, limit: int | None, shape: tuple[tuple[str, Any], ...], count: int) -> tuple[Any, ...] | None:
    rows: Any = (among if isinstance(among, QuerySet) else among._default_manager).filter(**dict(shape))[:limit]
    compiler = rows.query.get_compiler(using=DEFAULT_DB_ALIAS)
    try:
        sql, params = compiler.as_sql()
    except EmptyResultSet:
        return None
    by_mark = {mark: place for place in range(count) for mark in (f"?{place}", _FIRST_INTEGER_MARK + place)}
    places = [by_mark.get(param) for param in params]
    if len(set(places) - {None}) != count:
        raise TypeError(f"A lookup among {[lookup for lookup, _ in shape]} alters its value. Use filter().")
    if compiler.annotation_col_map or rows._prefetch_related_lookups:
        raise TypeError("This annotates or prefetches. Use filter().")
    return sql, params, places, _maker(compiler, compiler.klass_info)


class _Stored(ModelState):
    adding, db = False, DEFAULT_DB_ALIAS


def _maker(compiler: Any, of_model: dict[str, Any]) -> Callable[[Sequence[Any]], Any]:
    """What `Model.from_db` and `select_related` do with a row. It skips `__init__`, which no model here overrides."""
    model, own, connection = of_model["model"], of_model["select_fields"], compiler.connection
    span = slice(own[0], own[-1] + 1)
    columns = [column for column, *_ in compiler.select[span]]
    names, key = [column.target.attname for column in columns], model._meta.pk.attname
    converters = [
        (names[place], convert, column)
        for place, (converts, column) in compiler.get_converters(columns).items()
        for convert in converts
    ]
    related = [(each, _maker(compiler, each)) for each in of_model.get("related_klass_infos", ())]

    def make(row: Sequence[Any]) -> Any:
        values = dict(zip(names, row[span]))  # noqa: B905
        if values[key] is None:
            return None
        for name, convert, column in converters:
            values[name] = convert(values[name], column, connection)
        made, values["_state"] = object.__new__(model), _Stored()
        made.__dict__ = values
        for relation, make_related in related:
            relation["local_setter"](made, other := make_related(row))
            if other is not None:
                relation["remote_setter"](other, made)
        return made

    return make
