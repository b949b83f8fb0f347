"""Rounds, while the GM counts them."""

from django.db import models

from games.models.characters import Placement
from games.models.rows import CampaignRow


class Round(CampaignRow):
    """The round that is being played. A campaign without this row counts none."""

    number = models.PositiveIntegerField(default=1)
    up_next = models.ForeignKey(Placement, models.SET_NULL, null=True, blank=True, related_name="+")

    class Meta(CampaignRow.Meta):
        constraints = [models.UniqueConstraint(fields=["campaign"], name="one_round_at_a_time")]


class Turn(CampaignRow):
    """Marks a character who has acted in this round."""

    placement = models.OneToOneField(Placement, models.CASCADE, related_name="+")
