"""One-time links: to own the server, to move to another device, and to get a lost seat back."""

import secrets
from collections.abc import Callable
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.core.refusals import Code, Refusal
from games.engine.callers import Caller
from games.engine.log.audiences import EVERYONE
from games.engine.log.events import Event, Mention, event, mention
from games.engine.moves import Move
from games.engine.registry import game_of
from games.engine.state import TableState, placements_at, seats_at
from games.engine.write.idempotency import STRANGERS_LEAST_LENGTH, BareRequest, digest
from games.engine.write.transaction import Actor, writing
from games.features.characters.commands.characters import copy_character
from games.features.notes.commands import withhold_private_notes
from games.features.own_notes.commands import keep_for_authors, return_to_author
from games.features.seats.commands import other_seat
from games.features.shelf.commands import drop_admissions
from games.models import Character, LinkPurpose, Note, Seat, SeatRequest, SignInLink, User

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


def make_link(
    purpose: LinkPurpose,
    *,
    user: User | None = None,
    seat: Seat | None = None,
    whole: bool = False,
    secret: str = "",
    lifetime: timedelta | None = None,
) -> str:
    """Return the secret, which is stored only as a hash. It replaces any earlier link to the same thing."""
    secret = secret or secrets.token_urlsafe(24)
    with transaction.atomic():
        SignInLink.objects.filter(purpose=purpose, user=user, seat=seat).delete()
        expiry = timezone.now() + (lifetime or LIFETIMES[purpose])
        SignInLink.objects.create(
            digest=digest(secret), purpose=purpose, user=user, seat=seat, whole=whole, expires_at=expiry
        )
    return secret


def _make_once(request: BareRequest, purpose: LinkPurpose, make: Callable[[str], object]) -> tuple[str, datetime]:
    """The secret and when it expires. A repeat gets the same, and so neither replaces a link nor revives a used one.

    A receipt may hold no credential, so the secret is derived again, from the request id and the server's key.
    """
    first = request.recall()
    receipt = first or {"nonce": secrets.token_hex(16), "expiry": (timezone.now() + LIFETIMES[purpose]).isoformat()}
    secret = salted_hmac("ndt.link", repr((receipt["nonce"], request.id)), algorithm="sha256").hexdigest()[:32]
    if not first:
        make(secret)
        request.remember(**receipt)
    return secret, datetime.fromisoformat(receipt["expiry"])


def create_device_link(user: User, request_id: str | None) -> tuple[str, datetime]:
    with transaction.atomic():
        # Of two tries at once, the second waits here and then finds the first's receipt.
        User.objects.select_for_update().get(pk=user.pk)
        request = BareRequest(request_id, ("create_device_link", user.id))
        purpose = LinkPurpose.DEVICE
        return _make_once(request, purpose, lambda secret: make_link(purpose, user=user, secret=secret))


def create_seat_link(actor: Actor, seat_id: str) -> tuple[str, datetime]:
    """Not a Command, because its answer is a credential."""
    with writing(actor.campaign_id, actor.seat) as move:
        if not move.seat.is_gm:
            raise Refusal(Code.GM_ONLY)

        def make(secret: str) -> None:
            seat = other_seat(move, seat_id)
            move.log(SeatLinkCreated(seat=mention(seat)), EVERYONE)
            make_link(LinkPurpose.SEAT, seat=seat, secret=secret)

        request = BareRequest(actor.request_id, ("create_seat_link", actor.caller.user_id, seat_id))
        return _make_once(request, LinkPurpose.SEAT, make)


def live_link(secret: str) -> SignInLink:
    live = SignInLink.objects.select_related("user", "seat__campaign").filter(expires_at__gt=timezone.now())
    link = live.filter(digest=digest(secret)).first()
    if link is None or (link.user and not link.user.is_active):
        raise Refusal(Code.LINK_INVALID, "secret")
    return link


def _redemption(request_id: str | None, secret: str) -> BareRequest:
    # Whoever repeats it is signed in, so an id that could be guessed gets no receipt.
    is_safe = request_id and len(request_id) >= STRANGERS_LEAST_LENGTH
    return BareRequest(request_id if is_safe else None, ("redeem_link", secret))


def redeemed_before(request_id: str | None, secret: str) -> tuple[User, Seat | None] | None:
    """What this very request got the first time, unless the password has changed or the seat has gone since."""
    first = _redemption(request_id, secret).recall()
    user = first and User.objects.filter(pk=first["user"], is_active=True).first()
    if not first or not user or digest(user.session_salt) != first["salt"]:
        return None
    if first["seat"] is None:
        return user, None
    seat = Seat.objects.select_related("campaign").filter(pk=first["seat"], user=user, left_at=None).first()
    return (user, seat) if seat else None


def redeem_link(
    caller: Caller, secret: str, display_name: str, request_id: str | None = None
) -> tuple[User, Seat | None]:
    """Use a link up. Returns who the browser now is, and the seat if the link gave one."""
    try:
        with transaction.atomic():
            link = live_link(secret)
            user, seat = _use_up(link, caller, display_name)
            answer = {"user": user.id, "salt": digest(user.session_salt), "seat": seat and seat.id}
            _redemption(request_id, secret).remember(LIFETIMES[LinkPurpose(link.purpose)], **answer)
            return user, seat
    except Refusal:
        # The same request, sent twice at once, got to the link first.
        if first := redeemed_before(request_id, secret):
            return first
        raise


def _use_up(link: SignInLink, caller: Caller, display_name: str) -> tuple[User, Seat | None]:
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

    def lost_seat(table: TableState) -> Seat:
        seat = seats_at(table.campaign_id).filter(pk=link.seat_id or "").first()
        if seat is None:
            raise Refusal(Code.LINK_INVALID, "secret")
        return seat

    with writing(link.seat.campaign_id, lost_seat) as move:
        give_seat(move, user, whole=link.whole)
    return user, move.seat


def give_seat(move: Move, user: User, *, whole: bool = False) -> None:
    """Give the move's seat to a new holder. No other link or request can then take it from them."""
    (_take_over_from_stand_in if whole or move.seat.unclaimed else _hand_seat_to)(move, user)
    SignInLink.objects.filter(seat=move.seat).delete()
    SeatRequest.objects.filter(Q(seat=move.seat) | Q(campaign=move.campaign, user=user)).delete()


def _take_over_from_stand_in(move: Move, user: User) -> None:
    stand_in, move.seat.user = move.seat.user, user
    # A link to another of their seats would otherwise take all of them from their new holder, secrets too.
    SignInLink.objects.filter(seat__campaign=move.campaign, seat__user=stand_in).exclude(seat=move.seat).delete()
    Seat.objects.filter(campaign=move.campaign, user=stand_in).update(user=user, unclaimed=False)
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
    keep_for_authors(Note.objects.filter(seat=seat))
    seat.user, seat.held_since = user, move.campaign.version
    seat.save(update_fields=["user", "held_since"])
    withhold_private_notes(move)
    return_to_author(seat)
    move.log(SeatRecovered(seat=mention(seat)), EVERYONE)
    game_of(move).seat_recovered(move, list(placements_at(move.campaign.id).filter(seat=seat)))
