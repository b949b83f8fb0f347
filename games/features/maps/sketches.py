"""A short way for a game to furnish its ready-made campaign with a map, by ordinary commands."""

from games.engine.moves import Move
from games.features.maps.commands.drawings import MapPointInput, draw_on_map
from games.features.maps.commands.map_tokens import place_marker, place_token
from games.features.maps.commands.maps import prepare_map
from games.features.maps.rules import BLANK_CELL_SIZE
from games.models import DrawingKind, Ink

Spot = tuple[float, float]


class Sketch:
    """A new blank map, shown when its scene begins. Shapes are measured in cells, and tokens go by column and row."""

    def __init__(self, gm: Move, name: str, columns: int, rows: int, scene_id: str) -> None:
        self._gm = gm
        self.map_id = prepare_map(gm, name=name, columns=columns, rows=rows, scene_id=scene_id)

    def draw(self, kind: DrawingKind, ink: Ink, *spots: Spot, weight: int = 6, filled: bool = False) -> None:
        points = [_point(spot) for spot in spots]
        draw_on_map(
            self._gm, map_id=self.map_id, drawing_kind=kind, points=points, ink=ink, weight=weight, filled=filled
        )

    def label(self, words: str, spot: Spot, ink: Ink = Ink.DARK, *, weight: int = 40, hidden: bool = False) -> None:
        draw_on_map(
            self._gm,
            map_id=self.map_id,
            drawing_kind=DrawingKind.LABEL,
            points=[_point(spot)],
            ink=ink,
            weight=weight,
            lettering=words,
            hidden=hidden,
        )

    def token(self, character_id: str, cell: Spot, *, cells: float = 1, hidden: bool = False) -> None:
        at = _middle_of(cell)
        place_token(self._gm, map_id=self.map_id, character_id=character_id, x=at.x, y=at.y, cells=cells, hidden=hidden)

    def marker(self, name: str, cell: Spot, ink: Ink = Ink.GOLD, *, hidden: bool = False) -> None:
        at = _middle_of(cell)
        place_marker(self._gm, map_id=self.map_id, name=name, ink=ink, x=at.x, y=at.y, hidden=hidden)


def _point(spot: Spot) -> MapPointInput:
    return MapPointInput(x=spot[0] * BLANK_CELL_SIZE, y=spot[1] * BLANK_CELL_SIZE)


def _middle_of(cell: Spot) -> MapPointInput:
    return _point((cell[0] + 0.5, cell[1] + 0.5))
