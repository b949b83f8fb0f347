"""Characters who are brought from elsewhere, and wait for the GM."""

from django.db import models

from games.models.campaigns import Seat
from games.models.characters import Character
from games.models.rows import CampaignRow


class Admission(CampaignRow):
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    # A copy, made when it was offered, so that the GM admits exactly what they were shown.
    character = models.OneToOneField(Character, models.CASCADE, related_name="admission")
    summary = models.JSONField(default=list)
