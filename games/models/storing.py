"""`create` and `update`, for the few writes that every move makes. Each statement is put together once."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, Model

_ROWS_AT_ONCE = 40


def insert(*rows: Model) -> None:
    """Rows of one model. A key that the database makes is not read back."""
    connection = connections[DEFAULT_DB_ALIAS]
    for first in range(0, len(rows), _ROWS_AT_ONCE):
        batch = rows[first : first + _ROWS_AT_ONCE]
        sql, fields = _insert(type(batch[0]), len(batch))
        values = [field.get_db_prep_save(field.pre_save(row, True), connection) for row in batch for field in fields]
        with connection.cursor() as cursor:
            cursor.execute(sql, values)


def update(model: type[Model], ids: Sequence[str], /, **values: Any) -> None:
    """`model.objects.filter(pk__in=ids).update(**values)`, for plain values. Name a foreign key by its column."""
    if ids:
        sql, fields = _update(model, tuple(values), len(ids))
        connection = connections[DEFAULT_DB_ALIAS]
        given = [field.get_db_prep_save(values[field.attname], connection) for field in fields]
        with connection.cursor() as cursor:
            cursor.execute(sql, [*given, *ids])


def count_up(model: type[Model], row_id: str, name: str) -> bool:
    """Add one to that field. False if there is no such row."""
    column = _quoted(_field(model, name))
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(f"UPDATE {_table(model)} SET {column} = {column} + 1 WHERE {_key(model)} = %s", [row_id])
        return bool(cursor.rowcount)


@lru_cache
def _insert(model: type[Model], count: int) -> tuple[str, list["Field[Any, Any]"]]:
    fields = [field for field in model._meta.concrete_fields if field is not model._meta.auto_field]
    columns, rows = ", ".join(map(_quoted, fields)), ", ".join([f"({_marks(len(fields))})"] * count)
    return f"INSERT INTO {_table(model)} ({columns}) VALUES {rows}", fields


@lru_cache
def _update(model: type[Model], names: tuple[str, ...], count: int) -> tuple[str, list["Field[Any, Any]"]]:
    fields = [_field(model, name) for name in names]
    settings = ", ".join(f"{_quoted(field)} = %s" for field in fields)
    return f"UPDATE {_table(model)} SET {settings} WHERE {_key(model)} IN ({_marks(count)})", fields


def _field(model: type[Model], name: str) -> "Field[Any, Any]":
    return next(field for field in model._meta.concrete_fields if field.attname == name)


def _table(model: type[Model]) -> str:
    return f'"{model._meta.db_table}"'


def _key(model: type[Model]) -> str:
    return _quoted(model._meta.pk)


def _quoted(field: "Field[Any, Any]") -> str:
    return f'"{field.column}"'


def _marks(count: int) -> str:
    return ", ".join(["%s"] * count)
