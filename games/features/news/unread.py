"""For slow games: what a seat has not read, and what waits for it."""

from functools import lru_cache

from django.db.models import QuerySet

from games.core.refusals import Code, Refusal
from games.engine import state
from games.engine.callers import Viewer
from games.engine.entities import Wait
from games.engine.log.events import Event, converter, event_kinds
from games.engine.log.topics import MECHANICS, StepRole
from games.engine.view.seat_access import SeatAccess
from games.engine.view.table import view
from games.models import Bookmark, LogEntry, Seat

MOST_COUNTED = 1000


def unread(access: SeatAccess) -> QuerySet[LogEntry]:
    """What other people did after the seat's bookmark or, until it has one, after it was taken."""
    seat = access.seat
    mark = Bookmark.objects.filter(seat=seat).first()
    later = access.log.filter(seq__gt=mark.seq) if mark else access.log.filter(created_at__gt=seat.created_at)
    return later.exclude(seat__user_id=seat.user_id)


def count_unread(access: SeatAccess) -> int:
    return unread(access)[:MOST_COUNTED].count()


def count_worth_reading(access: SeatAccess) -> int:
    """Story and talk, with each roll, Challenge or Compel counted once, among the first `MOST_COUNTED` such entries."""
    kinds = event_kinds()
    stepped = {name for name, kind in kinds.items() if kind.step is not Event.step}
    others = [name for name, kind in kinds.items() if name not in stepped and kind.topics <= MECHANICS]
    count, keys = 0, set[str]()
    for name, params in unread(access).exclude(kind__in=others).values_list("kind", "params")[:MOST_COUNTED]:
        step = converter.structure(params, kinds[name]).step() if name in stepped else None
        count += step is None or step.role is StepRole.OPENING or step.key not in keys
        if step:
            keys.add(step.key)
    return count


def move_bookmark(access: SeatAccess, entry_id: str) -> None:
    """Moves the bookmark, and only forwards, since a person's tabs and devices report in any order."""
    seq = access.log.filter(id=entry_id).values_list("seq", flat=True).first()
    if seq is None:
        raise Refusal(Code.NOT_FOUND, "entry_id")
    mark, _ = Bookmark.objects.get_or_create(seat=access.seat, defaults={"seq": seq})
    if mark.seq < seq:
        Bookmark.objects.filter(seat=access.seat, seq__lt=seq).update(seq=seq)


def count_waits(seat: Seat) -> int:
    viewer = Viewer.at(seat)
    if seat.campaign.archived_at or not viewer.plays:
        return 0
    return _waits_at_version(seat.campaign_id, seat.campaign.version, viewer)


@lru_cache(maxsize=4096)
def _waits_at_version(campaign_id: str, version: int, viewer: Viewer) -> int:
    """Cached by the campaign's version, since the home page polls this every minute."""
    seen = view(state.read(campaign_id), viewer).values()
    return sum(isinstance(entity, Wait) and entity.seat_id == viewer.seat_id for entity in seen)
