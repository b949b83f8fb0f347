"""Compels, and whom they fall on."""

from django.db import models
from django.db.models import Q

from games.models import CampaignRow, Character, Seat, choices_of
from games.rulesets.tourists.limits import ASPECT_LENGTH
from games.rulesets.tourists.models.aspects import SETTING_ID, Aspect
from games.rulesets.tourists.rules.cards import LaidCard, card_for
from games.rulesets.tourists.rules.compel import CompelState


class Compel(CampaignRow):
    state = models.CharField(max_length=16, choices=choices_of(CompelState), default=CompelState.OFFERED.value)
    # An accepted Compel stays until it is made an Aspect or put away.
    in_view = models.BooleanField(default=True)
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    # None for the GM's, which go with the role.
    payer = models.ForeignKey(Character, models.CASCADE, null=True, blank=True, related_name="+")
    aspect = models.ForeignKey(Aspect, models.CASCADE, related_name="+")
    aspect_text = models.CharField(max_length=ASPECT_LENGTH)
    card_key = models.CharField(max_length=40)
    card_number = models.PositiveSmallIntegerField(null=True, blank=True)
    reversed = models.BooleanField()
    narration = models.CharField(max_length=ASPECT_LENGTH)
    harder = models.BooleanField()
    # Whose Sleeve gets the card. None: the deck.
    recipient = models.ForeignKey(Character, models.CASCADE, null=True, blank=True, related_name="+")
    redraws = models.PositiveIntegerField(default=0)

    class Meta(CampaignRow.Meta):
        indexes = [models.Index(fields=["campaign"], condition=Q(in_view=True), name="compels_in_view")]
        constraints = [
            models.CheckConstraint(condition=Q(in_view=True) | ~Q(state="OFFERED"), name="offered_compels_are_in_view")
        ]

    @property
    def is_open(self) -> bool:
        return self.state == CompelState.OFFERED

    @property
    def laid(self) -> LaidCard:
        return LaidCard(card_for(self.card_key, self.card_number), self.reversed)


class CompelTarget(CampaignRow):
    """A character, an object or a scene; or, with none of them, the setting."""

    compel = models.ForeignKey(Compel, models.CASCADE, related_name="targets")
    position = models.PositiveSmallIntegerField()
    character = models.ForeignKey(Character, models.CASCADE, null=True, blank=True, related_name="+")
    story_object = models.ForeignKey("StoryObject", models.CASCADE, null=True, blank=True, related_name="+")
    scene = models.ForeignKey("games.Scene", models.CASCADE, null=True, blank=True, related_name="+")
    name = models.CharField(max_length=200)
    awaited = models.BooleanField()

    class Meta(CampaignRow.Meta):
        ordering = ["position"]

    @property
    def holder_id(self) -> str:
        return self.character_id or self.story_object_id or self.scene_id or SETTING_ID
