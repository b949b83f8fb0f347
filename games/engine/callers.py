"""From a credential to a seat, and from a seat to what it is allowed to know."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from django.contrib.sessions.models import Session
from django.db.models import Exists, QuerySet
from django.db.models.functions import Now

from games.core.languages import ENGLISH
from games.core.refusals import Code, Refusal
from games.engine.reads import Reads, note
from games.models import ApiAccess, ApiToken, Placement, Role, Seat, User

PREVIEW = "preview:"
"""Before a seat's id, it makes the `asSeatId` by which the GM reads the table as that seat does."""


@dataclass(frozen=True)
class Caller:
    """Who is asking, and by which credential."""

    user_id: str | None
    session_key: str | None = None
    token_id: str | None = None
    token_digest: str | None = field(default=None, repr=False)
    only_seat_id: str | None = None
    read_only: bool = False
    session_salt: str | None = field(default=None, repr=False)
    """The user's, when the cookie was checked. Changing the password changes it."""

    @classmethod
    def bearing(cls, token: ApiToken) -> "Caller":
        return cls(token.seat.user_id, None, token.id, token.digest, token.seat_id, token.access != ApiAccess.PLAY)

    def ensure_plays(self) -> None:
        if self.read_only:
            raise Refusal(Code.API_TOKEN_READ_ONLY)

    def lapse(self) -> Refusal:
        return Refusal(Code.API_TOKEN_INVALID if self.token_id else Code.NOT_SIGNED_IN)

    def seat_among(self, seats: Iterable[Seat], as_seat_id: str | None) -> Seat:
        """The seat that was asked for; or else the GM's, if it is theirs; or else their first."""
        if self.user_id is None:
            raise Refusal(Code.NOT_SIGNED_IN)
        own = [seat for seat in seats if seat.user_id == self.user_id and as_seat_id in (None, seat.id)]
        own = [seat for seat in own if self.only_seat_id in (None, seat.id)]
        if not own:
            raise Refusal(Code.NO_SEAT)
        return min(own, key=lambda seat: not seat.is_gm)


def lapsed(callers: Collection[Caller]) -> set[Caller]:
    """Those who have signed out, been barred, had their password changed or lost their token since they subscribed."""
    keys, users = _sign_ins_of(frozenset(callers))
    live_keys, salts = {None, *keys.all()}, dict(users.all())
    signed_out = {
        c
        for c in callers
        if c.session_key not in live_keys or c.user_id not in salts or c.session_salt not in (None, salts[c.user_id])
    }
    return signed_out | lapsed_tokens(callers)


@lru_cache(maxsize=1)
def _sign_ins_of(callers: frozenset[Caller]) -> tuple[QuerySet[Session, str], QuerySet[User, tuple[str, str]]]:
    """A crowd's queries are long to build, and the crowd seldom changes between two checks."""
    keys = Session.objects.filter(pk__in={c.session_key for c in callers}, expire_date__gt=Now())
    users = User.objects.filter(pk__in={c.user_id for c in callers}, is_active=True)
    return keys.values_list("pk", flat=True), users.values_list("pk", "session_salt")


def still_signed_in(caller: Caller) -> bool:
    """`lapsed` for one caller with a cookie, in one query."""
    return bool(_sign_in_of(caller).all())


@lru_cache(maxsize=256)
def _sign_in_of(caller: Caller) -> QuerySet[User, str]:
    """Building the query takes as long as running it, and a socket asks the same before each of its operations."""
    session = Session.objects.filter(pk=caller.session_key, expire_date__gt=Now())
    user = User.objects.filter(Exists(session), pk=caller.user_id, is_active=True, session_salt=caller.session_salt)
    return user.values_list("pk", flat=True)


def lapsed_tokens(callers: Iterable[Caller]) -> set[Caller]:
    """Makes no query when nobody bears a token."""
    bearers = {caller for caller in callers if caller.token_id}
    if not bearers:
        return set()
    live = set(ApiToken.live().filter(pk__in={caller.token_id for caller in bearers}).values_list("digest", flat=True))
    return {caller for caller in bearers if caller.token_digest not in live}


@dataclass(frozen=True, slots=True)
class Viewer:
    """An audience. Spectators have no seat id here, so that they all share one view."""

    role: Role
    _seat_id: str | None
    previewed: bool = False
    """It is really the GM who looks, so the seat's own secrets must be left out."""
    language: str = ENGLISH
    """A view holds words, so those who read different languages share none."""

    @classmethod
    def at(cls, seat: Seat, language: str = ENGLISH) -> "Viewer":
        return cls(Role(seat.role), None if seat.role == Role.SPECTATOR else seat.id, language=language)

    @property
    def seat_id(self) -> str | None:
        """A part of a view that reads this is built for each seat. One that uses `holds` can be shared."""
        note((Viewer, self._seat_id))
        return self._seat_id

    def holds(self, seat_id: str | None) -> bool:
        note((Viewer, seat_id))
        return seat_id is not None and seat_id == self._seat_id

    def was_asked_about(self, reads: Reads) -> bool:
        return (Viewer, self._seat_id) in reads

    def is_like(self, other: "Viewer") -> bool:
        """Whether they differ at most in their seat."""
        return (self.role, self.previewed, self.language) == (other.role, other.previewed, other.language)

    @property
    def is_gm(self) -> bool:
        return self.role is Role.GM

    @property
    def plays(self) -> bool:
        return self.role is not Role.SPECTATOR

    def sees(self, placement: Placement) -> bool:
        return self.is_gm or not placement.secret

    def controls(self, placement: Placement) -> bool:
        """A player controls their own characters, and the GM those that have no seat."""
        return self.is_gm if placement.seat_id is None else self.holds(placement.seat_id)

    def reads_sheet(self, placement: Placement) -> bool:
        return self.is_gm or self.controls(placement) or (placement.sheet_shared and not placement.secret)
