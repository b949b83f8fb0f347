"""Dice notation, for throws outside the rules: `2d6+1`, `d%`, `4dF`, `4d6kh3`. Pure."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from games.core.refusals import ErrorCode, Refusal

MOST_DICE = 100
MOST_SIDES = 1000
MOST_TERMS = 20
LARGEST_NUMBER = 1_000_000

_TERM = re.compile(
    r"\s*(?P<sign>[-+−]?)\s*"
    r"(?:(?P<count>\d*)d(?P<sides>\d+|%|f)(?:k(?P<end>[hl]?)(?P<keep>\d*))?|(?P<number>\d+))"
    r"(?=[-+−\s]|$)",
    re.IGNORECASE,
)
# Taken as the reason, these would leave out of the total what was plainly meant to be in it.
_MORE_NOTATION = re.compile(r"[-+−*/×÷!(]|\d*d[\d%]|\d+(?!\S)|[xk][hl]?\s*\d", re.IGNORECASE)


class DiceCode(ErrorCode):
    BAD_DICE = "That is not a throw that the table knows, at “{rest}”. Write it like 2d6+1."
    NO_DICE = "Name at least one die, as in 2d6+1."
    TOO_MANY_DICE = "One throw may have from 1 to {limit} dice."
    BAD_SIDES = "A die has from 2 to {limit} sides."
    BAD_KEEP = "Of {count} dice, keep from 1 to {count}."
    TOO_MANY_TERMS = "One throw may add up at most {limit} parts."
    NUMBER_TOO_LARGE = "A number in a throw may be at most {limit}."


@dataclass(frozen=True)
class Pool:
    count: int
    sides: int | None
    """None for Fate dice, which show −1, 0 or 1."""
    keep: int
    lowest: bool = False

    def __str__(self) -> str:
        kept = f"k{'l' if self.lowest else 'h'}{self.keep}" if self.keep < self.count else ""
        return f"{self.count}d{self.sides or 'F'}{kept}"

    def throw(self, die: Callable[[int], int]) -> list[tuple[int, bool]]:
        """Each die in the order thrown, with whether it counts."""
        values = [die(self.sides) if self.sides else die(3) - 2 for _ in range(self.count)]
        best = sorted(range(self.count), key=values.__getitem__, reverse=not self.lowest)[: self.keep]
        return [(value, index in best) for index, value in enumerate(values)]


@dataclass(frozen=True)
class Term:
    subtracted: bool
    what: Pool | int


@dataclass(frozen=True)
class Throw:
    terms: tuple[Term, ...]
    reason: str

    @property
    def formula(self) -> str:
        return "".join(f"{'-' if term.subtracted else '+'}{term.what}" for term in self.terms).removeprefix("+")


def parse(line: str) -> Throw:
    """A formula and then, after a space, any words on what it is for."""
    terms: list[Term] = []
    done = 0
    while (found := _TERM.match(line, done)) and (found["sign"] or not terms):
        terms.append(
            Term(found["sign"] not in ("", "+"), _number(found["number"]) if found["number"] else _pool(found))
        )
        done = found.end()
    rest = line[done:].strip()
    if rest and (not terms or _MORE_NOTATION.match(rest)):
        raise Refusal(DiceCode.BAD_DICE, "text", rest=rest[:20])
    dice = sum(term.what.count for term in terms if isinstance(term.what, Pool))
    if not dice:
        raise Refusal(DiceCode.NO_DICE, "text")
    if dice > MOST_DICE:
        raise Refusal(DiceCode.TOO_MANY_DICE, "text", limit=MOST_DICE)
    if len(terms) > MOST_TERMS:
        raise Refusal(DiceCode.TOO_MANY_TERMS, "text", limit=MOST_TERMS)
    return Throw(tuple(terms), rest)


def _number(digits: str) -> int:
    if len(digits) > len(str(LARGEST_NUMBER)) or int(digits) > LARGEST_NUMBER:
        raise Refusal(DiceCode.NUMBER_TOO_LARGE, "text", limit=LARGEST_NUMBER)
    return int(digits)


def _pool(found: re.Match[str]) -> Pool:
    count = _number(found["count"] or "1")
    sides = None if found["sides"] in "fF" else _number(found["sides"].replace("%", "100"))
    keep = count if found["keep"] is None else _number(found["keep"] or "1")
    if not count:
        raise Refusal(DiceCode.TOO_MANY_DICE, "text", limit=MOST_DICE)
    if sides is not None and not 2 <= sides <= MOST_SIDES:
        raise Refusal(DiceCode.BAD_SIDES, "text", limit=MOST_SIDES)
    if not 1 <= keep <= count:
        raise Refusal(DiceCode.BAD_KEEP, "text", count=count)
    return Pool(count, sides, keep, lowest=keep < count and found["end"] in ("l", "L"))
