from fractions import Fraction
from math import sqrt
from random import Random

import pytest

from games.rulesets.tourists.rules.cards import EXCUSE, STANDARD_DECK, LaidCard, added_triumph, card_for
from games.rulesets.tourists.rules.odds import DrawOdds, chance_of_success, next_draw_odds, success_table
from games.rulesets.tourists.rules.reckoning import reckon
from tests.rules.tourists.notation import laid


def off_the_table(*sides):
    return set(STANDARD_DECK) - {lying.card for side in sides for lying in side}


def test_against_one_rock_two_suits_and_every_triumph_win():
    gm = laid("rock-home")
    odds = next_draw_odds(0, gm, [], off_the_table(gm))
    assert odds.wins == Fraction(9 + 9 + 21, 66)
    assert odds.raises_cost == Fraction(65, 132)
    assert odds.ends_drawing == Fraction(1, 66)


def test_a_reversed_card_that_the_attribute_absorbs_does_not_raise_the_cost():
    gm = laid("rock-home")
    assert next_draw_odds(1, gm, [], off_the_table(gm)).raises_cost == 0


def test_cards_that_the_viewer_can_place_are_left_out_of_the_odds():
    gm = laid("triumph-20")
    my_sleeve = laid("triumph-21 excuse")
    assert next_draw_odds(0, gm, [], off_the_table(gm)).wins == Fraction(1, 66)
    mine = next_draw_odds(0, gm, [], off_the_table(gm, my_sleeve))
    assert (mine.wins, mine.ends_drawing) == (0, 0)


def test_there_are_no_odds_with_nothing_to_draw():
    assert next_draw_odds(0, laid("rock-home"), [], []) is None


@pytest.mark.parametrize("seed", range(100))
def test_the_next_draws_odds_match_trying_every_card_both_ways_up(seed):
    random = Random(seed)
    deck = random.sample(STANDARD_DECK, 67)
    gm, player = ([LaidCard(deck.pop(), random.random() < 0.7) for _ in range(random.randrange(6))] for _ in "ab")
    attribute = random.randrange(3)
    now = reckon(attribute, gm, player)
    draws = [(c, reckon(attribute, gm, [*player, LaidCard(c, way)])) for c in deck for way in (False, True)]

    assert next_draw_odds(attribute, gm, player, deck) == DrawOdds(
        wins=Fraction(sum(then.success for _, then in draws), len(draws)),
        raises_cost=Fraction(sum(then.cost > now.cost for _, then in draws), len(draws)),
        raises_effect=Fraction(sum(then.effect > now.effect for _, then in draws), len(draws)),
        ends_drawing=Fraction(sum(card.excuse or then.wipe_out for card, then in draws), len(draws)),
    )


def play(rank, attribute, draw):
    """Play one Challenge by the book, drawing until winning or forced to stop."""
    gm, player = [], []
    while len(gm) < rank and not (card := draw()).card.excuse:
        gm.append(card)
    while not (now := reckon(attribute, gm, player)).success:
        if (player and now.wipe_out) or (card := draw()) is None or card.card.excuse:
            return False
        player.append(card)
    return True


def enumerated(rank, attribute, deck, drawn=()):
    """The chance of success, by following every card and way up that `play` could meet."""
    left = [card for card in deck if card not in {lying.card for lying in drawn}]
    script = iter(drawn if left else [*drawn, None])
    try:
        return Fraction(play(rank, attribute, lambda: next(script)))
    except StopIteration:
        branches = [LaidCard(card, way) for card in left for way in (False, True)]
        return sum(enumerated(rank, attribute, deck, (*drawn, card)) for card in branches) / len(branches)


@pytest.mark.parametrize("rank", [0, 1, 2, 3])
@pytest.mark.parametrize("last_card", [EXCUSE, card_for("unknown-home")], ids=lambda card: card.key)
def test_the_chance_of_success_matches_enumeration_of_a_small_deck(rank, last_card):
    deck = [
        *map(card_for, ["rock-home", "paper-home", "blades-home", "triumph-3"]),
        added_triumph(1, 3),
        last_card,
    ]
    # An Attribute below the ladder brings a Wipe Out within reach of so few cards.
    assert chance_of_success(rank, -3, deck) == enumerated(rank, -3, deck)


@pytest.mark.parametrize(("rank", "attribute"), [(1, 0), (3, 3), (6, 1), (9, 0)])
def test_the_chance_of_success_matches_seeded_play_with_the_whole_deck(rank, attribute):
    random, games = Random(rank), 3000

    def shuffled():
        deck = list(STANDARD_DECK)
        return lambda: LaidCard(deck.pop(random.randrange(len(deck))), random.random() < 0.5)

    seen = sum(play(rank, attribute, shuffled()) for _ in range(games)) / games
    exact = success_table()[rank][attribute]
    assert abs(seen - exact) < 3.5 * sqrt(exact * (1 - exact) / games)


def test_a_higher_rank_is_harder_a_higher_attribute_helps_and_rank_zero_cannot_fail():
    table = success_table()
    assert table[0] == (1.0,) * 10
    assert all(list(row) == sorted(set(row)) for row in table[1:])
    assert all(list(column) == sorted(set(column), reverse=True) for column in zip(*table, strict=True))
