import pytest

from games.core.refusals import Code
from games.engine import entities
from games.features.campaigns.commands import campaigns
from games.features.characters.commands import attendance as presence
from games.features.scenes import commands as scenes
from games.features.sessions import commands as sessions
from games.rulesets.beyond.commands import (
    answers,
    attempts,
    cancelling,
    throws,
    wishes,
)
from games.rulesets.beyond.entities.play import Roll, Wish
from games.rulesets.beyond.rules.codes import BeyondCode
from tests.harness import Person
from tests.harness.beyond import (
    CORE,
    MAJOR,
    MINOR,
    NO_TROPE,
    agreed,
    make_hero,
    present,
    thrown,
    trope_id,
)


def values(sitter, roll):
    return [die.value for die in sitter[roll].dice]


def test_the_player_presents_the_gm_agrees_and_the_player_throws_and_keeps(gm, ann, ben, wren, chance):
    roll = present(ann, wren, argument="Boats are gaps.")
    assert ben.the(entities.Wait).seat_id == gm.id
    assert ann.refused(throws.throw_die, roll_id=roll) is BeyondCode.ROLL_NOT_AGREED
    gm.do(answers.agree_to_roll, roll_id=roll, target_number=10)
    assert (ben.the(entities.Wait).seat_id, ann[roll].target_number) == (ann.id, 10)
    chance.will_show(4, 10)
    ann.do(throws.throw_die, roll_id=roll)
    assert (list(chance.dice), ann[roll].roll_verdict) == ([10], None)
    ann.do(throws.reroll_die, roll_id=roll)
    ann.do(throws.keep_die, roll_id=roll)
    assert ben.story[-5:] == [
        "Wren tries: “Leap the gap”, as “Raised by ferrymen” (Core). Boats are gaps.",
        "Wren needs 10 or more.",
        "Wren throws 4, with 3 rerolls left.",
        "Wren rerolls, and throws 10, with 2 rerolls left.",
        "Wren keeps the 10: a success.",
    ]
    assert [part.code for part in ben.log[-1].parts() if part.kind == "DIE"] == ["10"]
    assert ben.sees(entities.Wait) == []


def test_rerolls_belong_to_the_roll_and_the_last_die_stands(ann, wren, chance):
    for trope, rerolls in ((CORE, 3), (MAJOR, 2), (MINOR, 1), (NO_TROPE, 0), (CORE, 3)):
        chance.will_show(*[19] * rerolls, 2)
        roll = thrown(ann, wren, trope)
        for _ in range(rerolls):
            ann.do(throws.reroll_die, roll_id=roll)
        assert ann[roll].roll_verdict == "FAILURE"
        assert ann.refused(throws.reroll_die, roll_id=roll) is BeyondCode.NO_REROLLS_LEFT


def test_a_one_must_be_taken_even_with_a_core_trope(ann, wren, chance):
    chance.will_show(1)
    roll = thrown(ann, wren, target_number=2)
    assert ann[roll].roll_verdict == "CRITICAL_FAILURE"
    assert ann.refused(throws.reroll_die, roll_id=roll) is BeyondCode.ONE_MUST_BE_TAKEN


def test_a_twenty_is_a_critical_success_even_at_an_impossible_task_and_ends_the_roll(ann, wren, chance):
    chance.will_show(19, 20)
    roll = thrown(ann, wren, impossible=True)
    assert ann[roll].keep_succeeds is False
    ann.do(throws.reroll_die, roll_id=roll)
    assert ann[roll].roll_verdict == "CRITICAL_SUCCESS"
    assert ann.refused(throws.reroll_die, roll_id=roll) is BeyondCode.TWENTY_ENDS_THE_ROLL


def test_the_gm_may_agree_without_the_trope(ann, wren, chance):
    chance.will_show(9)
    roll = ann[thrown(ann, wren, without_trope=True)]
    assert (roll.trope_denied, roll.rerolls_left, roll.roll_verdict) == (True, 0, "FAILURE")


@pytest.mark.parametrize(
    ("answer", "state"),
    [(answers.waive_roll, "NO_ROLL_NEEDED"), (answers.refuse_roll, "REFUSED")],
    ids=["waived", "refused"],
)
def test_the_gm_may_say_that_it_simply_happens_or_refuse(gm, ann, wren, answer, state):
    roll = gm.do(answer, roll_id=present(ann, wren), line="So.")
    assert (ann[roll].roll_state, ann[roll].gm_line, ann.offers(roll)) == (state, "So.", {})
    assert ann.refused(throws.throw_die, roll_id=roll) is BeyondCode.ROLL_IS_OVER


def test_the_gm_may_call_for_rolls_first_and_several_wait_at_once(gm, ann, ben, wren):
    tam = make_hero(ben, "Tam")
    roll = gm.do(attempts.call_for_roll, character_ids=[wren, tam], call="The deck tilts.")
    assert [wait.seat_id for wait in gm.sees(entities.Wait)] == [ann.id, ben.id]
    assert gm.refused(answers.agree_to_roll, roll_id=roll, target_number=5) is BeyondCode.ROLL_NOT_PRESENTED
    own = present(ann, wren)
    assert ann.offers(roll)["answerRollCall"] == "ROLL_UNDER_WAY"
    ann.do(attempts.withdraw_roll, roll_id=own)
    ann.do(attempts.answer_roll_call, roll_id=roll, trope_id=trope_id(ann, wren, MAJOR))
    assert (gm[roll].roll_state, gm[roll].attempt, gm[roll].rerolls_left) == ("PRESENTED", "The deck tilts.", 2)


def test_the_target_number_is_from_2_to_20_and_fixed_before_the_first_throw(gm, ann, wren, chance):
    roll = agreed(ann, wren)
    assert {gm.refused(answers.agree_to_roll, roll_id=roll, target_number=n) for n in (1, 21)} == {Code.OUT_OF_RANGE}
    assert gm.refused(answers.agree_to_roll, roll_id=roll) is BeyondCode.NUMBER_OR_IMPOSSIBLE
    gm.do(answers.agree_to_roll, roll_id=roll, target_number=13)
    chance.will_show(12)
    ann.do(throws.throw_die, roll_id=roll)
    assert gm.refused(answers.agree_to_roll, roll_id=roll, target_number=12) is BeyondCode.NUMBER_IS_FIXED
    assert ann.refused(attempts.withdraw_roll, roll_id=roll) is BeyondCode.DIE_ALREADY_THROWN


def test_only_the_owner_throws_and_only_with_their_own_trope(gm, ann, ben, wren, chance):
    theirs = trope_id(ben, make_hero(ben, "Tam"), CORE)
    assert ann.refused(attempts.present_roll, character_id=wren, attempt="Jump", trope_id=theirs) is Code.NOT_FOUND
    chance.will_show(9)
    roll = agreed(ann, wren)
    assert gm.refused(throws.throw_die, roll_id=roll) is Code.PLAYERS_ONLY
    assert ben.refused(throws.throw_die, roll_id=roll) is Code.NOT_YOUR_CHARACTER
    ann.do(throws.throw_die, roll_id=roll)
    assert {gm.refused(move, roll_id=roll) for move in (throws.keep_die, throws.reroll_die)} == {
        Code.NOT_YOUR_CHARACTER
    }
    assert (
        gm.refused(attempts.roll_as_gm, character_id=wren, attempt="Jump", target_number=5) is Code.NOT_YOUR_CHARACTER
    )


def test_the_exact_odds_stand_beside_keep_and_reroll(ann, wren, chance):
    roll = agreed(ann, wren, MINOR)
    assert (ann[roll].throw_odds.success, ann[roll].throw_odds.critical_failure) == (0.77, 0.07)
    chance.will_show(9)
    ann.do(throws.throw_die, roll_id=roll)
    assert (ann[roll].keep_succeeds, ann[roll].throw_odds.success) == (False, 0.55)


def test_roll_odds_needs_no_sign_in(db):
    asking = "{{ rollOdds(targetNumber: {}, rerolls: {}) {{ success criticalFailure }} }}"
    assert Person().query(asking.format(10, 1))["rollOdds"] == {"success": 0.77, "criticalFailure": 0.07}
    assert {Person().query_refused(asking.format(*bad)) for bad in ((1, 0), (21, 0), (10, 4), (10, -1))} == {
        "OUT_OF_RANGE"
    }


def test_a_hidden_number_gives_hints_which_the_gm_may_turn_off_add_to_and_follow_with_the_number(gm, ann, wren, chance):
    chance.will_show(7, 8, 13, 15)
    roll = thrown(ann, wren, hide_number=True)
    assert ann.story[-1].endswith("It is going badly.")
    ann.do(throws.reroll_die, roll_id=roll)
    ann.do(throws.reroll_die, roll_id=roll)
    gm.do(answers.set_roll_hints, roll_id=roll, hints=False)
    gm.do(answers.comment_on_roll, roll_id=roll, line="The rope creaks.")
    ann.do(throws.reroll_die, roll_id=roll)
    assert [die.hint for die in ann[roll].dice] == ["GOING_BADLY", "HARD_TO_TELL", "GOING_WELL", None]
    assert (ann[roll].gm_line, ann[roll].target_number, gm[roll].target_number) == ("The rope creaks.", None, 10)
    gm.do(answers.reveal_target_number, roll_id=roll)
    assert (ann[roll].target_number, ann.story[-1]) == (10, "Gail reveals that Wren needed 10 or more.")


def test_the_gm_rolls_for_their_own_without_asking_in_the_open_or_in_private(gm, ann, wren, ogre, chance):
    chance.will_show(12, 3)
    seen = gm.do(attempts.roll_as_gm, character_id=ogre, attempt="Roar", target_number=10)
    unseen = gm.do(attempts.roll_as_gm, character_id=ogre, attempt="Sneak", target_number=10, private=True)
    assert (ann.the(Roll).id, ann[seen].roll_verdict, values(gm, unseen)) == (seen, "SUCCESS", [3])
    assert ann.refused(throws.keep_die, roll_id=unseen) is Code.NOT_FOUND


def test_with_quick_rolls_the_player_throws_at_once_and_the_bruise_waits_for_the_gms_yes(gm, ann, wren, ogre, chance):
    jab = {"character_id": wren, "attempt": "Jab", "target_number": 10, "target_id": ogre}
    assert ann.refused(attempts.quick_roll, **jab) is BeyondCode.QUICK_ROLLS_OFF
    gm.do(campaigns.set_option, key="quickRolls", enabled=True)
    chance.will_show(15, 15)
    first, second = ann.do(attempts.quick_roll, **jab), ann.do(attempts.quick_roll, **jab)
    assert (gm[f"health:{ogre}"].bruises, len(gm.sees(entities.Wait, seat_id=gm.id))) == (0, 2)
    gm.do(throws.confirm_bruise, roll_id=first)
    gm.do(throws.deny_bruise, roll_id=second)
    assert {gm.refused(throws.confirm_bruise, roll_id=roll) for roll in (first, second)} == {
        BeyondCode.NO_BRUISE_WAITING
    }
    assert gm[f"health:{ogre}"].bruises == 1


def test_rolls_need_a_session_and_ending_it_lists_and_cancels_the_open_ones(gm, ann, wren):
    present(ann, wren)
    ann.do(wishes.ask_for_something, character_id=wren, text="A rope")
    (error,) = gm.send(sessions.end_session)["errors"]
    assert error["params"]["lines"] == "the roll of Wren: Leap the gap\nthe ask of Wren: A rope"
    gm.do(sessions.end_session, cancel_open_moves=True)
    assert ann.sees(Roll) == ann.sees(Wish) == ann.sees(entities.Wait) == []
    assert ann.refused(attempts.present_roll, character_id=wren, attempt="Jump") is Code.NO_SESSION
    assert ann.refused(wishes.ask_for_something, character_id=wren, text="A rope") is Code.NO_SESSION


def test_the_gm_may_cancel_an_open_roll_at_any_time_and_going_away_cancels_it_too(gm, ann, wren, chance):
    chance.will_show(9)
    gm.do(cancelling.cancel_roll, roll_id=thrown(ann, wren))
    present(ann, wren)
    ann.do(presence.mark_away, character_id=wren)
    assert (ann.story.count("The roll of Wren is cancelled."), ann.sees(Roll)) == (2, [])


def test_a_finished_roll_stays_in_view_only_while_it_is_useful(gm, ann, wren, ogre, chance):
    scene = gm.do(scenes.begin_scene, scene_id=gm.do(scenes.prepare_scene, name="Pier"))
    chance.will_show(15, 15, 2, 15)
    *_, miss = (thrown(ann, wren, NO_TROPE) for _ in range(3))
    gm.do(attempts.roll_as_gm, character_id=ogre, attempt="Roar", target_number=10)
    assert len(ann.sees(Roll)) == 2
    gm.do(scenes.end_scene, scene_id=scene)
    assert ann.the(Roll).id == miss
