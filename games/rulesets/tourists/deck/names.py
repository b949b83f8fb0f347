"""What a card is called, whatever title a campaign has given it."""

from games.core.languages import translated
from games.core.phrases import Phrase
from games.rulesets.tourists.deck.numerals import roman
from games.rulesets.tourists.rules.cards import Card


def name_of(card: Card) -> str:
    return translated(phrase_for(card))


def phrase_for(card: Card) -> Phrase:
    """A card's name, such as "Ruler of Rock", "Triumph VII" or "Excuse"."""
    if card.suit and card.figure:
        return Phrase(f"{{figure}} of {card.suit.title()}", figure=Phrase(card.figure.title()))
    return Phrase("Triumph {numeral}", numeral=roman(card.triumph)) if card.triumph else Phrase("Excuse")
