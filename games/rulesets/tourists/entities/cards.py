"""Cards, the reckoning and odds, as the API shows them."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Self

from django.utils.translation import gettext

from games.engine.log.events import LogPart, PartKind
from games.engine.shapes import shape
from games.rulesets.tourists.deck.names import name_of
from games.rulesets.tourists.rules import cards, odds, reckoning
from games.rulesets.tourists.rules.cards import Figure, Suit


@shape
class Card:
    """A card that you can see."""

    key: str
    "Its unique key in its deck, such as `rock-ruler`, `triumph-7` or `excuse`."
    suit: Suit | None
    "Null for a Triumph or the Excuse."
    figure: Figure | None
    "Null for a Triumph or the Excuse."
    triumph: int | None
    "A Triumph's number."
    excuse: bool
    "Whether it is the Excuse."
    reversed: bool
    "Whether it lies upside down. False for a card that has no way up yet, as in a Sleeve."

    @classmethod
    @lru_cache(maxsize=1024)
    def of(cls, card: cards.Card | cards.LaidCard) -> Self:
        laid = card if isinstance(card, cards.LaidCard) else cards.LaidCard(card)
        return cls(
            key=laid.card.key,
            suit=laid.card.suit,
            figure=laid.card.figure,
            triumph=laid.card.triumph,
            excuse=laid.card.excuse,
            reversed=laid.reversed,
        )

    def as_part(self) -> LogPart:
        name = name_of(cards.Card(self.key, self.suit, self.figure, self.triumph))
        if self.reversed:
            return LogPart(kind=PartKind.CARD, text=name + gettext(" (reversed)"), code=f"{self.key}:reversed")
        return LogPart(kind=PartKind.CARD, text=name, code=self.key)


@shape
class Obstacle:
    """One of the GM's cards in a Challenge, with what beats it and what would."""

    key: str
    "The GM's card."
    beaten: bool
    "Whether any of the player's cards beats it."
    beaten_by: list[str]
    "The keys of the player's cards that beat it."
    beating_suits: list[Suit]
    "The suits that beat it. None beats a Triumph."
    triumphs_above: int
    "Any Triumph with a higher number than this beats it. 0 for a suit card."


@shape
class FigureGroup:
    """All the cards of one figure in a Challenge, over both sides."""

    figure: Figure
    "The figure."
    keys: list[str]
    "The cards."


@shape
class Reckoning:
    """How a Challenge stands, and which cards make it so. Covered cards and the Excuse count for nothing."""

    success: bool
    "Whether each of the GM's cards is beaten by one of the player's."
    effect: int
    "On success, 1 to 5: the size of the largest group of one figure. Otherwise 0."
    cost: int
    "The Cost to pay, 0 to 5, on success and on failure."
    running_cost: int
    "The reversed cards on both sides, less the Attribute. It may be below 0 or above 5."
    wipe_out: bool
    "Whether the Cost has reached 5."
    attribute: int
    "The Attribute that was reckoned with."
    obstacles: list[Obstacle]
    "The GM's cards that need beating."
    cost_keys: list[str]
    "The reversed cards, which make the Cost."
    effect_groups: list[FigureGroup]
    "The groups that tie for the Effect, in the order in which they lie. Empty on failure, or with no suit card."

    @classmethod
    def of(cls, result: reckoning.Reckoning) -> Self:
        return cls(
            success=result.success,
            effect=result.effect,
            cost=result.cost,
            running_cost=result.running_cost,
            wipe_out=result.wipe_out,
            attribute=result.attribute,
            obstacles=[
                Obstacle(
                    key=obstacle.card.key,
                    beaten=obstacle.beaten,
                    beaten_by=_keys(obstacle.beaten_by),
                    beating_suits=list(obstacle.beating_suits),
                    triumphs_above=obstacle.triumphs_above,
                )
                for obstacle in result.obstacles
            ],
            cost_keys=_keys(result.cost_cards),
            effect_groups=[FigureGroup(figure=group.figure, keys=_keys(group.cards)) for group in result.effect_groups],
        )


@shape
class DrawOdds:
    """Chances, from 0 to 1, for the player's next draw. They use only the cards whose place you know."""

    wins: float
    "The chance that the Challenge is a success after it."
    raises_cost: float
    "The chance that it raises the Cost to pay. A reversed card that the Attribute absorbs does not."
    raises_effect: float
    "The chance that it raises the Effect."
    ends_drawing: float
    "The chance that it is the Excuse, or leaves the Cost at 5."

    @classmethod
    def of(cls, chances: odds.DrawOdds) -> Self:
        return cls(
            wins=float(chances.wins),
            raises_cost=float(chances.raises_cost),
            raises_effect=float(chances.raises_effect),
            ends_drawing=float(chances.ends_drawing),
        )


def _keys(group: Iterable[cards.Card]) -> list[str]:
    return [card.key for card in group]
