"""Asking for one's seat at an invite, as after a change of address. A grant gives what a lost browser's link does."""

from contextlib import suppress
from dataclasses import replace

from django.contrib.auth.signals import user_logged_out
from django.db import transaction
from django.db.models import QuerySet
from django.dispatch import receiver

from games.core import limits
from games.core.refusals import Code, ErrorCode, Refusal
from games.engine import entities
from games.engine.callers import Caller
from games.engine.moves import By, Move, command
from games.engine.shapes import ID
from games.engine.state import TableState, seats_at
from games.engine.write.idempotency import KEPT_FOR, STRANGERS_KEPT_FOR, STRANGERS_LEAST_LENGTH, BareRequest
from games.engine.write.transaction import writing
from games.features.joining.commands.invites import live_invite
from games.features.joining.commands.links import give_seat
from games.features.seats.commands import other_seat
from games.models import Role, Seat, SeatRequest, User

WAITING_PER_CAMPAIGN = 20


class SeatRequestCode(ErrorCode):
    SEAT_NOT_OFFERED = "That seat cannot be asked for. It has left the table, or is the GM's."


def askable_seats(campaign_id: str) -> QuerySet[Seat]:
    return seats_at(campaign_id).filter(embedded=False).exclude(role=Role.GM)


def request_seat(caller: Caller, request_id: str | None, code: str, seat_id: str) -> User:
    """Replaces the caller's earlier request there. Returns who asked, who is a new guest if the caller was nobody."""
    if caller.user_id is None and request_id and len(request_id) < STRANGERS_LEAST_LENGTH:
        raise Refusal(Code.REQUEST_ID_GUESSABLE, "request_id", least=STRANGERS_LEAST_LENGTH)

    def receipt(user_id: str | None) -> BareRequest:
        return BareRequest(request_id, ("request_seat", user_id, code, seat_id))

    def wanted(table: TableState) -> Seat:
        seat = askable_seats(table.campaign_id).filter(pk=seat_id).first()
        if seat is None:
            raise Refusal(SeatRequestCode.SEAT_NOT_OFFERED, "seat_id")
        return seat

    with writing(live_invite(code).campaign_id, wanted) as move:
        if first := receipt(caller.user_id).recall():
            return User.objects.get(pk=first["user"])
        if move.seat.user_id == caller.user_id:
            raise Refusal(Code.ALREADY_YOUR_SEAT, "seat_id")
        user = User.objects.get(pk=caller.user_id) if caller.user_id else User.objects.create_guest(move.seat.name)
        waiting = SeatRequest.objects.filter(campaign=move.campaign)
        waiting.filter(user=user).delete()
        limits.ensure_room(waiting.count(), WAITING_PER_CAMPAIGN, "requests for seats waiting for the GM")
        # The invite is looked up again under the lock, in case it has just been revoked.
        SeatRequest.objects.create(campaign=move.campaign, seat=move.seat, user=user, invite=live_invite(code))
        # A stranger's retry may come with the new cookie, or without it.
        for sender in {caller.user_id, user.id}:
            receipt(sender).remember(KEPT_FOR if sender else STRANGERS_KEPT_FOR, user=user.id)
    return user


def withdraw_seat_request(user: User, request_id: str | None, campaign_id: str) -> None:
    with transaction.atomic():
        if BareRequest(request_id, ("withdraw_seat_request", user.id, campaign_id)).is_first():
            _withdraw(SeatRequest.objects.filter(user=user, campaign_id=campaign_id))


@receiver(user_logged_out)
def _withdraw_for_lost_guest(user: User | None, **_: object) -> None:
    """Nobody can be that guest again, so a grant would take the seat from its player and give it to nobody."""
    if user and not user.has_usable_password():
        _withdraw(SeatRequest.objects.filter(user=user))


def _withdraw(requests: QuerySet[SeatRequest]) -> None:
    for request in requests.select_related("seat"):
        _delete(request)


def _delete(request: SeatRequest) -> None:
    # The only refusal is for a campaign that has just been deleted, with its requests.
    with suppress(Refusal), writing(request.campaign_id, lambda _: request.seat):
        SeatRequest.objects.filter(pk=request.pk).delete()


@command(By.GM, answers=entities.Seat, in_person=True)
def grant_seat_request(move: Move, *, seat_request_id: ID) -> str:
    """Give the seat to whoever asks, with its characters, fresh Sleeves and none of its earlier whispers.

    Its former holder loses it, and the table is told.

    Args:
        seat_request_id: The request.
    """
    request = move.find(SeatRequest.objects.select_related("user"), seat_request_id, "seat_request_id")
    seat = other_seat(move, request.seat_id)
    seat.campaign = move.campaign
    give_seat(replace(move, seat=seat), request.user)
    return seat.id


@command(By.GM)
def decline_seat_request(move: Move, *, seat_request_id: ID) -> None:
    """Refuse a request for a seat. To stop someone asking again, revoke the invite.

    Args:
        seat_request_id: The request.
    """
    move.find(SeatRequest, seat_request_id, "seat_request_id").delete()
