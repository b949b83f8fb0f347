"""Fog: covering a map, and revealing it a shape or a room at a time. None of it is logged."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated

from games.core.limits import Between, Items
from games.core.refusals import Refusal, refuse_any
from games.engine.moves import By, Move, command
from games.engine.shapes import ID
from games.features.maps import entities, rules
from games.features.maps.commands.drawings import MapPointInput
from games.features.maps.commands.maps import Coordinate, known_map, map_at_hand
from games.features.maps.fog import rules as fog_rules
from games.features.maps.fog.rules import FogCode
from games.features.maps.fog.tiling import OVERLAP, Corner
from games.features.maps.fog.wkt import point_count
from games.features.maps.revealed import FLOOR_PLANS, FOG_TILES, tiling_of
from games.models import FogChange, FogTile, Map
from games.models.fog import tile_key

if TYPE_CHECKING:
    from shapely.geometry.base import BaseGeometry

Points = Annotated[list[MapPointInput], Items(1, fog_rules.POINTS_PER_SHAPE)]
BrushWidth = Annotated[float, Between(2, rules.LONGEST_SIDE)]

_POINTS_OF_A_POLYGON = Items(3, fog_rules.POINTS_PER_SHAPE)


@command(By.GM, answers=entities.Map)
def fog_map(move: Move, *, map_id: ID) -> str:
    """Cover all of a map with fog. From then on, players are sent only what is revealed.

    Args:
        map_id: The map.
    """
    on = known_map(move, map_id)
    if on.fogged:
        on = map_at_hand(move, map_id)
        _change(move, on, dict.fromkeys(_outlines_of(move, on), ""))
    else:
        # This first covering cannot be undone: one undo too many would show the whole map.
        on.save_changes(fog_tile_side=rules.fog_tile_side(on))
    return map_id


@command(By.GM, answers=entities.Map)
def unfog_map(move: Move, *, map_id: ID) -> str:
    """Remove a map's fog, and forget what was revealed. Whenever the map is shown, players get all of it.

    Args:
        map_id: The map.
    """
    on = _fogged_map(move, map_id)
    on.fog_tiles.all().delete()
    on.fog_changes.all().delete()
    on.save_changes(fog_tile_side=None)
    return map_id


@command(By.GM, answers=entities.Map)
def reveal_map_area(move: Move, *, map_id: ID, points: Points, brush_width: BrushWidth | None = None) -> str:
    """Reveal a part of a fogged map.

    Args:
        map_id: The map.
        points: A polygon's three or more corners. If it crosses itself, all that it goes round is revealed.
        brush_width: Makes `points` the path of a round brush that is this many of the map's pixels wide.
    """
    on = _fogged_map(move, map_id)
    _paint(move, on, _shape(on, points, brush_width), revealing=True)
    return map_id


@command(By.GM, answers=entities.Map)
def cover_map_area(move: Move, *, map_id: ID, points: Points, brush_width: BrushWidth | None = None) -> str:
    """Cover a part of a fogged map again. What players were sent before cannot be taken back.

    Args:
        map_id: The map.
        points: A polygon's three or more corners. If it crosses itself, all that it goes round is covered.
        brush_width: Makes `points` the path of a round brush that is this many of the map's pixels wide.
    """
    on = _fogged_map(move, map_id)
    _paint(move, on, _shape(on, points, brush_width), revealing=False)
    return map_id


@command(By.GM, answers=entities.Map)
def reveal_map_room(move: Move, *, map_id: ID, x: Coordinate, y: Coordinate) -> str:
    """Reveal the room that a point is in, on a fogged map that has a `FloorPlan`.

    Args:
        map_id: The map.
        x: From the left.
        y: From the top.
    """
    on = _fogged_map(move, map_id)
    _paint(move, on, _room(move, on, x, y), revealing=True)
    return map_id


@command(By.GM, answers=entities.Map)
def cover_map_room(move: Move, *, map_id: ID, x: Coordinate, y: Coordinate) -> str:
    """Cover the room that a point is in, on a fogged map that has a `FloorPlan`.

    Args:
        map_id: The map.
        x: From the left.
        y: From the top.
    """
    on = _fogged_map(move, map_id)
    _paint(move, on, _room(move, on, x, y), revealing=False)
    return map_id


@command(By.GM, answers=entities.Map)
def undo_fog_change(move: Move, *, map_id: ID) -> str:
    """Undo the last reveal or cover on a map. A campaign keeps its last 50.

    Args:
        map_id: The map.
    """
    on = _fogged_map(move, map_id)
    last = on.fog_changes.last()
    if last is None:
        raise Refusal(FogCode.NO_FOG_TO_UNDO, "map_id")
    _store(move, on, {(left, top): outline for left, top, outline in last.replaced})
    last.delete()
    return map_id


def _fogged_map(move: Move, map_id: str) -> Map:
    on = map_at_hand(move, map_id)
    if not on.fogged:
        raise Refusal(FogCode.MAP_NOT_FOGGED, "map_id")
    return on


def _outlines_of(move: Move, on: Map) -> dict[Corner, str]:
    tiles = move.table[FOG_TILES]
    return dict(zip(tiles.values_of("corner", map_id=on.id), tiles.values_of("revealed", map_id=on.id), strict=True))


def _shape(on: Map, points: list[MapPointInput], brush_width: float | None) -> "BaseGeometry":
    from games.features.maps.fog import geometry

    if brush_width is None:
        _POINTS_OF_A_POLYGON.clean(points, "points")
    refuse_any(*(rules.off_the_map(on, point.x, point.y, f"points.{index}") for index, point in enumerate(points)))
    return geometry.shape_from([(point.x, point.y) for point in points], brush_width)


def _room(move: Move, on: Map, x: float, y: float) -> "BaseGeometry":
    from games.features.maps.fog import rooms

    refuse_any(rules.off_the_map(on, x, y))
    room = rooms.room_at([room for plan in move.table[FLOOR_PLANS].where(map_id=on.id) for room in plan.rooms], x, y)
    if room is None:
        raise Refusal(FogCode.NO_ROOM_THERE, "x")
    return room


def _paint(move: Move, on: Map, shape: "BaseGeometry", *, revealing: bool) -> None:
    from games.features.maps.fog import geometry

    tiling, before = tiling_of(on), _outlines_of(move, on)
    after = {
        corner: geometry.changed(before.get(corner, ""), shape, tiling.bounds_of(corner, OVERLAP), revealing=revealing)
        for corner in tiling.corners_in(shape.bounds, OVERLAP)
    }
    counts = [point_count(outline) for outline in (before | after).values()]
    if max(counts) > fog_rules.POINTS_PER_TILE or sum(counts) > fog_rules.POINTS_PER_MAP:
        raise Refusal(FogCode.FOG_TOO_DETAILED)
    _change(move, on, {corner: outline for corner, outline in after.items() if outline != before.get(corner, "")})


def _change(move: Move, on: Map, outlines: Mapping[Corner, str]) -> None:
    """One that changes nothing is not kept, so that every undo does something."""
    if not outlines:
        return
    before = _outlines_of(move, on)
    replaced = [[*corner, before.get(corner, "")] for corner in outlines]
    FogChange.objects.create(campaign=move.campaign, map=on, replaced=replaced)
    kept = FogChange.objects.filter(campaign=move.campaign).reverse()
    if too_old := list(kept.values_list("pk", flat=True)[fog_rules.UNDO_STEPS :]):
        FogChange.objects.filter(pk__in=too_old).delete()
    _store(move, on, outlines)


def _store(move: Move, on: Map, outlines: Mapping[Corner, str]) -> None:
    tiles, new, emptied = move.table[FOG_TILES], [], []
    for (left, top), outline in outlines.items():
        if (tile := tiles.get(tile_key(on.id, left, top))) is None:
            new.append(FogTile(campaign_id=on.campaign_id, map=on, left=left, top=top, revealed=outline))
        elif outline:
            tile.save_changes(revealed=outline)
        else:
            emptied.append(tile.id)
    if new:
        FogTile.objects.bulk_create(new)
    if emptied:
        FogTile.objects.filter(pk__in=emptied).delete()
