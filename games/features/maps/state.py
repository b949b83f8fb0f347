"""The state of a campaign's maps, secrets included."""

from dataclasses import dataclass

from games.engine.selecting import select
from games.features.maps.rules import standing_tokens
from games.models import Drawing, Map, MapToken

_STANDING = standing_tokens()


@dataclass
class MapState:
    maps: list[Map]
    tokens: list[MapToken]
    drawings: list[Drawing]
    """These two hold the contents of the shown map, and of the one that the GM has opened."""


def load_maps(campaign_id: str) -> MapState:
    maps = select(Map, campaign_id=campaign_id)
    in_use = [each.id for each in maps if each.shown or each.opened]
    return MapState(maps, select(_STANDING, map__in=in_use), select(Drawing, map__in=in_use))
