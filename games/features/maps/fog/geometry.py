"""What is revealed, as polygons. An outline is WKT, and is empty where nothing is.

Only results are cached. A shapely object is never shared, since GEOS may alter one while another thread reads it.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from games.core.refusals import Refusal
from games.features.maps.fog import wkt
from games.features.maps.fog.rules import CROSSINGS_PER_SHAPE, FogCode
from games.features.maps.fog.tiling import Bounds

Point = tuple[float, float]

_SEGMENTS_AT_ONCE = 20
_SEGMENTS_IN_A_STROKE = 8
_SIDES_IN_A_QUARTER_CIRCLE = 4


def read(outline: str) -> BaseGeometry:
    return shapely.from_wkt(outline) if outline else shapely.MultiPolygon()


def write(shape: BaseGeometry) -> str:
    """The same shape always gives the same text."""
    return "" if shape.is_empty else shapely.to_wkt(shapely.normalize(shape), rounding_precision=0)


def parts(shape: BaseGeometry) -> list[BaseGeometry]:
    return [part for part in shapely.get_parts(shapely.get_parts(shape)) if not part.is_empty]


def area_of(shape: BaseGeometry) -> shapely.MultiPolygon:
    """Without the lines and points that an overlay leaves where shapes only touch."""
    return shapely.MultiPolygon([part for part in parts(shape) if isinstance(part, shapely.Polygon)])


def in_whole_pixels(shape: BaseGeometry) -> shapely.MultiPolygon:
    return area_of(shapely.set_precision(area_of(shape), 1))


def is_valid(outline: str, kind: str, most_points: int) -> bool:
    if wkt.point_count(outline) > most_points or not wkt.has_form(outline, kind):
        return False
    shape = shapely.from_wkt(outline, on_invalid="ignore")
    return shape is not None and bool(shape.is_valid)


def segments_of(lines: Sequence[Sequence[Point]]) -> NDArray[np.object_]:
    ends = [(one, other) for line in lines for one, other in pairwise(line) if one != other]
    return np.asarray(shapely.linestrings(np.array(ends, dtype=float).reshape(-1, 2, 2)))


def is_tangled(lines: Sequence[Sequence[Point]], most_crossings: int) -> bool:
    """An overlay's work grows with the crossings, which can be the square of the points. This stops at the limit."""
    segments, found = segments_of(lines), 0
    tree = shapely.STRtree(segments)
    for first in range(0, len(segments), _SEGMENTS_AT_ONCE):
        found += tree.query(segments[first : first + _SEGMENTS_AT_ONCE], predicate="crosses").shape[1]
        # Each crossing is found from both of its segments.
        if found > 2 * most_crossings:
            return True
    return False


def enclosed_by(points: Sequence[Point]) -> shapely.MultiPolygon:
    """All that the line goes round, even if it crosses itself: both halves of a bow tie, and the middle of a star."""
    return area_of(shapely.make_valid(shapely.Polygon([*points, points[0]]), method="structure"))


def shape_from(points: Sequence[Point], brush_width: float | None) -> shapely.MultiPolygon:
    """A polygon, or the stroke of a round brush."""
    if is_tangled([points if brush_width else [*points, points[0]]], CROSSINGS_PER_SHAPE):
        raise Refusal(FogCode.SHAPE_TOO_TANGLED, "points", limit=CROSSINGS_PER_SHAPE)
    if brush_width:
        # Buffering the whole path at once takes the square of the times that it goes back over itself.
        starts = range(0, max(1, len(points) - 1), _SEGMENTS_IN_A_STROKE)
        runs = (points[start : start + _SEGMENTS_IN_A_STROKE + 1] for start in starts)
        paths = [shapely.LineString([*run, run[-1]]) for run in runs]
        strokes = shapely.buffer(paths, brush_width / 2, quad_segs=_SIDES_IN_A_QUARTER_CIRCLE)
        shape = in_whole_pixels(shapely.union_all(strokes).simplify(1))
    else:
        shape = in_whole_pixels(enclosed_by(points))
    if shape.is_empty:
        raise Refusal(FogCode.SHAPE_HAS_NO_AREA, "points")
    return shape


def changed(outline: str, shape: BaseGeometry, within: Bounds, *, revealing: bool) -> str:
    """A tile's outline, with the part of the shape that is inside those bounds added or taken away."""
    frame = shapely.box(*within)
    if not (revealing or outline) or not shape.intersects(frame):
        return outline
    piece = area_of(shapely.intersection(shape, frame, grid_size=1))
    overlay = shapely.union if revealing else shapely.difference
    # Points along a straight edge would otherwise pile up.
    return write(area_of(overlay(read(outline), piece, grid_size=1).simplify(0)))


@lru_cache(maxsize=1024)
def cropped(outline: str, within: Bounds) -> str:
    return write(area_of(shapely.intersection(read(outline), shapely.box(*within), grid_size=1)))


@lru_cache(maxsize=2048)
def covers(outline: str, x: float, y: float) -> bool:
    """A point on the edge counts."""
    return bool(read(outline).intersects(shapely.Point(x, y)))
