import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.rulesets.tourists.rules.cards import CARDS_BY_KEY, EXCUSE, LaidCard, Suit, beats
from games.rulesets.tourists.rules.reckoning import reckon
from tests.rules.tourists.notation import keys, laid


def reckoning(gm, player, attribute=0):
    return reckon(attribute, laid(gm), laid(player))


# Cards and results of worked examples in N-Dimensional Tourists, by David Teller (CC BY-SA 4.0).
@pytest.mark.parametrize(
    ("gm", "player", "winning_from_draw", "effect", "cost"),
    [
        pytest.param(
            "~unknown-lover ~paper-soldier unknown-ruler",
            "~unknown-dragon ~paper-builder ~triumph-5 triumph-17 triumph-1 rock-builder",
            *(3, 2, 1),
            id="furnace",
        ),
        pytest.param("~serpent-seeker ~blades-dragon", "triumph-9 serpent-home ~paper-home", 1, 2, 0, id="ninja"),
    ],
)
def test_the_published_examples(gm, player, winning_from_draw, effect, cost):
    draws = laid(player)
    after = [reckon(4, laid(gm), draws[:count]) for count in range(len(draws) + 1)]
    assert [step.success for step in after].index(True) == winning_from_draw
    assert (after[-1].success, after[-1].effect, after[-1].cost) == (True, effect, cost)


def test_success_needs_each_of_the_gms_cards_beaten():
    assert not reckoning("blades-ruler paper-home", "rock-lover").success
    assert reckoning("blades-ruler paper-home", "rock-lover serpent-seeker").success


def test_one_card_may_beat_several():
    assert reckoning("blades-ruler serpent-home blades-lover", "rock-seeker").success


def test_a_reversed_card_beats_as_an_upright_one_does():
    assert reckoning("blades-ruler", "~rock-seeker").success


def test_the_cost_is_the_reversed_cards_on_both_sides_less_the_attribute():
    result = reckoning("~rock-ruler paper-home", "~triumph-2 ~blades-lover rock-home", attribute=1)
    assert result.cost == 2
    assert keys(result.cost_cards) == "rock-ruler triumph-2 blades-lover"


def test_the_cost_runs_below_zero_and_is_settled_as_zero():
    result = reckoning("~rock-ruler", "paper-home", attribute=4)
    assert (result.running_cost, result.cost) == (-3, 0)


def test_the_cost_is_paid_on_failure_too():
    result = reckoning("~triumph-21", "~paper-home")
    assert (result.success, result.cost) == (False, 2)


@pytest.mark.parametrize(
    ("attribute", "running", "cost", "wipe_out"), [(2, 4, 4, False), (1, 5, 5, True), (0, 6, 5, True)]
)
def test_a_cost_of_five_is_a_wipe_out_and_is_the_most_that_is_paid(attribute, running, cost, wipe_out):
    result = reckoning("~rock-ruler ~rock-home ~rock-lover", "~triumph-1 ~triumph-2 ~triumph-3", attribute)
    assert (result.running_cost, result.cost, result.wipe_out) == (running, cost, wipe_out)


def test_a_wipe_out_does_not_undo_a_success():
    result = reckoning("~rock-ruler ~rock-home ~rock-lover ~rock-seeker", "~paper-home")
    assert (result.wipe_out, result.success, result.effect) == (True, True, 2)


def test_the_effect_is_the_largest_group_of_one_figure_over_both_sides():
    result = reckoning("rock-home blades-ruler", "paper-home unknown-home rock-ruler")
    assert result.effect == 3
    assert [keys(group.cards) for group in result.effect_groups] == ["rock-home paper-home unknown-home"]


def test_tied_groups_are_listed_as_they_lie_with_the_gms_side_first():
    result = reckoning("rock-home blades-ruler", "unknown-ruler paper-home paper-lover")
    assert [group.figure for group in result.effect_groups] == ["HOME", "RULER"]


def test_a_failure_has_no_effect():
    result = reckoning("rock-home", "blades-home")
    assert (result.effect, result.effect_groups) == (0, ())


def test_triumphs_have_no_figure_and_a_success_with_no_suit_card_has_effect_one():
    result = reckoning("triumph-1 triumph-2", "triumph-3 triumph-4")
    assert (result.effect, result.effect_groups) == (1, ())


@pytest.mark.parametrize("gm", ["", "excuse"])
def test_with_no_gm_card_the_challenge_cannot_fail_and_stopping_at_once_gives_effect_one(gm):
    result = reckoning(gm, "")
    assert (result.success, result.effect, result.cost) == (True, 1, 0)


def test_each_gm_card_says_what_beats_it_or_what_would():
    rock, seven = reckoning("rock-home triumph-7", "paper-ruler blades-ruler triumph-2").obstacles
    assert keys(rock.beaten_by) == "paper-ruler triumph-2"
    assert (rock.beating_suits, rock.triumphs_above) == ((Suit.PAPER, Suit.UNKNOWN), 0)
    assert (seven.beaten_by, seven.beating_suits, seven.triumphs_above) == ((), (), 7)


CARDS = [card for card in CARDS_BY_KEY.values() if not card.excuse]
patient = settings(deadline=None, derandomize=True, max_examples=60)


@st.composite
def challenges(draw):
    cards = draw(st.lists(st.sampled_from(CARDS), unique=True, max_size=16))
    table = [LaidCard(card, draw(st.booleans())) for card in cards]
    rank = draw(st.integers(0, min(9, len(table))))
    return draw(st.integers(0, 9)), table[:rank], table[rank:]


@patient
@given(challenges(), st.booleans())
def test_the_excuse_counts_for_nothing_on_either_side_and_either_way_up(challenge, reversed):
    attribute, gm, player = challenge
    excuse = LaidCard(EXCUSE, reversed)
    assert reckon(attribute, [*gm, excuse], player) == reckon(*challenge)
    assert reckon(attribute, gm, [*player, excuse]) == reckon(*challenge)


@patient
@given(challenges())
def test_drawing_on_never_loses_a_success_nor_lowers_the_effect_or_the_cost(challenge):
    attribute, gm, player = challenge
    before, after = reckon(attribute, gm, player[:-1]), reckon(attribute, gm, player)
    assert before.success <= after.success
    assert before.effect <= after.effect <= 5
    assert 0 <= before.cost <= after.cost <= 5


@patient
@given(challenges())
def test_what_is_said_to_beat_a_card_is_just_what_does(challenge):
    for obstacle in reckon(*challenge).obstacles:
        said = {c for c in CARDS if c.suit in obstacle.beating_suits or (c.triumph or 0) > obstacle.triumphs_above}
        assert said == {card for card in CARDS if beats(card, obstacle.card)}
