import pytest

from games.rulesets.beyond.rules.health import Injuries
from games.rulesets.beyond.rules.rolls import DIFFICULTIES, IMPOSSIBLE, RollHint, RollVerdict, Task
from games.rulesets.beyond.rules.tropes import TropeRank, rerolls_for


def successes(task):
    return [die for die in range(1, 21) if task.verdict(die).succeeds]


def test_core_major_minor_and_no_trope_give_three_two_one_and_no_rerolls():
    assert [rerolls_for(rank) for rank in (*TropeRank, None)] == [3, 2, 1, 0]


@pytest.mark.parametrize(
    ("name", "least"), [("Mundane", 2), ("Easy", 5), ("Moderate", 10), ("Hard", 15), ("Almost impossible", 20)]
)
def test_a_die_succeeds_if_it_meets_or_beats_the_target_number(name, least):
    assert successes(Task(DIFFICULTIES[name])) == list(range(least, 21))


def test_only_a_twenty_overcomes_an_impossible_task():
    assert successes(IMPOSSIBLE) == [20]


def test_a_one_and_a_twenty_are_critical_whatever_the_target_number():
    tasks = [IMPOSSIBLE, *map(Task, range(2, 21))]
    assert {task.verdict(1) for task in tasks} == {RollVerdict.CRITICAL_FAILURE}
    assert {task.verdict(20) for task in tasks} == {RollVerdict.CRITICAL_SUCCESS}


def test_three_under_is_going_badly_within_two_is_hard_to_tell_and_three_over_is_going_well():
    hints = [Task(10).hint(die) for die in range(7, 14)]
    assert hints == [RollHint.GOING_BADLY, *[RollHint.HARD_TO_TELL] * 5, RollHint.GOING_WELL]


def test_an_impossible_task_always_goes_badly():
    assert {IMPOSSIBLE.hint(die) for die in range(1, 21)} == {RollHint.GOING_BADLY}


def test_a_slot_holds_two_bruises_and_every_slot_full_is_a_knockout():
    row = [Injuries(2, 0).bruised(count) for count in range(6)]
    assert [each.by_slot for each in row] == [[0, 0], [1, 0], [2, 0], [2, 1], [2, 2], [2, 2]]
    assert [each.knocked_out for each in row] == [False] * 4 + [True] * 2
