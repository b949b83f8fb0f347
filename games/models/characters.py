"""Characters, which belong to people, and their places in campaigns."""

from enum import StrEnum

from django.db import models
from django.db.models import Q
from django.utils import timezone

from games.models.campaigns import Seat
from games.models.people import User
from games.models.pictures import Picture
from games.models.rows import CampaignRow, Castable, Row, choices_of
from games.models.story import GameSession


class CharacterKind(StrEnum):
    """A player's character, one of the GM's, or a minion of either."""

    PC = "PC"
    NPC = "NPC"
    MINION = "MINION"


class Presence(StrEnum):
    """Whether a character is taking part."""

    PRESENT = "PRESENT"
    AWAY = "AWAY"
    RETIRED = "RETIRED"


class Character(Row):
    """A sheet.

    It outlives its campaign, so a game's sheet rows point here, and its rows of play point at the Placement.
    """

    # None for the GM's own characters, which go with the role and with the campaign.
    owner = models.ForeignKey(User, models.PROTECT, null=True, blank=True, related_name="characters")
    ruleset = models.CharField(max_length=32)
    kind = models.CharField(max_length=16, choices=choices_of(CharacterKind))
    master = models.ForeignKey("self", models.CASCADE, null=True, blank=True, related_name="minions")
    # A minion that was retired by itself, and not with its master. It stays so wherever its master goes.
    retired_alone = models.BooleanField(default=False, editable=False)
    name = models.CharField(max_length=80)
    portrait = models.ForeignKey(Picture, models.PROTECT, null=True, blank=True, related_name="+")
    # Raised with every change to text that is kept outside the live view, so that readers fetch it again.
    text_revision = models.PositiveIntegerField(default=0, editable=False)

    def __str__(self) -> str:
        return self.name


class Placement(Castable):
    """A character's place in a campaign. The API knows it by its character's id."""

    character = models.OneToOneField(Character, models.CASCADE, related_name="placement")
    # None for the GM's own characters.
    seat = models.ForeignKey(Seat, models.CASCADE, null=True, blank=True, related_name="placements")
    presence = models.CharField(max_length=16, choices=choices_of(Presence), default=Presence.PRESENT.value)
    secret = models.BooleanField(default=False)
    sheet_shared = models.BooleanField(default=False)
    # Taken ready-made, and yet to make a first roll or face a first Challenge. Its player may reword it freely.
    untried = models.BooleanField(default=False, editable=False)
    # The last session whose cards or Hero Points this character has had.
    greeted_in = models.ForeignKey(GameSession, models.SET_NULL, null=True, blank=True, related_name="+")

    class Meta(CampaignRow.Meta):
        verbose_name = "character"
        constraints = [
            models.CheckConstraint(condition=Q(secret=False) | Q(seat=None), name="only_the_gm_hides_characters")
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return self.character.name

    @property
    def is_pc(self) -> bool:
        return self.character.kind == CharacterKind.PC

    @property
    def is_present(self) -> bool:
        return self.presence == Presence.PRESENT


class SheetText(Row):
    """One field of a sheet, with its own revision."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="texts")
    field = models.CharField(max_length=40)
    text = models.TextField(blank=True)
    revision = models.PositiveIntegerField(default=0)
    written_at = models.DateTimeField(default=timezone.now, editable=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["character", "field"], name="one_text_for_each_field")]


class EarlierText(models.Model):
    """What a text on a sheet held before it was changed. Only whoever owned the character then may read it."""

    seq = models.BigAutoField(primary_key=True)
    character = models.ForeignKey(Character, models.CASCADE, related_name="earlier_texts")
    owner = models.ForeignKey(User, models.CASCADE, null=True, related_name="+")
    # A field of the sheet, or the id of one of the game's rows.
    field = models.CharField(max_length=40)
    text = models.TextField()
    replaced_at = models.DateTimeField(default=timezone.now)
