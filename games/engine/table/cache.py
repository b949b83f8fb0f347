"""This process's tables, one for each campaign. Whoever takes one checks it against the database first."""

from threading import Lock
from weakref import WeakValueDictionary

from cachetools import LRUCache

from games.engine.table.state import TableState

MOST_ROWS = 10_000
"""In the tables that nobody follows. One that is followed stays for as long as its hub holds it."""
_LEAST_WEIGHT = 200

_lock = Lock()
_tables: WeakValueDictionary[str, TableState] = WeakValueDictionary()
_recent: LRUCache[str, TableState] = LRUCache(MOST_ROWS, lambda table: min(max(table.size, _LEAST_WEIGHT), MOST_ROWS))


def get(campaign_id: str) -> TableState | None:
    with _lock:
        return _recent.get(campaign_id) or _tables.get(campaign_id)


def put(table: TableState) -> None:
    with _lock:
        if _recent.get(table.campaign_id) is not table:
            _recent[table.campaign_id] = _tables[table.campaign_id] = table


def drop(campaign_id: str) -> None:
    with _lock:
        _recent.pop(campaign_id, None)
        _tables.pop(campaign_id, None)
