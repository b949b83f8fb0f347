"""Rows of text from, and to, CSV and .xlsx files as people really save them."""

import csv
import io
import re
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from itertools import islice
from typing import IO, Any

import openpyxl
from openpyxl.styles import Alignment, Font

from games.core.images import MEGABYTE
from games.core.refusals import ErrorCode, Refusal
from games.exchange import zips
from games.exchange.text import decode

MOST_BYTES = 10 * MEGABYTE
MOST_ROWS = 5000
MOST_COLUMNS = 100

_MOST_UNPACKED = 50 * MEGABYTE
_MOST_LINES = 10 * MOST_ROWS
_SEPARATORS = ",;\t|"
# For a list, which has one cell on each line.
_NO_SEPARATOR = "\x1e"
_OTHER_FORMAT = re.compile(r"\s*(%PDF|<[!?a-zA-Z]|\{\s*(\"|$)|\{\\rtf|\[\s*\{)")
# The line under the header of a table in Markdown.
_RULE = re.compile(r":?-{3,}:?")
# What a spreadsheet would run, with any apostrophes that already guard it: one more can then always be taken off.
_FORMULA = re.compile(r"'*[=+\-@]")


class SheetCode(ErrorCode):
    NOT_A_SPREADSHEET = "That is not a CSV or .xlsx file. An older .xls or an .ods must be saved as one of those."
    SPREADSHEET_DAMAGED = "That spreadsheet is damaged or cut short."
    SPREADSHEET_QUOTE_OPEN = "That spreadsheet ends inside a quoted cell that begins in row {row}. Is it cut short?"
    SPREADSHEET_TOO_LARGE = "A spreadsheet may have at most {megabytes} MB, {rows} rows and {columns} columns."


@dataclass(frozen=True)
class Row:
    number: int
    """The row's number, as a spreadsheet program shows it."""
    cells: tuple[str, ...]


@dataclass(frozen=True)
class Sheet:
    rows: list[Row]
    """Those that hold anything, all of one width, without the columns that hold nothing."""
    guessed_encoding: str | None = None


def is_workbook(archive: zips.Zip) -> bool:
    return "xl/workbook.xml" in archive.members


def read(data: bytes) -> Sheet:
    if len(data) > MOST_BYTES:
        raise _too_large()
    if zips.recognises(data):
        return Sheet(_trimmed(_workbook_rows(data)))
    try:
        decoded = decode(data, "strict")
    except UnicodeDecodeError:
        raise Refusal(SheetCode.SPREADSHEET_DAMAGED, "file") from None
    if decoded is None or _OTHER_FORMAT.match(decoded.text):
        raise Refusal(SheetCode.NOT_A_SPREADSHEET, "file")
    return Sheet(_trimmed(_csv_rows(_unwrapped(decoded.text))), decoded.encoding if decoded.is_guess else None)


def _trimmed(raw_rows: Iterable[Sequence[str]]) -> list[Row]:
    rows = []
    for number, raw in enumerate(raw_rows, 1):
        cells = [_unguarded(cell.strip()) for cell in raw]
        while cells and not cells[-1]:
            cells.pop()
        if any(cell and not _RULE.fullmatch(cell) for cell in cells):
            rows.append(Row(number, tuple(cells)))
        if len(rows) > MOST_ROWS or len(cells) > MOST_COLUMNS or (cells and number > _MOST_LINES):
            raise _too_large()
    used = sorted({index for row in rows for index, cell in enumerate(row.cells) if cell})
    return [Row(row.number, tuple(row.cells[i] if i < len(row.cells) else "" for i in used)) for row in rows]


def write_csv(rows: Iterable[Sequence[str]], file: IO[bytes]) -> None:
    text = io.StringIO()
    csv.writer(text).writerows([f"'{cell}" if _FORMULA.match(cell) else cell for cell in row] for row in rows)
    # Without the mark, Excel reads UTF-8 as Windows-1252.
    file.write(text.getvalue().encode("utf-8-sig"))


def write_workbook(rows: Sequence[Sequence[str]], file: IO[bytes]) -> None:
    workbook = openpyxl.Workbook()
    sheet = workbook.worksheets[0]
    for number, row in enumerate(rows, 1):
        for index, text in enumerate(row, 1):
            cell = sheet.cell(number, index, f"'{text}" if text.startswith("'") and _FORMULA.match(text) else text)
            cell.data_type, cell.number_format = "s", "@"
            cell.alignment, cell.font = Alignment(wrap_text=True, vertical="top"), Font(bold=number == 1)
    for letter, column in zip("ABCDEFGHIJKLMNOPQRSTUVWXYZ", zip(*rows, strict=True), strict=False):
        sheet.column_dimensions[letter].width = min(60, 3 + max(map(len, column)))
    sheet.freeze_panes = "A2"
    workbook.save(file)


def _too_large() -> Refusal:
    limits = {"megabytes": MOST_BYTES // MEGABYTE, "rows": MOST_ROWS, "columns": MOST_COLUMNS}
    return Refusal(SheetCode.SPREADSHEET_TOO_LARGE, "file", **limits)


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def _unwrapped(text: str) -> str:
    text = text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    # As it is when copied from a chat.
    fenced = re.fullmatch(r"```\w*\n(.*)\n```", text.strip(), re.DOTALL)
    return fenced[1] if fenced else text


def _csv_rows(text: str) -> list[list[str]]:
    if stated := re.match(r'"?sep=(.)"?\n', text, re.IGNORECASE):
        separator, text = stated[1], text[stated.end() :]
    else:
        separator = max(_SEPARATORS, key=lambda separator: _regularity(text, separator))
        separator = _NO_SEPARATOR if _is_punctuation(text, separator) else separator
    try:
        # The last line is ours. It is swallowed if a quote is left open, as in a file that is cut short.
        *rows, last = islice(_parse(f"{text}\n\x1f", separator), _MOST_LINES * 40)
    except (csv.Error, ValueError):
        raise Refusal(SheetCode.SPREADSHEET_DAMAGED, "file") from None
    if last != ["\x1f"]:
        raise Refusal(SheetCode.SPREADSHEET_QUOTE_OPEN, "file", row=len(rows) + 1)
    return rows


def _parse(text: str, separator: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)


def _regularity(text: str, separator: str) -> tuple[int, int]:
    """How many rows agree on a width above one. Where two separators tie, the one that prose has less of wins."""
    widths: Counter[int] = Counter()
    with suppress(csv.Error):
        widths.update(len(row) for row in islice(_parse(text, separator), 300) if len(row) > 1)
    return max(widths.values(), default=0), ",|;\t".index(separator)


def _is_punctuation(text: str, separator: str) -> bool:
    """In a list, some lines may have a comma or a semicolon, with a space after it as in any prose, or a stray tab."""
    lines = [line for line in text.split("\n", 300)[:300] if line.strip()] or [""]
    parted = [line for line in lines if separator in line]
    in_prose = separator in ",;" and all(line.count(separator) == line.count(f"{separator} ") for line in parted)
    is_stray = 3 * len(parted) <= len(lines) and separator not in lines[0]
    return is_stray or (in_prose and 2 * len(parted) <= len(lines))


def _workbook_rows(data: bytes) -> list[list[str]]:
    if not is_workbook(zips.Zip(io.BytesIO(data), _MOST_UNPACKED)):
        raise Refusal(SheetCode.NOT_A_SPREADSHEET, "file")
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            closing(openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)) as workbook,
        ):
            sheets = [_sheet_rows(sheet) for sheet in workbook.worksheets[:20] if sheet.sheet_state == "visible"]
    except Exception as fault:
        # openpyxl lets through whatever its zip and XML readers raise.
        raise Refusal(SheetCode.SPREADSHEET_DAMAGED, "file") from fault
    # Not always the first: a workbook may open on a page of notes.
    return max(sheets, key=lambda rows: sum(bool(cell) for row in rows for cell in row), default=[])


def _sheet_rows(sheet: Any) -> list[list[str]]:
    # Some programs state a wrong size.
    sheet.reset_dimensions()
    rows = islice(sheet.iter_rows(values_only=True), _MOST_LINES + 1)
    return [[_text(value) for value in row[: MOST_COLUMNS + 1]] for row in rows]


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value).replace("_x000D_", "").replace("\r\n", "\n")
