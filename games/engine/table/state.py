"""A table's whole state, secrets and all, at one version. Only `view` may show it to anyone."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from operator import is_
from typing import Any, TypeVar

from django.db.models import Q
from django.utils.functional import cached_property

from games.engine.discovery import load_everything
from games.engine.reads import Reads, note, with_reads
from games.engine.table.rows import CAMPAIGN, ROW_SETS, AllRows, Changes, M, Rows, RowSet, all_but
from games.models import Campaign, CastMember, Character, Invite, LogEntry, Placement, Presence, Role, Scene, Seat

T = TypeVar("T")

SEATS = RowSet(Seat, Q(left_at=None))
INVITES = RowSet(Invite, Q(revoked_at=None))
SCENES = RowSet(Scene, Q(ended_at=None))
CAST = RowSet(CastMember, under={"scene_id": SCENES})
# The characters at a table: not those who left with their players, nor the GM's retired ones.
PLACEMENTS = RowSet(
    Placement,
    ~Q(seat=None, presence=Presence.RETIRED),
    under={"seat_id": SEATS, "campaign_id": CAMPAIGN},
    key="character_id",
    related=["character"],
    defer=["character__text_revision"],
)
# Apart from the rest of each character, so that an autosave rebuilds one entity.
TEXT_REVISIONS = RowSet(Character, under={"id": PLACEMENTS}, defer=all_but(Character, "text_revision"))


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
        return empty.after({Campaign: {campaign_id: None}})

    def after(self, changes: Changes) -> "TableState":
        """The table with these rows changed, and with any that they bring to it."""
        if Campaign in changes:
            changes = {**changes, Campaign: {self.campaign_id: changes[Campaign].get(self.campaign_id, {})}}
        rows: dict[RowSet[Any], Rows[Any]] = {}
        for row_set in self.rows:
            rows[row_set] = row_set.refreshed(self.rows, rows, changes)
        # The views of seats that have left must not pile up.
        views = self.views.copy() if rows[SEATS].by_key.keys() >= self.rows[SEATS].by_key.keys() else {}
        same = all(map(is_, rows.values(), self.rows.values()))
        return TableState(
            self.campaign_id, self.rows if same else rows, self.version, self.last_written, self.last_seq, views=views
        )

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

    def changes_since(self, earlier: AllRows) -> tuple[Reads, dict[RowSet[Any], list[str]]]:
        """Every lookup that would now give something else, and the keys of the new rows."""
        pairs = [(rows, earlier[row_set]) for row_set, rows in self.rows.items() if rows is not earlier[row_set]]

        def compare() -> tuple[Reads, dict[RowSet[Any], list[str]]]:
            changed = Reads().union(*(now.reads_changed_since(was) for now, was in pairs))
            return changed, {now.row_set: [key for key in now.by_key if key not in was.by_key] for now, was in pairs}

        # A kind of lookup that is new since the last comparison needs another.
        return self.once(tuple((was, len(was.row_set.looked_up_by)) for _, was in pairs), compare)

    @property
    def size(self) -> int:
        return sum(len(rows.by_key) for rows in self.rows.values())

    @cached_property
    def campaign(self) -> Campaign:
        campaign: Campaign = CAMPAIGN.copy_of(self.rows[CAMPAIGN].by_key[self.campaign_id])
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
