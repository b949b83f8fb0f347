"""What one viewer may see of the maps."""

from collections.abc import Iterator

from games import models
from games.core.images import Size
from games.engine.callers import Viewer
from games.engine.entities import Entity, offer
from games.engine.state import TableState
from games.engine.table.state import SCENES
from games.engine.view.in_play import keeps_in_play, puts_on_stage
from games.engine.view.parts import shows
from games.engine.view.picture_urls import picture_url
from games.features.maps import rules
from games.features.maps.entities import Drawing, Map, MapBackground, MapToken
from games.features.maps.state import DRAWINGS, MAPS, TOKENS, sees_map, sees_token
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
        yield _map(row, viewer, scene.id if scene and (viewer.is_gm or not scene.secret) else None)


@shows(TOKENS)
def show_token(table: TableState, row: models.MapToken, viewer: Viewer) -> Iterator[Entity]:
    if sees_token(table, viewer, row):
        yield _token(row, viewer)


@shows(DRAWINGS)
def show_drawing(table: TableState, row: models.Drawing, viewer: Viewer) -> Iterator[Entity]:
    if sees_map(table, viewer, row.map_id) and (viewer.is_gm or not row.hidden):
        yield _drawing(row, viewer)


def _map(row: models.Map, viewer: Viewer, scene_id: str | None) -> Map:
    moves = ["placeToken", "drawOnMap", "pingMap"] if viewer.plays else []
    if viewer.is_gm:
        moves += ["putMapAway"] if row.shown else ["showMap", "openMap"]
        moves += ["placeMarker", "describeMap", "alignGrid", "clearDrawings", "deleteMap"]
        moves += ["moveTokens", "hideTokens", "revealTokens"] if row.shown or row.opened else []
        moves += [] if row.picture_id else ["resizeMap"]
    return Map(
        id=row.id,
        moves=list(map(offer, moves)),
        name=row.name,
        background=_background(row.picture_id) if row.picture_id else None,
        width=row.width,
        height=row.height,
        grid_kind=GridKind(row.grid_kind),
        cell_size=row.cell_size,
        offset_x=row.offset_x,
        offset_y=row.offset_y,
        scene_id=scene_id,
        secret=not row.shown,
        opened=row.shown or row.opened,
        created_at=row.created_at,
    )


def _background(picture_id: str) -> MapBackground:
    return MapBackground(
        full_url=picture_url(picture_id, Size.FULL),
        medium_url=picture_url(picture_id, Size.MEDIUM),
        small_url=picture_url(picture_id, Size.SMALL),
    )


def _token(row: models.MapToken, viewer: Viewer) -> MapToken:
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
        created_at=row.created_at,
    )
