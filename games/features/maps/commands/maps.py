"""Maps: prepared in secret, aligned to their grids, and shown one at a time."""

from typing import Annotated

from django.db.models import Q
from django.db.models.functions import Least

from games.core import limits
from games.core.edit_conflicts import ensure_unchanged
from games.core.limits import Between, Former, Name
from games.core.refusals import Code, Refusal, refuse_any
from games.engine import checks
from games.engine.log.audiences import EVERYONE, GM_ONLY, unless_secret
from games.engine.log.events import Event, Mention, event
from games.engine.log.topics import STORY
from games.engine.moves import By, Move, command
from games.engine.shapes import ID
from games.features.maps import entities, rules
from games.features.maps.floor_plans import FloorPlanInput, check_floor_plan
from games.features.maps.rules import BLANK_CELL_SIZE, MapCode
from games.features.maps.settling import settle_tokens
from games.features.pictures.commands import usable_picture
from games.features.wikilinks.binding import keep_links
from games.models import FloorPlan, GridKind, Map, Scene, SceneAttachment

Cells = Annotated[int, Between(1, limits.MAP_CELLS)]
CellSize = Annotated[float, Between(limits.SMALLEST_CELL, 8192)]
Offset = Annotated[float, Between(-8192, 8192)]
Coordinate = Annotated[float, Between(0, rules.LONGEST_SIDE)]

_CELLS_ACROSS_A_PICTURE = 24


@event("{actor} prepared the map {map}.")
class MapPrepared(Event):
    """There is a new map, which only the GM knows of."""

    map: Mention
    "The map."


@event("{actor} changed the map {map}.")
class MapChanged(Event):
    """A map has a new name, scene, size or grid."""

    map: Mention
    "The map."


@event("{actor} laid out the map {map}.", topics=STORY)
class MapShown(Event):
    """The table now sees this map."""

    map: Mention
    "The map."


@event("{actor} put away the map {map}.")
class MapPutAway(Event):
    """The table no longer sees a map."""

    map: Mention
    "The map."


@event("{actor} deleted the map {map}.")
class MapDeleted(Event):
    """A map is gone, with all that was on it."""

    map: Mention
    "The map."


def known_map(move: Move, map_id: str) -> Map:
    """The map with this id. A player gets the same error for a secret map as for an unknown one."""
    return move.find(rules.maps_known_to(move.viewer), map_id, "map_id")


def map_at_hand(move: Move, map_id: str) -> Map:
    """A map to put something on. A secret one is opened, so that the GM sees what they put there."""
    row = known_map(move, map_id)
    if not row.shown:
        _open(row)
    return row


def show_map_of(move: Move, scene: Scene) -> None:
    if row := Map.objects.filter(scene=scene, shown=False).first():
        show_map(move, map_id=row.id)


def close_opened_map(move: Move) -> None:
    """Otherwise the last map that the GM worked on would keep its tokens' characters in their view for good."""
    Map.objects.filter(campaign=move.campaign, opened=True).update(opened=False)


def put_away_map_of(move: Move, scene: Scene) -> None:
    attached = SceneAttachment.objects.filter(scene=scene).exclude(map=None).values("map_id")
    if row := Map.objects.filter(Q(scene=scene) | Q(pk__in=attached), shown=True).first():
        put_map_away(move, map_id=row.id)


@command(By.GM, answers=entities.Map)
def prepare_map(
    move: Move,
    *,
    name: Name,
    picture_id: ID | None = None,
    columns: Cells = 24,
    rows: Cells = 16,
    grid_kind: GridKind = GridKind.SQUARE,
    cell_size: CellSize | None = None,
    scene_id: ID | None = None,
    offset_x: Offset = 0,
    offset_y: Offset = 0,
    floor_plan: FloorPlanInput | None = None,
    fogged: bool = False,
) -> str:
    """Prepare a map in secret, from a picture or blank, and open it.

    Args:
        name: What it is a map of.
        picture_id: The picture id from a POST of the file to `pictures/` or `pictures/uvtt`. Null for a blank map.
        columns: The width of a blank map, in cells.
        rows: The height of a blank map, in cells.
        grid_kind: Whether it has a square grid.
        cell_size: The side of a cell on the picture, in pixels. A blank map's cells are 100 pixels wide.
        scene_id: The scene whose beginning is to show it.
        offset_x: Where any vertical grid line is.
        offset_y: Where any horizontal grid line is.
        floor_plan: Its walls, doors and rooms.
        fogged: Cover it with fog.
    """
    limits.ensure_room(Map.objects.filter(campaign=move.campaign).count(), rules.MAPS_PER_CAMPAIGN, "maps")
    row = Map(campaign=move.campaign, name=name, grid_kind=grid_kind)
    if picture_id is None:
        row.width, row.height, row.cell_size = columns * BLANK_CELL_SIZE, rows * BLANK_CELL_SIZE, BLANK_CELL_SIZE
    else:
        row.picture = picture = usable_picture(move, picture_id)
        row.width, row.height = picture.width, picture.height
        row.cell_size = cell_size or max(
            limits.SMALLEST_CELL, round(max(row.width, row.height) / _CELLS_ACROSS_A_PICTURE)
        )
    row.offset_x, row.offset_y = round(offset_x % row.cell_size, 3), round(offset_y % row.cell_size, 3)
    row.scene = _claim_scene(move, scene_id)
    row.fog_tile_side = rules.fog_tile_side(row) if fogged else None
    row.save()
    if floor_plan:
        check_floor_plan(floor_plan.walls, floor_plan.doors, floor_plan.rooms, "floor_plan.")
        FloorPlan.objects.create(campaign=move.campaign, map=row, **vars(floor_plan))
    _open(row)
    move.log(MapPrepared(map=_mention(row)), GM_ONLY)
    return row.id


@command(By.GM, answers=entities.Map)
def open_map(move: Move, *, map_id: ID) -> str:
    """Open a map to work on it, in place of the last: its tokens and drawings come into the GM's view alone.

    Args:
        map_id: The map.
    """
    _open(known_map(move, map_id))
    return map_id


@command(By.GM, answers=entities.Map)
def describe_map(
    move: Move, *, map_id: ID, name: Name, scene_id: ID | None = None, name_was: Former | None = None
) -> str:
    """Name a map, and say which scene it is for. A scene has one map, so it gives up any other.

    Args:
        map_id: The map.
        name: What it is a map of.
        scene_id: The scene whose beginning is to show it. Null for none.
        name_was: The name that you began from. If it has changed since, the move is refused with TEXT_CHANGED.
    """
    row = known_map(move, map_id)
    ensure_unchanged("name", was=name_was, now=row.name, new=name)
    if scene_id != row.scene_id:
        _claim_scene(move, scene_id)
    keep_links(move, map_id, was=row.name, new=name)
    _change(move, row, name=name, scene_id=scene_id)
    return map_id


@command(By.GM, answers=entities.Map)
def align_grid(
    move: Move,
    *,
    map_id: ID,
    grid_kind: GridKind,
    cell_size: CellSize,
    offset_x: Offset = 0,
    offset_y: Offset = 0,
    keep_tokens: bool = False,
) -> str:
    """Fit the grid to a map, or turn it off. When a square grid changes, each token settles in the nearest free cell.

    Args:
        map_id: The map.
        grid_kind: Whether it has a square grid.
        cell_size: The side of a cell, in the map's pixels.
        offset_x: The x position of any vertical grid line.
        offset_y: The y position of any horizontal grid line.
        keep_tokens: Leave the tokens exactly where they stand.
    """
    offsets = {"offset_x": round(offset_x % cell_size, 3), "offset_y": round(offset_y % cell_size, 3)}
    row = known_map(move, map_id)
    changed = _change(move, row, grid_kind=grid_kind.value, cell_size=cell_size, **offsets)
    if changed and grid_kind is GridKind.SQUARE and not keep_tokens:
        if row.fogged:
            # The table holds a map's fog only while the map is in use.
            map_at_hand(move, map_id)
        settle_tokens(move.table, row)
    return map_id


@command(By.GM, answers=entities.Map)
def resize_map(move: Move, *, map_id: ID, columns: Cells, rows: Cells) -> str:
    """Make a blank map larger or smaller, at its right and bottom. Tokens that would fall off move to the edge.

    Args:
        map_id: The map.
        columns: Its width, in cells.
        rows: Its height, in cells.
    """
    row = known_map(move, map_id)
    if row.picture_id:
        raise Refusal(MapCode.MAP_HAS_A_PICTURE, "map_id")
    width, height = (min(round(cells * row.cell_size), rules.LONGEST_SIDE) for cells in (columns, rows))
    _change(move, row, width=width, height=height)
    row.tokens.filter(Q(former_x__gt=width) | Q(former_y__gt=height)).update(moved_by="")
    row.tokens.update(x=Least("x", width - row.cell_size / 2), y=Least("y", height - row.cell_size / 2))
    return map_id


@command(By.GM, answers=entities.Map, reveals=True)
def show_map(move: Move, *, map_id: ID) -> str:
    """Show the table a map, in place of any other, which becomes secret again.

    Args:
        map_id: The map.
    """
    row = known_map(move, map_id)
    if row.shown:
        raise Refusal(Code.ALREADY_SO, "map_id")
    Map.objects.filter(campaign=move.campaign, shown=True).update(shown=False)
    row.shown = True
    row.save(update_fields=["shown"])
    move.log(MapShown(map=_mention(row)), EVERYONE, replaced={"shown": False})
    return map_id


@command(By.GM, answers=entities.Map)
def put_map_away(move: Move, *, map_id: ID) -> str:
    """Take the shown map off the table. All that is on it stays, in secret.

    Args:
        map_id: The map.
    """
    row = known_map(move, map_id)
    if not row.shown:
        raise Refusal(Code.ALREADY_SO, "map_id")
    row.shown = False
    row.save(update_fields=["shown"])
    move.log(MapPutAway(map=_mention(row)), EVERYONE, replaced={"shown": True})
    return map_id


@command(By.GM)
def delete_map(move: Move, *, map_id: ID) -> None:
    """Delete a map permanently, with its tokens and drawings. Its picture no longer counts against the quota.

    Args:
        map_id: The map.
    """
    row = known_map(move, map_id)
    move.log(MapDeleted(map=_mention(row)), unless_secret(not row.shown))
    row.delete()


def _open(row: Map) -> None:
    if not row.opened:
        Map.objects.filter(campaign_id=row.campaign_id, opened=True).update(opened=False)
        row.opened = True
        row.save(update_fields=["opened"])


def _change(move: Move, row: Map, **values: object) -> bool:
    replaced = {field: getattr(row, field) for field, value in values.items() if getattr(row, field) != value}
    if replaced:
        Map.objects.filter(pk=row.id).update(**values)
        row.refresh_from_db()
        move.log(MapChanged(map=_mention(row)), GM_ONLY, replaced=replaced)
    return bool(replaced)


def _claim_scene(move: Move, scene_id: str | None) -> Scene | None:
    if scene_id is None:
        return None
    scene = move.find(Scene, scene_id, "scene_id")
    refuse_any(checks.scene_over(scene))
    Map.objects.filter(scene=scene).update(scene=None)
    return scene


def _mention(row: Map) -> Mention:
    return Mention(id=row.id, name=row.name)
