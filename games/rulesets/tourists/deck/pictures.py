"""Compose a card's picture from the drawn parts under art/.

A part is a top-level group with an id, drawn on a card of 200 by 280. Parts name their colours, as in
fill="ink", so that one emblem serves in every suit; and they may <use> one another.
"""

import re
import tomllib
from functools import cache, lru_cache
from pathlib import Path
from xml.etree import ElementTree

from games.rulesets.tourists.deck.numerals import draw_numeral
from games.rulesets.tourists.rules.cards import Card, Suit

ART = Path(__file__).parent / "art"
COLOUR = re.compile(r'\b(fill|stroke)="(?!none)([a-z]+)"')
REFERENCE = re.compile(r'(?:href="|url\()#([\w-]+)')


@lru_cache(maxsize=256)
def picture_of(card: Card) -> str:
    """The card's picture: an SVG document with no text, script or style, that refers to nothing outside."""
    if card.suit and card.figure:
        suit, figure = card.suit.lower(), card.figure.lower()
        scene = [f"{suit}-sky", "sun", f"{suit}-horizon", figure, f"{suit}-ground", card.key]
    else:
        scene = [card.key]
    return _document(_scene(scene) + _border(_stock(card)) + _index(card), card.suit)


@lru_cache(maxsize=256)
def frame_of(card: Card) -> str:
    """The border and index alone, to lay over a GM's own picture so that it still says what card it is."""
    return _document(_border(_stock(card)) + _index(card), card.suit)


@lru_cache(maxsize=256)
def reversed_frame_of(card: Card) -> str:
    """To lay over a card that lies upside down. Its numeral is turned, or IX would read as XI."""
    return _document(_border(_stock(card)) + _index(card, turned=True), card.suit)


@cache
def picture_of_back() -> str:
    return _document(_scene(["back"]) + _border("cream"))


def _stock(card: Card) -> str:
    return "ink" if card.triumph else "cream"


def _scene(parts: list[str]) -> str:
    uses = "".join(f'<use href="#{part}"/>' for part in parts)
    return f'<g clip-path="url(#window)"><use href="#sky" fill="cream"/>{uses}</g>'


def _border(stock: str) -> str:
    return f'<use href="#border" fill="{stock}"/>'


def _index(card: Card, turned: bool = False) -> str:
    """The top left corner, which says what a card is even in a fanned hand, and which way up it lies."""
    if card.triumph is None:
        sign = (card.suit or "excuse").lower()
        return f'{_tab(60, "cream")}<use href="#{sign}-sign" transform="translate(33 33) scale(1.2)"/>'
    width, numeral = draw_numeral(card.triumph)
    tab = min(max(width + 22, 54), 188)
    # The longest numerals, such as LXXXVIII, are narrowed to fit.
    narrowing = min(1, (tab - 22) / width)
    place = f"translate({4 + (tab - width * narrowing) / 2:.1f} 14) scale({narrowing:.2f} 1.2)"
    if turned:
        place = f"rotate(180 {4 + tab / 2:.1f} 35) {place}"
    return f'{_tab(tab, "ink")}<g fill="cream" transform="{place}">{numeral}</g>'


def _tab(width: int, colour: str) -> str:
    return f'<path fill="{colour}" d="M6 6h{width}v44a16 16 0 0 1-16 16H6z"/>'


def _document(body: str, suit: Suit | None = None) -> str:
    colours = _palettes()["common"] | (_palettes()[suit.lower()] if suit else {})
    drawing = f"<defs>{''.join(_parts()[name] for name in sorted(_needed_by(body)))}</defs>{body}"
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 280" width="200" height="280" '
        'fill="none" stroke-linecap="round" stroke-linejoin="round">'
        + COLOUR.sub(lambda found: f'{found[1]}="{colours[found[2]]}"', drawing)
        + "</svg>"
    )


def _needed_by(markup: str) -> set[str]:
    names = set(REFERENCE.findall(markup))
    return names.union(*(_needed_by(_parts()[name]) for name in names))


@cache
def _parts() -> dict[str, str]:
    parts = {}
    for path in ART.glob("*.svg"):
        for part in ElementTree.parse(path).getroot():
            for element in part.iter():
                element.tag = element.tag.rpartition("}")[2]
                element.text = element.tail = None
            parts[part.attrib["id"]] = ElementTree.tostring(part, encoding="unicode")
    return parts


@cache
def _palettes() -> dict[str, dict[str, str]]:
    return tomllib.loads((ART / "palettes.toml").read_text(encoding="utf-8"))
