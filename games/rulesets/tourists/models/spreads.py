"""The guided spreads that a GM has written."""

from enum import StrEnum

from django.db import models

from games.models import CampaignRow
from games.models.rows import choices_of
from games.rulesets.tourists.limits import CARDS_IN_A_SPREAD


class SpreadYield(StrEnum):
    """What a guided spread's answers are meant to become. The GM may make something else of them."""

    SCENE = "SCENE"
    NPC = "NPC"
    SCENE_ASPECTS = "SCENE_ASPECTS"
    SETTING_ASPECTS = "SETTING_ASPECTS"


class OwnSpread(CampaignRow):
    name = models.CharField(max_length=80)
    # One on each line.
    questions = models.TextField()
    yields = models.CharField(max_length=16, choices=choices_of(SpreadYield))

    class Meta(CampaignRow.Meta):
        verbose_name = "spread"

    def __str__(self) -> str:
        return self.name

    @property
    def asked(self) -> list[str]:
        """An archive may hold more lines than a command would take."""
        return self.questions.split("\n")[:CARDS_IN_A_SPREAD]
