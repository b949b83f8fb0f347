"""Finds the rooms between a map's walls and doors."""

from collections.abc import Sequence

import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from games.features.maps.fog import geometry
from games.features.maps.fog.geometry import Point

# All in cells.
_WIDEST_GAP = 0.3
"""Real walls often do not quite meet."""
_WALL_SHOWN = 0.1
"""A room reaches this far past the middle of its walls, so that the players see them."""
_SMALLEST_ROOM = 0.1
_TOLERANCE = 0.02

Line = Sequence[Point]


def simplified(line: Line) -> list[Point]:
    """A cave's wall is saved with far more points than can be seen."""
    return [(x, y) for x, y in shapely.LineString(line).simplify(_TOLERANCE, preserve_topology=False).coords]


def rooms_between(barriers: Sequence[Line], columns: float, rows: float) -> list[BaseGeometry]:
    """In cells. What lies outside a building is a room too. With nothing enclosed, there are none."""
    whole, half = shapely.box(0, 0, columns, rows), _WIDEST_GAP / 2
    walls = shapely.union_all(shapely.buffer(geometry.segments_of(barriers), half, quad_segs=2))
    floors = [floor for floor in geometry.parts(whole.difference(walls)) if floor.area >= _SMALLEST_ROOM]
    grown = (floor.buffer(half + _WALL_SHOWN, join_style="mitre", mitre_limit=1.5) for floor in floors)
    return [room.simplify(_TOLERANCE).intersection(whole) for room in grown] if len(floors) > 1 else []


def point_count(rooms: Sequence[BaseGeometry]) -> int:
    return sum(map(shapely.count_coordinates, rooms))


def room_in_pixels(room: BaseGeometry, cell_size: float) -> str:
    return geometry.write(geometry.in_whole_pixels(affinity.scale(room, cell_size, cell_size, origin=(0, 0))))


def lines_in_pixels(lines: Sequence[Line], cell_size: float) -> str:
    scaled = ([(round(x * cell_size), round(y * cell_size)) for x, y in line] for line in lines)
    return geometry.write(shapely.MultiLineString([line for line in scaled if len(set(line)) > 1]))


def room_at(rooms: Sequence[str], x: float, y: float) -> BaseGeometry | None:
    """Neighbours overlap along their wall, and there the point goes to the one that it is deeper in."""
    point = shapely.Point(x, y)
    around = [room for room in map(geometry.read, rooms) if room.intersects(point)]
    return max(around, key=lambda room: room.boundary.distance(point), default=None)
