"""A campaign's cards. Each is one row, so it is in one place; the deck has no order that could leak."""

from enum import StrEnum

from django.db import models
from django.db.models import Q

from games.models import CampaignRow, Character, choices_of
from games.rulesets.tourists.deck.names import name_of
from games.rulesets.tourists.models.aspects import Aspect
from games.rulesets.tourists.models.challenges import Challenge, Trick
from games.rulesets.tourists.models.compels import Compel
from games.rulesets.tourists.rules.cards import Card, LaidCard, card_for
from games.rulesets.tourists.rules.challenge import ChallengeSide, Lying


class CardPlace(StrEnum):
    """Where a card can be. GM_SLEEVE is the GM's limited Sleeve for a Challenge, or for a group of them."""

    DECK = "DECK"
    SLEEVE = "SLEEVE"
    COMPEL = "COMPEL"
    CHALLENGE = "CHALLENGE"
    GM_SLEEVE = "GM_SLEEVE"
    ASPECT = "ASPECT"
    TRAY = "TRAY"


def _only(place: CardPlace, link: str | None) -> Q:
    links = ("sleeve", "compel", "challenge", "aspect")
    return Q(*((f"{name}__isnull", name != link) for name in links), place=place.value)


class DeckCard(CampaignRow):
    """One card of a campaign.

    Its id never leaves the server: a face-up card is named by its key, and a face-down one not at all.
    """

    key = models.CharField(max_length=40)
    # The number that the GM gave an added Triumph.
    number = models.PositiveSmallIntegerField(null=True, blank=True)
    place = models.CharField(max_length=16, choices=choices_of(CardPlace), default=CardPlace.DECK.value)
    # RESTRICT: what holds a card cannot be deleted and take the card with it, unless the campaign goes too.
    sleeve = models.ForeignKey(Character, models.RESTRICT, null=True, blank=True, related_name="+")
    compel = models.ForeignKey(Compel, models.RESTRICT, null=True, blank=True, related_name="+")
    challenge = models.ForeignKey(Challenge, models.RESTRICT, null=True, blank=True, related_name="+")
    aspect = models.ForeignKey(Aspect, models.RESTRICT, null=True, blank=True, related_name="+")
    # How it lies in a Challenge.
    reversed = models.BooleanField(default=False)
    side = models.CharField(max_length=16, choices=choices_of(ChallengeSide), blank=True)
    pile = models.PositiveSmallIntegerField(null=True, blank=True)
    depth = models.PositiveSmallIntegerField(default=0)
    trick = models.ForeignKey(Trick, models.RESTRICT, null=True, blank=True, related_name="+")

    class Meta(CampaignRow.Meta):
        verbose_name = "card"
        constraints = [
            models.UniqueConstraint(fields=["campaign", "key"], name="a_deck_has_each_card_once"),
            models.CheckConstraint(
                condition=_only(CardPlace.DECK, None)
                | _only(CardPlace.TRAY, None)
                | _only(CardPlace.SLEEVE, "sleeve")
                | _only(CardPlace.COMPEL, "compel")
                | _only(CardPlace.CHALLENGE, "challenge")
                | _only(CardPlace.GM_SLEEVE, "challenge")
                | _only(CardPlace.ASPECT, "aspect"),
                name="a_card_is_in_one_place",
            ),
        ]

    def __str__(self) -> str:
        return name_of(self.card)

    @property
    def card(self) -> Card:
        return card_for(self.key, self.number)

    @property
    def laid_in(self) -> str | None:
        """The Challenge in which it lies face up."""
        return self.challenge_id if self.place == CardPlace.CHALLENGE else None

    @property
    def lying(self) -> Lying:
        return Lying(LaidCard(self.card, self.reversed), ChallengeSide(self.side), self.pile, self.depth, self.trick_id)


class Tray(CampaignRow):
    """How often the GM has drawn into the tray since their last Compel."""

    draws = models.PositiveIntegerField(default=0)

    class Meta(CampaignRow.Meta):
        constraints = [models.UniqueConstraint(fields=["campaign"], name="one_tray")]

    @property
    def redraws(self) -> int:
        return max(self.draws - 1, 0)
