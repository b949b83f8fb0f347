"""Reads a Universal VTT map (.dd2vtt, .uvtt, .df2vtt): its picture, its grid and its walls. Pure."""

import base64
import json
import math
import re
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext, ngettext

from games.core import images as imaging
from games.core.limits import MAP_CELLS, SMALLEST_CELL
from games.core.phrases import Phrase
from games.core.refusals import ErrorCode, Refusal
from games.exchange.text import decode
from games.features.maps.exchange.walls import Walls, number, read_walls
from games.features.maps.floor_plans import FloorPlanInput
from games.features.maps.rules import BLANK_CELL_SIZE

MOST_BYTES = 100 * imaging.MEGABYTE
MOST_VALUES = 3_000_000
FIRST_UNKNOWN_FORMAT = 2

_TELLTALE = re.compile(r'"(pixels_per_grid|map_size|line_of_sight)"\s*:', re.IGNORECASE)
_BASE64_VARIANTS = str.maketrans("-_", "+/", " \t\r\n=")


class UvttCode(ErrorCode):
    MAP_FILE_TOO_HEAVY = "A map's file may be at most {megabytes} MB, and hold {values} values."
    NOT_A_MAP_FILE = "That is not a Universal VTT map (.dd2vtt, .uvtt or .df2vtt)."
    MAP_FILE_DAMAGED = "That map's file is damaged or cut short, near line {line}, column {column}."
    MAP_FILE_TOO_NEW = "That map is in version {version} of the Universal VTT format, which this server cannot read."
    MAP_FILE_BAD_FIELD = "In that map's file, {name} must be {expected}."


@dataclass(frozen=True)
class VttMap:
    columns: int
    rows: int
    """In cells, counting a part of one as whole."""
    exact_columns: float
    image: bytes | None
    image_size: tuple[int, int] | None
    not_carried_over: tuple[str, ...]
    first_lines: tuple[float, float]
    """How far from the left and from the top the grid's first lines are, in cells."""
    walls: Walls

    def encode_picture(self) -> imaging.Encoded | None:
        """Slow, and the only step that finds damage deep inside the picture."""
        return imaging.encode(self.image, with_tiles=True) if self.image else None

    def cell_size_on(self, picture: imaging.Encoded | None) -> float | None:
        """The picture is cropped to the grid and may have been shrunk, so `pixels_per_grid` need not hold."""
        return max(SMALLEST_CELL, picture.width / self.exact_columns) if picture else None

    def offsets_on(self, picture: imaging.Encoded | None) -> tuple[float, float]:
        """Where the first lines of the grid are. A picture that was cropped inside a cell does not begin on one."""
        cell_size = self.cell_size_on(picture) or 0
        return round(self.first_lines[0] * cell_size, 3), round(self.first_lines[1] * cell_size, 3)

    def floor_plan_on(self, picture: imaging.Encoded | None) -> FloorPlanInput | None:
        return self.walls.floor_plan(self.cell_size_on(picture) or BLANK_CELL_SIZE)

    def preview(self) -> list[str]:
        return [
            gettext("A Universal VTT map of {columns} by {rows} cells.").format(columns=self.columns, rows=self.rows),
            gettext("Picture: {} by {} pixels.").format(*self.image_size)
            if self.image_size
            else gettext("Picture: none, so the map is a blank grid."),
            *(gettext("Kept: {thing}.").format(thing=line) for line in self.walls.kept()),
            *(gettext("Not carried over: {thing}.").format(thing=line) for line in self.not_carried_over),
        ]


def recognises(data: bytes) -> bool:
    """Whether a file is meant to be such a map, whatever it is called and even if it is damaged."""
    return _text_of_map(data) is not None


def _text_of_map(data: bytes) -> str | None:
    decoded = decode(data)
    return decoded.text if decoded and _TELLTALE.search(decoded.text) else None


def ensure_light(length: int) -> None:
    if length > MOST_BYTES:
        raise _too_heavy()


def read(data: bytes) -> VttMap:
    """Raises a Refusal that names the field at fault."""
    ensure_light(len(data))
    document = _object(_parse(data), Phrase("the whole"))
    version = number(document.get("format"))
    if version is not None and version >= FIRST_UNKNOWN_FORMAT:
        raise Refusal(UvttCode.MAP_FILE_TOO_NEW, "format", version=f"{version:g}")
    resolution = _object(document.get("resolution"), "resolution")
    size = _object(resolution.get("map_size"), "resolution.map_size")
    corner = _object(resolution.get("map_origin") or {}, "resolution.map_origin")
    origin = _coordinate(corner, "x"), _coordinate(corner, "y")
    first_lines = -origin[0] % 1, -origin[1] % 1
    columns, rows = _cells(size, "x"), _cells(size, "y")
    image = _image(document.get("image"))
    image_size = imaging.measure(image) if image else None
    walls = read_walls(document, origin, columns, rows)
    left_behind = list(walls.left_behind)
    if isinstance(lights := document.get("lights"), list) and lights:
        left_behind.append(ngettext("%d light", "%d lights", len(lights)) % len(lights))
    if image_size and abs(image_size[1] / image_size[0] * columns - rows) > 0.5:
        left_behind.append(gettext("the number of rows, as the picture has another shape than its grid"))
    return VttMap(
        math.ceil(columns), math.ceil(rows), columns, image, image_size, tuple(left_behind), first_lines, walls
    )


def _parse(data: bytes) -> Any:
    if (text := _text_of_map(data)) is None:
        raise Refusal(UvttCode.NOT_A_MAP_FILE, "file")
    # Each value costs fifty times its bytes in memory, so they are counted before they are made.
    if data.count(b",") + data.count(b"[") + data.count(b"{") > MOST_VALUES:
        raise _too_heavy()
    try:
        return json.loads(text, strict=False, parse_int=float)
    except json.JSONDecodeError as fault:
        raise Refusal(UvttCode.MAP_FILE_DAMAGED, "file", line=fault.lineno, column=fault.colno) from None
    except RecursionError:
        raise Refusal(UvttCode.NOT_A_MAP_FILE, "file") from None


def _object(value: Any, name: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise _bad(name, "an object")
    return {key.lower(): part for key, part in value.items()}


def _cells(size: dict[str, Any], axis: str) -> float:
    cells = number(size.get(axis))
    if cells is None or not 1 <= cells <= MAP_CELLS:
        raise _bad(f"resolution.map_size.{axis}", Phrase("a number from 1 to {most}", most=MAP_CELLS))
    return cells


def _coordinate(corner: dict[str, Any], axis: str) -> float:
    cells = number(corner.get(axis, 0.0))
    if cells is None or not math.isfinite(cells):
        raise _bad(f"resolution.map_origin.{axis}", "a number")
    return cells


def _image(value: Any) -> bytes | None:
    if value is None or value == "":
        return None
    if isinstance(value, str):
        letters = (value.partition(",")[2] if value.startswith("data:") else value).translate(_BASE64_VARIANTS)
        try:
            return base64.b64decode(letters + "=" * (-len(letters) % 4), validate=True) or None
        except ValueError:
            pass
    raise _bad("image", "a picture in base64")


def _bad(name: str, expected: str) -> Refusal:
    return Refusal(UvttCode.MAP_FILE_BAD_FIELD, "file", name=name, expected=expected)


def _too_heavy() -> Refusal:
    return Refusal(UvttCode.MAP_FILE_TOO_HEAVY, "file", megabytes=MOST_BYTES // imaging.MEGABYTE, values=MOST_VALUES)
