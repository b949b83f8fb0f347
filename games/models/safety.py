"""Lines and veils."""

from enum import StrEnum

from django.db import models

from games.models.rows import CampaignRow, choices_of


class BoundaryKind(StrEnum):
    """A line is never in the story. A veil may happen, but out of sight."""

    LINE = "LINE"
    VEIL = "VEIL"


class Boundary(CampaignRow):
    """A line or a veil. It is anonymous, so it must never get an author column."""

    kind = models.CharField(max_length=8, choices=choices_of(BoundaryKind))
    text = models.CharField(max_length=200)

    class Meta(CampaignRow.Meta):
        verbose_name = "line or veil"
        verbose_name_plural = "lines and veils"

    def __str__(self) -> str:
        return self.text
