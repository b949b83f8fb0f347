"""Rows of text from, and to, CSV and .xlsx files as people really save them."""

import codecs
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

MOST_BYTES = 10 * MEGABYTE
MOST_ROWS = 5000
MOST_COLUMNS = 100

_MOST_UNPACKED = 50 * MEGABYTE
_MOST_LINES = 10 * MOST_ROWS
_SEPARATORS = ",;\t|"
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_BINARY = re.compile("[\x00-\x08\x0e-\x19\x1b-\x1f]")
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
    """As a spreadsheet program shows it."""
    cells: tuple[str, ...]


def is_workbook(archive: zips.Zip) -> bool:
    return "xl/workbook.xml" in archive.members


def read(data: bytes) -> list[Row]:
    """The rows that hold anything, all of one width, without the columns that hold nothing."""
    if len(data) > MOST_BYTES:
        raise _too_large()
    rows = []
    for number, raw in enumerate(_workbook_rows(data) if zips.recognises(data) else _csv_rows(_decode(data)), 1):
        cells = [_unguarded(cell.strip()) for cell in raw]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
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


def _decode(data: bytes) -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8-sig")
    even, odd = data[0:2000:2].count(0), data[1:2000:2].count(0)
    if encoding == "utf-8-sig" and max(even, odd) > 4 * min(even, odd) + 2:
        encoding = "utf-16-le" if odd > even else "utf-16-be"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as fault:
        if encoding != "utf-8-sig" or not data[: fault.start].isascii():
            code = SheetCode.SPREADSHEET_DAMAGED if fault.end >= len(data) - 3 else SheetCode.NOT_A_SPREADSHEET
            raise Refusal(code, "file") from None
        text = data.decode("cp1252", errors="replace")
    if _BINARY.search(text) or re.match(r"\s*(%PDF|<[!?a-zA-Z]|\{\s*\"|\{\\rtf|\[\s*\{)", text):
        raise Refusal(SheetCode.NOT_A_SPREADSHEET, "file")
    text = text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    # As it is when copied from a chat.
    fenced = re.fullmatch(r"```\w*\n(.*)\n```", text.strip(), re.DOTALL)
    return fenced[1] if fenced else text


def _csv_rows(text: str) -> list[list[str]]:
    if stated := re.match(r'"?sep=(.)"?\n', text, re.IGNORECASE):
        separator, text = stated[1], text[stated.end() :]
    else:
        separator = max(_SEPARATORS, key=lambda separator: _regularity(text, separator))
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
