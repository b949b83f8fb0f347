"""Gets a campaign's table: from the cache, brought up to date with the database, which is the only truth."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from django.db import transaction
from django.db.models import Q, QuerySet

from games.core.refusals import Code, Refusal
from games.engine.registry import game_for
from games.engine.table import cache, history
from games.engine.table.changeset import current_changeset
from games.engine.table.state import TableState as TableState
from games.models import Campaign, LogEntry, Placement, Presence, Seat

_UNLOCKED_TRIES = 3


class _Head(NamedTuple):
    version: int
    last_written: str
    ruleset: str


_GONE = Q(seat__left_at__isnull=False) | Q(seat=None, presence=Presence.RETIRED)
_PLACEMENTS = Placement.objects.exclude(_GONE).select_related("character")


def seats_at(campaign_id: str) -> QuerySet[Seat]:
    return Seat.objects.filter(campaign_id=campaign_id, left_at=None)


def placements_at(campaign_id: str) -> QuerySet[Placement]:
    return _PLACEMENTS.filter(campaign_id=campaign_id)


def version_of(campaign_id: str) -> int | None:
    return Campaign.objects.filter(pk=campaign_id).values_list("version", flat=True).first()


def lock(campaign_id: str) -> TableState:
    """Wait for the campaign's other writers, and hold them off until the transaction ends."""
    table = _at(campaign_id, _head(campaign_id, locking=True))
    cache.put(table)
    return table


def read(campaign_id: str) -> TableState:
    """The table as it is now, without holding up writers. Inside a move, it has that move's writes."""
    if (changeset := current_changeset()) and changeset.before.campaign_id == campaign_id:
        return (
            changeset.table_so_far() if game_for(changeset.before.campaign.ruleset).incremental else load(campaign_id)
        )
    head = _head(campaign_id)
    for _ in range(_UNLOCKED_TRIES):
        cached = cache.get(campaign_id)
        if cached and _is_at(cached, head) and (cached.of_game is not None or game_for(head.ruleset).incremental):
            return cached
        try:
            table = _with_game(_at(campaign_id, head))
        except LookupError:
            # Rows from both sides of a move need not fit together. A true fault recurs under the lock.
            table = None
        # Every move changes the head, so an unchanged one proves that the rows are of one moment.
        head = _head(campaign_id)
        if table and _is_at(table, head):
            cache.put(table)
            return table
    with transaction.atomic():
        return _with_game(lock(campaign_id))


def load(campaign_id: str) -> TableState:
    """A fresh read that shares nothing with the cache. It is consistent only under the campaign's lock."""
    head = _head(campaign_id)
    return _with_game(_stamped(TableState.load(campaign_id, head.ruleset), head))


@lru_cache(maxsize=256)
def own_row(campaign_id: str, locking: bool = False) -> QuerySet[Campaign, tuple[int, str, str]]:
    """Kept, since building a query takes as long as running it. It is a plain QuerySet, unknown to changesets."""
    campaigns: QuerySet[Campaign] = QuerySet(Campaign)
    row = campaigns.filter(pk=campaign_id)
    # SQLite ignores this lock, and puts all writers in line at BEGIN IMMEDIATE instead.
    return (row.select_for_update(no_key=True) if locking else row).values_list(*_Head._fields)


def _head(campaign_id: str, locking: bool = False) -> _Head:
    for row in own_row(campaign_id, locking).all():
        return _Head(*row)
    cache.drop(campaign_id)
    raise Refusal(Code.NO_SEAT)


def _is_at(table: TableState, head: _Head) -> bool:
    return table.version == head.version and table.last_written == head.last_written


def _at(campaign_id: str, head: _Head) -> TableState:
    cached = cache.get(campaign_id)
    if cached and _is_at(cached, head):
        return cached
    if cached and (changes := history.changes_since(cached, head.version, head.last_written)) is not None:
        return _stamped(cached.after(changes), head)
    return _stamped(TableState.load(campaign_id, head.ruleset), head)


def _stamped(table: TableState, head: _Head) -> TableState:
    newest = LogEntry.objects.filter(campaign_id=table.campaign_id).order_by("-seq").values_list("seq", flat=True)
    table.version, table.last_written, table.last_seq = head.version, head.last_written, newest.first() or 0
    return table


def _with_game(table: TableState) -> TableState:
    game = game_for(table.campaign.ruleset)
    if game.incremental:
        return table
    # On a new table, since the cached one must not get what a torn read gave.
    loaded = replace(table, views={})
    loaded.of_game = game.load(loaded)
    return loaded
