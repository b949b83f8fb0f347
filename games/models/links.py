"""Links that sign someone in: they work once, not for long, and are stored hashed."""

from enum import StrEnum

from django.db import models

from games.models.campaigns import Seat
from games.models.people import User
from games.models.rows import Row, choices_of


class LinkPurpose(StrEnum):
    """What a one-time link gives: the server's ownership, its maker's account, or a lost seat."""

    OWNER = "OWNER"
    DEVICE = "DEVICE"
    SEAT = "SEAT"


class SignInLink(Row):
    digest = models.CharField(max_length=64, unique=True)
    purpose = models.CharField(max_length=16, choices=choices_of(LinkPurpose))
    user = models.ForeignKey(User, models.CASCADE, null=True, related_name="+")
    seat = models.ForeignKey(Seat, models.CASCADE, null=True, related_name="+")
    # For a seat from an import, whose stand-in never played: the opener gets all that was theirs, secrets too.
    whole = models.BooleanField(default=False)
    expires_at = models.DateTimeField()
