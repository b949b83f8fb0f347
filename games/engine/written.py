"""Which tables a move wrote to, so that the next read can keep the rows of all the others.

They are taken from the SQL itself, so a command cannot forget one, and are stored with the move.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from django.apps import apps
from django.db import connection
from django.db.models import Model

from games.models import Campaign
from games.models.storing import update

Written = frozenset[type[Model]]

_WRITE = re.compile(r'(?:INSERT (?:OR \w+ )?INTO|UPDATE|DELETE FROM) "(\w+)"')
_NO_WRITE = ("SELECT", "SAVEPOINT", "RELEASE", "ROLLBACK")
_UNKNOWN = "?"


@contextmanager
def noting_writes(campaign_id: str) -> Iterator[None]:
    """Use it under the campaign's lock, once the version is raised."""
    tables: set[str] = set()

    def note(execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        if not sql.startswith(_NO_WRITE):
            tables.add(write[1] if (write := _WRITE.match(sql)) else _UNKNOWN)
        return execute(sql, *rest)

    with connection.execute_wrapper(note):
        yield
    update(Campaign, [campaign_id], last_written=" ".join(sorted(tables)))


def written_between(earlier: Campaign, now: Campaign) -> Written | None:
    """None when that is not known, as after more than one move."""
    if now.version != earlier.version + 1:
        return None
    known, tables = _models_by_table(), now.last_written.split()
    return frozenset(known[table] for table in tables) if known.keys() >= set(tables) else None


@cache
def _models_by_table() -> dict[str, type[Model]]:
    return {model._meta.db_table: model for model in apps.get_models()}
