"""Challenges, and the Tricks played in them."""

from dataclasses import asdict
from enum import StrEnum

from django.db import models
from django.db.models import Q

from games.models import CampaignRow, Character, Seat, choices_of
from games.rulesets.tourists.limits import ASPECT_LENGTH
from games.rulesets.tourists.models.aspects import Aspect
from games.rulesets.tourists.rules.cards import Figure, Suit
from games.rulesets.tourists.rules.challenge import OPEN, ChallengeState, Progress, SpecialtyUse


class Challenge(CampaignRow):
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    state = models.CharField(max_length=16, choices=choices_of(ChallengeState), default=ChallengeState.FRAMING.value)
    # Raised by every change, so that the GM deals and settles what they saw.
    revision = models.PositiveIntegerField(default=0)
    # An ended Challenge stays for its narration and Aspects, and is then put away.
    in_view = models.BooleanField(default=True)
    # It had ended when the story moved on. It can still be told, but it has left the stage.
    left_behind = models.BooleanField(default=False)

    objective = models.CharField(max_length=500, blank=True)
    means = models.CharField(max_length=500, blank=True)
    attribute = models.CharField(max_length=16, choices=choices_of(Suit), blank=True)
    for_advantage = models.BooleanField(default=False)
    reach = models.CharField(max_length=500, blank=True)
    risk = models.CharField(max_length=500, blank=True)
    rank = models.PositiveSmallIntegerField(null=True, blank=True)
    gm_sleeve_size = models.PositiveSmallIntegerField(default=0)

    # Challenges that were framed together share a random key, what they are against, and the GM's Sleeve.
    group_key = models.CharField(max_length=32, blank=True, default="")
    against = models.CharField(max_length=80, blank=True, default="")
    group_sleeve_dealt = models.BooleanField(default=False)

    specialty = models.ForeignKey(Aspect, models.SET_NULL, null=True, blank=True, related_name="+")
    specialty_text = models.CharField(max_length=ASPECT_LENGTH, blank=True)
    specialty_use = models.CharField(max_length=16, choices=choices_of(SpecialtyUse), blank=True)
    stand_in = models.CharField(max_length=16, choices=choices_of(Suit), blank=True)
    specialty_agreed = models.BooleanField(default=False)

    # The Attribute's number, with any Specialty, as it was at the deal.
    score = models.PositiveSmallIntegerField(null=True, blank=True)
    has_drawn = models.BooleanField(default=False)
    drew_excuse = models.BooleanField(default=False)
    tricked_since_stop = models.BooleanField(default=False)
    advantage_figure = models.CharField(max_length=16, choices=choices_of(Figure), blank=True)

    # How the cards lay at the end. They have gone back since.
    final_layout = models.JSONField(default=list, blank=True)
    narration = models.TextField(blank=True)
    advantage = models.ForeignKey(Aspect, models.SET_NULL, null=True, blank=True, related_name="+")
    outcome_written = models.BooleanField(default=False)
    cost_written = models.BooleanField(default=False)

    class Meta(CampaignRow.Meta):
        indexes = [models.Index(fields=["campaign"], condition=Q(in_view=True), name="challenges_in_view")]
        constraints = [
            models.UniqueConstraint(
                fields=["campaign", "character"],
                condition=Q(state__in=[state.value for state in OPEN]),
                name="one_open_challenge_for_a_pc",
            ),
            models.CheckConstraint(
                condition=Q(in_view=True) | ~Q(state__in=[state.value for state in OPEN]),
                name="open_challenges_are_in_view",
            ),
        ]

    @property
    def is_open(self) -> bool:
        return self.state in OPEN

    @property
    def faced_by(self) -> str | None:
        """The PC's id, while it is open."""
        return self.character_id if self.is_open else None

    @property
    def gm_cards_due(self) -> int:
        """How many cards its deal gives the GM's Sleeve."""
        return 0 if self.group_sleeve_dealt else self.gm_sleeve_size

    @property
    def progress(self) -> Progress:
        return Progress(ChallengeState(self.state), self.has_drawn, self.drew_excuse, self.tricked_since_stop)

    def advance(self, progress: Progress) -> None:
        self.save_changes(revision=self.revision + 1, **asdict(progress))

    def save_revision(self) -> None:
        self.revision += 1
        self.save()

    def drop_specialty(self) -> None:
        self.specialty, self.specialty_agreed = None, False
        self.specialty_text = self.specialty_use = self.stand_in = ""


class TrickSource(StrEnum):
    """Where a Trick's cards came from."""

    SLEEVE = "SLEEVE"
    GM_SLEEVE = "GM_SLEEVE"
    ADVANTAGE = "ADVANTAGE"
    HOSTILE = "HOSTILE"


class Trick(CampaignRow):
    """One use of an Aspect in a Challenge. It lays one card, or several of those that the Aspect holds."""

    challenge = models.ForeignKey(Challenge, models.CASCADE, related_name="tricks")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    aspect = models.ForeignKey(Aspect, models.CASCADE, related_name="+")
    aspect_text = models.CharField(max_length=ASPECT_LENGTH)
    source = models.CharField(max_length=16, choices=choices_of(TrickSource))
    payer = models.ForeignKey(Character, models.CASCADE, null=True, blank=True, related_name="+")
    escaped = models.CharField(max_length=500, blank=True)
    instead = models.CharField(max_length=500, blank=True)
    how = models.CharField(max_length=500, blank=True)

    class Meta(CampaignRow.Meta):
        constraints = [
            models.UniqueConstraint(fields=["challenge", "seat", "aspect"], name="an_aspect_serves_each_seat_once")
        ]
