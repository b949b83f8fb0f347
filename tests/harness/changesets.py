"""The two checks that keep the cached table honest, which run in every test."""

import re
from contextlib import contextmanager

from django.db import connection

from games.engine.table.changeset import models_in_tables, recording
from games.engine.table.rows import follow

_WRITE = re.compile(r'\s*(?:INSERT (?:OR \w+ )?INTO|REPLACE INTO|UPDATE|DELETE FROM) "?(\w+)', re.IGNORECASE)


@contextmanager
def checked_recording(before):
    """Fails a move whose SQL writes more rows of a model than were reported to its changeset."""
    watched = {model._meta.db_table: model for model in models_in_tables()}
    written = {}

    def watch(execute, sql, params, many, context):
        result = execute(sql, params, many, context)
        if (write := _WRITE.match(sql)) and (model := watched.get(write[1])):
            count = context["cursor"].rowcount
            written[model] = max(written.get(model, 0), count if "RETURNING" not in sql else 1)
        return result

    with recording(before) as changeset, connection.execute_wrapper(watch):
        yield changeset
    missed = [model.__name__ for model, count in written.items() if count > len(changeset.rows.get(model, ()))]
    assert not (missed and changeset.complete), f"The changeset lacks writes to {missed}."


def row_values(table):
    """All that a table holds, in order, for comparing a cached one with a fresh one."""

    def values(row):
        return row and {name: value for name, value in vars(row).items() if name != "_state"}

    return {
        (number, row_set.model.__name__): [
            [values(follow(row, path)) for path in ("", *row_set.related)] for row in rows.values()
        ]
        for number, (row_set, rows) in enumerate(table.rows.items())
    }


@contextmanager
def no_queries():
    def refuse(execute, sql, *rest):
        raise AssertionError(f"A view made a query, whose answer no changeset would refresh: {sql}")

    with connection.execute_wrapper(refuse):
        yield
