"""The map as a viewer sees it. Positions are in the map's own pixels, from its top left corner."""

from collections.abc import Collection, Iterator
from datetime import datetime

from django.utils.translation import gettext

from games.engine.entities import Character, Entity, Revelation
from games.engine.live.signals import Signal
from games.engine.shapes import ID, shape
from games.models import DrawingKind, GridKind, Ink


@shape
class MapBackground:
    """A map's picture, at addresses relative to the server's. Stretch any copy to the map's width and height.

    Of a fogged map, all but the GM get only what is revealed, at addresses that change with the fog.
    """

    full_url: str
    "At most 8,192 pixels a side."
    medium_url: str
    "At most 3,072 pixels a side, which a phone can draw."
    small_url: str
    "At most 512 pixels a side."


@shape
class Map(Entity):
    """A map. Players know only of the one that is shown."""

    name: str
    "What it is a map of."
    background: MapBackground | None
    "Its picture. Null for a blank map."
    width: int
    "In the map's own pixels, as all positions on it are."
    height: int
    "In the map's own pixels."
    grid_kind: GridKind
    "Whether it has a square grid."
    cell_size: float
    "The side of a cell. With no grid, it is still the unit of tokens and of the ruler."
    offset_x: float
    "The x position of the first vertical grid line."
    offset_y: float
    "The y position of the first horizontal grid line."
    scene_id: ID | None
    "The scene whose beginning shows it, and whose end puts it away."
    secret: bool
    "False for the one map that is shown to the table."
    opened: bool
    "Whether its tokens and drawings are in this view: true for the shown map, and for the one that the GM has opened."
    fogged: bool
    "Whether it is covered, apart from what its `FogTile`s reveal."
    created_at: datetime
    "When it was made."

    def belongs_to(self) -> str:
        return self.id

    def revelations(self) -> Iterator[Revelation]:
        yield Revelation(self.id, gettext("Map"), self.name)


@shape
class FogTilePicture:
    """What is revealed of a tile, with the rest painted over. Stretch any copy to the tile's width and height."""

    full_url: str
    "At most 512 pixels a side."
    medium_url: str
    "At half that scale."
    small_url: str
    "At a quarter of it."


@shape
class FogTile(Entity):
    """A square of a fogged map, of which some is revealed. Where there is none, the map is covered."""

    map_id: ID
    "The map."
    left: int
    "Its left edge."
    top: int
    "Its top edge."
    width: int
    "In the map's pixels."
    height: int
    "In the map's pixels."
    revealed: str
    "What is revealed of it: an SVG path in the map's pixels, to fill by the even-odd rule."
    tile_picture: FogTilePicture | None
    "Null on a blank map."


@shape
class FloorPlan(Entity):
    """A map's walls, doors and rooms, as SVG paths in its pixels. Only the GM sees it."""

    map_id: ID
    "The map."
    walls: str
    "Its walls, and the outlines of objects."
    doors: str
    "Its doors and windows."
    rooms: list[str]
    "Each area that `revealMapRoom` can reveal, to fill by the even-odd rule."


@shape
class MapToken(Entity):
    """A character, or a plain marker, on a map."""

    map_id: ID
    "The map that it is on."
    stands_for_id: ID | None
    "The character. Null for a marker."
    name: str
    "The character's name, or the marker's."
    portrait_url: str | None
    "The character's portrait, or the marker's picture."
    marker_picture_id: ID | None
    "The picture id to pass to `describeMarker`, to keep a marker's picture."
    ink: Ink
    "A marker's colour."
    x: float
    "Its centre, from the left."
    y: float
    "Its centre, from the top."
    cells: float
    "How many cells wide it is."
    secret: bool
    "Whether only the GM sees it, because it is hidden or its character is secret."
    secret_itself: bool
    "Whether the token itself is hidden, and so stays hidden when its character is revealed."
    under_fog: bool
    "Whether the fog keeps it from the players. That is never so for the party's own tokens."

    def revelations(self) -> Iterator[Revelation]:
        yield Revelation(self.id, gettext("Token"), self.name)

    def move_arguments(self, move: str, own_characters: Collection[Character]) -> dict[str, object]:
        return {"token_id": self.id}


@shape
class ClippedDrawing:
    """What the fog leaves of a drawing, as SVG paths."""

    strokes: str
    "The pieces of its line."
    fill: str
    "The area to colour in, by the even-odd rule."


@shape
class Drawing(Entity):
    """A line, a shape or a label on a map."""

    map_id: ID
    "The map that it is on."
    seat_id: ID | None
    "Who drew it."
    drawing_kind: DrawingKind
    "What it is."
    points: str
    "Whole numbers, as an SVG polyline has them: `10,20 30,40`."
    ink: Ink
    "Its colour."
    weight: int
    "The thickness of its line, or the height of its letters, in hundredths of a cell."
    filled: bool
    "Whether it is closed and coloured in."
    lettering: str
    "A label's words."
    secret: bool
    "Whether only the GM sees it."
    clipped: ClippedDrawing | None
    "What to draw if fog hides some of it from this viewer. It is then a `LINE`, whose `points` are one of the pieces."
    created_at: datetime
    "Later drawings lie on top."

    def revelations(self) -> Iterator[Revelation]:
        yield Revelation(self.id, gettext("Label") if self.lettering else gettext("Drawing"), self.lettering)


@shape
class TokenDragged(Signal):
    """Someone is holding a token here. If no more follow within a few seconds, they have let go."""

    seat_id: ID
    "Who holds it."
    x: float
    "Its centre, from the left."
    y: float
    "Its centre, from the top."


@shape
class MapPinged(Signal):
    """Someone points at a place on a map."""

    seat_id: ID
    "Who points."
    x: float
    "From the left."
    y: float
    "From the top."
