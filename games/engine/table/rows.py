"""Which rows of a model a table holds (`RowSet`), and those rows at one version (`Rows`)."""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence, ValuesView
from copy import deepcopy
from operator import attrgetter, is_
from typing import Any, Generic, TypeVar

from django.db.models import Model, Q

from games.engine.discovery import ruleset_of
from games.engine.reads import Reads, note
from games.models import Campaign, Row

M = TypeVar("M", bound=Row)

Values = Mapping[str, Any]
Changes = Mapping[type[Model], Mapping[str, Values | None]]
"""The rows that were written, by model and id. Each has the values that were saved, or None if it must be read."""
AllRows = Mapping["RowSet[Any]", "Rows[Any]"]

ROW_SETS: list["RowSet[Any]"] = []
"""In the order of declaration, which puts each after those that it is `under`."""


class RowSet(Generic[M]):
    """Declaring one adds its rows to every table, or to those of the game that has its model.

    Args:
        where: A condition on the model's own columns.
        under: A row belongs if the first of these columns that is not null names a row of that set. By default it
            belongs to its campaign.
        key: The attribute by which rows are looked up.
        related: Paths for `select_related`. A row changes when one of those does.
        defer: Columns to leave out, so that a change to them rebuilds nothing.
        order: A sort key. By default, the model's ordering.
    """

    def __init__(
        self,
        model: type[M],
        where: Q | None = None,
        *,
        under: Mapping[str, "RowSet[Any]"] | None = None,
        key: str = "id",
        related: Sequence[str] = (),
        defer: Sequence[str] = (),
        order: Callable[[M], Any] | None = None,
    ) -> None:
        self.model, self.key, where = model, key, where or Q()
        self.ruleset = ruleset_of(self.model.__module__)
        self.under = {"campaign_id": CAMPAIGN} if under is None else under
        self.related = {path: _model_at(self.model, path) for path in related}
        self.looked_up_by = {key}
        query = model.objects.filter(where).defer(*defer).order_by()
        self._query = query.select_related(*related) if related else query
        # After a change to one of these columns, only the database can say whether the row belongs, and with what.
        links = (*where.referenced_base_fields, *(path.rpartition("__")[2] for path in related))
        self._deciding = {*self.under, *links, *(f"{name}_id" for name in links)}
        self._order = order or attrgetter(*map(str, self.model._meta.ordering or ["created_at"]), "id")
        ROW_SETS.append(self)

    def depends_on(self, models: Collection[type[Model]]) -> bool:
        own = any(model in models for model in (self.model, *self.related.values()))
        return own or any(parent.depends_on(models) for parent in self.under.values())

    def refreshed(self, before: AllRows, now: AllRows, changes: Changes) -> "Rows[M]":
        """Its rows after these changes, in at most one query. `now` already has the sets that it is under."""
        old = before[self]
        moved = [column for column, parent in self.under.items() if not now[parent].has_keys_of(before[parent])]
        touched = self.model in changes or any(model in changes for model in self.related.values())
        if not touched and not moved:
            return old
        rows = {row.id: row for row in old.by_key.values()}
        stale = self._apply(changes, rows)
        if stale or moved:
            parents = {column: self._parent_ids(column, now) for column in self.under}
            joined = {column: parents[column] - self._parent_ids(column, before) for column in moved}
            wanted = [(f"{column}__in", ids) for column, ids in {"pk": stale, **joined}.items() if ids]
            rows = {row_id: row for row_id, row in rows.items() if row_id not in stale}
            # A row that is equal to the old one stays the same object, so that nothing is rebuilt for it.
            for row in self._query.filter(Q(*wanted, _connector=Q.OR)) if wanted else ():
                rows[row.id] = old.unless_changed(row)
            rows = {row_id: row for row_id, row in rows.items() if _belongs(row, parents)}
        if len(rows) == len(old.by_key) and all(map(is_, rows.values(), old.by_key.values())):
            return old
        return Rows(self, sorted(rows.values(), key=self._order))

    def _apply(self, changes: Changes, rows: dict[str, M]) -> set[str]:
        """Put the saved values into copies of the rows. Returns the ids of those that must be read instead."""
        edits = [(row_id, "", values) for row_id, values in changes.get(self.model, {}).items()]
        for path, model in self.related.items():
            if written := changes.get(model):
                ids = ((row.id, getattr(follow(row, path), "id", "")) for row in rows.values())
                edits += [(row_id, path, written[other]) for row_id, other in ids if other in written]
        stale = set()
        for row_id, path, values in edits:
            held = _values(follow(rows.get(row_id), path))
            news = {name: value for name, value in (values or {}).items() if held.get(name, ...) != value}
            if values is None or not self._deciding.isdisjoint(news):
                stale.add(row_id)
            elif news := {name: value for name, value in news.items() if name in held}:
                rows[row_id] = self.copy_of(rows[row_id])
                vars(follow(rows[row_id], path)).update(news)
        return stale

    def copy_of(self, row: M) -> M:
        own = _copied(row)
        for path in self.related:
            holder, _, name = path.rpartition("__")
            if related := follow(own, path):
                setattr(follow(own, holder), name, _copied(related))
        return own

    def _parent_ids(self, column: str, rows: AllRows) -> set[str]:
        parent = self.under[column]
        if parent.key != "id" and column != "id" and _model_at(self.model, column) is parent.model:
            return {row.id for row in rows[parent].by_key.values()}
        return set(rows[parent].by_key)


class Rows(Mapping[str, M]):
    """Every thread shares them, so nothing may alter one. Each lookup is noted as narrowly as it can be."""

    def __init__(self, row_set: RowSet[M], rows: Iterable[M] = ()) -> None:
        self.row_set = row_set
        self.by_key: dict[str, M] = {getattr(row, row_set.key): row for row in rows}
        """For the engine alone, since a lookup here is not noted."""
        self._indexes: dict[str, dict[Hashable, list[M]]] = {}

    __hash__ = object.__hash__

    def __getitem__(self, key: str) -> M:
        note((self.row_set, self.row_set.key, key))
        return self.by_key[key]

    def __iter__(self) -> Iterator[str]:
        note(self.row_set)
        return iter(self.by_key)

    def values(self) -> ValuesView[M]:
        note(self.row_set)
        return self.by_key.values()

    def __contains__(self, key: object) -> bool:
        note((self.row_set, self.row_set.key, key, "count"))
        return key in self.by_key

    def __len__(self) -> int:
        note((self.row_set, "count"))
        return len(self.by_key)

    def where(self, **condition: Hashable) -> list[M]:
        """Those that have this value in one column or property."""
        ((name, value),) = condition.items()
        note((self.row_set, name, value))
        return list(self._matching(name, value))

    def values_of(self, attribute: str, /, **condition: Hashable) -> list[Any]:
        """One attribute of each row that `where` would give, which saves a command copying them."""
        return [getattr(row, attribute) for row in Rows.where(self, **condition)]

    def count(self, **condition: Hashable) -> int:
        """Unlike `len(where())`, it does not depend on what else those rows hold."""
        ((name, value),) = condition.items()
        note((self.row_set, name, value, "count"))
        return len(self._matching(name, value))

    def _matching(self, name: str, value: Hashable) -> Sequence[M]:
        if name not in self._indexes:
            self.row_set.looked_up_by.add(name)
            index = defaultdict(list)
            for row in self.by_key.values():
                index[getattr(row, name)].append(row)
            self._indexes[name] = index
        return self._indexes[name].get(value, ())

    def has_keys_of(self, other: "Rows[M]") -> bool:
        return self is other or self.by_key.keys() == other.by_key.keys()

    def unless_changed(self, row: M) -> M:
        old = self.by_key.get(getattr(row, self.row_set.key))
        paths = ("", *self.row_set.related)
        return old if old and all(_values(follow(old, p)) == _values(follow(row, p)) for p in paths) else row

    def reads_changed_since(self, earlier: "Rows[M]") -> Reads:
        """Every lookup that would now give something else."""
        row_set, was, now, changed = self.row_set, earlier.by_key, self.by_key, Reads()
        for key in [key for key, row in now.items() if was.get(key) is not row] + list(was.keys() - now.keys()):
            rows = [row for row in (was.get(key), now.get(key)) if row is not None]
            changed.update([row_set] if len(rows) == 2 else [row_set, (row_set, "count")])
            for name in tuple(row_set.looked_up_by):
                values = {getattr(row, name) for row in rows}
                changed.update((row_set, name, value) for value in values)
                if len(values) == len(rows):
                    changed.update((row_set, name, value, "count") for value in values)
        return changed


def all_but(model: type[Row], *kept: str) -> list[str]:
    """For `defer`. The key and the time of creation stay, since rows are sorted by them."""
    return [field.name for field in model._meta.fields if field.name not in ("id", "created_at", *kept)]


def follow(row: Any, path: str) -> Any:
    for name in path.split("__") if path else ():
        row = row and getattr(row, name)
    return row


def _copied(row: M) -> M:
    own = object.__new__(type(row))
    # What `copy` does to a model, without looking its class up by name.
    vars(own).update(row.__getstate__())
    vars(own).update({name: deepcopy(value) for name, value in vars(row).items() if type(value) in (list, dict)})
    return own


def _model_at(model: Any, path: str) -> type[Model]:
    for name in path.split("__"):
        model = model._meta.get_field(name).related_model
    return model  # type: ignore[no-any-return]


def _values(row: Model | None) -> dict[str, Any]:
    return {name: value for name, value in vars(row).items() if not name.startswith("_")} if row else {}


def _belongs(row: Model, parents: Mapping[str, set[str]]) -> bool:
    for column, ids in parents.items():
        if (parent_id := getattr(row, column)) is not None:
            return parent_id in ids
    return not parents


# A change to this row rebuilds every view whole, so it leaves out the columns that change all the time.
CAMPAIGN: RowSet[Campaign] = RowSet(
    Campaign, under={}, related=["session"], defer=["version", "last_written", "notes_revision"]
)
