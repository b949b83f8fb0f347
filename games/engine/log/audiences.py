"""Who may read a log entry: decided when it is written, and checked in one place when it is read."""

from dataclasses import dataclass

from django.db.models import Q

from games.models import LogEntry, Placement, Seat


@dataclass(frozen=True)
class Audience:
    public: bool = False
    gm: bool = False
    """Whoever has the GM's role at the time of reading."""
    seat_ids: tuple[str, ...] = ()


EVERYONE = Audience(public=True)
GM_ONLY = Audience(gm=True)


def only(*seat_ids: str) -> Audience:
    return Audience(seat_ids=seat_ids)


def gm_and(*seat_ids: str | None) -> Audience:
    return Audience(gm=True, seat_ids=tuple(filter(None, seat_ids)))


def unless_secret(secret: bool) -> Audience:
    return GM_ONLY if secret else EVERYONE


def sheet_readers(placement: Placement) -> Audience:
    return EVERYONE if placement.sheet_shared and not placement.secret else gm_and(placement.seat_id)


def may_read(seat: Seat, entry: LogEntry) -> bool:
    addressed = seat.id in entry.reader_ids and entry.version >= seat.held_since
    return entry.public or (entry.for_gm and seat.is_gm) or addressed


def readable_by(seat: Seat) -> Q:
    """`may_read`, as a filter."""
    readable = Q(public=True) | Q(reader_ids__contains=seat.id, version__gte=seat.held_since)
    return Q(campaign_id=seat.campaign_id) & (readable | Q(for_gm=True) if seat.is_gm else readable)
