"""What a game counts in its log, for the plots of luck."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Outcome:
    key: str
    label: str
    chance: float


@dataclass(frozen=True)
class Tally:
    """What a game counted in a stretch of the log."""

    title: str
    outcomes: list[Outcome]
    by_seat: Mapping[str, Counter[str]]
    """How often each key came. A key that is no outcome's is for `summary` alone."""
    summary: Callable[[Counter[str]], str]
