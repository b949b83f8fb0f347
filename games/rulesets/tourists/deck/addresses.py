"""Where the built-in pictures are served, relative to the server's own address."""

from zlib import crc32

from games.rulesets.tourists.deck.pictures import frame_of, picture_of, reversed_frame_of
from games.rulesets.tourists.rules.cards import Card, is_added


def picture_url(card: Card) -> str:
    return f"deck/{_file_name(card)}?v={edition(picture_of(card))}"


def frame_url(card: Card) -> str:
    return f"deck/frames/{_file_name(card)}?v={edition(frame_of(card))}"


def reversed_frame_url(card: Card) -> str:
    return f"deck/frames/reversed/{_file_name(card)}?v={edition(reversed_frame_of(card))}"


def edition(picture: str) -> str:
    return f"{crc32(picture.encode()):08x}"


def _file_name(card: Card) -> str:
    return f"{card.key}.{card.triumph}.svg" if card.triumph and is_added(card) else f"{card.key}.svg"
