"""What a character has, and waits for, at one table. These rows go with the campaign."""

from enum import StrEnum
from typing import Any

from django.db import models
from django.db.models import Q

from games.models import CampaignRow, GameSession, Placement, Seat, choices_of
from games.rulesets.beyond.rules.hero_points import LedgerReason
from games.rulesets.beyond.rules.tropes import SheetListKind


class Vitals(CampaignRow):
    """A character without this row is unhurt, and has no Hero Points."""

    placement = models.OneToOneField(Placement, models.CASCADE, related_name="+")
    bruises = models.PositiveSmallIntegerField(default=0)
    health_hidden = models.BooleanField(default=False)
    # The Target Number that the GM keeps for hitting them. The players know it once it has been used in the open.
    usual_number = models.PositiveSmallIntegerField(null=True)
    usual_hidden = models.BooleanField(default=False)
    usual_known = models.BooleanField(default=False)
    attacks_agreed = models.BooleanField(default=False)
    # Of their last attack. The trope goes by its position, because a recovered seat plays on with copies of its sheets.
    last_target = models.ForeignKey(Placement, models.SET_NULL, null=True, related_name="+")
    last_trope_position = models.PositiveSmallIntegerField(null=True)
    # The sum of the ledger, kept here so that the view need not read history.
    hero_points = models.IntegerField(default=0)
    ledger_length = models.PositiveIntegerField(default=0)

    class Meta(CampaignRow.Meta):
        verbose_name_plural = "vitals"
        constraints = [
            models.CheckConstraint(condition=Q(hero_points__gte=0), name="hero_points_are_never_negative"),
            models.CheckConstraint(
                condition=Q(usual_number=None) | Q(usual_number__range=(2, 20)), name="usual_numbers_are_2_to_20"
            ),
        ]

    @property
    def preparation(self) -> dict[str, Any]:
        """What the GM has set, as opposed to what play has changed. A copy of the character keeps it."""
        return {
            name: getattr(self, name) for name in ("health_hidden", "usual_number", "usual_hidden", "attacks_agreed")
        }


class HeroPointEntry(CampaignRow):
    placement = models.ForeignKey(Placement, models.CASCADE, related_name="+")
    session = models.ForeignKey(GameSession, models.CASCADE, null=True, related_name="+")
    number = models.PositiveIntegerField()
    change = models.IntegerField()
    balance = models.IntegerField()
    reason = models.CharField(max_length=32, choices=choices_of(LedgerReason))
    note = models.TextField(blank=True)

    class Meta(CampaignRow.Meta):
        verbose_name_plural = "Hero Point entries"
        constraints = [
            models.CheckConstraint(condition=Q(balance__gte=0), name="a_ledger_is_never_overdrawn"),
            models.UniqueConstraint(fields=["placement", "number"], name="ledger_entries_are_numbered"),
        ]


class Recap(CampaignRow):
    """Records that a session's recap was given. Its text is kept on the session."""

    session = models.OneToOneField(GameSession, models.CASCADE, related_name="+")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")


class Wish(CampaignRow):
    """An open ask. The log and the ledger remember settled ones."""

    placement = models.ForeignKey(Placement, models.CASCADE, related_name="+")
    text = models.TextField()
    price = models.PositiveSmallIntegerField(null=True)

    class Meta(CampaignRow.Meta):
        verbose_name_plural = "wishes"


class TropeProposal(CampaignRow):
    placement = models.ForeignKey(Placement, models.CASCADE, related_name="+")
    text = models.CharField(max_length=200)
    evidence = models.TextField(blank=True)
    citations = models.JSONField(default=list)


class SuggestionKind(StrEnum):
    """The part of a sheet that a suggestion is for."""

    SHEET_TEXT = "SHEET_TEXT"
    SHEET_ITEM = "SHEET_ITEM"
    TROPE = "TROPE"
    JOURNAL_ENTRY = "JOURNAL_ENTRY"


class Suggestion(CampaignRow):
    placement = models.ForeignKey(Placement, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=16, choices=choices_of(SuggestionKind))
    field = models.CharField(max_length=40, blank=True)
    list_kind = models.CharField(max_length=16, choices=choices_of(SheetListKind), blank=True)
    position = models.PositiveSmallIntegerField(null=True)
    title = models.CharField(max_length=200, blank=True)
    text = models.TextField(blank=True)
