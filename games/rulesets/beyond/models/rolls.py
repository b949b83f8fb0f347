"""A roll, from the attempt to the verdict."""

from django.db import models
from django.db.models import Q

from games.models import CampaignRow, Placement, choices_of
from games.rulesets.beyond.rules.health import AttackBruise
from games.rulesets.beyond.rules.rolls import OPEN, UNDER_WAY, Dice, RollState, RollVerdict, Task
from games.rulesets.beyond.rules.tropes import TropeRank, rerolls_for


class Roll(CampaignRow):
    placement = models.ForeignKey(Placement, models.CASCADE, related_name="+")
    target = models.ForeignKey(Placement, models.SET_NULL, null=True, related_name="+")
    state = models.CharField(max_length=16, choices=choices_of(RollState))
    # Open, or its character's latest in this session. The live view reads no others.
    in_view = models.BooleanField(default=True)
    # How many throws a failure had when the story moved on. It is off the stage until a Hero Point buys another.
    left_after_throws = models.PositiveSmallIntegerField(null=True, blank=True)
    private = models.BooleanField(default=False)
    quick = models.BooleanField(default=False)

    call = models.CharField(max_length=500, blank=True)
    attempt = models.CharField(max_length=500, blank=True)
    argument = models.TextField(blank=True)
    # Copied, because a recovered seat plays on with copies of its sheets.
    trope_text = models.CharField(max_length=200, blank=True)
    trope_rank = models.CharField(max_length=16, choices=choices_of(TropeRank), blank=True)

    trope_denied = models.BooleanField(default=False)
    target_number = models.PositiveSmallIntegerField(null=True)
    impossible = models.BooleanField(default=False)
    number_hidden = models.BooleanField(default=False)
    hints = models.BooleanField(default=True)
    gm_line = models.CharField(max_length=500, blank=True)

    # Each is {"value", "cause", "hint"}, oldest first.
    throws = models.JSONField(default=list)
    rerolls_left = models.PositiveSmallIntegerField(default=0)
    bruise = models.CharField(max_length=16, choices=choices_of(AttackBruise), blank=True)

    class Meta(CampaignRow.Meta):
        indexes = [models.Index(fields=["campaign", "in_view"])]
        constraints = [
            models.UniqueConstraint(
                fields=["placement"],
                condition=Q(state__in=[state.value for state in UNDER_WAY]),
                name="one_roll_under_way_for_each_character",
            ),
            models.CheckConstraint(
                condition=Q(target_number=None) | Q(target_number__range=(2, 20)), name="target_numbers_are_2_to_20"
            ),
        ]

    @property
    def rank(self) -> TropeRank | None:
        return TropeRank(self.trope_rank) if self.trope_rank else None

    @property
    def task(self) -> Task:
        assert self.target_number is not None
        return Task(self.target_number, self.impossible)

    @property
    def dice(self) -> Dice:
        rerolls = rerolls_for(None if self.trope_denied else self.rank)
        return Dice(rerolls, self.rerolls_left, self.throws[-1]["value"]) if self.throws else Dice(rerolls, rerolls)

    @property
    def verdict(self) -> RollVerdict | None:
        return self.task.verdict(self.throws[-1]["value"]) if self.state == RollState.FINAL else None

    @property
    def awaits_yes(self) -> bool:
        return self.bruise == AttackBruise.AWAITING_GM

    @property
    def is_open(self) -> bool:
        return self.state in OPEN or self.awaits_yes
