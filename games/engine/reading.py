"""The latest reading of each live table, shared by its feed and by the answers to its moves."""

from dataclasses import dataclass, field
from threading import Lock
from weakref import WeakValueDictionary

from games.engine import state
from games.engine.callers import Viewer
from games.engine.keeping import View
from games.engine.view.table import view


@dataclass
class Reading:
    """The table at one moment, with each audience's view made once."""

    table: state.TableState
    views: dict[Viewer, View] = field(default_factory=dict)
    _turn: Lock = field(default_factory=Lock)

    def seen_by(self, viewer: Viewer) -> View:
        with self._turn:
            if viewer not in self.views:
                self.views[viewer] = view(self.table, viewer)
            return self.views[viewer]


class Reader:
    """For use outside a move: it would remember rows that might yet be rolled back."""

    def __init__(self, campaign_id: str) -> None:
        self._campaign_id = campaign_id
        self._latest: Reading | None = None
        self._turn = Lock()

    def read(self, at_least: int | None = None) -> Reading:
        """The table as it is now, or at any time since the version `at_least`."""
        with self._turn:
            latest = self._latest
            if latest and at_least is not None and latest.table.campaign.version >= at_least:
                return latest
            table = state.read(self._campaign_id, latest.table if latest else None)
            self._latest = latest if latest and table is latest.table else Reading(table)
            return self._latest


_READERS: WeakValueDictionary[str, Reader] = WeakValueDictionary()


def reader_of(campaign_id: str) -> Reader:
    """It lasts, and remembers, for as long as someone holds it."""
    return _READERS.setdefault(campaign_id, Reader(campaign_id))
