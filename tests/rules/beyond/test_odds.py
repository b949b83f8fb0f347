from collections import Counter
from fractions import Fraction

import pytest

from games.rulesets.beyond.rules.odds import odds
from games.rulesets.beyond.rules.rolls import Dice, RollVerdict, Task, ThrowCause


def enumerated(task, dice, cause=ThrowCause.FIRST):
    """Play every face of every throw by the table's own rules, keeping the first success."""
    endings, onward = Counter(), None
    for face in range(1, 21):
        after = dice.thrown(cause, face)
        if after.must_stand or task.verdict(face).succeeds:
            endings[task.verdict(face)] += Fraction(1, 20)
        else:
            onward = onward or enumerated(task, after, ThrowCause.REROLL)
            endings.update({verdict: share / 20 for verdict, share in onward.items()})
    return endings


@pytest.mark.parametrize("rerolls", range(4))
def test_the_odds_agree_with_enumeration(rerolls):
    for number in range(2, 21):
        endings, claimed = enumerated(Task(number), Dice(rerolls, rerolls)), odds(number, rerolls)
        assert endings.total() == 1
        assert claimed.success == endings[RollVerdict.SUCCESS] + endings[RollVerdict.CRITICAL_SUCCESS]
        assert claimed.critical_failure == endings[RollVerdict.CRITICAL_FAILURE]
        assert claimed.critical_success == endings[RollVerdict.CRITICAL_SUCCESS]


def test_a_minor_trope_on_a_moderate_task_succeeds_77_times_in_100():
    assert (odds(10, 1).success, odds(10, 1).critical_failure) == (Fraction(77, 100), Fraction(7, 100))
