"""What the fog hides from the players. Each answer reads only the tiles that it is about."""

import re
from collections.abc import Iterable
from operator import attrgetter
from typing import TYPE_CHECKING

from games.engine.table.rows import RowSet
from games.engine.table.state import TableState
from games.features.maps.fog.tiling import Tiling
from games.features.maps.in_use import MAPS_IN_USE
from games.models import Drawing, FloorPlan, FogChange, FogTile, Map
from games.models.fog import digest_of, tile_key

if TYPE_CHECKING:
    from games.features.maps.fog.clipping import Clipped

_POINT = re.compile(r"(\d{1,6}),(\d{1,6})", re.ASCII)

# Ordered by place, so that the order in which they were revealed does not show.
FOG_TILES = RowSet(FogTile, under={"map_id": MAPS_IN_USE}, key="key", order=attrgetter("map_id", "top", "left"))
FOG_CHANGES = RowSet(FogChange, under={"map_id": MAPS_IN_USE}, defer=["replaced"])
FLOOR_PLANS = RowSet(FloorPlan, under={"map_id": MAPS_IN_USE})


def tiling_of(on: Map) -> Tiling:
    assert on.fog_tile_side
    return Tiling(on.width, on.height, on.fog_tile_side)


def is_under_fog(table: TableState, on: Map, x: float, y: float) -> bool:
    if not on.fogged:
        return False
    tile = table[FOG_TILES].get(tile_key(on.id, *tiling_of(on).corner_at(x, y)))
    if tile is None:
        return True
    from games.features.maps.fog import geometry

    return not geometry.covers(tile.revealed, x, y)


def own_outline(on: Map, tile: FogTile) -> str:
    """What is revealed of a tile, without its overlap."""
    from games.features.maps.fog import geometry

    return geometry.cropped(tile.revealed, tiling_of(on).bounds_of(tile.corner))


def clipped(table: TableState, on: Map, drawing: Drawing) -> "Clipped | None":
    """What the fog leaves of a drawing. None if it hides none of it. A label is at its one point, as a token is."""
    if not on.fogged:
        return None
    from games.features.maps.fog import clipping

    points = tuple((int(x), int(y)) for x, y in _POINT.findall(drawing.points))
    if not points:
        return clipping.Clipped("", "")
    across, down = zip(*points, strict=True)
    corners = tiling_of(on).corners_in((min(across), min(down), max(across), max(down)), margin=1)
    tiles = filter(None, (table[FOG_TILES].get(tile_key(on.id, *corner)) for corner in corners))
    outlines = tuple(own_outline(on, tile) for tile in tiles)
    return clipping.clip(drawing.kind, points, drawing.filled, outlines) if outlines else clipping.Clipped("", "")


def is_wholly_under_fog(table: TableState, on: Map, drawing: Drawing) -> bool:
    return clipped(table, on, drawing) == ("", "")


def fog_digest(tiles: Iterable[FogTile]) -> str:
    """It depends only on what is revealed. A count of changes would tell of those made while the map was secret."""
    return digest_of(" ".join(f"{tile.left},{tile.top},{digest_of(tile.revealed)}" for tile in tiles))
