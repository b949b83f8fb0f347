"""Sessions and scenes."""

from django.db import models
from django.db.models import Q
from django.utils.translation import gettext

from games.models.pictures import Picture
from games.models.rows import CampaignRow


class GameSession(CampaignRow):
    number = models.PositiveIntegerField()
    ended_at = models.DateTimeField(null=True, blank=True)
    # The recap of the session before, as it was given at the start of this one.
    recap = models.TextField(blank=True)

    class Meta(CampaignRow.Meta):
        verbose_name = "session"
        constraints = [
            models.UniqueConstraint(fields=["campaign", "number"], name="sessions_are_numbered"),
            models.UniqueConstraint(fields=["campaign"], condition=Q(ended_at=None), name="one_running_session"),
        ]

    def __str__(self) -> str:
        return gettext("Session {number}").format(number=self.number)


class Scene(CampaignRow):
    """A scene is first prepared, then in play while it is the campaign's `scene`, and then ended."""

    name = models.CharField(max_length=200)
    description = models.TextField(blank=True)
    picture = models.ForeignKey(Picture, models.PROTECT, null=True, blank=True, related_name="+")
    # The GM's own heading and order for it in the binder. Scenes of one position keep the order of their making.
    group = models.CharField(max_length=80, blank=True)
    position = models.PositiveIntegerField(default=0, editable=False)
    secret = models.BooleanField(default=False)
    began_at = models.DateTimeField(null=True, blank=True)
    ended_at = models.DateTimeField(null=True, blank=True)

    class Meta(CampaignRow.Meta):
        indexes = [models.Index(fields=["campaign", "ended_at"])]
        constraints = [
            models.CheckConstraint(condition=Q(secret=False) | Q(began_at=None), name="played_scenes_are_known")
        ]

    def __str__(self) -> str:
        return self.name
