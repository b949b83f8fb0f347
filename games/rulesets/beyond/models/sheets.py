"""The sheet. These rows point at the Character, so they stay with its owner when a campaign is deleted."""

from django.db import models
from django.db.models import Q

from games.models import Character, Row, choices_of
from games.rulesets.beyond.rules.health import STARTING_SLOTS
from games.rulesets.beyond.rules.tropes import SheetListKind, SheetStyle, TropeRank, TropeStage


class Sheet(Row):
    character = models.OneToOneField(Character, models.CASCADE, related_name="+")
    style = models.CharField(max_length=16, choices=choices_of(SheetStyle))
    stage = models.CharField(max_length=16, choices=choices_of(TropeStage))
    slots = models.PositiveSmallIntegerField("injury slots", default=STARTING_SLOTS)

    class Meta:
        constraints = [models.CheckConstraint(condition=Q(slots__gte=1), name="a_sheet_has_an_injury_slot")]


class Trope(Row):
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    position = models.PositiveSmallIntegerField()
    text = models.CharField(max_length=200)
    # Blank until the six are ranked.
    rank = models.CharField(max_length=16, choices=choices_of(TropeRank), blank=True)
    earned = models.BooleanField(default=False)
    evidence = models.TextField(blank=True)
    # Journal entries as they read when they were cited.
    citations = models.JSONField(default=list, blank=True)

    class Meta:
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(fields=["character", "position"], name="one_trope_in_each_place"),
            models.CheckConstraint(condition=Q(earned=False) | Q(rank="MINOR"), name="earned_tropes_are_minor"),
        ]

    @property
    def ranked(self) -> TropeRank | None:
        return TropeRank(self.rank) if self.rank else None


class SheetItem(Row):
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=16, choices=choices_of(SheetListKind))
    position = models.PositiveIntegerField()
    name = models.CharField(max_length=200)
    note = models.TextField(blank=True)
    revision = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["position", "created_at"]


class JournalEntry(Row):
    character = models.ForeignKey(Character, models.CASCADE, related_name="+", db_index=False)
    # Orders the journal: the times in an imported one may tie.
    number = models.PositiveIntegerField()
    story_date = models.CharField(max_length=200, blank=True)
    title = models.CharField(max_length=200, blank=True)
    text = models.TextField(blank=True)
    # The log entry in words, because the journal outlives the log.
    clipping = models.TextField(blank=True)
    revision = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["number"]
        verbose_name_plural = "journal entries"
        constraints = [models.UniqueConstraint(fields=["character", "number"], name="journal_entries_are_numbered")]
