"""Where the embedded views look on a map."""

from django.db import models

from games.models.maps import Map
from games.models.rows import CampaignRow


class TelevisionCamera(CampaignRow):
    """A box in the map's pixels, by its middle. A map with no row is framed by the view itself."""

    map = models.OneToOneField(Map, models.CASCADE, related_name="+")
    x = models.FloatField()
    y = models.FloatField()
    width = models.FloatField()
    height = models.FloatField()
