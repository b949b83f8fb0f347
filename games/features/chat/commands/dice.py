"""Throws outside the rules, as `/roll` makes them in chat."""

from collections.abc import Iterator
from typing import Annotated

from django.utils.translation import gettext

from games.core import dice
from games.core.limits import Text
from games.engine.log.audiences import EVERYONE, only
from games.engine.log.events import Event, LogPart, Mention, PartKind, event, mention, words
from games.engine.log.topics import MECHANICS, TALK
from games.engine.moves import By, Move, command
from games.engine.shapes import shape
from games.features.chat.commands.chat import Listeners, listeners_among


@shape
class LooseDie:
    """One die of a throw outside the rules."""

    value: int
    "What it shows."
    kept: bool
    "Whether it counts."

    def as_part(self) -> LogPart:
        shown = str(self.value).replace("-", "−")
        code = f"{self.value}" if self.kept else f"{self.value}:dropped"
        return LogPart(kind=PartKind.THROW, text=f"[{shown}]" if self.kept else f"({shown})", code=code)


@shape
class ThrowTerm:
    """Dice of one kind, or a plain number."""

    subtracted: bool
    "Whether it is taken from the total."
    thrown: list[LooseDie]
    "In the order thrown. Empty for a number."
    value: int
    "The number, or the sum of the dice that count."


@event("{actor} rolls {formula}[, {reason}]: {working}", topics=TALK | MECHANICS)
class DiceRolled(Event):
    """Someone threw dice outside the rules. It changes nothing at the table."""

    formula: str
    "What was thrown, such as `2d6+1`."
    reason: str
    "What it was for, as plain text."
    throw_terms: list[ThrowTerm]
    "The formula's parts, as they fell."
    total: int
    "The result."
    listeners: list[Mention]
    "The seats that it was whispered to. Empty when the whole table sees it."

    @property
    def working(self) -> tuple[LogPart, ...]:
        total = LogPart(kind=PartKind.NAME, text=str(self.total).replace("-", "−"))
        return (*self._sum(), words(" = "), total)

    def _sum(self) -> Iterator[LogPart]:
        for index, term in enumerate(self.throw_terms):
            if index or term.subtracted:
                yield words(f"{' ' * bool(index)}{'−' if term.subtracted else '+'} ")
            for place, die in enumerate(term.thrown):
                yield from (words(" " * bool(place)), die.as_part())
            yield words("" if term.thrown else str(term.value))

    def sentence(self) -> str:
        whispered = gettext("{actor} rolls {formula} for {listeners} alone[, {reason}]: {working}")
        return whispered if self.listeners else super().sentence()


@command(By.ANY_SEAT)
def roll_dice(move: Move, *, text: Annotated[str, Text(200)], seat_ids: Listeners | None = None) -> None:
    """Throw dice for anything outside the rules. The result is in the payload's `log`.

    Args:
        text: Such as `2d6+1`, `d%`, `4dF`, `4d6kh3` or `d20 adv`, and then what it is for. At most 100 dice.
        seat_ids: Whisper the throw to these seats. Null shows it to the whole table.
    """
    throw = dice.parse(text)
    seats = listeners_among(move, seat_ids) if seat_ids else []
    terms = [_thrown(move, term) for term in throw.terms]
    rolled = DiceRolled(
        formula=throw.formula,
        reason=throw.reason,
        throw_terms=terms,
        total=sum(-term.value if term.subtracted else term.value for term in terms),
        listeners=[mention(seat) for seat in seats],
    )
    move.log(rolled, only(move.seat.id, *(seat.id for seat in seats)) if seats else EVERYONE)


def _thrown(move: Move, term: dice.Term) -> ThrowTerm:
    if isinstance(term.what, int):
        return ThrowTerm(subtracted=term.subtracted, thrown=[], value=term.what)
    thrown = [LooseDie(value=value, kept=kept) for value, kept in term.what.throw(move.chance.die)]
    return ThrowTerm(subtracted=term.subtracted, thrown=thrown, value=sum(die.value for die in thrown if die.kept))
