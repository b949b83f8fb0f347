"""The deck, for anyone: its faces, what beats what, and the ladder."""

from typing import Self

from games.api.context import Context
from games.api.schema.fields import query
from games.engine.shapes import shape
from games.rulesets.tourists.deck.addresses import picture_url, reversed_frame_url
from games.rulesets.tourists.deck.faces import face_for
from games.rulesets.tourists.deck.names import name_of
from games.rulesets.tourists.rules import cards, ladder
from games.rulesets.tourists.rules.cards import Figure, Suit


@shape
class CardFace:
    """A card's words and picture. They are prompts for the story, and have no effect on the numbers."""

    key: str
    "Its unique key in its deck, such as `rock-ruler`, `triumph-7` or `excuse`."
    suit: Suit | None
    "Null for a Triumph or the Excuse."
    figure: Figure | None
    "Null for a Triumph or the Excuse."
    triumph: int | None
    "A Triumph's number."
    excuse: bool
    "Whether it is the Excuse."
    added: bool
    "Whether it is one that a GM adds to the standard 67."
    edited: bool
    "Whether a campaign's GM has changed its words or picture."
    name: str
    "What it is, as in Ruler of Rock or Triumph VII."
    title: str
    "Its own title, which a GM may change."
    upright_reading: str
    "The prompt when it lies upright."
    reversed_reading: str
    "The prompt when it lies reversed."
    picture_url: str
    "Its picture, relative to the server's address. A built-in one is an SVG, 5 wide by 7 high, with no text."
    frame_url: str | None
    "With a GM's own picture: an SVG to lay over it, with the border and the suit's sign or Triumph's numeral."
    reversed_frame_url: str | None
    "For a Triumph: the frame to lay over its picture before turning both upside down, so that the numeral is upright."

    @classmethod
    def built_in(cls, card: cards.Card) -> Self:
        face = face_for(card.key)
        return cls(
            key=card.key,
            suit=card.suit,
            figure=card.figure,
            triumph=card.triumph,
            excuse=card.excuse,
            added=cards.is_added(card),
            edited=False,
            name=name_of(card),
            title=face.title,
            upright_reading=face.upright,
            reversed_reading=face.reversed,
            picture_url=picture_url(card),
            frame_url=None,
            reversed_frame_url=reversed_frame_url(card) if card.triumph else None,
        )


@shape
class SuitRule:
    """What a suit beats. A Triumph beats them all, and every lower Triumph."""

    suit: Suit
    "The suit."
    beats: list[Suit]
    "The two suits that it beats."
    beaten_by: list[Suit]
    "The two suits that beat it."


@shape
class Rung:
    """A step of the ladder that Attributes and Ranks share."""

    value: int
    "From 0 to 9."
    word: str
    "Its name, from Mediocre to Mythic."


@query
def standard_deck(context: Context) -> list[CardFace]:
    """The 67 cards of N-Dimensional Tourists, with their built-in words and pictures. Needs no sign-in."""
    return [CardFace.built_in(card) for card in cards.STANDARD_DECK]


@query
def addable_cards(context: Context) -> list[CardFace]:
    """The 15 cards that a GM may add. The Triumphs are XXII to XXVI until numbered. Needs no sign-in."""
    return [CardFace.built_in(card) for card in cards.ADDABLE_CARDS]


@query
def suit_rules(context: Context) -> list[SuitRule]:
    """What beats what. Needs no sign-in."""
    return [
        SuitRule(suit=suit, beats=list(beaten), beaten_by=list(cards.suits_that_beat(suit)))
        for suit, beaten in cards.SUITS_BEATEN_BY.items()
    ]


@query
def attribute_ladder(context: Context) -> list[Rung]:
    """The words for Attributes and Ranks in N-Dimensional Tourists. Needs no sign-in."""
    return [Rung(value=value, word=ladder.word_for(value)) for value in ladder.LADDER]
