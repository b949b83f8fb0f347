from itertools import product

import pytest

from games.rulesets.tourists.rules.cards import (
    ADDABLE_CARDS,
    CARDS_BY_KEY,
    EXCUSE,
    STANDARD_DECK,
    Figure,
    Suit,
    added_triumph,
    beats,
    card_for,
    is_added,
    suit_card,
    triumph,
)
from games.rulesets.tourists.rules.ladder import LADDER, word_for


def test_the_deck_is_45_suit_cards_21_triumphs_and_the_excuse():
    assert len({card.key for card in STANDARD_DECK}) == len(STANDARD_DECK) == 67
    assert len([card for card in STANDARD_DECK if card.suit and card.figure]) == 45
    assert [card.triumph for card in STANDARD_DECK if card.triumph] == list(range(1, 22))
    assert [card for card in STANDARD_DECK if card.excuse] == [EXCUSE]


def test_a_gm_may_add_a_mover_and_a_child_in_each_suit_and_five_triumphs():
    assert {(card.suit, card.figure) for card in ADDABLE_CARDS if card.suit} == set(
        product(Suit, (Figure.MOVER, Figure.CHILD))
    )
    assert len([card for card in ADDABLE_CARDS if card.triumph]) == 5
    assert [card for card in CARDS_BY_KEY.values() if is_added(card)] == list(ADDABLE_CARDS)


@pytest.mark.parametrize(
    ("suit", "beaten"),
    [
        ("ROCK", {"BLADES", "SERPENT"}),
        ("PAPER", {"ROCK", "UNKNOWN"}),
        ("BLADES", {"PAPER", "SERPENT"}),
        ("SERPENT", {"PAPER", "UNKNOWN"}),
        ("UNKNOWN", {"ROCK", "BLADES"}),
    ],
)
def test_each_suit_beats_two_others_whatever_the_figures_and_never_itself(suit, beaten):
    for mine, theirs in product(Figure, Figure):
        card = suit_card(Suit(suit), mine)
        assert {other for other in Suit if beats(card, suit_card(other, theirs))} == beaten


def test_a_triumph_beats_every_suit_card_and_every_lower_triumph():
    beaten = {card for card in STANDARD_DECK if beats(triumph(3), card)}
    assert beaten == {card for card in STANDARD_DECK if card.suit} | {triumph(1), triumph(2)}


def test_no_suit_card_beats_a_triumph():
    assert not any(beats(card, triumph(1)) for card in STANDARD_DECK if card.suit)


def test_nothing_beats_xxi():
    assert not any(beats(card, triumph(21)) for card in STANDARD_DECK)


def test_the_excuse_beats_nothing_and_nothing_beats_it():
    assert not any(beats(EXCUSE, card) or beats(card, EXCUSE) for card in STANDARD_DECK)


def test_triumphs_of_equal_number_do_not_beat_each_other():
    added = added_triumph(1, 7)
    assert added != triumph(7)
    assert not beats(added, triumph(7))
    assert not beats(triumph(7), added)
    assert beats(added, triumph(6))


def test_only_an_added_triumph_takes_the_number_that_the_gm_gives():
    assert card_for("added-triumph-2", 7) == added_triumph(2, 7)
    assert card_for("triumph-3", 7) == triumph(3)
    assert card_for("rock-mover", 7).triumph is None


@pytest.mark.parametrize(("slot", "number"), [(0, 22), (6, 22), (1, 0), (1, 100)])
def test_there_is_no_sixth_added_triumph_and_no_number_outside_1_to_99(slot, number):
    with pytest.raises(ValueError, match="Triumph"):
        added_triumph(slot, number)


def test_the_ladder_runs_from_mediocre_to_mythic():
    assert " ".join(map(word_for, LADDER)) == (
        "Mediocre Average Fair Good Great Superb Fantastic Epic Legendary Mythic"
    )
    with pytest.raises(ValueError, match="no -1"):
        word_for(-1)
