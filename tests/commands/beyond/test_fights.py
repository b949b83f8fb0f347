import pytest

from games.core.refusals import Code
from games.engine.write.transaction import writing
from games.features.campaigns.commands.duplicating import duplicate_campaign
from games.features.characters.commands.attendance import mark_away
from games.features.rounds.commands import begin_round, mark_acted, point_at_next
from games.features.rounds.view import Round
from games.features.undo.commands import undo_slip
from games.models import Seat
from games.rulesets.beyond.commands import answers, attempts, health, throws
from games.rulesets.beyond.commands.cast import create_beyond_npcs, create_minion
from games.rulesets.beyond.commands.group_attacks import AttackInput, attack_together
from games.rulesets.beyond.commands.resting import rest_party
from games.rulesets.beyond.commands.roll_events import DieThrown
from games.rulesets.beyond.commands.undoing import void_die
from games.rulesets.beyond.commands.usual_numbers import set_usual_target_number
from games.rulesets.beyond.entities.play import Roll
from games.rulesets.beyond.entities.sheets import BeyondSheet
from games.rulesets.beyond.models import Vitals
from games.rulesets.beyond.rules.codes import BeyondCode
from games.rulesets.beyond.rules.rolls import RollState
from games.rulesets.beyond.rules.tropes import SheetStyle
from tests.harness.beyond import CORE, MAJOR, agreed, make_hero, present, trope_id


@pytest.fixture
def gulls(gm, wren):
    """Four minions, each with a Core trope and one injury slot."""
    gm.do(create_beyond_npcs, name="Gull", count=4, sheet_style=SheetStyle.MINION, tropes=["Dives"], injury_slots=1)
    return [sheet.character_id for sheet in gm.sees(BeyondSheet, sheet_style=SheetStyle.MINION)]


def attack(gm, attacker, target, number=10):
    trope = trope_id(gm, attacker, CORE)
    return AttackInput(character_id=attacker, target_id=target, trope_id=trope, target_number=number)


def test_an_agreed_attack_waits_for_nobody_and_the_gm_can_still_void_it(gm, ann, ben, wren, ogre, chance):
    gm.do(set_usual_target_number, character_ids=[ogre], target_number=12, agreed=True)
    assert (ben[f"health:{ogre}"].attacks_agreed, ben[f"health:{ogre}"].usual_target_number) == (True, None)
    blow = present(ann, wren, MAJOR, target_id=ogre)
    assert (ann[blow].roll_state, ann[blow].target_number) == (RollState.AGREED, 12)
    assert ben[f"health:{ogre}"].usual_target_number == 12
    own, seen = ann[f"sheet:{wren}"], ben[f"sheet:{wren}"]
    assert (own.last_target_id, own.last_trope_id) == (ogre, trope_id(ann, wren, MAJOR))
    assert seen.last_target_id is seen.last_trope_id is None

    chance.will_show(12)
    ann.do(throws.keep_die, roll_id=ann.do(throws.throw_die, roll_id=blow))
    assert ben[f"health:{ogre}"].bruises == 1
    gm.do(void_die, roll_id=blow)
    assert ben[f"health:{ogre}"].bruises == 0
    gm.do(answers.refuse_roll, roll_id=blow)

    call = gm.do(attempts.call_for_roll, character_ids=[wren], call="It charges.")
    assert ann[ann.do(attempts.answer_roll_call, roll_id=call, target_id=ogre)].roll_state is RollState.AGREED
    ann.do(attempts.withdraw_roll, roll_id=call)
    assert ann[present(ann, wren)].roll_state is RollState.PRESENTED
    assert ann[f"sheet:{wren}"].last_target_id == ogre


def test_a_number_alone_agrees_to_nothing_and_is_secret_until_used_in_the_open(gm, ann, ben, wren, ogre):
    pip = make_hero(ben, "Pip")
    gm.do(set_usual_target_number, character_ids=[ogre], target_number=12)
    gm.do(set_usual_target_number, character_ids=[pip], target_number=12, agreed=True)
    for target in (ogre, pip):
        blow = present(ann, wren, target_id=target)
        assert ann[blow].roll_state is RollState.PRESENTED
        ann.do(attempts.withdraw_roll, roll_id=blow)

    blow = agreed(ann, wren, target_id=ogre, target_number=12, hide_number=True)
    for number, known in ((11, None), (12, 12)):
        gm.do(answers.agree_to_roll, roll_id=blow, target_number=number)
        assert ann[f"health:{ogre}"].usual_target_number == known
    gm.do(set_usual_target_number, character_ids=[ogre], target_number=13)
    assert ann[f"health:{ogre}"].usual_target_number is None


def test_each_keeps_its_first_success_and_otherwise_rerolls_while_it_may(gm, ann, wren, gulls, chance):
    dice = [[10], [9, 3, 15], [5, 1], [2, 3, 4, 5]]
    chance.will_show(*(die for thrown in dice for die in thrown))
    gm.do(attack_together, attacks=[attack(gm, gull, wren) for gull in gulls], lock_tropes=True)
    rolls = [ann.the(Roll, character_id=gull) for gull in gulls]
    assert [[die.value for die in roll.dice] for roll in rolls] == dice
    assert [roll.roll_verdict for roll in rolls] == ["SUCCESS", "SUCCESS", "CRITICAL_FAILURE", "FAILURE"]
    assert len(ann.events(DieThrown)) == 10
    assert ann[f"health:{wren}"].bruises == 2
    gm.do(void_die, roll_id=rolls[0].id)
    assert ann[f"health:{wren}"].bruises == 1


def test_a_knockout_partway_spares_the_fallen_and_stops_their_own_attack(gm, ann, gulls, chance):
    first, second, third, victim = gulls
    chance.will_show(20, 20, 20)
    attacks = [*(attack(gm, gull, victim) for gull in (first, second, third)), attack(gm, victim, first)]
    last = gm.do(attack_together, attacks=attacks, lock_tropes=True)
    assert (ann[last].character_id, ann[last].attack_bruise) == (third, "SPARED")
    assert (ann[f"health:{victim}"].bruises, ann[f"health:{first}"].bruises) == (2, 0)


def test_one_bad_attack_refuses_all_before_any_die_is_thrown(gm, ann, wren, gulls, chance):
    first, second, down, _ = gulls
    gm.do(health.mark_bruise, character_id=down, count=2)
    chance.will_show(7)
    for bad, code in (
        (attack(gm, first, second), BeyondCode.ONE_ATTACK_EACH),
        (attack(gm, second, wren, None), BeyondCode.NO_USUAL_NUMBER),
        (attack(gm, second, wren, 21), Code.OUT_OF_RANGE),
        (attack(gm, second, down), BeyondCode.ALREADY_KNOCKED_OUT),
        (attack(gm, down, wren), BeyondCode.KNOCKED_OUT),
        (attack(gm, wren, second), Code.NOT_YOUR_CHARACTER),
    ):
        assert gm.refused(attack_together, attacks=[attack(gm, first, wren), bad], lock_tropes=True) is code
    assert gm.refused(attack_together, attacks=[attack(gm, first, wren)] * 21) is Code.WRONG_COUNT
    assert chance.die(20) == 7


def test_resting_heals_the_present_party_alone_and_is_undone_as_one(gm, ann, ben, wren, ogre):
    moth, pip = ann.do(create_minion, name="Moth", core_trope="Flits", master_id=wren), make_hero(ben, "Pip")
    hurts = {wren: 4, moth: 1, pip: 2, ogre: 3}
    for character, count in hurts.items():
        gm.do(health.mark_bruise, character_id=character, count=count)
    ben.do(mark_away, character_id=pip)

    def bruises():
        return {character: ann[f"health:{character}"].bruises for character in hurts}

    gm.do(rest_party)
    assert bruises() == {**hurts, wren: 0, moth: 0}
    assert ann.story[-2:] == ["The party rests, and no bruise is left on Wren and Moth.", "Wren comes round."]
    rest = gm.log[-2].id
    gm.do(rest_party)
    assert gm.log[-2].id == rest
    gm.do(health.mark_bruise, character_id=moth)
    assert gm.refused(undo_slip, entry_id=rest) is BeyondCode.HEALTH_CHANGED_SINCE
    gm.do(health.clear_bruise, character_id=moth)
    gm.do(undo_slip, entry_id=rest)
    assert bruises() == hurts


def test_a_throw_marks_its_character_and_bars_nothing(gm, ann, wren, gulls, chance):
    gm.do(begin_round)
    gm.do(point_at_next, character_id=wren)
    chance.will_show(1, 1, 1)
    for _ in range(2):
        gm.do(attack_together, attacks=[attack(gm, gulls[0], wren)], lock_tropes=True)
    roll = agreed(ann, wren)
    assert (ann.the(Round).acted_ids, ann.the(Round).next_id) == (gulls[:1], wren)
    ann.do(throws.throw_die, roll_id=roll)
    assert (ann.the(Round).acted_ids, ann.the(Round).next_id) == ([gulls[0], wren], None)
    assert ann.refused(mark_acted, character_id=gulls[1]) is Code.NOT_YOUR_CHARACTER


def test_a_duplicate_keeps_the_number_and_nothing_of_the_fight(table, gm, ann, wren):
    ogre = gm.do(create_beyond_npcs, name="Ogre", target_number=14, attacks_agreed=True)
    present(ann, wren, target_id=ogre)
    with writing(table.id, lambda _: Seat.objects.get(pk=gm.id)) as move:
        copy = Vitals.objects.get(campaign=duplicate_campaign(move, "Again").campaign)
    assert (copy.usual_number, copy.attacks_agreed, copy.usual_known) == (14, True, False)
