"""The rows that a move has written. The ORM reports each write here, so that a command cannot forget one."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from typing import Any

from django.apps import apps
from django.db import connection
from django.db.models import SET_NULL, JSONField, ManyToOneRel, Model, Q, QuerySet
from django.db.models.expressions import Combinable
from django.db.models.signals import post_save, pre_delete

from games.engine.discovery import load_everything
from games.engine.table import cache
from games.engine.table.rows import ROW_SETS, RowSet, Values
from games.engine.table.state import TableState
from games.models import Campaign, Character, Row, new_id
from games.models.rows import rows_written

_Written = dict[type[Model], dict[str, Values | None]]

_MOST_ROWS = 2000

_CURRENT: ContextVar["Changeset | None"] = ContextVar("changeset", default=None)


class Changeset:
    def __init__(self, before: TableState) -> None:
        self.before = before
        self.rows: _Written = defaultdict(dict)
        self.complete = True
        """False if rows that are not listed may have changed. The table is then loaded again."""
        self.after: TableState | None = None
        """Once the move has succeeded, unless the table must be loaded again."""
        self._so_far = before
        self._unread: _Written = defaultdict(dict)
        self._savepoints = len(connection.savepoint_ids)

    def add(self, model: type[Model], ids: Collection[str], values: Values | None = None) -> None:
        """Without `values`, the rows will be read."""
        if len(connection.savepoint_ids) > self._savepoints:
            # This write may yet be rolled back by itself.
            values = None
        for written in (self.rows[model], self._unread[model]):
            for row_id in ids:
                earlier = written.get(row_id, {})
                written[row_id] = None if values is None or earlier is None else {**earlier, **values}
        self.complete &= len(self.rows[model]) <= _MOST_ROWS

    def table_so_far(self, needed: RowSet[Any] | None = None) -> TableState:
        """With this move's writes. If only one set is `needed`, the others may lack them."""
        if self._unread and (needed is None or needed.depends_on(self._unread)):
            campaign = self.before.campaign
            table = (
                self._so_far.after(self._unread) if self.complete else TableState.load(campaign.id, campaign.ruleset)
            )
            self._so_far, self._unread = table, defaultdict(dict)
        return self._so_far


def current_changeset() -> Changeset | None:
    return _CURRENT.get()


@contextmanager
def recording(before: TableState) -> Iterator[Changeset]:
    if outer := _CURRENT.get():
        outer.complete = False
    token = _CURRENT.set(changeset := Changeset(before))
    try:
        yield changeset
    finally:
        _CURRENT.reset(token)


@lru_cache
def models_in_tables() -> frozenset[type[Model]]:
    load_everything()
    return frozenset(model for each in ROW_SETS for model in (each.model, *each.related.values()))


def listen_to_writes() -> None:
    rows_written.connect(_written)
    for model in apps.get_models():
        if issubclass(model, Row):
            post_save.connect(_saved, model)
            pre_delete.connect(_deleting, model)


def _saved(
    sender: type[Model], instance: Model, created: bool, update_fields: Collection[str] | None, **_: Any
) -> None:
    if sender in models_in_tables():
        _written(sender, [instance.pk], None if created else _as_stored(instance, update_fields))


def _as_stored(row: Model, names: Collection[str] | None) -> Values | None:
    """The saved values as a query would give them back. None if the database computes any."""
    values = {}
    for field in row._meta.concrete_fields:
        if names is None or field.name in names or field.attname in names:
            value = getattr(row, field.attname)
            if isinstance(value, Combinable):
                return None
            is_json = isinstance(field, JSONField)
            values[field.attname] = json.loads(json.dumps(value)) if is_json else field.get_prep_value(value)
    return values


def _deleting(sender: type[Model], instance: Model, origin: object, **_: Any) -> None:
    changeset = _CURRENT.get()
    if isinstance(origin, Campaign):
        cache.drop(origin.pk)
        if changeset:
            changeset.complete = False
        return
    _written(sender, [instance.pk])
    if changeset:
        # Django empties these columns without a signal.
        for link in sender._meta.get_fields(include_hidden=True):
            if isinstance(link, ManyToOneRel) and link.on_delete is SET_NULL and link.field.model in models_in_tables():
                pointing: QuerySet[Any] = QuerySet(link.field.model).filter(**{link.field.name: instance})
                changeset.add(link.field.model, list(pointing.values_list("pk", flat=True)))


def _written(sender: type[Model], ids: Collection[str], values: Values | None = None, **_: Any) -> None:
    if not ids or sender not in models_in_tables():
        return
    if changeset := _CURRENT.get():
        changeset.add(sender, ids, values)
        return
    # A write outside any move, as from a shell. A new stamp makes every process load those tables again.
    rows: QuerySet[Any] = QuerySet(sender).filter(pk__in=ids)
    affected = [Q(pk__in=rows.values(path)) for path in _paths_to_campaign(sender)]
    QuerySet(Campaign).filter(Q(*affected, _connector=Q.OR)).update(last_written=new_id())


def _paths_to_campaign(model: type[Model]) -> list[str]:
    if model is Campaign:
        return ["pk"]
    if model is Character:
        return ["placement__campaign", "admission__campaign"]
    paths = {"campaign": "campaign", "character": "character__placement__campaign"}
    return [path for field, path in paths.items() if hasattr(model, field)]
