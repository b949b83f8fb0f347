"""What one viewer may see of the scenes. Their groups, casts, handouts and maps are for the GM alone."""

from collections.abc import Iterator

from games import models
from games.core.images import Size
from games.core.picture_urls import picture_url
from games.engine.callers import Viewer
from games.engine.checks import uploads_barred
from games.engine.entities import MoveOffer, Scene, offer
from games.engine.registry import game_of
from games.engine.table.rows import RowSet
from games.engine.table.state import CAST, SCENES, TableState
from games.engine.view.in_play import castable
from games.engine.view.parts import shows
from games.features.maps.state import MAPS

ATTACHMENTS = RowSet(models.SceneAttachment, under={"scene_id": SCENES})


def cast_of(table: TableState, scene_id: str) -> dict[str, models.Castable]:
    """By id, without those who have been retired."""
    members = table[CAST].values_of("member_id", scene_id=scene_id)
    return {key: thing for key in members if (thing := castable(table, key))}


@shows(SCENES)
def show_scene(table: TableState, row: models.Scene, viewer: Viewer) -> Iterator[Scene]:
    if row.secret and not viewer.is_gm:
        return
    scene = Scene(
        id=row.id,
        name=row.name,
        description=row.description,
        secret=row.secret,
        in_play=row.id == table.campaign.scene_id,
        picture_url=picture_url(row.picture_id),
        picture_medium_url=picture_url(row.picture_id, Size.MEDIUM),
        group="",
        cast_ids=[],
        handout_ids=[],
        map_ids=[],
        created_at=row.created_at,
    )
    if viewer.is_gm:
        cast, attached = cast_of(table, row.id), table[ATTACHMENTS].where(scene_id=row.id)
        maps = [*table[MAPS].values_of("id", scene_id=row.id), *(held.map_id for held in attached if held.map_id)]
        scene.group, scene.cast_ids, scene.map_ids = row.group, list(cast), list(dict.fromkeys(maps))
        scene.handout_ids = [held.note_id for held in attached if held.note_id]
        scene.moves = list(_moves(table, scene, any(thing.secret for thing in cast.values())))
    yield scene


def _moves(table: TableState, scene: Scene, has_secret_cast: bool) -> Iterator[MoveOffer]:
    game = game_of(table)
    held = game.holds_scene(game.state_of(table)) if table.campaign.scene_id else None
    yield from map(offer, ("describeScene", "addToScene", "removeFromScene", "addTrack", "beginGmNotes"))
    yield offer("setScenePicture", uploads_barred(table.campaign))
    yield offer("endScene", held if scene.in_play else None)
    if not scene.in_play:
        yield offer("beginScene", held)
    elif has_secret_cast:
        yield offer("revealCast")
    if scene.secret:
        yield offer("revealScene")
