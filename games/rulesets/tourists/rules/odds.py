"""Exact odds: of the next draw, and of a whole Challenge by Rank and Attribute."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement
from math import comb, perm, prod

from games.rulesets.tourists.rules.cards import EXCUSE, STANDARD_DECK, Card, LaidCard, Suit, beats, suits_that_beat
from games.rulesets.tourists.rules.ladder import LADDER
from games.rulesets.tourists.rules.reckoning import WIPE_OUT, Reckoning, reckon

Ways = tuple[int, ...]
"""Of some cards, each way up: how many bring about each of DrawOdds, and how many there are in all."""


@dataclass(frozen=True, slots=True)
class DrawOdds:
    """Chances, from 0 to 1, of what holds after one more draw."""

    wins: Fraction
    # The Cost to pay, 0 to 5: a reversed card that the Attribute absorbs does not raise it.
    raises_cost: Fraction
    raises_effect: Fraction
    ends_drawing: Fraction


def next_draw_odds(
    attribute: int,
    gm_cards: Sequence[LaidCard],
    player_cards: Sequence[LaidCard],
    unplaced: Collection[Card],
) -> DrawOdds | None:
    """The odds of the next draw for one viewer, or None when there is nothing left to draw.

    `unplaced` is every card whose place that viewer does not know: the deck, and the Sleeves and tray
    that they cannot see. To them each is as likely as any other to come next, so no secret is betrayed.
    """
    return odds_from([NextDraw(reckon(attribute, gm_cards, player_cards), unplaced).ways(unplaced)])


class NextDraw:
    """What each of these cards would do if it came next. Every viewer's odds are sums over some of them."""

    def __init__(self, now: Reckoning, cards: Iterable[Card]) -> None:
        # The way up bears on the Cost alone, and there the card does not matter.
        if_reversed = replace(now, attribute=now.attribute - 1)
        raises_cost, ends_drawing = if_reversed.cost > now.cost, now.wipe_out + if_reversed.wipe_out
        standing = [obstacle.card for obstacle in now.obstacles if not obstacle.beaten]
        leading = {group.figure for group in now.largest_groups}
        # In how many of its two ways up a card brings about each of DrawOdds.
        self._ways: dict[str, tuple[int, int, int, int]] = {}
        for card in cards:
            if card.excuse:
                self._ways[card.key] = (2 * (not standing), 0, 0, 2)
                continue
            wins = all(beats(card, other) for other in standing)
            # A first success raises the Effect from 0. After that, only a card that joins a largest group does.
            raises_effect = wins and (bool(standing) or card.figure in leading)
            self._ways[card.key] = (2 * wins, raises_cost, 2 * raises_effect, ends_drawing)

    def ways(self, cards: Collection[Card]) -> Ways:
        """Sums that can be added to those of other cards."""
        return _added([(*self._ways[card.key], 2) for card in cards])


def odds_from(ways: Iterable[Ways]) -> DrawOdds | None:
    *favourable, total = _added(ways)
    return DrawOdds(*(Fraction(count, total) for count in favourable)) if total else None


def _added(ways: Iterable[Ways]) -> Ways:
    return tuple(map(sum, zip((0, 0, 0, 0, 0), *ways, strict=True)))


def success_table(deck: Collection[Card] = STANDARD_DECK) -> tuple[tuple[float, ...], ...]:
    """`chance_of_success` for the whole ladder, as `table[rank][attribute]`."""
    return _success_table(frozenset(deck))


@lru_cache(maxsize=64)
def _success_table(deck: frozenset[Card]) -> tuple[tuple[float, ...], ...]:
    return tuple(tuple(float(chance_of_success(rank, attribute, deck)) for attribute in LADDER) for rank in LADDER)


def chance_of_success(rank: int, attribute: int, deck: Collection[Card] = STANDARD_DECK) -> Fraction:
    """The chance for a player who draws until winning or forced to stop, when nobody Tricks."""
    cards = frozenset(deck) - {EXCUSE}
    if EXCUSE not in deck:
        return _chance_against(rank, attribute, cards, excuse_to_come=False)
    # The Excuse is as likely to lie at one depth as at any other. Within the deal, it cuts the deal short.
    cut_short = sum(_chance_against(dealt, attribute, cards, excuse_to_come=False) for dealt in range(rank))
    dealt_in_full = (len(deck) - rank) * _chance_against(rank, attribute, cards, excuse_to_come=True)
    return (cut_short + dealt_in_full) / len(deck)


@lru_cache(maxsize=1024)
def _chance_against(dealt: int, attribute: int, cards: frozenset[Card], excuse_to_come: bool) -> Fraction:
    if dealt == 0:
        return Fraction(1)
    # Which cards come is independent of which way up they land, so the two chances multiply.
    chance = Fraction(0)
    for earlier_draws, first_win in enumerate(_first_win_by_draw(dealt, cards, excuse_to_come)):
        chance += first_win * (_no_wipe_out(dealt + earlier_draws, attribute) if earlier_draws else 1)
    return chance


@cache
def _no_wipe_out(cards_laid: int, attribute: int) -> Fraction:
    ways = sum(comb(cards_laid, reversed_cards) for reversed_cards in range(attribute + WIPE_OUT))
    return Fraction(ways, 2**cards_laid)


@lru_cache(maxsize=128)
def _first_win_by_draw(dealt: int, cards: frozenset[Card], excuse_to_come: bool) -> tuple[Fraction, ...]:
    """For the first draw, the second and so on: the chance that it is the one that wins, Cost aside."""
    left = len(cards) - dealt
    hands = _hands_by_useless_cards(dealt, cards)
    return tuple(
        Fraction(
            sum(count * perm(useless, earlier) * (left - useless) for useless, count in hands.items()),
            comb(len(cards), dealt) * perm(left + excuse_to_come, earlier + 1),
        )
        for earlier in range(left)
    )


@lru_cache(maxsize=64)
def _hands_by_useless_cards(dealt: int, cards: frozenset[Card]) -> Counter[int]:
    """Count the GM's possible hands by how many of the cards left are of no use against them.

    A hand with a Triumph falls only to a higher one. A hand of suit cards stands while any one of its suits
    does, which inclusion and exclusion turns into a signed sum over the subsets of its suits.
    """
    hands: Counter[int] = Counter()
    in_suit = Counter(card.suit for card in cards if card.suit)
    numbers = Counter(card.triumph for card in cards if card.triumph is not None)

    lower = in_suit.total()
    for _, equals in sorted(numbers.items()):
        if topped_by_this_number := comb(lower + equals, dealt) - comb(lower, dealt):
            hands[lower + equals - dealt] += topped_by_this_number
        lower += equals

    for suits in combinations_with_replacement(Suit, dealt):
        held = Counter(suits)
        if ways := prod(comb(in_suit[suit], count) for suit, count in held.items()):
            left = {suit: in_suit[suit] - held[suit] for suit in Suit}
            for sign, useless_suits in _useless_suits(frozenset(held)):
                hands[sum(left[suit] for suit in useless_suits)] += sign * ways
    return hands


@cache
def _useless_suits(held: frozenset[Suit]) -> tuple[tuple[int, frozenset[Suit]], ...]:
    """For each subset of the suits held: its sign, and the suits that beat none of it."""
    return tuple(
        (1 if len(subset) % 2 else -1, frozenset(Suit).difference(*map(suits_that_beat, subset)))
        for subset in _subsets(held)
    )


def _subsets(suits: frozenset[Suit]) -> Iterator[tuple[Suit, ...]]:
    for size in range(1, len(suits) + 1):
        yield from combinations(suits, size)
