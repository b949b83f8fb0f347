"""Ready-made characters that the GM offers to the players."""

from django.db import models

from games.models.pictures import Picture
from games.models.rows import CampaignRow


class CharacterOffer(CampaignRow):
    """A sheet as a character file holds it. It becomes a character when a player takes it."""

    # Set for a minion, who is taken with its master.
    master = models.ForeignKey("self", models.CASCADE, null=True, blank=True, related_name="minions")
    name = models.CharField(max_length=80)
    pitch = models.CharField(max_length=200, blank=True)
    portrait = models.ForeignKey(Picture, models.PROTECT, null=True, blank=True, related_name="+")
    texts = models.JSONField(default=dict, blank=True)
    sheet = models.JSONField(default=dict, blank=True)
    # Its key in the set that comes with the game. Empty for the GM's own.
    set_key = models.CharField(max_length=40, blank=True)
    # The row is kept, so that the set does not offer it twice and a duplicate of the campaign offers it again.
    taken = models.BooleanField(default=False)
