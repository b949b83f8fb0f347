"""Words that the GM offers for a PC's sheet, until its player answers."""

from django.db import models

from games.models import CampaignRow, Placement, choices_of
from games.rulesets.tourists.models.aspects import AspectKind


class TouristSuggestion(CampaignRow):
    placement = models.ForeignKey(Placement, models.CASCADE, related_name="+")
    # Blank for a passage of the notes.
    aspect_kind = models.CharField(max_length=16, choices=choices_of(AspectKind), blank=True)
    text = models.TextField()
