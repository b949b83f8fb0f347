"""The camera, as the GM and the spectators see it. An embedded view is a spectator."""

from collections.abc import Collection, Iterator

from games.engine.callers import Viewer
from games.engine.entities import Character, Entity, offer
from games.engine.shapes import ID, shape
from games.engine.table.rows import RowSet
from games.engine.table.state import TableState
from games.engine.view.parts import shows
from games.features.maps.state import MAPS
from games.models import Map, TelevisionCamera

CAMERAS = RowSet(TelevisionCamera, key="map_id")


@shape
class CameraBox:
    """A part of a map, in its pixels."""

    x: float
    "Its middle, from the left."
    y: float
    "Its middle, from the top."
    width: float
    "Its width."
    height: float
    "Its height."


@shape
class Television(Entity):
    """How embedded views frame the shown map. The GM and spectators have it while a map is shown."""

    map_id: ID
    "The map."
    camera_box: CameraBox | None
    "The part of the map that the GM has chosen. Null leaves it to the view."

    def move_arguments(self, move: str, own_characters: Collection[Character]) -> dict[str, object]:
        return {"map_id": self.map_id}


@shows(MAPS)
def show_television(table: TableState, row: Map, viewer: Viewer) -> Iterator[Television]:
    if not row.shown or (viewer.plays and not viewer.is_gm):
        return
    camera = table[CAMERAS].get(row.id)
    moves = ["steerTelevision", *(["releaseTelevision"] if camera else [])] if viewer.is_gm else []
    yield Television(
        id=f"television:{row.id}",
        moves=list(map(offer, moves)),
        map_id=row.id,
        camera_box=CameraBox(x=camera.x, y=camera.y, width=camera.width, height=camera.height) if camera else None,
    )
