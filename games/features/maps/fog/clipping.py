"""The part of a drawing that is not under the fog. Nothing in the result depends on the points that are."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from games.features.maps.fog import geometry
from games.features.maps.fog.geometry import Point
from games.features.maps.fog.rules import CROSSINGS_PER_SHAPE, CUT_SEGMENTS_PER_DRAWING

_SIDES_OF_AN_ELLIPSE = 72


class Clipped(NamedTuple):
    strokes: str
    fill: str
    """Both are WKT, and both are empty if the whole drawing is under the fog."""


@lru_cache(maxsize=1024)
def clip(kind: str, points: tuple[Point, ...], filled: bool, outlines: tuple[str, ...]) -> Clipped | None:
    """None if all of it is revealed. One that ends on the fog's edge is clipped, like one that goes on under it."""
    revealed = shapely.from_wkb(_united(outlines))
    shapely.prepare(revealed)
    line = _line_of(kind, points, filled)
    if len(set(line)) == 1:
        return None if revealed.intersects(shapely.Point(line[0])) else Clipped("", "")
    has_inside = filled and not geometry.is_tangled([line], CROSSINGS_PER_SHAPE)
    inside = geometry.enclosed_by(line) if has_inside else shapely.MultiPolygon()
    # Only the segments that meet the fog are cut, since an overlay splits a line wherever it crosses itself.
    segments = geometry.segments_of([line])
    clear = shapely.contains_properly(revealed, segments)
    if clear.all() and (inside.is_empty or revealed.covers(inside)):
        return None
    crossing = segments[~clear & shapely.intersects(revealed, segments)]
    if len(crossing) > CUT_SEGMENTS_PER_DRAWING:
        return Clipped("", "")
    pieces = [*segments[clear], *geometry.parts(shapely.MultiLineString(list(crossing)).intersection(revealed))]
    fill = geometry.in_whole_pixels(inside.intersection(revealed)).simplify(0)
    return Clipped(geometry.write(_joined(pieces)), geometry.write(fill))


@lru_cache(maxsize=16)
def _united(outlines: tuple[str, ...]) -> bytes:
    """Long drawings lie on the same tiles."""
    return shapely.to_wkb(shapely.union_all([geometry.read(outline) for outline in outlines]))


def _line_of(kind: str, points: Sequence[Point], filled: bool) -> list[Point]:
    (left, top), (right, bottom) = points[0], points[-1]
    if kind == "BOX":
        return [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
    if kind == "ELLIPSE":
        turns = (math.tau * side / _SIDES_OF_AN_ELLIPSE for side in (*range(_SIDES_OF_AN_ELLIPSE), 0))
        x, y = (left + right) / 2, (top + bottom) / 2
        return [(x + abs(right - x) * math.cos(turn), y + abs(bottom - y) * math.sin(turn)) for turn in turns]
    return [*points, points[0]] if filled else list(points)


def _joined(pieces: Sequence[BaseGeometry]) -> BaseGeometry:
    # Rounded twice, so that the last digits of a crossing, which depend on the hidden end, cannot tip it.
    lines = [np.round(np.round(shapely.get_coordinates(piece), 6)) for piece in pieces if piece.length]
    joined = shapely.line_merge(shapely.normalize(shapely.MultiLineString(lines)))
    return joined.simplify(0, preserve_topology=False)
