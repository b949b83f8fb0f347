"""A floor plan as it comes from outside: in `prepareMap`, or in an archive."""

from collections.abc import Sequence
from typing import Annotated, Any

from games.core.limits import Items, Text
from games.core.refusals import Refusal
from games.engine.shapes import input_shape
from games.features.maps.fog.rules import ROOM_POINTS, ROOMS, WALL_POINTS, FogCode
from games.features.maps.fog.wkt import point_count

WellKnownText = Annotated[str, Text(500_000)]


@input_shape
class FloorPlanInput:
    """Walls, doors and rooms, as a POST to `pictures/uvtt` gives them. All are well-known text, in whole pixels."""

    walls: WellKnownText
    "A MULTILINESTRING, or nothing."
    doors: WellKnownText
    "A MULTILINESTRING, or nothing. Windows are among them."
    rooms: Annotated[list[WellKnownText], Items(0, ROOMS)]
    "A MULTIPOLYGON for each, which `revealMapRoom` reveals."


def check_outline(outline: Any, kind: str, most_points: int, field: str) -> None:
    from games.features.maps.fog import geometry

    if not (isinstance(outline, str) and geometry.is_valid(outline, kind, most_points)):
        raise Refusal(FogCode.BAD_OUTLINE, field, kind=kind, limit=most_points)


def check_floor_plan(walls: str, doors: str, rooms: Sequence[Any], prefix: str = "") -> None:
    for name, lines in (("walls", walls), ("doors", doors)):
        if lines:
            check_outline(lines, "MULTILINESTRING", WALL_POINTS, prefix + name)
    Items(0, ROOMS).clean(list(rooms), f"{prefix}rooms")
    points_left = ROOM_POINTS
    for index, room in enumerate(rooms):
        check_outline(room, "MULTIPOLYGON", points_left, f"{prefix}rooms.{index}")
        points_left -= point_count(room)
