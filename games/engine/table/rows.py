"""Which rows of a model a table holds (`RowSet`), and those rows at one version (`Rows`)."""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from operator import attrgetter
from typing import Any, Generic, TypeVar

from django.db.models import Model, Q, QuerySet

from games.engine.discovery import ruleset_of
from games.engine.reads import Reads, note
from games.models import Campaign, Row

M = TypeVar("M", bound=Row)

Changes = Mapping[type[Model], Collection[str]]
"""The ids of the rows that were written, by model."""
AllRows = Mapping["RowSet[Any]", "Rows[Any]"]

ROW_SETS: list["RowSet[Any]"] = []
"""In the order of declaration, which puts each after those that it is `under`."""


class RowSet(Generic[M]):
    """Declaring one adds its rows to every table, or to those of the game that has its model.

    Args:
        query: It may filter on the model's own columns only.
        under: A row belongs if the first of these columns that is not null names a row of that set. By default it
            belongs to its campaign.
        key: The attribute by which rows are looked up.
        related: Paths for `select_related`. A row is read again when one of those changes.
        order: A sort key. By default, the model's ordering.
    """

    def __init__(
        self,
        query: QuerySet[M],
        *,
        under: Mapping[str, "RowSet[Any]"] | None = None,
        key: str = "id",
        related: Sequence[str] = (),
        order: Callable[[M], Any] | None = None,
    ) -> None:
        self.model, self.key = query.model, key
        self.ruleset = ruleset_of(self.model.__module__)
        self.under = {"campaign_id": CAMPAIGN} if under is None else under
        self.related = {path: _model_at(self.model, path) for path in related}
        self.looked_up_by = {key}
        self._query = query.order_by().select_related(*related) if related else query.order_by()
        self._order = order or attrgetter(*map(str, self.model._meta.ordering or ["created_at"]), "id")
        ROW_SETS.append(self)

    def depends_on(self, models: Collection[type[Model]]) -> bool:
        own = any(model in models for model in (self.model, *self.related.values()))
        return own or any(parent.depends_on(models) for parent in self.under.values())

    def refreshed(self, before: AllRows, now: AllRows, changes: Changes) -> "Rows[M]":
        """Its rows after these changes, in at most one query. `now` already has the sets that it is under."""
        old = before[self]
        stale = set(changes.get(self.model, ()))
        for path, model in self.related.items():
            if changed := changes.get(model):
                stale.update(row.id for row in old.by_key.values() if getattr(follow(row, path), "id", "") in changed)
        moved = [column for column, parent in self.under.items() if not now[parent].has_keys_of(before[parent])]
        if not stale and not moved:
            return old
        parents = {column: self._parent_ids(column, now) for column in self.under}
        joined = {column: parents[column] - self._parent_ids(column, before) for column in moved}
        wanted = [(f"{column}__in", ids) for column, ids in {"pk": stale, **joined}.items() if ids]
        read = self._query.filter(Q(*wanted, _connector=Q.OR)) if wanted else ()
        # A row that is equal to the old one stays the same object, so that nothing is rebuilt for it.
        fresh = {row.id: row for row in map(old.unless_changed, read) if _belongs(row, parents)}
        kept = [row for row in old.by_key.values() if row.id not in stale and row.id not in fresh]
        kept = [row for row in kept if _belongs(row, parents)] if moved else kept
        return Rows(self, sorted([*kept, *fresh.values()], key=self._order))

    def _parent_ids(self, column: str, rows: AllRows) -> set[str]:
        parent = self.under[column]
        if parent.key != "id" and _model_at(self.model, column) is parent.model:
            return {row.id for row in rows[parent].by_key.values()}
        return set(rows[parent].by_key)


class Rows(Mapping[str, M]):
    """Every thread shares them, so nothing may alter one. Each lookup is noted as narrowly as it can be."""

    def __init__(self, row_set: RowSet[M], rows: Iterable[M] = ()) -> None:
        self.row_set = row_set
        self.by_key: dict[str, M] = {getattr(row, row_set.key): row for row in rows}
        """For the engine alone, since a lookup here is not noted."""
        self._indexes: dict[str, dict[Hashable, list[M]]] = {}

    def __getitem__(self, key: str) -> M:
        note((self.row_set, self.row_set.key, key))
        return self.by_key[key]

    def __iter__(self) -> Iterator[str]:
        note(self.row_set)
        return iter(self.by_key)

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


def follow(row: Any, path: str) -> Any:
    for name in path.split("__") if path else ():
        row = row and getattr(row, name)
    return row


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
    Campaign.objects.defer("version", "last_written", "notes_revision"), under={}, related=["session"]
)
