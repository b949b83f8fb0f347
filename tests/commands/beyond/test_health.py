import pytest

from games.core.refusals import Code
from games.rulesets.beyond.commands import (
    attempts,
    health,
    throws,
)
from games.rulesets.beyond.rules.codes import BeyondCode
from tests.harness.beyond import (
    NO_TROPE,
    agreed,
    thrown,
)


def slots(sitter, character):
    return sitter[f"health:{character}"].injury_slots


def test_an_attack_bruises_exactly_once_and_only_when_it_is_final(ann, ben, wren, ogre, chance):
    chance.will_show(15, 16)
    roll = ann.do(throws.reroll_die, roll_id=thrown(ann, wren, target_id=ogre))
    assert slots(ben, ogre) == [0, 0]
    ann.do(throws.keep_die, roll_id=roll)
    for again in (throws.keep_die, throws.reroll_die, throws.try_again, throws.overturn_one, throws.throw_die):
        ann.refused(again, roll_id=roll)
    assert (slots(ben, ogre), ben.story[-1]) == ([1, 0], "Ogre takes a bruise.")


def test_a_miss_leaves_no_bruise_and_a_twenty_on_another_try_is_one_bruise_too(ann, wren, ogre, chance):
    chance.will_show(9, 20)
    roll = thrown(ann, wren, NO_TROPE, target_id=ogre)
    assert slots(ann, ogre) == [0, 0]
    ann.do(throws.try_again, roll_id=roll)
    assert slots(ann, ogre) == [1, 0]


def test_a_blow_on_someone_who_is_already_down_adds_nothing(gm, ann, wren, ogre, chance):
    roll = agreed(ann, wren, target_id=ogre)
    gm.do(health.mark_bruise, character_id=ogre, count=4)
    chance.will_show(20)
    ann.do(throws.throw_die, roll_id=roll)
    assert (ann[roll].attack_bruise, ann[f"health:{ogre}"].bruises) == ("SPARED", 4)
    for target, code in ((ogre, BeyondCode.ALREADY_KNOCKED_OUT), (wren, BeyondCode.ATTACK_ON_ONESELF)):
        assert ann.refused(attempts.present_roll, character_id=wren, attempt="Kick", target_id=target) is code


def test_the_owner_and_the_gm_and_nobody_else_mark_bruises_and_add_slots(table, gm, ann, ben, wren, ogre):
    ann.do(health.mark_bruise, character_id=wren)
    gm.do(health.mark_bruise, character_id=wren, count=3)
    ann.do(health.clear_bruise, character_id=wren)
    gm.do(health.add_injury_slot, character_id=wren)
    seen = table.spectator[f"health:{wren}"]
    assert (seen.injury_slots, seen.health_text) == ([2, 1, 0], "1 injury and 1 bruise, 3 injury slots")
    for move in (health.mark_bruise, health.clear_bruise, health.add_injury_slot, health.remove_injury_slot):
        assert ben.refused(move, character_id=wren) is ann.refused(move, character_id=ogre) is Code.NOT_YOUR_CHARACTER
    ann.do(health.remove_injury_slot, character_id=wren)
    assert ann.refused(health.remove_injury_slot, character_id=wren) is BeyondCode.SLOT_IS_NEEDED


def test_a_knocked_out_character_cannot_act_and_their_open_roll_is_cancelled(gm, ann, wren, ogre, chance):
    chance.will_show(9, 15)
    roll = thrown(ann, wren)
    gm.do(health.mark_bruise, character_id=wren, count=3)
    gm.do(attempts.roll_as_gm, character_id=ogre, attempt="Stamp", target_number=10, target_id=wren)
    assert ann.story[-2:] == ["Wren is knocked out!", "The roll of Wren is cancelled."]
    assert ann.refused(throws.reroll_die, roll_id=roll) is BeyondCode.ROLL_IS_OVER
    assert ann.refused(attempts.present_roll, character_id=wren, attempt="Rise") is BeyondCode.KNOCKED_OUT
    assert gm.refused(attempts.call_for_roll, character_ids=[wren], call="Rise") is BeyondCode.KNOCKED_OUT


@pytest.mark.parametrize("cure", [health.clear_bruise, health.add_injury_slot], ids=["bruise", "slot"])
def test_taking_a_bruise_off_or_adding_a_slot_brings_them_back(ann, wren, chance, cure):
    chance.will_show(1)
    roll = thrown(ann, wren)
    ann.do(health.mark_bruise, character_id=wren, count=4)
    assert ann.refused(throws.overturn_one, roll_id=roll) is BeyondCode.KNOCKED_OUT
    ann.do(cure, character_id=wren)
    assert (ann.story[-1], ann.offers(roll)) == ("Wren comes round.", {"overturnOne": None})


def test_only_the_gms_own_characters_can_have_hidden_health_and_a_knockout_is_seen_even_so(gm, ann, wren, ogre):
    assert gm.refused(health.hide_health, character_id=wren, hidden=True) is BeyondCode.PLAYERS_HEALTH_IS_OPEN
    gm.do(health.hide_health, character_id=ogre, hidden=True)
    gm.do(health.mark_bruise, character_id=ogre, count=4)
    seen = ann[f"health:{ogre}"]
    assert (seen.knocked_out, seen.injury_slots, seen.bruises, ann.story[-1]) == (
        True,
        None,
        None,
        "Ogre is knocked out!",
    )
    gm.do(health.hide_health, character_id=ogre, hidden=False)
    assert slots(ann, ogre) == [2, 2]
