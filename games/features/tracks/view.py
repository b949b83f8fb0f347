"""Players see the open tracks of the scene in play, and no others."""

from collections.abc import Iterator

from games import models
from games.engine.callers import Viewer
from games.engine.entities import Entity, offer
from games.engine.shapes import ID, shape
from games.engine.table.rows import RowSet
from games.engine.table.state import SCENES, TableState
from games.engine.view.parts import shows

TRACKS = RowSet(models.Track, under={"scene_id": SCENES})


@shape
class Track(Entity):
    """A row of boxes that the GM ticks during a scene. It changes no rule."""

    track_scene_id: ID
    "Its scene. Players see it only while that is in play."
    name: str
    "What it counts."
    boxes: int
    "How many boxes it has."
    ticked: int
    "How many of them are ticked."
    secret: bool
    "Whether only the GM sees it, even in its scene."

    def belongs_to(self) -> str:
        return self.track_scene_id


def is_public(campaign: models.Campaign, track: models.Track) -> bool:
    return not track.secret and track.scene_id == campaign.scene_id


@shows(TRACKS)
def show_track(table: TableState, row: models.Track, viewer: Viewer) -> Iterator[Track]:
    if viewer.is_gm or is_public(table.campaign, row):
        moves = ("tickTrack", "describeTrack", "revealTrack" if row.secret else "hideTrack", "removeTrack")
        yield Track(
            id=row.id,
            moves=list(map(offer, moves)) if viewer.is_gm else [],
            track_scene_id=row.scene_id,
            name=row.name,
            boxes=row.boxes,
            ticked=row.ticked,
            secret=row.secret,
        )
