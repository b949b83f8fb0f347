"""Outlines are stored as well-known text (WKT) in whole pixels. This reads what it can of that without shapely."""

import re

_POINTS = r"\(-?\d{1,7} -?\d{1,7}(?:, -?\d{1,7} -?\d{1,7})++\)"
_LINES = rf"\({_POINTS}(?:, {_POINTS})*+\)"
_FORMS = {
    "MULTILINESTRING": re.compile(rf"MULTILINESTRING {_LINES}", re.ASCII),
    "MULTIPOLYGON": re.compile(rf"MULTIPOLYGON \({_LINES}(?:, {_LINES})*+\)", re.ASCII),
}
_INNERMOST = re.compile(r"\(([^()]+)\)")


def has_form(text: str, kind: str) -> bool:
    """Checked before GEOS reads anything from outside, since its parser takes far more and has no limit on nesting."""
    return bool(_FORMS[kind].fullmatch(text))


def point_count(text: str) -> int:
    return text.count(",") + 1 if text else 0


def svg_path(text: str) -> str:
    """A polygon's rings repeat their first point, so the path needs no `Z`."""
    return "".join(f"M{points.replace(', ', ' ')}" for points in _INNERMOST.findall(text))


def first_line(text: str) -> str:
    """As an SVG polyline has its points."""
    points: str = _INNERMOST.findall(text)[0]
    return " ".join(point.replace(" ", ",") for point in points.split(", "))
