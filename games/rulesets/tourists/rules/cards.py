"""The cards of the Space·Time Deck, and what beats what."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache


class Suit(StrEnum):
    """One of the five suits. Each is also an Attribute."""

    ROCK = "ROCK"
    PAPER = "PAPER"
    BLADES = "BLADES"
    SERPENT = "SERPENT"
    UNKNOWN = "UNKNOWN"


class Figure(StrEnum):
    """What a suit card depicts. Figures have no order. A GM may add the Mover and the Child."""

    RULER = "RULER"
    DRAGON = "DRAGON"
    TREASURE = "TREASURE"
    SOLDIER = "SOLDIER"
    BUILDER = "BUILDER"
    SEEKER = "SEEKER"
    LOVER = "LOVER"
    SERVANT = "SERVANT"
    HOME = "HOME"
    MOVER = "MOVER"
    CHILD = "CHILD"


SUITS_BEATEN_BY: dict[Suit, tuple[Suit, Suit]] = {
    Suit.ROCK: (Suit.BLADES, Suit.SERPENT),
    Suit.PAPER: (Suit.ROCK, Suit.UNKNOWN),
    Suit.BLADES: (Suit.PAPER, Suit.SERPENT),
    Suit.SERPENT: (Suit.PAPER, Suit.UNKNOWN),
    Suit.UNKNOWN: (Suit.ROCK, Suit.BLADES),
}

ADDED_FIGURES = (Figure.MOVER, Figure.CHILD)
STANDARD_FIGURES = tuple(figure for figure in Figure if figure not in ADDED_FIGURES)
STANDARD_TRIUMPHS = 21
MAX_ADDED_TRIUMPHS = 5
TRIUMPH_NUMBERS = range(1, 100)


@dataclass(frozen=True, slots=True)
class Card:
    """A suit and a figure, or a Triumph's number, or the Excuse.

    The key tells a card from all others in its deck, even from a Triumph of the same number.
    """

    key: str
    suit: Suit | None = None
    figure: Figure | None = None
    triumph: int | None = None

    def __hash__(self) -> int:
        return hash(self.key)

    @property
    def excuse(self) -> bool:
        return self.suit is None and self.triumph is None


@dataclass(frozen=True, slots=True)
class LaidCard:
    """A card as it lies face up: upright or reversed."""

    card: Card
    reversed: bool = False


def suit_card(suit: Suit, figure: Figure) -> Card:
    return Card(f"{suit}-{figure}".lower(), suit=suit, figure=figure)


def triumph(number: int) -> Card:
    """One of the standard Triumphs, I to XXI."""
    if not 1 <= number <= STANDARD_TRIUMPHS:
        raise ValueError(f"The standard deck has no Triumph {number}.")
    return Card(f"triumph-{number}", triumph=number)


def added_triumph(slot: int, number: int) -> Card:
    """The first to fifth added Triumph, with the number that the GM gave it."""
    if not 1 <= slot <= MAX_ADDED_TRIUMPHS:
        raise ValueError(f"A deck has room for {MAX_ADDED_TRIUMPHS} added Triumphs, not {slot}.")
    if number not in TRIUMPH_NUMBERS:
        raise ValueError(f"A Triumph cannot have the number {number}.")
    return Card(f"added-triumph-{slot}", triumph=number)


EXCUSE = Card("excuse")

STANDARD_DECK: tuple[Card, ...] = (
    *(suit_card(suit, figure) for suit in Suit for figure in STANDARD_FIGURES),
    *(triumph(number) for number in range(1, STANDARD_TRIUMPHS + 1)),
    EXCUSE,
)

# The added Triumphs follow on from XXI until a GM numbers them.
ADDABLE_CARDS: tuple[Card, ...] = (
    *(suit_card(suit, figure) for suit in Suit for figure in ADDED_FIGURES),
    *(added_triumph(slot, STANDARD_TRIUMPHS + slot) for slot in range(1, MAX_ADDED_TRIUMPHS + 1)),
)

CARDS_BY_KEY: dict[str, Card] = {card.key: card for card in (*STANDARD_DECK, *ADDABLE_CARDS)}


def is_added(card: Card) -> bool:
    return card.figure in ADDED_FIGURES or card.key.startswith("added-")


def card_for(key: str, number: int | None = None) -> Card:
    """The card with this key, or KeyError. `number` matters only to an added Triumph."""
    card = CARDS_BY_KEY[key]
    if number is not None and card.triumph is not None and is_added(card):
        return added_triumph(card.triumph - STANDARD_TRIUMPHS, number)
    return card


@cache
def suits_that_beat(suit: Suit) -> tuple[Suit, ...]:
    return tuple(other for other in Suit if suit in SUITS_BEATEN_BY[other])


def beats(card: Card, other: Card) -> bool:
    """Whether `card` beats `other`. Which way up either lies makes no difference."""
    if card.triumph is not None:
        return other.suit is not None or (other.triumph is not None and card.triumph > other.triumph)
    return card.suit is not None and other.suit in SUITS_BEATEN_BY[card.suit]
