"""The numbers on a PC's sheet."""

from django.db import models
from django.db.models import Q

from games.models import Character, Row, choices_of
from games.rulesets.tourists.rules.cards import Suit
from games.rulesets.tourists.rules.ladder import LADDER
from games.rulesets.tourists.rules.sheet import USUAL_SLEEVE_SIZE, Allowance, SheetStage


class Sheet(Row):
    character = models.OneToOneField(Character, models.CASCADE, related_name="tourist_sheet")
    stage = models.CharField(max_length=16, choices=choices_of(SheetStage), default=SheetStage.DRAFT.value)
    # Null only in a draft.
    rock = models.PositiveSmallIntegerField(null=True, blank=True)
    paper = models.PositiveSmallIntegerField(null=True, blank=True)
    blades = models.PositiveSmallIntegerField(null=True, blank=True)
    serpent = models.PositiveSmallIntegerField(null=True, blank=True)
    unknown = models.PositiveSmallIntegerField(null=True, blank=True)
    personal_card = models.CharField(max_length=40, blank=True)
    sleeve_size = models.PositiveSmallIntegerField(default=USUAL_SLEEVE_SIZE)
    # By prompt: {"card": key, "reversed": bool}.
    creation_draws = models.JSONField(default=dict, blank=True)

    # The rest is of play, and is not copied with the sheet.
    sleeve_open_to_gm = models.BooleanField(default=False)
    swap_used = models.BooleanField(default=False)
    rewording_used = models.BooleanField(default=False)
    extra_swaps = models.PositiveSmallIntegerField(default=0)
    extra_rewordings = models.PositiveSmallIntegerField(default=0)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=Q(*((f"{suit.lower()}__lte", LADDER[-1]) for suit in Suit)),
                name="attributes_are_on_the_ladder",
            ),
            models.CheckConstraint(
                condition=Q(stage="DRAFT") | Q(*((f"{suit.lower()}__isnull", False) for suit in Suit)),
                name="only_a_draft_lacks_attributes",
            ),
        ]

    def score(self, suit: Suit) -> int | None:
        score: int | None = getattr(self, suit.lower())
        return score

    def set_score(self, suit: Suit, score: int | None) -> None:
        setattr(self, suit.lower(), score)

    @property
    def is_draft(self) -> bool:
        return self.stage == SheetStage.DRAFT

    @property
    def is_finished(self) -> bool:
        return self.stage == SheetStage.FINISHED

    @property
    def swaps(self) -> Allowance:
        return Allowance(self.swap_used, self.extra_swaps)

    @property
    def rewordings(self) -> Allowance:
        return Allowance(self.rewording_used, self.extra_rewordings)
