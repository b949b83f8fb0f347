"""Aspects, and the objects that they may sit on."""

from enum import StrEnum

from django.db import models
from django.db.models import Q

from games.models import Campaign, CampaignRow, Castable, Character, Row, Scene, Seat, choices_of
from games.rulesets.tourists.limits import ASPECT_LENGTH

SETTING_ID = "setting"


class AspectKind(StrEnum):
    """Weaknesses and Specialties are Aspects too."""

    PLAIN = "PLAIN"
    WEAKNESS = "WEAKNESS"
    SPECIALTY = "SPECIALTY"


class AspectOrigin(StrEnum):
    """How an Aspect came to be. WRITTEN is by whoever controls the thing that it sits on."""

    WRITTEN = "WRITTEN"
    HARM = "HARM"
    OUTCOME = "OUTCOME"
    COST = "COST"
    COMPEL = "COMPEL"


class HeldCardsUse(StrEnum):
    """Who covers with the cards on an Aspect: the players for an Advantage, the GM for a hostile one."""

    ADVANTAGE = "ADVANTAGE"
    HOSTILE = "HOSTILE"


class StoryObject(Castable):
    name = models.CharField(max_length=80)
    description = models.TextField(blank=True)
    secret = models.BooleanField(default=False)
    retired_at = models.DateTimeField(null=True, blank=True)

    class Meta(CampaignRow.Meta):
        verbose_name = "object"
        indexes = [models.Index(fields=["campaign", "retired_at"])]

    def __str__(self) -> str:
        return self.name


class Aspect(Row):
    """It sits on a character, an object or a scene; or, with none of them, on the setting."""

    # None on a PC, whose Aspects outlive the campaign.
    campaign = models.ForeignKey(Campaign, models.CASCADE, null=True, blank=True, related_name="+")
    character = models.ForeignKey(Character, models.CASCADE, null=True, blank=True, related_name="aspects")
    story_object = models.ForeignKey(StoryObject, models.CASCADE, null=True, blank=True, related_name="aspects")
    scene = models.ForeignKey(Scene, models.CASCADE, null=True, blank=True, related_name="aspects")
    text = models.CharField(max_length=ASPECT_LENGTH)
    kind = models.CharField(max_length=16, choices=choices_of(AspectKind), default=AspectKind.PLAIN.value)
    origin = models.CharField(max_length=16, choices=choices_of(AspectOrigin), default=AspectOrigin.WRITTEN.value)
    cards_use = models.CharField(max_length=16, choices=choices_of(HeldCardsUse), blank=True)
    secret = models.BooleanField(default=False)
    # The player who wrote it. None for the GM, whose Aspects go with the role.
    author = models.ForeignKey(Seat, models.SET_NULL, null=True, blank=True, related_name="+")
    retired_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        verbose_name = "Aspect"
        ordering = ["created_at", "id"]
        indexes = [models.Index(fields=["campaign", "retired_at"]), models.Index(fields=["character", "retired_at"])]
        constraints = [
            models.CheckConstraint(
                condition=Q(character=None, story_object=None)
                | Q(character=None, scene=None)
                | Q(story_object=None, scene=None),
                name="an_aspect_sits_on_one_thing",
            ),
            models.CheckConstraint(
                condition=Q(campaign__isnull=False) | Q(character__isnull=False, secret=False),
                name="only_a_pcs_aspects_outlive_the_campaign",
            ),
        ]

    def __str__(self) -> str:
        return self.text

    @property
    def holder_id(self) -> str:
        return self.character_id or self.story_object_id or self.scene_id or SETTING_ID
