"""Reads the walls and doors of a Universal VTT map, and finds its rooms. Pure."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from django.utils.translation import gettext, ngettext

from games.core.limits import MAP_CELLS
from games.features.maps.floor_plans import FloorPlanInput
from games.features.maps.fog import rules

if TYPE_CHECKING:
    from shapely.geometry.base import BaseGeometry

Point = tuple[float, float]
Line = list[Point]

_COUNTED: dict[str, Callable[[int], str]] = {
    "line_of_sight": lambda count: ngettext("%d wall", "%d walls", count),
    "objects_line_of_sight": lambda count: ngettext("%d outline of an object", "%d outlines of objects", count),
    "portals": lambda count: ngettext("%d door or window", "%d doors or windows", count),
}
_FARTHEST_CELL = 3 * MAP_CELLS
# Before they are simplified.
_MOST_POINTS_READ = 10 * rules.WALL_POINTS


@dataclass(frozen=True)
class Walls:
    """In cells, from the picture's top left corner."""

    lines: Mapping[str, list[Line]]
    """By the file's key."""
    rooms: list["BaseGeometry"]
    left_behind: list[str]

    def kept(self) -> list[str]:
        counts = [_in_words(key, len(lines)) for key, lines in self.lines.items() if lines]
        rooms = len(self.rooms)
        return [*counts, ngettext("%d room", "%d rooms", rooms) % rooms] if rooms else counts

    def floor_plan(self, cell_size: float) -> FloorPlanInput | None:
        if not any(self.lines.values()):
            return None
        from games.features.maps.fog import rooms

        walls = self.lines["line_of_sight"] + self.lines["objects_line_of_sight"]
        return FloorPlanInput(
            walls=rooms.lines_in_pixels(walls, cell_size),
            doors=rooms.lines_in_pixels(self.lines["portals"], cell_size),
            rooms=list(filter(None, (rooms.room_in_pixels(room, cell_size) for room in self.rooms))),
        )


def read_walls(document: Mapping[str, Any], origin: Point, columns: float, rows: float) -> Walls:
    """What cannot be read, or is over a limit, is listed as left behind. The map is still of use without it."""
    given = {key: items if isinstance(items := document.get(key), list) else [] for key in _COUNTED}
    lines = {key: list(filter(None, (_line(item, origin) for item in items))) for key, items in given.items()}
    left_behind = list(_unread(given, lines))
    if not any(lines.values()):
        return Walls(lines, [], left_behind)
    from games.features.maps.fog import geometry, rooms

    too_many = Walls({}, [], [gettext("the walls and doors, as they are too many or too tangled")])
    if _point_count(lines) > _MOST_POINTS_READ or sum(map(len, lines.values())) > rules.WALL_POINTS:
        return too_many
    lines = {key: list(map(rooms.simplified, each)) for key, each in lines.items()}
    # A pillar or a wagon blocks sight, but does not make a room.
    barriers = lines["line_of_sight"] + lines["portals"]
    if _point_count(lines) > rules.WALL_POINTS or geometry.is_tangled(barriers, rules.WALL_CROSSINGS):
        return too_many
    found = rooms.rooms_between(barriers, columns, rows)
    if len(found) > rules.ROOMS or rooms.point_count(found) > rules.ROOM_POINTS // 2:
        return Walls(lines, [], [*left_behind, gettext("the rooms, as they are too many or too intricate")])
    return Walls(lines, found, left_behind)


def number(value: Any) -> float | None:
    """Some programs write numbers as text."""
    try:
        return float(value) if isinstance(value, float | str) else None
    except ValueError:
        return None


def _unread(given: Mapping[str, list[Any]], lines: Mapping[str, list[Line]]) -> Iterator[str]:
    for key, items in given.items():
        if count := len(items) - len(lines[key]):
            yield gettext("{things} that could not be read").format(things=_in_words(key, count))


def _in_words(key: str, count: int) -> str:
    return _COUNTED[key](count) % count


def _point_count(lines: Mapping[str, list[Line]]) -> int:
    return sum(len(line) for each in lines.values() for line in each)


def _line(item: Any, origin: Point) -> Line | None:
    """A wall is a list of points, and a door has them under `bounds`."""
    given = _field(item, "bounds") if isinstance(item, dict) else item
    if not isinstance(given, list) or len(given) < 2:
        return None
    line = []
    for point in given:
        x, y = number(_field(point, "x")), number(_field(point, "y"))
        if x is None or y is None or not (abs(x - origin[0]) < _FARTHEST_CELL > abs(y - origin[1])):
            return None
        line.append((x - origin[0], y - origin[1]))
    return line


def _field(item: Any, name: str) -> Any:
    return next((value for key, value in item.items() if key.lower() == name), None) if isinstance(item, dict) else None
