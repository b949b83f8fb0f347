"""Invites, and joining by one."""

from django.utils import timezone

from games.core import limits
from games.core.refusals import Code, Refusal, refuse_any
from games.engine import checks, entities
from games.engine.callers import Caller
from games.engine.log.audiences import EVERYONE, GM_ONLY
from games.engine.log.events import Event, event, mention
from games.engine.moves import By, Move, command
from games.engine.shapes import ID
from games.engine.state import TableState, seats_at
from games.engine.write.idempotency import Request
from games.engine.write.transaction import arrive, writing
from games.features.seats.commands import SeatTaken, new_seat
from games.models import Invite, Role, Seat, SeatRequest, User


@event("{actor} made an invite for the role of {role}.")
class InviteCreated(Event):
    """The GM made an invite."""

    role: Role
    "The role that it gives."


@event("{actor} revoked an invite for the role of {role}.")
class InviteRevoked(Event):
    """An invite works no longer."""

    role: Role
    "The role that it gave."


@command(By.GM, answers=entities.Invite)
def create_invite(move: Move, *, role: Role = Role.PLAYER) -> str:
    """Make an invite, which any number of people can use until it is revoked.

    Args:
        role: The role of those who join by it: player or spectator.
    """
    if role is Role.GM:
        raise Refusal(Code.ONE_GM, "role")
    live = Invite.objects.filter(campaign=move.campaign, revoked_at=None).count()
    limits.ensure_room(live, limits.INVITES_PER_CAMPAIGN, "invites")
    move.log(InviteCreated(role=role), GM_ONLY)
    return Invite.objects.create(campaign=move.campaign, role=role).id


@command(By.GM)
def revoke_invite(move: Move, *, invite_id: ID) -> None:
    """Stop an invite from working. Those who joined by it keep their seats.

    Args:
        invite_id: The invite.
    """
    invite = move.find(Invite.objects.filter(revoked_at=None), invite_id, "invite_id")
    invite.revoked_at = timezone.now()
    invite.save(update_fields=["revoked_at"])
    SeatRequest.objects.filter(invite=invite).delete()
    move.log(InviteRevoked(role=Role(invite.role)), GM_ONLY)


def live_invite(code: str) -> Invite:
    invite = Invite.objects.select_related("campaign").filter(code=code.lower(), revoked_at=None).first()
    if invite is None:
        raise Refusal(Code.INVITE_INVALID, "invite_code")
    return invite


def join_campaign(caller: Caller, request_id: str | None, code: str, display_name: str) -> Seat:
    """Gives the caller a seat by an invite. Someone who already has a seat there gets that seat again."""

    def take_seat(user: User) -> Seat:
        invite = live_invite(code)
        if held := list(seats_at(invite.campaign_id).filter(user=user)):
            return Caller(user.id).seat_among(held, None)

        def sit_down(table: TableState) -> Seat:
            refuse_any(checks.archive_bars(table.campaign))
            # Looked up again under the lock, in case it has just been revoked.
            return new_seat(table.campaign, user, Role(live_invite(code).role), display_name)

        with writing(invite.campaign_id, sit_down) as move:
            SeatRequest.objects.filter(campaign=move.campaign, user=user).delete()
            move.log(SeatTaken(seat=mention(move.seat), role=Role(move.seat.role)), EVERYONE)
        return move.seat

    return arrive(
        caller,
        Request(request_id, "join_campaign", {"code": code, "as": display_name}),
        display_name,
        take_seat,
    )
