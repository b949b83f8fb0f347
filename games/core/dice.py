"""Dice notation, for throws outside the rules: `2d6+1`, `d%`, `4dF`, `4d6kh3`. Pure."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from games.core.refusals import ErrorCode, Refusal

MOST_DICE = 100
MOST_SIDES = 1000
MOST_TERMS = 20
LARGEST_NUMBER = 1_000_000

# What phone keyboards and word processors write for a sign or a `d`, and characters of no width. One for one, so that
# a place in the plain line is the same place in the line as typed.
_PLAIN = str.maketrans(
    dict.fromkeys("‐‑‒–—―−﹣－➖", "-")
    | dict.fromkeys("＋﹢➕", "+")
    | dict.fromkeys("ｄＤ", "d")
    | dict.fromkeys("\u200b\u200c\u200d\u200e\u200f\u2060\ufe0f\ufeff", " ")
)
_TERM = re.compile(
    r"\s*(?P<sign>[-+]?)\s*"
    r"(?:(?P<count>\d*)d(?P<sides>\d+|%|f)(?:(?P<select>k[hl]?|d[hl]?(?=\d)|d[hl])(?P<selected>\d*))?|(?P<number>\d+))"
    r"(?=[-+\s(\[#\"“«]|[,;:.](?!\d)|$)",
    re.IGNORECASE,
)
_SEPARATOR = re.compile(r"\s*(?:[,;:.]+|[–—](?=\s+[^\W\d]))?\s*")
_ADVANTAGE = re.compile(r"(?:with\s+)?(?:adv(?:antage)?|(?P<worse>dis(?:adv(?:antage)?)?))(?![\w'’-])", re.IGNORECASE)
_BRACKETED = re.compile(r"\(([^()]*)\)|\[([^\[\]]*)\]")
_QUOTED = re.compile(r"#(.*)|[\"“«]([^\"”»]*)[\"”»]", re.DOTALL)
# Taken as the reason, these would leave out of the total what was plainly meant to be in it.
_OPENS_WITH_NOTATION = re.compile(
    r"""[(\[\s]*(?:
        [-+*/×✖÷^!<>=≤≥%±¼-¾²³¹] | \d+(?!\w) | \d*d[\d%]
        | (?:x|[kd][hl]?|r[aor]?|i?e|p[hl]?|[bfmtw]|c[sf]|m[ai][nx]?|times|plus|minus|moins|fois)\s*[<>=]*\s*\d+(?!\w)
        | \d+(?:[xwк]\d*)(?!\w) | (?:[kd][hl]|x|k|s[ad]|explod(?:e|es|ing))(?![\w'’-])
    )""",
    re.IGNORECASE | re.VERBOSE,
)
_HOLDS_NOTATION = re.compile(
    r"""(?:[+*×]|(?<!\w)-)\s*\d+(?!\w) | (?<!\w)\d*d(?:\d|%) | (?<!\w)\d+df(?!\w) | [<>≤≥]=?\s*\d
    | (?<!\w)(?:
        [kd][hl]\d+ | (?:plus|minus|moins)\s+\d+ | (?:dis)?adv | dis\W*$ | (?:with|at|avec)\s+(?:dis|dés)?ad?vantage
        | (?:drop|keep)\s+(?:the\s+)?(?:lowest|highest|best|worst|\d+) | re-?roll\s+(?:\d+s?|ones)
    )(?!\w) | ^\W*(?:dis|dés)?ad?vantage(?!\w)""",
    re.IGNORECASE | re.VERBOSE,
)


class DiceCode(ErrorCode):
    BAD_DICE = "That is not a throw that the table knows, at “{rest}”. Write it like 2d6+1."
    NOTATION_IN_REASON = (
        "“{rest}” looks like part of the throw. Write the whole throw first, as in 2d20kh1+3, or put # before a reason."
    )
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


_D20 = Pool(count=1, sides=20, keep=1)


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
    """A formula, and then any words on what it is for. What looks like notation is honoured or refused."""
    plain = line.translate(_PLAIN)
    terms: list[Term] = []
    done = 0
    while (found := _TERM.match(plain, done)) and (found["sign"] or not terms):
        terms.append(Term(found["sign"] == "-", _number(found["number"]) if found["number"] else _pool(found)))
        done = found.end()
    if not terms and line.strip():
        raise Refusal(DiceCode.BAD_DICE, "text", rest=line.strip()[:20])
    rest = _after_separator(line[done:])
    if (advantage := _ADVANTAGE.match(rest)) and terms[0] == Term(False, _D20):
        terms[0] = Term(False, replace(_D20, count=2, lowest=bool(advantage["worse"])))
        rest = _after_separator(rest[advantage.end() :])
    reason = _reason(rest)
    dice = sum(term.what.count for term in terms if isinstance(term.what, Pool))
    if not dice:
        raise Refusal(DiceCode.NO_DICE, "text")
    if dice > MOST_DICE:
        raise Refusal(DiceCode.TOO_MANY_DICE, "text", limit=MOST_DICE)
    if len(terms) > MOST_TERMS:
        raise Refusal(DiceCode.TOO_MANY_TERMS, "text", limit=MOST_TERMS)
    return Throw(tuple(terms), reason)


def _after_separator(text: str) -> str:
    return _SEPARATOR.sub("", text, count=1).strip()


def _reason(rest: str) -> str:
    """After `#` or in quotes, anything is a reason."""
    if quoted := _QUOTED.fullmatch(rest):
        return (quoted[1] or quoted[2] or "").strip()
    plain = rest.translate(_PLAIN)
    if _OPENS_WITH_NOTATION.match(plain):
        raise Refusal(DiceCode.BAD_DICE, "text", rest=rest[:20])
    if notation := _HOLDS_NOTATION.search(plain):
        raise Refusal(DiceCode.NOTATION_IN_REASON, "text", rest=rest[notation.start() :][:20])
    bracketed = _BRACKETED.fullmatch(rest)
    return (bracketed[1] or bracketed[2] or "").strip() if bracketed else rest


def _number(digits: str) -> int:
    if len(digits) > len(str(LARGEST_NUMBER)) or int(digits) > LARGEST_NUMBER:
        raise Refusal(DiceCode.NUMBER_TOO_LARGE, "text", limit=LARGEST_NUMBER)
    return int(digits)


def _pool(found: re.Match[str]) -> Pool:
    count = _number(found["count"] or "1")
    sides = None if found["sides"] in "fF" else _number(found["sides"].replace("%", "100"))
    select = (found["select"] or "").lower()
    selected = _number(found["selected"] or "1") if select else count
    keep = count - selected if select.startswith("d") else selected
    if not count:
        raise Refusal(DiceCode.TOO_MANY_DICE, "text", limit=MOST_DICE)
    if sides is not None and not 2 <= sides <= MOST_SIDES:
        raise Refusal(DiceCode.BAD_SIDES, "text", limit=MOST_SIDES)
    if not 1 <= keep <= count:
        raise Refusal(DiceCode.BAD_KEEP, "text", count=count)
    return Pool(count, sides, keep, lowest=keep < count and select in ("kl", "dh"))
