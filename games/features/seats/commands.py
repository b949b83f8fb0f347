"""Seats: their names and roles, handing on the GM's role, and leaving."""

from django.utils import timezone
from django.utils.translation import gettext

from games.core import limits
from games.core.edit_conflicts import ensure_unchanged
from games.core.limits import Former, Name
from games.core.refusals import Code, Refusal, refuse_any
from games.engine import checks, entities
from games.engine.log.audiences import EVERYONE
from games.engine.log.events import Event, Mention, event, mention
from games.engine.moves import By, Move, command
from games.engine.shapes import ID
from games.engine.state import placements_at, seats_at
from games.features.characters.commands.attendance import change_presence
from games.features.seats.names import distinct_name
from games.features.shelf.commands import drop_admissions
from games.models import Campaign, Presence, Role, Seat, SeatRequest, SignInLink, User


@event("{seat} sat down to play.")
class SeatTaken(Event):
    """There is a new seat at the table."""

    seat: Mention
    "The seat."
    role: Role
    "Its role."

    def sentence(self) -> str:
        return gettext("{seat} came to watch.") if self.role is Role.SPECTATOR else super().sentence()


@event("{former_name} is now called {seat}.")
class SeatRenamed(Event):
    """A seat has a new name."""

    seat: Mention
    "The seat, with its new name."
    former_name: str
    "The name that it had."


@event("{seat} is now a player.")
class SeatRoleChanged(Event):
    """A player became a spectator, or a spectator a player."""

    seat: Mention
    "The seat."
    role: Role
    "Its new role."

    def sentence(self) -> str:
        return gettext("{seat} is now a spectator.") if self.role is Role.SPECTATOR else super().sentence()


@event("{actor} handed the GM’s role to {seat}.")
class GmRoleHandedOn(Event):
    """The campaign has a new GM."""

    seat: Mention
    "The new GM."


@event("{actor} removed {seat} from the table.")
class SeatRemoved(Event):
    """The GM removed a seat."""

    seat: Mention
    "The seat."


@event("{actor} left the table.")
class SeatLeft(Event):
    """Someone gave up their seat."""


def new_seat(campaign: Campaign, user: User, role: Role, name: str) -> Seat:
    taken = list(seats_at(campaign.id).values_list("name", flat=True))
    limits.ensure_room(len(taken), limits.SEATS_PER_CAMPAIGN, "seats at a campaign")
    return Seat.objects.create(campaign=campaign, user=user, role=role, name=distinct_name(name, taken))


def other_seat(move: Move, seat_id: str, *, even_embedded: bool = False) -> Seat:
    seat = move.find(seats_at(move.campaign.id), seat_id, "seat_id")
    refuse_any(checks.gm_must_stay(seat))
    if seat.embedded and not even_embedded:
        raise Refusal(Code.SEAT_IS_EMBEDDED, "seat_id")
    return seat


@command(By.GM, answers=entities.Seat, in_person=True)
def add_own_seat(move: Move, *, name: Name) -> str:
    """Take a player's seat as well, to play alone. Use it with `asSeatId`.

    Args:
        name: What the table calls the new seat.
    """
    held = seats_at(move.campaign.id).filter(user_id=move.seat.user_id).count()
    limits.ensure_room(held, limits.SEATS_PER_PERSON, "seats for one person at a campaign")
    seat = new_seat(move.campaign, move.seat.user, Role.PLAYER, name)
    move.log(SeatTaken(seat=mention(seat), role=Role.PLAYER), EVERYONE)
    return seat.id


@command(By.ANY_SEAT, answers=entities.Seat)
def rename_seat(move: Move, *, name: Name, was: Former | None = None) -> str:
    """Change what the table calls you.

    Args:
        name: Your new name. If another seat has it, a number is added.
        was: The name that you began from. If it has changed since, the move is refused with TEXT_CHANGED.
    """
    ensure_unchanged("name", was=was, now=move.seat.name, new=name)
    taken = seats_at(move.campaign.id).exclude(pk=move.seat.id).values_list("name", flat=True)
    former, move.seat.name = move.seat.name, distinct_name(name, taken)
    move.seat.save(update_fields=["name"])
    move.log(SeatRenamed(seat=mention(move.seat), former_name=former), EVERYONE, replaced={"name": former})
    return move.seat.id


@command(By.GM, answers=entities.Seat, in_person=True)
def change_seat_role(move: Move, *, seat_id: ID, role: Role) -> str:
    """Make a player a spectator, whose characters are then away, or a spectator a player.

    Args:
        seat_id: The seat.
        role: Player or spectator.
    """
    seat = other_seat(move, seat_id)
    if role is Role.GM:
        raise Refusal(Code.ONE_GM, "role")
    if seat.role == role:
        raise Refusal(Code.ALREADY_SO, "role")
    move.log(SeatRoleChanged(seat=mention(seat), role=role), EVERYONE, replaced={"role": seat.role})
    _give_role(move, seat, role)
    return seat.id


@command(By.GM, answers=entities.Seat, in_person=True)
def hand_on_gm_role(move: Move, *, seat_id: ID) -> str:
    """Make another seat the GM, and become a player. The role's secrets go with it; whispers and Sleeves do not.

    Args:
        seat_id: The new GM. Their own characters are away for as long as they have the role.
    """
    seat = other_seat(move, seat_id)
    move.log(GmRoleHandedOn(seat=mention(seat)), EVERYONE, replaced={"role": seat.role})
    _send_characters(move, seat, Presence.AWAY)
    _give_role(move, move.seat, Role.PLAYER)
    _give_role(move, seat, Role.GM)
    # The outgoing GM made these, and could otherwise use one to take a seat, even the new GM's.
    SignInLink.objects.filter(seat__campaign=move.campaign).delete()
    SeatRequest.objects.filter(seat=seat).delete()
    # The new GM has not seen the archive, and must not read the old one's whispers by a link to an imported seat.
    Seat.objects.filter(campaign=move.campaign, unclaimed=True).update(unclaimed=False)
    return seat.id


@command(By.GM, in_person=True)
def remove_seat(move: Move, *, seat_id: ID) -> None:
    """Remove someone, and cut their live feed. They keep their characters.

    Args:
        seat_id: The seat.
    """
    seat = other_seat(move, seat_id, even_embedded=True)
    move.log(SeatRemoved(seat=mention(seat)), EVERYONE)
    _vacate(move, seat)


@command(By.ANY_SEAT)
def leave_campaign(move: Move) -> None:
    """Give up your seat. You keep your characters."""
    refuse_any(checks.gm_must_stay(move.seat))
    move.log(SeatLeft(), EVERYONE)
    _vacate(move, move.seat)


def _give_role(move: Move, seat: Seat, role: Role) -> None:
    if role is Role.SPECTATOR:
        _send_characters(move, seat, Presence.AWAY)
    seat.role = role
    seat.save(update_fields=["role"])


def _vacate(move: Move, seat: Seat) -> None:
    _send_characters(move, seat, Presence.RETIRED)
    drop_admissions(seat)
    seat.left_at = timezone.now()
    seat.save(update_fields=["left_at"])
    SignInLink.objects.filter(seat=seat).delete()
    SeatRequest.objects.filter(seat=seat).delete()


def _send_characters(move: Move, seat: Seat, presence: Presence) -> None:
    theirs = placements_at(move.campaign.id).filter(seat=seat).exclude(presence__in=[presence, Presence.RETIRED])
    # Masters first, since their minions follow them. That leaves any minion whose master had already gone.
    for masters in (True, False):
        for placement in theirs.filter(character__master__isnull=masters):
            change_presence(move, placement, presence)
