"""The map of the first scene: the harbour floor, with the sea gone."""

import math
from collections.abc import Iterator

from games.engine.moves import Move
from games.engine.state import placements_at
from games.features.maps.sketches import Sketch, Spot
from games.models import DrawingKind, Ink

LINE, BOX, ELLIPSE = DrawingKind.LINE, DrawingKind.BOX, DrawingKind.ELLIPSE

_STANDING = {
    "Marrow Quill": (6, 3),
    "Brother Tallow": (4, 4),
    "Pip Undertow": (6, 5),
    "Deacon Moth": (4, 2),
    "Customs Crab 1": (9, 3),
    "Customs Crab 2": (10, 1),
    "Customs Crab 3": (9, 5),
    "The Eel in the Bell Buoy": (12, 6),
}


def sketch_harbour(gm: Move, scene_id: str) -> None:
    harbour = Sketch(gm, "Half a mile out", columns=16, rows=8, scene_id=scene_id)
    _ground(harbour)
    _things(harbour)
    cast = {placement.name: placement.character_id for placement in placements_at(gm.campaign.id)}
    for name, cell in _STANDING.items():
        harbour.token(cast[name], cell)
    harbour.token(cast["The Moon’s Bailiff"], (12.5, 2.5), cells=2)
    harbour.marker("Lamp", (15, 4))


def _ground(harbour: Sketch) -> None:
    harbour.draw(BOX, Ink.GOLD, (0, 0), (16, 8), weight=1, filled=True)
    for start in ((2.4, 0.6), (6.2, 0.9), (5.6, 7.3), (10.2, 4.4), (8.4, 7.4), (11.6, 0.5), (2.2, 5.5)):
        for drop in (0, 0.22):
            harbour.draw(LINE, Ink.GOLD, *_ripple(start[0] + drop, start[1] + drop), weight=4)
    for middle, across, down in (((12.6, 6.5), 2.1, 1.2), ((6.2, 2.2), 0.7, 0.4), ((7.4, 6.6), 0.8, 0.4)):
        harbour.draw(LINE, Ink.TEAL, *_puddle(middle, across, down), weight=4, filled=True)
    quay = [(0, 0), (1, 0), (1, 3), (2, 3), (2, 5), (1, 5), (1, 8), (0, 8)]
    harbour.draw(LINE, Ink.DARK, *quay, weight=6, filled=True)
    for step in (1, 1.33, 1.66):
        harbour.draw(LINE, Ink.DARK, (step, 3), (step, 5), weight=3)


def _things(harbour: Sketch) -> None:
    hull = [(2, 6.7), (2.2, 7.5), (3.4, 7.45), (4.3, 7.1), (4.9, 6.55), (4.1, 6.3), (3.2, 6.35)]
    harbour.draw(LINE, Ink.PLUM, *hull, weight=6, filled=True)
    for seat in (((2.6, 6.55), (2.8, 7.45)), ((3.5, 6.35), (3.65, 7.35))):
        harbour.draw(LINE, Ink.PLUM, *seat, weight=5)
    harbour.draw(LINE, Ink.LIGHT, (8.3, 2.2), (8.3, 5.8), weight=16)
    for top in (2.2, 3.2, 4.2, 5.2):
        harbour.draw(LINE, Ink.RED, (8.3, top), (8.3, top + 0.5), weight=16)
    for x, y in ((2.6, 3.5), (5.2, 4.4), (7.4, 4.1), (10.6, 3.3), (14.3, 3.6)):
        harbour.draw(ELLIPSE, Ink.TEAL, (x, y), (x + 0.5, y + 0.22), weight=3, filled=True)
    harbour.label("Harbour steps", (2.4, 2.6), weight=30)
    harbour.label("CUSTOMS", (8.3, 1.9), Ink.RED, weight=30)
    harbour.label("The bell buoy’s pool", (12.6, 7.4), Ink.TEAL, weight=30)
    harbour.label("He is listening", (13, 4.45), Ink.PLUM, weight=30, hidden=True)


def _ripple(x: float, y: float) -> Iterator[Spot]:
    return ((x + step / 10, y + math.sin(step / 1.6) / 14) for step in range(21))


def _puddle(middle: Spot, across: float, down: float) -> Iterator[Spot]:
    for step in range(40):
        turn = step * math.tau / 40
        reach = 1 + math.sin(3 * turn + across) / 10 + math.cos(5 * turn) / 20
        yield middle[0] + math.cos(turn) * across * reach, middle[1] + math.sin(turn) * down * reach
