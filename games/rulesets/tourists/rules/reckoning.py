"""The reckoning of a Challenge: success, Cost and Effect, and the cards that make each."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.rulesets.tourists.rules.cards import Card, Figure, LaidCard, Suit, beats, suits_that_beat

WIPE_OUT = 5


@dataclass(frozen=True, slots=True)
class Obstacle:
    """One of the GM's cards, with what beats it and what would."""

    card: Card
    beaten_by: tuple[Card, ...]
    beating_suits: tuple[Suit, ...]
    # Any Triumph of a higher number beats it: 0 for a suit card.
    triumphs_above: int

    @property
    def beaten(self) -> bool:
        return bool(self.beaten_by)


@dataclass(frozen=True, slots=True)
class FigureGroup:
    """All the cards of one figure, over both sides."""

    figure: Figure
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Reckoning:
    attribute: int
    obstacles: tuple[Obstacle, ...]
    # The reversed cards on both sides.
    cost_cards: tuple[Card, ...]
    # The groups that tie for largest, in the order in which they lie, the GM's side first.
    largest_groups: tuple[FigureGroup, ...]

    @property
    def success(self) -> bool:
        return all(obstacle.beaten for obstacle in self.obstacles)

    @property
    def running_cost(self) -> int:
        return len(self.cost_cards) - self.attribute

    @property
    def cost(self) -> int:
        return min(max(self.running_cost, 0), WIPE_OUT)

    @property
    def wipe_out(self) -> bool:
        return self.running_cost >= WIPE_OUT

    @property
    def effect_groups(self) -> tuple[FigureGroup, ...]:
        """The groups that give the Effect: none on a failure, or with no suit card on the table."""
        return self.largest_groups if self.success else ()

    @property
    def effect(self) -> int:
        if not self.success:
            return 0
        return len(self.largest_groups[0].cards) if self.largest_groups else 1


def reckon(attribute: int, gm_cards: Sequence[LaidCard], player_cards: Sequence[LaidCard]) -> Reckoning:
    """Reckon the cards that count: a cover in place of what it covers. The Excuse counts for nothing."""
    gm_side = [laid for laid in gm_cards if not laid.card.excuse]
    player_side = [laid for laid in player_cards if not laid.card.excuse]
    table = gm_side + player_side
    return Reckoning(
        attribute=attribute,
        obstacles=tuple(_obstacle(laid.card, player_side) for laid in gm_side),
        cost_cards=tuple(laid.card for laid in table if laid.reversed),
        largest_groups=_largest_groups(table),
    )


def _obstacle(card: Card, player_side: Sequence[LaidCard]) -> Obstacle:
    return Obstacle(
        card=card,
        beaten_by=tuple(laid.card for laid in player_side if beats(laid.card, card)),
        beating_suits=suits_that_beat(card.suit) if card.suit else (),
        triumphs_above=card.triumph or 0,
    )


def _largest_groups(table: Sequence[LaidCard]) -> tuple[FigureGroup, ...]:
    groups: dict[Figure, list[Card]] = {}
    for laid in table:
        if laid.card.figure:
            groups.setdefault(laid.card.figure, []).append(laid.card)
    largest = max(map(len, groups.values()), default=0)
    return tuple(FigureGroup(figure, tuple(cards)) for figure, cards in groups.items() if len(cards) == largest)
