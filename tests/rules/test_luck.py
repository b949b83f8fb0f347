from collections import Counter
from fractions import Fraction
from math import comb

import pytest

from games.core.luck import chance_of_at_most, usual_range


@pytest.mark.parametrize(("tries", "odds"), [(1, 20), (10, 2), (100, 20), (199, 2), (202, 2), (1100, 20), (300, 67)])
def test_fair_luck_stays_in_the_usual_range_about_19_times_in_20(tries, odds):
    least, most = usual_range(tries, 1 / odds)

    def chance(counts):
        return Fraction(sum(comb(tries, count) * (odds - 1) ** (tries - count) for count in counts), odds**tries)

    assert chance(range(least, most + 1)) > 0.94
    assert chance(range(least + 1, most)) < 0.955


def test_what_cannot_come_has_no_range():
    assert usual_range(0, 0.5) == usual_range(40, 0) == (0, 0)


def test_the_normal_curve_is_close_to_the_exact_chance_from_ten_throws():
    ways = Counter({0: 1})
    for _ in range(10):
        ways = sum((Counter({total + face: n for total, n in ways.items()}) for face in range(1, 21)), Counter())
    for total in range(10, 201):
        exact = sum(n for other, n in ways.items() if other <= total) / 20**10
        assert chance_of_at_most(total, 10, 20) == pytest.approx(exact, abs=0.004)
