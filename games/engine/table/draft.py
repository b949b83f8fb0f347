"""The table as a command reads it: with the move's writes so far, and as copies that it may change and save."""

from collections.abc import Callable, Hashable, Sequence, ValuesView
from typing import Any, TypeVar

from games.engine.table.changeset import Changeset
from games.engine.table.rows import M, Rows, RowSet
from games.engine.table.state import TableState
from games.models import Campaign

T = TypeVar("T")


class Draft(TableState):
    """Each set is as it was when it was first asked for, like a QuerySet that has been evaluated."""

    def __init__(self, changeset: Changeset, campaign: Campaign) -> None:
        super().__init__(campaign.id, {}, campaign.version)
        self.campaign, self._changeset = campaign, changeset
        self._copies: dict[RowSet[Any], Rows[Any]] = {}

    def __getitem__(self, row_set: RowSet[M]) -> Rows[M]:
        if row_set not in self._copies:
            self._copies[row_set] = _Copies(self._changeset.table_so_far(row_set)[row_set])
        return self._copies[row_set]

    def once(self, key: Hashable, build: Callable[[], T]) -> T:
        return build()


class _Copies(Rows[M]):
    """A row is copied when it is first handed out, and later lookups see what the command has changed in it."""

    def __init__(self, shared: Rows[M]) -> None:
        super().__init__(shared.row_set)
        self.by_key, self._shared = shared.by_key.copy(), shared.by_key

    def __getitem__(self, key: str) -> M:
        if self.by_key[key] is self._shared[key]:
            self.by_key[key] = self.row_set.copy_of(self._shared[key])
        return self.by_key[key]

    def values(self) -> ValuesView[M]:
        return ValuesView(self)

    def where(self, **condition: Hashable) -> list[M]:
        return [self[getattr(row, self.row_set.key)] for row in super().where(**condition)]

    def _matching(self, name: str, value: Hashable) -> Sequence[M]:
        return [row for row in self.by_key.values() if getattr(row, name) == value]
