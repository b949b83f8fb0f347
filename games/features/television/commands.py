"""Steering the embedded views. These moves make no log entry."""

from typing import Annotated

from games.core.limits import Between
from games.core.refusals import Code, Refusal
from games.engine.moves import By, Move, command
from games.engine.shapes import ID
from games.features.maps import rules
from games.features.maps.commands.maps import Coordinate, known_map
from games.models import TelevisionCamera

Side = Annotated[float, Between(1, rules.LONGEST_SIDE)]


@command(By.GM)
def steer_television(move: Move, *, map_id: ID, x: Coordinate, y: Coordinate, width: Side, height: Side) -> None:
    """Have every embedded view show this part of a map, whenever that map is shown. Fog still covers what it covered.

    Args:
        map_id: The map.
        x: The middle of the part, from the left.
        y: The middle of the part, from the top.
        width: The part's width, in the map's pixels.
        height: The part's height.
    """
    row = known_map(move, map_id)
    box = {"x": min(x, row.width), "y": min(y, row.height), "width": width, "height": height}
    TelevisionCamera.objects.update_or_create(campaign=move.campaign, map=row, defaults=box)


@command(By.GM)
def release_television(move: Move, *, map_id: ID) -> None:
    """Let embedded views frame a map by themselves again.

    Args:
        map_id: The map.
    """
    deleted, _ = TelevisionCamera.objects.filter(map=known_map(move, map_id)).delete()
    if not deleted:
        raise Refusal(Code.ALREADY_SO, "map_id")
