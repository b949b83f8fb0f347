"""Guesses what a sheet's columns hold, and whether it has a header. Pure."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from django.utils.translation import gettext

from games.core.refusals import ErrorCode, Refusal
from games.exchange.spreadsheets import Row
from games.rulesets.tourists.rules.cards import Figure, Suit


class DeckFileCode(ErrorCode):
    DECK_FILE_EMPTY = "That spreadsheet holds no cards."
    DECK_COLUMNS_WRONG = "Say what each of the {count} columns holds, using each of these at most once: {uses}."
    DECK_NEEDS_TITLES = "Say which column holds the cards’ titles, or which hold their suits and figures."
    DECK_ROW_FAULT = "In row {row}, {column}: {problem}"
    DECK_ZIP_NEEDS_SHEET = "That zip file must hold exactly one CSV or .xlsx file beside its pictures."


class Use(StrEnum):
    """What a column holds."""

    SUIT = "suit"
    FIGURE = "figure"
    TRIUMPH = "triumph"
    TITLE = "title"
    UPRIGHT = "upright"
    REVERSED = "reversed"
    PICTURE = "picture"
    WAY_UP = "way"
    NOTHING = "skip"


_NAMES = {
    Use.SUIT: "suits?",
    Use.FIGURE: "figures?",
    Use.TRIUMPH: "triumphs?( number)?",
    Use.TITLE: "(card )?(title|name)s?|cards?|titre|nom|carte|titel|karte|carta|nome|nombre|titulo|名称|名稱|牌名",
    Use.UPRIGHT: r"(\w+ )?upright( \w+)?|(meaning|reading) up|meanings?|reading|prompt|endroit|significado|正位",
    Use.REVERSED: r"(\w+ )?(reversed?|inverted)( \w+)?|(meaning|reading) rev|envers|invertid[ao]|umgekehrt|逆位",
    Use.PICTURE: "(picture|image|img|art)( (file|name|url))?|file( ?name)?|url",
    Use.WAY_UP: "direction|orientation|way( up)?",
    Use.NOTHING: "num(ber)?|no|id|index|arcana|element|keywords|description|notes?",
}
_PICTURE = re.compile(r"https?://\S+|.+\.(png|jpe?g|webp|gif|avif|heic)", re.IGNORECASE)
_RESULTS = r"\d{1,3}(?: ?[-–—] ?\d{1,3}|\+)?"
# A spreadsheet program turns a die's results, such as 1-2, into a date.
_DATE = r"\d{1,2}-[a-z]{3}|[a-z]{3}-\d{1,2}|\d{1,4}[-/]\d{1,2}[-/]\d{1,4}( 00:00:00)?"
_NUMBER = re.compile(rf"[\d.,]+(e[+-]?\d+)?|[IVXLC]+|{_RESULTS}[.):]?|{_DATE}", re.IGNORECASE)
_DIE = r"\d{0,2}[dw](?:\d{1,3}|%)"
_OVER_NUMBERS = re.compile(
    rf"(roll )?\(?{_DIE}\)?( roll)?|roll|die|dice|dé|#|n°|no\.?|num(ber)?|id|index", re.IGNORECASE
)
_NUMBERED_LINE = re.compile(rf"({_RESULTS}|{_DIE})[.):]?\s+(?:[-–—] )?(.+)", re.IGNORECASE)
_BULLET = re.compile(r"[-*•–]\s+")
# Unlike "carte" or "art", these are not plausible as the title of a card.
_ONLY_A_HEADING = re.compile("(card )?(title|name)s?|cards?|titre|titel|titulo|名称|名稱|牌名")
_LONGEST_COMPARED = 200
WAYS_UP = {"upright": False, "up": False, "正位": False, "reversed": True, "reverse": True, "down": True, "逆位": True}
_ROWS_ABOVE_A_HEADER = 20


@dataclass
class Match:
    names: list[str]
    uses: list[Use]
    header: Row | None
    rows: list[Row]
    above: list[Row]
    """Titles and notes over the table."""
    questions: list[str] = field(default_factory=list)
    """Guesses that the GM should look at."""

    def cell(self, row: Row, use: Use) -> str:
        return row.cells[self.uses.index(use)] if use in self.uses else ""

    def name_of(self, use: Use) -> str:
        return self.names[self.uses.index(use)]


def plain(text: str) -> str:
    """In lower case, with no accents or punctuation."""
    start = unicodedata.normalize("NFKD", text[:_LONGEST_COMPARED])
    letters = "".join(c for c in start if not unicodedata.combining(c))
    return " ".join(re.sub(r"[\W_]+", " ", re.sub("(?<=[a-z])(?=[A-Z])", " ", letters)).casefold().split())


def match(rows: Sequence[Row], uses: Sequence[str] | None = None, has_header: bool | None = None) -> Match:
    """`uses` and `has_header` are the GM's corrections."""
    if not rows:
        raise Refusal(DeckFileCode.DECK_FILE_EMPTY, "file")
    if len(rows[0].cells) == 1:
        rows = _list_as_table(rows)
    top = rows[:_ROWS_ABOVE_A_HEADER]
    first = _first_of_table(top)
    named = next((index for index in range(len(top)) if _is_header(rows, index, index == first)), None)
    start = first if named is None else named
    guessed = has_header is None and named is None
    if has_header is None:
        has_header = named is not None
    header = rows[start] if has_header else None
    names = [
        (header and header.cells[index]) or gettext("column {number}").format(number=index + 1)
        for index in range(len(rows[0].cells))
    ]
    body = [row for row in rows[start + has_header :] if header is None or row.cells != header.cells]
    found = Match(names, [Use.NOTHING] * len(names), header, body, list(rows[:start]))
    if guessed:
        found.questions.append(
            gettext("No header was recognised, so row {row} is read as a card.").format(row=rows[start].number)
        )
    if uses is None:
        _guess(found)
    else:
        found.uses = _chosen(uses, len(names))
    return found


def _filled(row: Row) -> int:
    return sum(map(bool, row.cells))


def _named(cell: str) -> Use | None:
    name = plain(cell[:60])
    return next((use for use, pattern in _NAMES.items() if re.fullmatch(pattern, name)), None)


def _first_of_table(top: Sequence[Row]) -> int:
    """A title or a note above a table fills one cell. Above a list, it must look like a heading or a comment."""
    is_table = 2 * sum(_filled(row) > 1 for row in top) >= len(top)
    is_above = (
        _filled(row) == 1 if is_table else row.cells[0].startswith("# ") or row.cells[0].endswith(":") for row in top
    )
    return next((index for index, above in enumerate(is_above) if not above), 0)


def _list_as_table(rows: Sequence[Row]) -> list[Row]:
    """A list copied from a book may have a bullet, or the results of a die, before each title."""
    numbered = [_NUMBERED_LINE.fullmatch(row.cells[0]) for row in rows]
    bulleted = [_BULLET.match(row.cells[0]) for row in rows]
    # The first line may be the list's own title.
    if len(rows) > 2 and all(numbered[1:]):
        pairs = (found.groups() if found else (row.cells[0], "") for row, found in zip(rows, numbered, strict=True))
        return [Row(row.number, cells) for row, cells in zip(rows, pairs, strict=True)]
    if len(rows) > 1 and all(bulleted[1:]):
        starts = (found.end() if found else 0 for found in bulleted)
        return [Row(row.number, (row.cells[0][start:],)) for row, start in zip(rows, starts, strict=True)]
    return list(rows)


def _is_header(rows: Sequence[Row], index: int, is_first: bool) -> bool:
    """Further down than the table's first row, a header must be plainer to see."""
    row, below = rows[index], rows[index + 1 : index + 1 + _ROWS_ABOVE_A_HEADER]
    names_titles = any(_ONLY_A_HEADING.fullmatch(plain(cell)) for cell in row.cells)
    if len(row.cells) == 1:
        return names_titles and index < 3
    known = [use for use in map(_named, row.cells) if use]
    # In a sheet with a row for each way up, "Upright" is a value. So one name alone does not make a header.
    if len(known) >= 2 and (names_titles or 2 * len(known) >= _filled(row) - 2):
        return True
    over_numbers = any(
        _OVER_NUMBERS.fullmatch(cell) and 2 * sum(bool(_NUMBER.fullmatch(r.cells[column])) for r in below) >= len(below)
        for column, cell in enumerate(row.cells)
    )
    return is_first and (names_titles or over_numbers or {Use.SUIT, Use.FIGURE} <= set(known))


def _chosen(uses: Sequence[str], count: int) -> list[Use]:
    chosen = [use.strip().lower() for use in uses]
    given = [use for use in chosen if use != Use.NOTHING]
    if len(chosen) != count or len(set(given)) != len(given) or not set(chosen) <= set(Use):
        raise Refusal(DeckFileCode.DECK_COLUMNS_WRONG, "columns", count=count, uses=", ".join(Use))
    return [Use(use) for use in chosen]


def _guess(found: Match) -> None:
    values = [[cell for row in found.rows if (cell := row.cells[index])] for index in range(len(found.names))]
    free = []

    def mostly(index: int, test: Callable[[str], object]) -> bool:
        return 2 * sum(bool(test(value)) for value in values[index]) > len(values[index])

    def take(index: int, use: Use) -> bool:
        if use not in found.uses:
            found.uses[index] = use
        return found.uses[index] is use

    for index, name in enumerate(found.names):
        use = _named(name) if found.header else None
        if use is Use.REVERSED and mostly(
            index, lambda value: plain(value) in ("0", "1", "true", "false", "yes", "no")
        ):
            use = Use.WAY_UP
        if not (use and take(index, use) and use is not Use.NOTHING) and values[index]:
            free.append(index)
    by_content: dict[Use, Callable[[str], object]] = {
        Use.SUIT: lambda value: value.upper() in Suit.__members__,
        Use.FIGURE: lambda value: value.upper() in Figure.__members__,
        Use.WAY_UP: lambda value: plain(value) in WAYS_UP,
        Use.PICTURE: _PICTURE.fullmatch,
    }
    for use, test in by_content.items():
        free = [index for index in free if not (mostly(index, test) and take(index, use))]
    numbers = [index for index in free if mostly(index, _NUMBER.fullmatch)]
    if numbers and Use.FIGURE in found.uses and found.header is None:
        take(numbers[0], Use.TRIUMPH)
    prose = [index for index in free if index not in numbers and not mostly(index, _PICTURE.fullmatch)]
    _guess_words(found, prose, values)


def _guess_words(found: Match, prose: list[int], values: list[list[str]]) -> None:
    # A column of categories, such as a tarot deck's suits, repeats itself. Titles and readings do not.
    prose = [index for index in prose if 3 * len(set(values[index])) > len(values[index])]
    ours = Use.FIGURE in found.uses or Use.TRIUMPH in found.uses
    if ours and found.header:
        return
    if Use.TITLE not in found.uses and prose:
        # Titles hardly ever repeat, except in a sheet with a row for each way up.
        distinct = [index for index in prose if 10 * len(set(values[index])) > 7 * len(found.rows)]
        among = prose if Use.WAY_UP in found.uses else distinct or prose
        shortest = min(among, key=lambda index: sum(map(len, values[index])) / len(values[index]))
        found.uses[shortest] = Use.TITLE
        prose.remove(shortest)
    if Use.UPRIGHT not in found.uses and prose:
        found.uses[prose.pop(0)] = Use.UPRIGHT
        if len(prose) == 1 and found.header is None and Use.WAY_UP not in found.uses:
            found.uses[prose[0]] = Use.REVERSED
            found.questions.append(
                gettext("Is {column} the reversed reading? It is read as that.").format(
                    column=found.name_of(Use.REVERSED)
                )
            )
        elif prose:
            found.questions.append(
                gettext("Several columns could be the reading. {column} is used.").format(
                    column=found.name_of(Use.UPRIGHT)
                )
            )
