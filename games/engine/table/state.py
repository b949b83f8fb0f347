"""A table's whole state, secrets and all, at one version. Only `view` may show it to anyone."""

from collections.abc import Callable, Hashable, Sequence
from copy import copy
from dataclasses import dataclass, field
from typing import Any, TypeVar

from django.utils.functional import cached_property

from games.engine.discovery import load_everything
from games.engine.reads import Reads, note, with_reads
from games.engine.table.rows import CAMPAIGN, ROW_SETS, AllRows, Changes, M, Rows, RowSet
from games.models import Campaign, Invite, LogEntry, Placement, Presence, Role, Scene, Seat

T = TypeVar("T")

SEATS = RowSet(Seat.objects.filter(left_at=None))
INVITES = RowSet(Invite.objects.filter(revoked_at=None))
SCENES = RowSet(Scene.objects.filter(ended_at=None))
# The characters at a table: not those who left with their players, nor the GM's retired ones.
PLACEMENTS = RowSet(
    Placement.objects.exclude(seat=None, presence=Presence.RETIRED),
    under={"seat_id": SEATS, "campaign_id": CAMPAIGN},
    key="character_id",
    related=["character"],
)


@dataclass(eq=False)
class TableState:
    """It never changes. The next version shares all the rows that the move left alone."""

    campaign_id: str
    rows: AllRows
    version: int = -1
    last_written: str = ""
    last_seq: int = 0
    new_entries: Sequence[LogEntry] = ()
    """The log entries of the move that made this version, if it was made in this process."""
    of_game: Any = None
    """What `Game.load` gave, for a game that is not `incremental`."""
    views: dict[Any, Any] = field(default_factory=dict)
    """Each viewer's latest view, which may be of an earlier version."""
    _results: dict[Hashable, tuple[Any, Reads]] = field(default_factory=dict)

    @classmethod
    def load(cls, campaign_id: str, ruleset: str) -> "TableState":
        load_everything()
        empty = cls(campaign_id, {each: Rows(each) for each in ROW_SETS if each.ruleset in (None, ruleset)})
        return empty.after({Campaign: [campaign_id]})

    def after(self, changes: Changes) -> "TableState":
        """Read these rows again, with any that they bring to the table."""
        changes = {**changes, Campaign: {self.campaign_id}.intersection(changes.get(Campaign, ()))}
        rows: dict[RowSet[Any], Rows[Any]] = {}
        for row_set in self.rows:
            rows[row_set] = row_set.refreshed(self.rows, rows, changes)
        # The views of seats that have left must not pile up.
        views = self.views.copy() if rows[SEATS].by_key.keys() >= self.rows[SEATS].by_key.keys() else {}
        return TableState(self.campaign_id, rows, self.version, self.last_written, self.last_seq, views=views)

    def __getitem__(self, row_set: RowSet[M]) -> Rows[M]:
        """Another game's set is empty."""
        return self.rows[row_set] if row_set in self.rows else Rows(row_set)

    def once(self, key: Hashable, build: Callable[[], T]) -> T:
        """A result that all viewers share at this version. It may depend on neither the viewer nor their language."""
        if key not in self._results:
            self._results[key] = with_reads(build)
        result, reads = self._results[key]
        note(*reads)
        return result  # type: ignore[no-any-return]

    @property
    def size(self) -> int:
        return sum(len(rows.by_key) for rows in self.rows.values())

    @cached_property
    def campaign(self) -> Campaign:
        campaign: Campaign = copy(self.rows[CAMPAIGN].by_key[self.campaign_id])
        campaign.version = self.version
        return campaign

    @property
    def seats(self) -> list[Seat]:
        return list(self[SEATS].values())

    @property
    def gm(self) -> Seat:
        return self[SEATS].where(role=Role.GM)[0]

    @property
    def scenes(self) -> list[Scene]:
        """Prepared, or in play."""
        return list(self[SCENES].values())

    @property
    def placements(self) -> Rows[Placement]:
        """By their characters' ids."""
        return self[PLACEMENTS]
