"""Who may see and change what on a map.

Commands raise the refusals that these checks return, and the view shows them.
"""

from django.db.models import Q, QuerySet

from games.core.limits import MAP_CELLS
from games.core.refusals import ErrorCode, Refusal
from games.core.source_tiles import TILE_SIDE
from games.engine.callers import Viewer
from games.models import Drawing, Map, MapToken, Presence
from games.models.maps import BLANK_TILE_SIDE

MAPS_PER_CAMPAIGN = 200
TOKENS_PER_MAP = 500
TOKENS_PER_MOVE = 100
DRAWINGS_PER_MAP = 600
DRAWINGS_PER_PLAYER = 150
POINTS_PER_DRAWING = 500
BLANK_CELL_SIZE = 100
LONGEST_SIDE = MAP_CELLS * BLANK_CELL_SIZE


class MapCode(ErrorCode):
    OFF_THE_MAP = "That is off the map, which is {width} by {height} pixels."
    NOT_YOUR_TOKEN = "Only the GM, or whoever plays {name}, can do that to this token."
    NOT_YOUR_DRAWING = "Only the GM, or whoever drew that, can erase it."
    ALREADY_ON_THE_MAP = "{name} is on this map already."
    NOT_A_MARKER = "A character's token has the character's own name and portrait."
    MAP_HAS_A_PICTURE = "A map with a picture is as large as its picture."


def maps_known_to(viewer: Viewer) -> QuerySet[Map]:
    return Map.objects.all() if viewer.is_gm else Map.objects.filter(shown=True)


def standing_tokens() -> QuerySet[MapToken]:
    """The tokens in play. Those of characters who have retired or left are kept, but not shown until they return."""
    gone = Q(placement__presence=Presence.RETIRED) | Q(placement__seat__left_at__isnull=False)
    return MapToken.objects.exclude(gone).select_related("placement__character")


def tokens_known_to(viewer: Viewer) -> QuerySet[MapToken]:
    tokens = standing_tokens().select_related("map")
    return tokens if viewer.is_gm else tokens.filter(map__shown=True, hidden=False).exclude(placement__secret=True)


def drawings_known_to(viewer: Viewer) -> QuerySet[Drawing]:
    return Drawing.objects.all() if viewer.is_gm else Drawing.objects.filter(map__shown=True, hidden=False)


def handles(viewer: Viewer, token: MapToken) -> bool:
    return viewer.is_gm or (token.placement is not None and viewer.controls(token.placement))


def handling_needed(viewer: Viewer, token: MapToken) -> Refusal | None:
    return None if handles(viewer, token) else Refusal(MapCode.NOT_YOUR_TOKEN, "token_id", name=token.name)


def may_put_back(viewer: Viewer, token: MapToken) -> bool:
    return bool(token.moved_by) and (viewer.is_gm or (viewer.holds(token.moved_by) and handles(viewer, token)))


def may_erase(viewer: Viewer, drawing: Drawing) -> bool:
    return viewer.is_gm or viewer.holds(drawing.seat_id)


def fog_tile_side(on: Map) -> int:
    return TILE_SIDE if on.picture_id else BLANK_TILE_SIDE


def off_the_map(on: Map, x: float, y: float, field: str | None = None) -> Refusal | None:
    if 0 <= x <= on.width and 0 <= y <= on.height:
        return None
    return Refusal(MapCode.OFF_THE_MAP, field or ("y" if 0 <= x <= on.width else "x"), width=on.width, height=on.height)
