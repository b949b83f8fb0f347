"""Maps, and the tokens and drawings on them. Positions are in the map's own pixels, from its top left corner."""

from enum import StrEnum

from django.db import models
from django.db.models import Q

from games.core.source_tiles import TILE_SIDE
from games.models.campaigns import Seat
from games.models.characters import Placement
from games.models.pictures import Picture
from games.models.rows import ID_LENGTH, CampaignRow, choices_of
from games.models.story import Scene

BLANK_TILE_SIDE = 2048
"""Of the fog of a blank map, which can be far larger than a picture."""


class GridKind(StrEnum):
    """The lines drawn over a map, to which tokens snap."""

    SQUARE = "SQUARE"
    NONE = "NONE"


class Ink(StrEnum):
    """The colour of a drawing or a marker."""

    DARK = "DARK"
    LIGHT = "LIGHT"
    RED = "RED"
    GOLD = "GOLD"
    TEAL = "TEAL"
    PLUM = "PLUM"


class DrawingKind(StrEnum):
    """A line through all its points; a box or an ellipse between two corners; or a label at one point."""

    LINE = "LINE"
    BOX = "BOX"
    ELLIPSE = "ELLIPSE"
    LABEL = "LABEL"


class Map(CampaignRow):
    """A map. It is secret except while it is the campaign's shown map."""

    name = models.CharField(max_length=80)
    picture = models.ForeignKey(Picture, models.PROTECT, null=True, blank=True, related_name="+")
    scene = models.ForeignKey(Scene, models.SET_NULL, null=True, blank=True, related_name="+")
    width = models.PositiveIntegerField()
    height = models.PositiveIntegerField()
    grid_kind = models.CharField(max_length=16, choices=choices_of(GridKind), default=GridKind.SQUARE.value)
    cell_size = models.FloatField()
    offset_x = models.FloatField(default=0)
    offset_y = models.FloatField(default=0)
    shown = models.BooleanField(default=False)
    # Only this map and the shown one have their contents read, so that a move costs the same with a hundred maps.
    opened = models.BooleanField(default=False)
    # Null for a map with no fog.
    fog_tile_side = models.PositiveSmallIntegerField(null=True, blank=True)

    class Meta(CampaignRow.Meta):
        constraints = [
            models.UniqueConstraint(fields=["campaign"], condition=Q(shown=True), name="one_shown_map"),
            models.UniqueConstraint(fields=["campaign"], condition=Q(opened=True), name="one_opened_map"),
            models.UniqueConstraint(fields=["scene"], name="one_map_for_a_scene"),
            models.CheckConstraint(condition=Q(cell_size__gt=0), name="cells_have_a_size"),
            models.CheckConstraint(
                condition=Q(fog_tile_side=None)
                | Q(fog_tile_side=TILE_SIDE)
                | Q(fog_tile_side=BLANK_TILE_SIDE, picture=None),
                name="fog_tiles_fit_the_picture",
            ),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def fogged(self) -> bool:
        return self.fog_tile_side is not None


class MapToken(CampaignRow):
    """A character's token, which has their name and portrait; or a marker, which has its own."""

    map = models.ForeignKey(Map, models.CASCADE, related_name="tokens")
    placement = models.ForeignKey(Placement, models.CASCADE, null=True, blank=True, related_name="+")
    label = models.CharField(max_length=80, blank=True)
    picture = models.ForeignKey(Picture, models.PROTECT, null=True, blank=True, related_name="+")
    ink = models.CharField(max_length=16, choices=choices_of(Ink), default=Ink.GOLD.value)
    # Of its centre.
    x = models.FloatField()
    y = models.FloatField()
    cells = models.FloatField(default=1)
    hidden = models.BooleanField(default=False)
    # Moves are too many to log, so the token remembers its last one for undo: the seat that made it, and where it was.
    moved_by = models.CharField(max_length=ID_LENGTH, blank=True, editable=False)
    former_x = models.FloatField(default=0, editable=False)
    former_y = models.FloatField(default=0, editable=False)

    class Meta(CampaignRow.Meta):
        constraints = [models.UniqueConstraint(fields=["map", "placement"], name="one_token_for_a_character")]

    @property
    def name(self) -> str:
        return self.placement.name if self.placement else self.label

    @property
    def secret(self) -> bool:
        """Whether it is hidden from the players, even on the shown map."""
        return self.hidden or (self.placement is not None and self.placement.secret)

    @property
    def is_of_the_party(self) -> bool:
        return self.placement is not None and self.placement.seat_id is not None


class Drawing(CampaignRow):
    map = models.ForeignKey(Map, models.CASCADE, related_name="drawings")
    seat = models.ForeignKey(Seat, models.SET_NULL, null=True, blank=True, related_name="+")
    kind = models.CharField(max_length=16, choices=choices_of(DrawingKind))
    # As "x,y x,y": only fog makes the server look inside again.
    points = models.TextField()
    ink = models.CharField(max_length=16, choices=choices_of(Ink))
    weight = models.PositiveSmallIntegerField()
    filled = models.BooleanField(default=False)
    text = models.CharField(max_length=80, blank=True)
    hidden = models.BooleanField(default=False)
