"""A campaign's maps as its table holds them, secrets and all."""

from games.core.refusals import Code, Refusal
from games.engine.callers import Viewer
from games.engine.table.rows import RowSet
from games.engine.table.state import TableState
from games.features.maps.in_use import MAPS_IN_USE
from games.features.maps.revealed import is_under_fog
from games.features.maps.rules import tokens_known_to
from games.models import Drawing, Map, MapToken, Presence

MAPS = RowSet(Map)
TOKENS = RowSet(
    MapToken,
    under={"map_id": MAPS_IN_USE},
    related=["placement", "placement__character"],
    defer=["placement__character__text_revision"],
)
DRAWINGS = RowSet(Drawing, under={"map_id": MAPS_IN_USE})


def sees_map(table: TableState, viewer: Viewer, map_id: str) -> bool:
    return map_id in table[MAPS] and (viewer.is_gm or table[MAPS][map_id].shown)


def sees_token(table: TableState, viewer: Viewer, token: MapToken) -> bool:
    """`rules.tokens_known_to`, for a token in the table, and with the fog."""
    placement = token.placement
    if placement and (placement.presence == Presence.RETIRED or placement.character_id not in table.placements):
        return False
    return sees_map(table, viewer, token.map_id) and (viewer.is_gm or not token_is_secret(table, token))


def fog_hides(table: TableState, token: MapToken, x: float, y: float) -> bool:
    """Whether the fog would keep this token from the players, if its centre were there."""
    return not token.is_of_the_party and is_under_fog(table, table[MAPS][token.map_id], x, y)


def token_is_secret(table: TableState, token: MapToken) -> bool:
    """Whether only the GM may hear of it: it is hidden, on a secret map, or under the fog."""
    return token.secret or not table[MAPS][token.map_id].shown or fog_hides(table, token, token.x, token.y)


def known_token(table: TableState, viewer: Viewer, token_id: str) -> tuple[MapToken, Map]:
    """A hidden token is refused to a player exactly as one that does not exist."""
    token = table[TOKENS].get(token_id)
    if token is None and viewer.is_gm:
        # It may be on a map that is neither shown nor opened.
        token = tokens_known_to(viewer).filter(campaign_id=table.campaign_id, pk=token_id).first()
    if token is None or not sees_token(table, viewer, token):
        raise Refusal(Code.NOT_FOUND, "token_id")
    return token, table[MAPS][token.map_id]
