"""The limits and refusals of fog."""

from games.core.refusals import ErrorCode

POINTS_PER_SHAPE = 500
CROSSINGS_PER_SHAPE = 500
CUT_SEGMENTS_PER_DRAWING = 100
"""Cutting more would hold up every reveal, so such a drawing is left out until more of it is revealed."""
POINTS_PER_TILE = 5_000
POINTS_PER_MAP = 50_000
UNDO_STEPS = 50
"""For a campaign."""
WALL_POINTS = 20_000
WALL_CROSSINGS = 10_000
ROOMS = 1_000
ROOM_POINTS = 40_000
"""Of all a map's rooms together."""


class FogCode(ErrorCode):
    MAP_NOT_FOGGED = "This map has no fog. Cover it first."
    SHAPE_HAS_NO_AREA = "That shape has no area."
    SHAPE_TOO_TANGLED = "A shape may cross itself at most {limit} times."
    FOG_TOO_DETAILED = "The fog’s edge has too many corners. Reveal or cover a larger area in one shape to simplify it."
    NO_ROOM_THERE = "There is no room at that point. Choose one between the walls."
    NO_FOG_TO_UNDO = "There is no change of this map’s fog to undo."
    BAD_OUTLINE = "This must be valid well-known text of the type {kind}, in whole pixels, with at most {limit} points."
