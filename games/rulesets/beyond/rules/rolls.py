"""One d20 against a Target Number: throws, rerolls, criticals, and what a Hero Point can undo."""

from dataclasses import dataclass, replace
from enum import StrEnum

from games.core.refusals import Refusal
from games.rulesets.beyond.rules.codes import BeyondCode

SIDES = 20
CRITICAL_FAILURE = 1
CRITICAL_SUCCESS = 20
LEAST_TARGET = 2
DIFFICULTIES = {"Mundane": LEAST_TARGET, "Easy": 5, "Moderate": 10, "Hard": 15, "Almost impossible": 20}
_CLEAR_MARGIN = 3


class RollState(StrEnum):
    """Where a roll stands. The first four are open: they wait for the player, the GM, the player and the player."""

    CALLED = "CALLED"
    PRESENTED = "PRESENTED"
    AGREED = "AGREED"
    DECIDING = "DECIDING"
    FINAL = "FINAL"
    NO_ROLL_NEEDED = "NO_ROLL_NEEDED"
    REFUSED = "REFUSED"
    WITHDRAWN = "WITHDRAWN"
    CANCELLED = "CANCELLED"


UNDER_WAY = (RollState.PRESENTED, RollState.AGREED, RollState.DECIDING)
OPEN = (RollState.CALLED, *UNDER_WAY)


class RollVerdict(StrEnum):
    """How a final roll came out."""

    CRITICAL_FAILURE = "CRITICAL_FAILURE"
    FAILURE = "FAILURE"
    SUCCESS = "SUCCESS"
    CRITICAL_SUCCESS = "CRITICAL_SUCCESS"

    @property
    def succeeds(self) -> bool:
        return self in (RollVerdict.SUCCESS, RollVerdict.CRITICAL_SUCCESS)


class RollHint(StrEnum):
    """How a die compares with a hidden Target Number: 3 or more under, within 2, or 3 or more over."""

    GOING_BADLY = "GOING_BADLY"
    HARD_TO_TELL = "HARD_TO_TELL"
    GOING_WELL = "GOING_WELL"


class ThrowCause(StrEnum):
    """Why a die was thrown. The last three cost a Hero Point."""

    FIRST = "FIRST"
    REROLL = "REROLL"
    OVERTURN = "OVERTURN"
    ANOTHER_TRY = "ANOTHER_TRY"
    AFRESH = "AFRESH"


PAID_FOR = (ThrowCause.OVERTURN, ThrowCause.ANOTHER_TRY, ThrowCause.AFRESH)


def state_before(cause: ThrowCause) -> RollState:
    """Where a roll stood when a die was thrown for that cause."""
    if cause in PAID_FOR:
        return RollState.FINAL
    return RollState.AGREED if cause is ThrowCause.FIRST else RollState.DECIDING


@dataclass(frozen=True)
class Task:
    """What the die must meet. Only a 20 overcomes an impossible task, so its number is 20."""

    number: int
    impossible: bool = False

    def verdict(self, die: int) -> RollVerdict:
        if die == CRITICAL_FAILURE:
            return RollVerdict.CRITICAL_FAILURE
        if die == CRITICAL_SUCCESS:
            return RollVerdict.CRITICAL_SUCCESS
        return RollVerdict.SUCCESS if die >= self.number else RollVerdict.FAILURE

    def hint(self, die: int) -> RollHint:
        if self.impossible or die <= self.number - _CLEAR_MARGIN:
            return RollHint.GOING_BADLY
        return RollHint.GOING_WELL if die >= self.number + _CLEAR_MARGIN else RollHint.HARD_TO_TELL


IMPOSSIBLE = Task(CRITICAL_SUCCESS, impossible=True)


def task_of(number: int | None, impossible: bool) -> Task:
    if impossible == (number is not None):
        raise Refusal(BeyondCode.NUMBER_OR_IMPOSSIBLE, "target_number")
    return IMPOSSIBLE if number is None else Task(number)


@dataclass(frozen=True)
class Dice:
    """A roll's dice so far. Only the last one counts: there is no going back."""

    rerolls: int
    """The number of rerolls that the trope gives."""
    rerolls_left: int
    last: int | None = None

    @property
    def must_stand(self) -> Refusal | None:
        """Why the last die cannot be rerolled, which makes the roll final."""
        if self.last == CRITICAL_FAILURE:
            return Refusal(BeyondCode.ONE_MUST_BE_TAKEN)
        if self.last == CRITICAL_SUCCESS:
            return Refusal(BeyondCode.TWENTY_ENDS_THE_ROLL)
        return None if self.rerolls_left else Refusal(BeyondCode.NO_REROLLS_LEFT)

    def rerolls_after(self, cause: ThrowCause) -> int:
        match cause:
            case ThrowCause.FIRST | ThrowCause.AFRESH:
                return self.rerolls
            case ThrowCause.REROLL:
                return self.rerolls_left - 1
            case ThrowCause.OVERTURN:
                return self.rerolls_left
            case ThrowCause.ANOTHER_TRY:
                return 0

    def thrown(self, cause: ThrowCause, die: int) -> "Dice":
        return replace(self, rerolls_left=self.rerolls_after(cause), last=die)
