"""What belongs to a scene: its cast, its handouts and maps, and its tracks."""

from django.db import models
from django.db.models import F, Q

from games.models.maps import Map
from games.models.notes import Note
from games.models.rows import ID_LENGTH, CampaignRow
from games.models.story import Scene


class CastMember(CampaignRow):
    scene = models.ForeignKey(Scene, models.CASCADE, related_name="+")
    # One of the GM's characters, or one of a game's own objects, so it is no foreign key. Both are only ever retired.
    member_id = models.CharField(max_length=ID_LENGTH)

    class Meta(CampaignRow.Meta):
        constraints = [models.UniqueConstraint(fields=["scene", "member_id"], name="once_in_a_cast")]

    @property
    def pair(self) -> tuple[str, str]:
        return self.scene_id, self.member_id


class SceneAttachment(CampaignRow):
    """A handout or a map that the GM keeps at hand for a scene. The map that it begins with names it as its `scene`."""

    scene = models.ForeignKey(Scene, models.CASCADE, related_name="+")
    note = models.ForeignKey(Note, models.CASCADE, null=True, blank=True, related_name="+")
    map = models.ForeignKey(Map, models.CASCADE, null=True, blank=True, related_name="+")

    class Meta(CampaignRow.Meta):
        constraints = [
            models.CheckConstraint(
                condition=Q(note=None, map__isnull=False) | Q(note__isnull=False, map=None),
                name="an_attachment_is_one_thing",
            ),
            models.UniqueConstraint(fields=["scene", "note"], name="a_note_is_attached_once"),
            models.UniqueConstraint(fields=["scene", "map"], name="a_map_is_attached_once"),
        ]


class Track(CampaignRow):
    """A row of boxes that the GM ticks. It changes no rule."""

    scene = models.ForeignKey(Scene, models.CASCADE, related_name="+")
    name = models.CharField(max_length=80)
    boxes = models.PositiveSmallIntegerField()
    ticked = models.PositiveSmallIntegerField(default=0)
    secret = models.BooleanField(default=False)

    class Meta(CampaignRow.Meta):
        constraints = [
            models.CheckConstraint(
                condition=Q(boxes__range=(1, 20), ticked__lte=F("boxes")), name="ticks_fit_their_boxes"
            )
        ]

    def __str__(self) -> str:
        return self.name


class Showing(CampaignRow):
    """The handout that is before everyone. Each showing is a new row, so that a screen can tell it from the last."""

    note = models.ForeignKey(Note, models.CASCADE, related_name="+")

    class Meta(CampaignRow.Meta):
        constraints = [models.UniqueConstraint(fields=["campaign"], name="one_showing")]
