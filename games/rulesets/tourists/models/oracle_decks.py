"""Other decks, such as a tarot, that the oracle can draw from. Their cards never come into play."""

from django.db import models

from games.models import CampaignRow, Picture
from games.rulesets.tourists.limits import CARD_READING_LENGTH, CARD_TITLE_LENGTH


class OracleDeck(CampaignRow):
    name = models.CharField(max_length=80)
    # Its cards never change, and the view reads this at every move.
    card_count = models.PositiveSmallIntegerField()

    def __str__(self) -> str:
        return self.name


class OracleDeckCard(CampaignRow):
    deck = models.ForeignKey(OracleDeck, models.CASCADE, related_name="cards")
    position = models.PositiveSmallIntegerField()
    title = models.CharField(max_length=CARD_TITLE_LENGTH)
    upright_reading = models.TextField(max_length=CARD_READING_LENGTH, blank=True)
    reversed_reading = models.TextField(max_length=CARD_READING_LENGTH, blank=True)
    picture = models.ForeignKey(Picture, models.PROTECT, null=True, blank=True, related_name="+")

    class Meta(CampaignRow.Meta):
        ordering = ["position"]
