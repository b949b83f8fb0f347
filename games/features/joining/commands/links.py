"""One-time links: to own the server, to move to another device, and to get a lost seat back."""

import secrets
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from games.core.refusals import Code, Refusal
from games.engine.callers import Caller
from games.engine.log.audiences import EVERYONE
from games.engine.log.events import Event, Mention, event, mention
from games.engine.moves import Move
from games.engine.state import placements_at, seats_at
from games.engine.write.idempotency import digest
from games.engine.write.transaction import Actor, writing
from games.features.characters.commands.characters import copy_character
from games.features.notes.commands import withhold_private_notes
from games.features.seats.commands import other_seat
from games.features.shelf.commands import drop_admissions
from games.models import Campaign, Character, LinkPurpose, Seat, SignInLink, User

LIFETIMES = {
    LinkPurpose.OWNER: timedelta(hours=1),
    LinkPurpose.DEVICE: timedelta(minutes=10),
    LinkPurpose.SEAT: timedelta(hours=12),
}


@event("{actor} made a new link to the seat of {seat}.")
class SeatLinkCreated(Event):
    """The GM made a link for someone who lost their browser."""

    seat: Mention
    "The seat."


@event("The seat of {seat} was taken up from a new browser.")
class SeatRecovered(Event):
    """A seat has a new user."""

    seat: Mention
    "The seat."


def make_link(purpose: LinkPurpose, *, user: User | None = None, seat: Seat | None = None, whole: bool = False) -> str:
    """Return the secret, which is stored only as a hash. It replaces any earlier link to the same thing."""
    secret = secrets.token_urlsafe(24)
    with transaction.atomic():
        SignInLink.objects.filter(purpose=purpose, user=user, seat=seat).delete()
        expiry = timezone.now() + LIFETIMES[purpose]
        SignInLink.objects.create(
            digest=digest(secret), purpose=purpose, user=user, seat=seat, whole=whole, expires_at=expiry
        )
    return secret


def create_seat_link(actor: Actor, seat_id: str) -> str:
    """Not a Command, because a stored answer may hold no credential: a retry makes a fresh link instead."""
    with writing(actor.campaign_id, actor.seat) as move:
        if not move.seat.is_gm:
            raise Refusal(Code.GM_ONLY)
        seat = other_seat(move, seat_id)
        move.log(SeatLinkCreated(seat=mention(seat)), EVERYONE)
        return make_link(LinkPurpose.SEAT, seat=seat)


def live_link(secret: str) -> SignInLink:
    live = SignInLink.objects.select_related("user", "seat__campaign").filter(expires_at__gt=timezone.now())
    link = live.filter(digest=digest(secret)).first()
    if link is None or (link.user and not link.user.is_active):
        raise Refusal(Code.LINK_INVALID, "secret")
    return link


def redeem_link(caller: Caller, secret: str, display_name: str) -> tuple[User, Seat | None]:
    """Use a link up. Returns who the browser now is, and the seat if the link gave one."""
    with transaction.atomic():
        link = live_link(secret)
        # Of two who open it at once, only one deletes the row.
        if not SignInLink.objects.filter(pk=link.pk).delete()[0]:
            raise Refusal(Code.LINK_INVALID, "secret")
        if link.user:
            return link.user, None
        name = display_name or (link.seat.name if link.seat else "Owner")
        user = User.objects.get(pk=caller.user_id) if caller.user_id else User.objects.create_guest(name)
        if link.seat is None:
            user.is_superuser = True
            user.save(update_fields=["is_superuser"])
            return user, None

        def lost_seat(campaign: Campaign) -> Seat:
            seat = seats_at(campaign.id).filter(pk=link.seat_id or "").first()
            if seat is None:
                raise Refusal(Code.LINK_INVALID, "secret")
            return seat

        with writing(link.seat.campaign_id, lost_seat) as move:
            (_take_over_from_stand_in if link.whole else _hand_seat_to)(move, user)
        return user, move.seat


def _take_over_from_stand_in(move: Move, user: User) -> None:
    stand_in, move.seat.user = move.seat.user, user
    Seat.objects.filter(campaign=move.campaign, user=stand_in).update(user=user)
    Character.objects.filter(placement__campaign=move.campaign, owner=stand_in).update(owner=user)
    move.log(SeatRecovered(seat=mention(move.seat)), EVERYONE)


def _hand_seat_to(move: Move, user: User) -> None:
    seat, former = move.seat, move.seat.user
    if former == user:
        raise Refusal(Code.ALREADY_YOUR_SEAT)
    placements = list(placements_at(move.campaign.id).filter(seat=seat))
    drop_admissions(seat)
    # Each user ends with a copy. The rows at the table stay with the seat, so that the log and the map still fit.
    for placement in placements:
        if placement.character.master_id is None:
            copy_character(placement.character, former)
    Character.objects.filter(placement__seat=seat).update(owner=user)
    seat.user, seat.held_since = user, move.campaign.version
    seat.save(update_fields=["user", "held_since"])
    withhold_private_notes(move)
    move.log(SeatRecovered(seat=mention(seat)), EVERYONE)
    move.game.seat_recovered(move, list(placements_at(move.campaign.id).filter(seat=seat)))
