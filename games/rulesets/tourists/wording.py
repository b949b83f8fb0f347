"""The words of this game that reach gettext as variables, for `write_messages`."""

from collections.abc import Iterator
from dataclasses import astuple

from games.rulesets.tourists.deck.faces import built_in_faces
from games.rulesets.tourists.deck.numerals import roman
from games.rulesets.tourists.rules import ladder
from games.rulesets.tourists.rules.cards import TRIUMPH_NUMBERS, Figure, Suit
from games.rulesets.tourists.rules.sheet import CreationPrompt


def words() -> Iterator[str]:
    yield from _names()
    for _, face in sorted(built_in_faces().items()):
        yield from astuple(face)


def log_words() -> Iterator[str]:
    """The words that a log entry of any kind may hold, for search."""
    yield from _names()
    yield from ("Excuse", "Triumph {numeral}", *map(roman, TRIUMPH_NUMBERS))


def _names() -> Iterator[str]:
    yield from ladder.WORDS
    yield from (member.title() for member in (*Suit, *Figure))
    yield from (f"{{figure}} of {suit.title()}" for suit in Suit)
    yield from (prompt.lower() for prompt in CreationPrompt)
