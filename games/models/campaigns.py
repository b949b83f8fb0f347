"""Campaigns, the seats at them, and the invites that make seats."""

from enum import StrEnum

from django.db import models
from django.db.models import Q
from django.utils.translation import gettext

from games.models.people import User
from games.models.rows import ID_LENGTH, CampaignRow, Row, choices_of, new_id


class Role(StrEnum):
    """What a seat is at the table."""

    GM = "GM"
    PLAYER = "PLAYER"
    SPECTATOR = "SPECTATOR"


class Campaign(Row):
    name = models.CharField(max_length=80)
    ruleset = models.CharField(max_length=32)
    # Raised by every move, secret ones too, so it never leaves the server.
    version = models.BigIntegerField(default=0, editable=False)
    # Raised with each change to a note that everyone may read.
    notes_revision = models.PositiveIntegerField(default=0, editable=False)
    # The rows that the last few moves wrote, as games.engine.table.history describes.
    last_written = models.TextField(blank=True, default="", editable=False)
    # Only the Options that the GM has set: the rest have their game's default.
    options = models.JSONField(default=dict, blank=True)
    session = models.ForeignKey("GameSession", models.SET_NULL, null=True, blank=True, related_name="+")
    scene = models.ForeignKey("Scene", models.SET_NULL, null=True, blank=True, related_name="+")
    paused = models.BooleanField(default=False, editable=False)
    # Set for guided scenes alone: the lesson that the player has reached, and how it came out.
    guide_lesson = models.CharField(max_length=32, blank=True, default="", editable=False)
    guide_outcome = models.CharField(max_length=32, blank=True, default="", editable=False)
    # Set for ready-made campaigns and guided scenes alone.
    expires_at = models.DateTimeField(null=True, blank=True, db_index=True)
    archived_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return self.name


class Seat(CampaignRow):
    user = models.ForeignKey(User, models.PROTECT, related_name="seats")
    role = models.CharField(max_length=16, choices=choices_of(Role))
    name = models.CharField(max_length=80)
    left_at = models.DateTimeField(null=True, blank=True)
    # The campaign's version when the present user got this seat. Earlier whispers are not theirs.
    held_since = models.BigIntegerField(default=0, editable=False)
    # It was imported, and nobody has taken it yet. Any link to it gives all that the archive held for it.
    unclaimed = models.BooleanField(default=False, editable=False)
    # Raised with each change to a note that this seat, but not everyone, may read.
    notes_revision = models.PositiveIntegerField(default=0, editable=False)
    # The seat of an embedded view. Anyone may have its link, so it is never more than a spectator's.
    embedded = models.BooleanField(default=False, editable=False)

    class Meta(CampaignRow.Meta):
        constraints = [
            models.UniqueConstraint(fields=["campaign"], condition=Q(role="GM", left_at=None), name="one_gm"),
            models.CheckConstraint(condition=Q(embedded=False) | Q(role="SPECTATOR"), name="embeds_only_watch"),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def is_gm(self) -> bool:
        return self.role == Role.GM


class Invite(CampaignRow):
    # Kept as it is, unlike a sign-in link: the GM shows it again and again.
    code = models.CharField(max_length=ID_LENGTH, unique=True, default=new_id, editable=False)
    role = models.CharField(max_length=16, choices=choices_of(Role))
    revoked_at = models.DateTimeField(null=True, blank=True)

    class Meta(CampaignRow.Meta):
        constraints = [models.CheckConstraint(condition=~Q(role="GM"), name="no_invite_makes_a_gm")]

    def __str__(self) -> str:
        return gettext("Invite for players") if self.role == Role.PLAYER else gettext("Invite for spectators")
