"""Rate limits, for each person or address. NDT_RATE_SCALE multiplies them."""

import ipaddress
import math
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from django.conf import settings
from limits import RateLimitItem, RateLimitItemPerSecond

from games.api.ratelimit_storage import counted
from games.core.refusals import Code, ErrorCode, Refusal
from games.engine.write.idempotency import digest
from games.models import User


class RateLimitCode(ErrorCode):
    RATE_LIMITED = "Too many {things}. Try again in {seconds} seconds."
    TOO_MANY_SOCKETS = "There can be at most {limit} open connections for one {holder}. Close some tabs."


def _scaled(most: int) -> int:
    scale: float = settings.NDT_RATE_SCALE
    return math.ceil(most * scale)


@dataclass(frozen=True)
class Rate:
    things: str
    most: int
    seconds: int

    def spend(self, who: str, amount: int = 1) -> None:
        if not counted(lambda limiter: limiter.hit(self._item(), digest(who), cost=amount)):
            raise self._refusal(who)

    def ensure_some_left(self, who: str) -> None:
        if not counted(lambda limiter: limiter.test(self._item(), digest(who))):
            raise self._refusal(who)

    def _item(self) -> RateLimitItem:
        return RateLimitItemPerSecond(_scaled(self.most), self.seconds, namespace=self.things)

    def _refusal(self, who: str) -> Refusal:
        wait = counted(lambda limiter: limiter.get_window_stats(self._item(), digest(who))).reset_time - time.time()
        return Refusal(RateLimitCode.RATE_LIMITED, things=self.things, seconds=max(2, math.ceil(wait)))


WORK = Rate("requests", 2_000_000, 10)
MOVES = Rate("moves", 150, 10)
SIGNALS = Rate("drags and pings", 500, 10)
SEARCHES = Rate("searches", 300_000, 60)
GUESTS = Rate("new guests from this address", 100, 3600)
WRONG_CODES = Rate("wrong invites and links from this address", 50, 600)
WRONG_CONNECT_CODES = Rate("wrong connect codes from this address", 20, 600)
PASSWORDS_FOR_NAME_AT_ADDRESS = Rate("attempts at this password", 10, 600)
PASSWORDS_FOR_ADDRESS = Rate("attempts at passwords from this address", 60, 600)
PASSWORDS_FOR_NAME = Rate("attempts to sign in with this name", 100, 3600)


def try_password(address: str, username: str) -> None:
    """Counts a password attempt. The narrowest limit is checked first, so that one address cannot lock others out."""
    name = User.normalize_username(username.strip())
    PASSWORDS_FOR_NAME_AT_ADDRESS.spend(f"{address} {name}")
    PASSWORDS_FOR_ADDRESS.spend(address)
    PASSWORDS_FOR_NAME.spend(name)


@contextmanager
def trying_code(address: str, wrong: Rate = WRONG_CODES) -> Iterator[None]:
    """Only wrong codes count. Past the limit a right one is refused too, or guessing could go on."""
    wrong.ensure_some_left(address)
    try:
        yield
    except Refusal as refusal:
        if is_wrong_code(refusal):
            wrong.spend(address)
        raise


def is_wrong_code(refusal: Refusal) -> bool:
    return refusal.code in (Code.INVITE_INVALID, Code.LINK_INVALID, Code.CONNECT_CODE_INVALID)


@dataclass(frozen=True)
class Sockets:
    """Limits open sockets. Each process counts its own, since they use its memory. Not thread-safe."""

    holder: str
    most: int
    open: Counter[str] = field(default_factory=Counter)

    @contextmanager
    def one_for(self, who: str) -> Iterator[None]:
        if self.open[who] >= _scaled(self.most):
            raise Refusal(RateLimitCode.TOO_MANY_SOCKETS, limit=_scaled(self.most), holder=self.holder)
        self.open[who] += 1
        try:
            yield
        finally:
            self.open[who] -= 1
            if not self.open[who]:
                del self.open[who]


SOCKETS_FOR_PERSON = Sockets("person", 40)
SOCKETS_FOR_ADDRESS = Sockets("address", 300)


def household(address: str) -> str:
    """The rate-limit key of an IP address. An IPv6 /64 is one key, since one home has all of it."""
    try:
        ip = ipaddress.ip_address(address)
    except ValueError:
        return address
    if isinstance(ip, ipaddress.IPv4Address):
        return str(ip)
    return str(ip.ipv4_mapped or ipaddress.IPv6Network((int(ip), 64), strict=False))
