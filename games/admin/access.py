"""Who is a GM where, and the one way in which the admin site changes a table."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db.models import QuerySet
from django.http import Http404, HttpRequest

from games.core.refusals import refuse_any
from games.engine.callers import Caller
from games.engine.moves import By, Move
from games.engine.write.transaction import Actor, writing
from games.models import Role, Seat, User


def user_of(request: HttpRequest) -> User:
    assert isinstance(request.user, User)
    return request.user


def gm_seats(request: HttpRequest) -> QuerySet[Seat]:
    seats = Seat.objects.filter(user_id=request.user.pk or "", role=Role.GM, left_at=None)
    return seats.select_related("campaign").order_by("campaign__name", "created_at")


def gm_at(request: HttpRequest, campaign_id: str) -> Seat:
    """Someone else's campaign is answered as one that does not exist."""
    for seat in gm_seats(request):
        if seat.campaign_id == campaign_id:
            return seat
    raise Http404


def actor_at(gm: Seat) -> Actor:
    return Actor(Caller(gm.user_id), gm.campaign_id, gm.id)


@contextmanager
def moving(gm: Seat) -> Iterator[Move]:
    """The write path. The seat is found again under the lock, as the role may just have been handed on."""
    with writing(gm.campaign_id, actor_at(gm).seat) as move:
        refuse_any(By.GM.bars(move.seat))
        move.one_by_one = True
        yield move
