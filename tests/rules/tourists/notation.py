"""Cards written by their keys, as in `laid("rock-ruler ~triumph-7")`, where a tilde means reversed."""

from games.rulesets.tourists.rules.cards import LaidCard, card_for


def laid(text):
    return [LaidCard(card_for(word.lstrip("~")), word.startswith("~")) for word in text.split()]


def keys(cards):
    return " ".join(card.key for card in cards)
