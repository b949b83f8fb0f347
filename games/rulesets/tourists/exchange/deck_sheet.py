"""Turns a matched sheet into cards: this game's own, or another deck's for the oracle. Pure."""

import re
from dataclasses import dataclass, field, replace

from django.utils.translation import gettext

from games.core.languages import sentence_of
from games.core.limits import clean
from games.core.phrases import Phrase
from games.core.refusals import Code, Refusal
from games.exchange.spreadsheets import Row
from games.rulesets.tourists.deck.names import name_of, phrase_for
from games.rulesets.tourists.deck.numerals import roman
from games.rulesets.tourists.exchange.columns import WAYS_UP, DeckFileCode, Match, Use, plain
from games.rulesets.tourists.limits import CARDS_IN_AN_ORACLE_DECK, CardReading, CardTitle
from games.rulesets.tourists.rules import cards
from games.rulesets.tourists.rules.cards import Card, Figure, Suit

_NUMBERS = {text: n for n in cards.TRIUMPH_NUMBERS for text in (str(n), f"{n:02}", f"{n} 0", roman(n).lower())}


@dataclass(frozen=True)
class SheetCard:
    row: int
    card: Card | None
    """None in another deck."""
    title: str
    upright: str
    reversed: str
    picture: str

    def describe(self) -> str:
        name = ": ".join(filter(None, (name_of(self.card) if self.card else "", self.title)))
        ways = ((gettext("upright: {text}"), self.upright), (gettext("reversed: {text}"), self.reversed))
        readings = (way.format(text=text) for way, text in ways if text)
        return " ".join(" | ".join((name, *readings)).split())


@dataclass
class DeckSheet:
    is_ours: bool
    cards: list[SheetCard]
    left_behind: list[str] = field(default_factory=list)


def row_fault(row: int, column: str, problem: str) -> Refusal:
    return Refusal(DeckFileCode.DECK_ROW_FAULT, "file", row=row, column=column, problem=problem)


def read_cards(found: Match) -> DeckSheet:
    if not found.rows:
        raise Refusal(DeckFileCode.DECK_FILE_EMPTY, "file")
    known = [_identify(found, row) for row in found.rows]
    is_ours = 2 * sum(card is not None for card in known) >= len(known)
    if not is_ours and Use.TITLE not in found.uses:
        raise Refusal(DeckFileCode.DECK_NEEDS_TITLES, "columns")
    read = [_words(found, row, card if is_ours else None, is_ours) for row, card in zip(found.rows, known, strict=True)]
    if Use.WAY_UP in found.uses:
        read = _pair(found, read)
    if len(read) > CARDS_IN_AN_ORACLE_DECK:
        raise Refusal(Code.LIMIT_REACHED, "file", limit=CARDS_IN_AN_ORACLE_DECK, things="cards in a deck")
    unused = {Use.NOTHING} if is_ours else {Use.NOTHING, Use.SUIT, Use.FIGURE, Use.TRIUMPH}
    skipped = [name for name, use in zip(found.names, found.uses, strict=True) if use in unused]
    left_behind = [gettext("what stands above the table, in row {row}").format(row=row.number) for row in found.above]
    return DeckSheet(is_ours, _each_once(read) if is_ours else read, left_behind + skipped)


def _identify(found: Match, row: Row) -> Card | None:
    suit, figure, triumph = (plain(found.cell(row, use)) for use in (Use.SUIT, Use.FIGURE, Use.TRIUMPH))
    named = [suit, figure, triumph] if suit or figure or triumph else [plain(found.cell(row, Use.TITLE))]
    if {"excuse", "the excuse"} & set(named):
        return cards.EXCUSE
    if suit.upper() in Suit.__members__ and figure.upper() in Figure.__members__:
        return cards.suit_card(Suit(suit.upper()), Figure(figure.upper()))
    number = _NUMBERS.get(triumph or (figure if suit else ""))
    if number is None or suit not in ("", "triumph", "triumphs"):
        return None
    if slot := re.fullmatch("added ([1-5])", figure):
        return cards.added_triumph(int(slot[1]), number)
    # One beyond XXI gets its slot once all the rows are known.
    return cards.triumph(number) if number <= cards.STANDARD_TRIUMPHS else Card("", triumph=number)


def _words(found: Match, row: Row, card: Card | None, is_ours: bool) -> SheetCard:
    def text(use: Use, hint: object) -> str:
        try:
            cleaned: str = clean(found.cell(row, use), hint, "file")
        except Refusal as refusal:
            raise row_fault(row.number, found.name_of(use), sentence_of(refusal)) from None
        return cleaned

    if is_ours and card is None:
        given = " ".join(filter(None, (found.cell(row, use) for use in (Use.SUIT, Use.FIGURE, Use.TRIUMPH))))
        problem = Phrase(
            "“{given}” is no card of this deck. Give a suit and a figure, a Triumph’s number, or Excuse.",
            given=given[:80],
        )
        raise row_fault(row.number, Phrase("the card"), problem)
    title = text(Use.TITLE, CardTitle)
    if not is_ours and not title:
        raise row_fault(row.number, found.name_of(Use.TITLE), "a card needs a title.")
    readings = text(Use.UPRIGHT, CardReading), text(Use.REVERSED, CardReading)
    return SheetCard(row.number, card, title, *readings, found.cell(row, Use.PICTURE))


def _pair(found: Match, sides: list[SheetCard]) -> list[SheetCard]:
    """One card of each two rows. Unless the sheet says which is which in words, the first kind is upright."""
    ways = [plain(found.cell(row, Use.WAY_UP)) for row in found.rows]
    upright = next((way for way in ("0", "false", "no") if way in ways), ways[0])
    paired: dict[object, SheetCard] = {}
    seen: dict[tuple[object, bool], int] = {}
    for side, way in zip(sides, ways, strict=True):
        key, is_reversed = side.card or side.title, WAYS_UP.get(way, way != upright)
        if (earlier := seen.setdefault((key, is_reversed), side.row)) != side.row:
            raise row_fault(
                side.row, found.name_of(Use.WAY_UP), Phrase("row {row} has this card, this way up.", row=earlier)
            )
        card = paired.get(key) or replace(side, upright="", reversed="")
        reading = side.upright or side.reversed
        paired[key] = replace(card, reversed=reading) if is_reversed else replace(card, upright=reading)
    return list(paired.values())


def _each_once(read: list[SheetCard]) -> list[SheetCard]:
    taken = {line.card.key for line in read if line.card}
    slots = (slot for slot in range(1, cards.MAX_ADDED_TRIUMPHS + 1) if cards.added_triumph(slot, 1).key not in taken)
    rows: dict[str, SheetCard] = {}
    for line in read:
        assert line.card is not None
        card = line.card
        if not card.key and card.triumph:
            if (slot := next(slots, None)) is None:
                raise row_fault(line.row, Phrase("the card"), "a deck has room for five Triumphs beyond XXI.")
            card = cards.added_triumph(slot, card.triumph)
        if card.key in rows:
            raise row_fault(
                line.row,
                Phrase("the card"),
                Phrase("{card} is in row {row} too.", card=phrase_for(card), row=rows[card.key].row),
            )
        rows[card.key] = replace(line, card=card)
    return list(rows.values())
