"""What is revealed of a fogged map, and its walls. Shapes are well-known text (WKT), in the map's whole pixels."""

import hashlib
from functools import lru_cache

from django.db import models

from games.models.maps import Map
from games.models.rows import CampaignRow


def tile_key(map_id: str, left: int, top: int) -> str:
    return f"{map_id}:{left}:{top}"


@lru_cache(maxsize=1024)
def digest_of(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:20]


class FogTile(CampaignRow):
    """A square of a fogged map, of which some is revealed. A square with no row is wholly covered."""

    map = models.ForeignKey(Map, models.CASCADE, related_name="fog_tiles")
    left = models.PositiveIntegerField()
    top = models.PositiveIntegerField()
    revealed = models.TextField()

    class Meta(CampaignRow.Meta):
        constraints = [models.UniqueConstraint(fields=["map", "left", "top"], name="one_fog_tile_in_a_place")]

    @property
    def key(self) -> str:
        return tile_key(self.map_id, self.left, self.top)

    @property
    def corner(self) -> tuple[int, int]:
        return self.left, self.top


class FogChange(CampaignRow):
    """One reveal or cover, kept so that it can be undone."""

    map = models.ForeignKey(Map, models.CASCADE, related_name="fog_changes")
    # Of each tile that changed: its left, its top, and what was revealed of it before.
    replaced = models.JSONField(default=list)


class FloorPlan(CampaignRow):
    """The walls and doors from a map's file, and the rooms that were found between them. The GM's secret."""

    map = models.OneToOneField(Map, models.CASCADE, related_name="+")
    walls = models.TextField(blank=True)
    doors = models.TextField(blank=True)
    rooms = models.JSONField(default=list)
