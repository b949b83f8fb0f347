"""The exact odds of a roll, for a player who keeps the first success."""

from dataclasses import dataclass
from fractions import Fraction

from games.rulesets.beyond.rules.rolls import LEAST_TARGET, SIDES


@dataclass(frozen=True)
class Odds:
    success: Fraction
    critical_failure: Fraction
    critical_success: Fraction


def odds(target_number: int, rerolls: int) -> Odds:
    # Only a plain miss leads to a further throw, so each outcome is its share of one throw times the expected throws.
    plain_miss = Fraction(target_number - LEAST_TARGET, SIDES)
    one_face = sum((plain_miss**misses for misses in range(rerolls + 1)), Fraction()) / SIDES
    return Odds(success=one_face * (SIDES + 1 - target_number), critical_failure=one_face, critical_success=one_face)
