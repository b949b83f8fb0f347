"""What a card is called, whatever title a campaign has given it."""

from games.rulesets.tourists.deck.numerals import roman
from games.rulesets.tourists.rules.cards import Card


def name_of(card: Card) -> str:
    """As in "Ruler of Rock", "Triumph VII" or "Excuse"."""
    if card.suit and card.figure:
        return f"{card.figure.title()} of {card.suit.title()}"
    return f"Triumph {roman(card.triumph)}" if card.triumph else "Excuse"
