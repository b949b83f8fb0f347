"""What one viewer may see of the maps."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from games import models
from games.core.images import Size
from games.core.picture_urls import picture_url
from games.engine.callers import Viewer
from games.engine.entities import Entity, MoveOffer, offer
from games.engine.state import TableState
from games.engine.table.state import SCENES
from games.engine.view.in_play import keeps_in_play, puts_on_stage
from games.engine.view.parts import shows
from games.features.maps import rules
from games.features.maps.entities import (
    ClippedDrawing,
    Drawing,
    FloorPlan,
    FogTile,
    FogTilePicture,
    Map,
    MapBackground,
    MapToken,
)
from games.features.maps.fog import wkt
from games.features.maps.revealed import (
    FLOOR_PLANS,
    FOG_CHANGES,
    FOG_TILES,
    clipped,
    fog_digest,
    own_outline,
    tiling_of,
)
from games.features.maps.state import DRAWINGS, MAPS, TOKENS, fog_hides, sees_map, sees_token
from games.models import DrawingKind, GridKind, Ink


@puts_on_stage
def _is_on_the_shown_map(table: TableState, viewer: Viewer, character_id: str) -> bool:
    return any(table[MAPS][token.map_id].shown for token in _tokens_of(table, viewer, character_id))


@keeps_in_play
def _is_on_or_is_a_map_in_use(table: TableState, viewer: Viewer, thing_id: str) -> bool:
    if row := table[MAPS].get(thing_id):
        return row.shown or row.opened
    return bool(_tokens_of(table, viewer, thing_id))


def _tokens_of(table: TableState, viewer: Viewer, character_id: str) -> list[models.MapToken]:
    placement = table.placements.get(character_id)
    tokens = table[TOKENS].where(placement_id=placement.id) if placement else []
    return [token for token in tokens if sees_token(table, viewer, token)]


@shows(MAPS)
def show_map(table: TableState, row: models.Map, viewer: Viewer) -> Iterator[Entity]:
    if sees_map(table, viewer, row.id):
        scene = table[SCENES].get(row.scene_id or "")
        yield _map(table, row, viewer, scene.id if scene and (viewer.is_gm or not scene.secret) else None)


@shows(TOKENS)
def show_token(table: TableState, row: models.MapToken, viewer: Viewer) -> Iterator[Entity]:
    if sees_token(table, viewer, row):
        yield _token(table, row, viewer)


@shows(DRAWINGS)
def show_drawing(table: TableState, row: models.Drawing, viewer: Viewer) -> Iterator[Entity]:
    if sees_map(table, viewer, row.map_id) and (viewer.is_gm or not row.hidden):
        drawing = _drawing(row, viewer)
        left = None if viewer.is_gm else clipped(table, table[MAPS][row.map_id], row)
        if left is None:
            yield drawing
        elif any(left):
            yield replace(
                drawing,
                drawing_kind=DrawingKind.LINE,
                points=wkt.first_line(left.strokes or left.fill),
                filled=False,
                clipped=ClippedDrawing(strokes=wkt.svg_path(left.strokes), fill=wkt.svg_path(left.fill)),
            )


@shows(FOG_TILES)
def show_fog_tile(table: TableState, row: models.FogTile, viewer: Viewer) -> Iterator[Entity]:
    on = table[MAPS][row.map_id]
    if not (sees_map(table, viewer, on.id) and on.fogged and tiling_of(on).has(row.corner)):
        return
    if outline := own_outline(on, row):
        left, top, right, bottom = tiling_of(on).bounds_of(row.corner)
        urls = _fogged_urls(f"{on.id}/{left}-{top}", [row])
        yield FogTile(
            id=row.key,
            map_id=on.id,
            left=left,
            top=top,
            width=right - left,
            height=bottom - top,
            revealed=wkt.svg_path(outline),
            tile_picture=FogTilePicture(**urls) if on.picture_id else None,
        )


@shows(FLOOR_PLANS)
def show_floor_plan(table: TableState, row: models.FloorPlan, viewer: Viewer) -> Iterator[Entity]:
    if viewer.is_gm:
        walls, doors, *rooms = map(wkt.svg_path, (row.walls, row.doors, *row.rooms))
        yield FloorPlan(id=row.id, map_id=row.map_id, walls=walls, doors=doors, rooms=rooms)


def _map(table: TableState, row: models.Map, viewer: Viewer, scene_id: str | None) -> Map:
    moves = ["placeToken", "drawOnMap", "pingMap"] if viewer.plays else []
    if viewer.is_gm:
        moves += ["putMapAway"] if row.shown else ["showMap", "openMap"]
        moves += ["placeMarker", "describeMap", "alignGrid", "clearDrawings", "deleteMap"]
        moves += ["moveTokens", "hideTokens", "revealTokens"] if row.shown or row.opened else []
        moves += [] if row.picture_id else ["resizeMap"]
    return Map(
        id=row.id,
        moves=[*map(offer, moves), *(_fog_moves(table, row) if viewer.is_gm else ())],
        name=row.name,
        background=_background(table, row, viewer),
        width=row.width,
        height=row.height,
        grid_kind=GridKind(row.grid_kind),
        cell_size=row.cell_size,
        offset_x=row.offset_x,
        offset_y=row.offset_y,
        scene_id=scene_id,
        secret=not row.shown,
        opened=row.shown or row.opened,
        fogged=row.fogged,
        created_at=row.created_at,
    )


def _fog_moves(table: TableState, row: models.Map) -> Iterator[MoveOffer]:
    yield offer("fogMap")
    if not row.fogged:
        return
    yield from map(offer, ("revealMapArea", "coverMapArea", "unfogMap"))
    if any(table[FLOOR_PLANS].values_of("rooms", map_id=row.id)):
        yield from map(offer, ("revealMapRoom", "coverMapRoom"))
    if table[FOG_CHANGES].count(map_id=row.id):
        yield offer("undoFogChange")


def _fogged_urls(place: str, tiles: Sequence[models.FogTile]) -> dict[str, str]:
    """They do not name the picture, so they give no right to fetch it."""
    digest = fog_digest(tiles)
    return {f"{size}_url": f"pictures/fog/{place}/{digest}/{size}" for size in Size}


def _background(table: TableState, row: models.Map, viewer: Viewer) -> MapBackground | None:
    if (picture_id := row.picture_id) is None:
        return None
    if row.fogged and not viewer.is_gm:
        return MapBackground(**_fogged_urls(row.id, table[FOG_TILES].where(map_id=row.id)))
    return MapBackground(
        full_url=picture_url(picture_id, Size.FULL),
        medium_url=picture_url(picture_id, Size.MEDIUM),
        small_url=picture_url(picture_id, Size.SMALL),
    )


def _token(table: TableState, row: models.MapToken, viewer: Viewer) -> MapToken:
    moves = ["moveToken", "resizeToken", "removeToken"] if rules.handles(viewer, row) else []
    if rules.may_put_back(viewer, row):
        moves.append("undoTokenMove")
    if viewer.is_gm:
        moves.append("revealToken" if row.secret else "hideToken")
        moves += [] if row.placement else ["describeMarker"]
    character = row.placement.character if row.placement else None
    return MapToken(
        id=row.id,
        moves=list(map(offer, moves)),
        map_id=row.map_id,
        stands_for_id=character.id if character else None,
        name=row.name,
        portrait_url=picture_url(character.portrait_id if character else row.picture_id, Size.SMALL),
        marker_picture_id=row.picture_id,
        ink=Ink(row.ink),
        x=row.x,
        y=row.y,
        cells=row.cells,
        secret=row.secret,
        secret_itself=row.hidden,
        under_fog=viewer.is_gm and fog_hides(table, row, row.x, row.y),
    )


def _drawing(row: models.Drawing, viewer: Viewer) -> Drawing:
    moves = ["eraseDrawing"] if rules.may_erase(viewer, row) else []
    return Drawing(
        id=row.id,
        moves=list(map(offer, [*moves, "revealDrawing"] if row.hidden else moves)),
        map_id=row.map_id,
        seat_id=row.seat_id,
        drawing_kind=DrawingKind(row.kind),
        points=row.points,
        ink=Ink(row.ink),
        weight=row.weight,
        filled=row.filled,
        lettering=row.text,
        secret=row.hidden,
        clipped=None,
        created_at=row.created_at,
    )
