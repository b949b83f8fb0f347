import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.core import dice
from games.core.dice import DiceCode
from games.core.refusals import Refusal

fuzzed = settings(max_examples=300, derandomize=True, deadline=None, database=None)


@pytest.mark.parametrize(
    ("line", "formula", "reason"),
    [
        ("2d6+1", "2d6+1", ""),
        ("D20 - 2 to climb", "1d20-2", "to climb"),
        ("-d4 + 2d8 − 3", "-1d4+2d8-3", ""),
        ("d%", "1d100", ""),
        ("4df dodging", "4dF", "dodging"),
        ("4d6k3", "4d6kh3", ""),
        ("2d20KL", "2d20kl1", ""),
        ("100d1000+1000000", "100d1000+1000000", ""),
        ("٢d٦ للحظ", "2d6", "للحظ"),
        ("d6 3rd try", "1d6", "3rd try"),
        ("2d6 –1", "2d6-1", ""),
        ("2d6—1 in the dark", "2d6-1", "in the dark"),
        ("２ｄ６ ＋ １", "2d6+1", ""),
        ("2d6 \u200b➕\ufe0f1", "2d6+1", ""),
        ("4d6dl1", "4d6kh3", ""),
        ("4d6d1", "4d6kh3", ""),
        ("3d6DH", "3d6kl2", ""),
        ("1d20 adv", "2d20kh1", ""),
        ("d20+5 dis, stealth", "2d20kl1+5", "stealth"),
        ("d20 with advantage to hide", "2d20kh1", "to hide"),
        ("d20 (stealth)", "1d20", "stealth"),
        ("d20[fire]", "1d20", "fire"),
        ("2d6, for luck", "2d6", "for luck"),
        ("2d6+1: the lock", "2d6+1", "the lock"),
        ("2d6. ", "2d6", ""),
        ("2d6 — for luck", "2d6", "for luck"),
        ("d20 # my +1 sword", "1d20", "my +1 sword"),
        ("d20 “2d6 goblins”", "1d20", "2d6 goblins"),
        ("d20 distract the guard", "1d20", "distract the guard"),
        ("d20 to press my advantage", "1d20", "to press my advantage"),
        ("d20 keep watch in room B-12, DC 15", "1d20", "keep watch in room B-12, DC 15"),
        ("d20 x-ray", "1d20", "x-ray"),
    ],
)
def test_a_line_is_a_formula_and_then_a_reason(line, formula, reason):
    throw = dice.parse(line)
    assert (throw.formula, throw.reason) == (formula, reason)


@pytest.mark.parametrize(
    ("code", "lines"),
    [
        (DiceCode.NO_DICE, ["", "7", "1+2 apples"]),
        (DiceCode.BAD_DICE, ["luck", "2d", "2d6+", "2d6++1", "2d6*2", "2d6 * 2", "2d6 x2", "2d6 1d8", "2d6 3"]),
        (DiceCode.BAD_DICE, ["2d6+1.5", "(2d6)", "d6!", "2d6 + luck", "d²", "4d6 kh3"]),
        (DiceCode.BAD_DICE, ["4d6 dl1", "4d6 dl", "4d6 d1", "2d6 r1", "2d6 ro<2", "3d6 !", "5d10 >7", "5d10 cs>=8"]),
        (DiceCode.BAD_DICE, ["2d6 (+1)", "2d6, –1", "2d6,5", "2d6 plus 1", "d6 min2", "d6 exploding", "d6 2w6"]),
        (DiceCode.BAD_DICE, ["d20 adv +5"]),
        (DiceCode.NOTATION_IN_REASON, ["d20 stealth +5", "d20 (stealth) –1", "d20[fire]+2", "d20 to hit, 2d6 damage"]),
        (
            DiceCode.NOTATION_IN_REASON,
            ["2d6 adv", "d20 stealth adv", "d20 hide dis", "d20 (advantage)", "d20 avantage"],
        ),
        (DiceCode.NOTATION_IN_REASON, ["4d6 drop lowest", "4d6 for stats dl1", "2d6 reroll 1s", "d20 hide, plus 2"]),
        (DiceCode.TOO_MANY_DICE, ["101d6", "60d6+41d4", "0d6+d4"]),
        (DiceCode.BAD_SIDES, ["d0", "d1", "d1001"]),
        (DiceCode.BAD_KEEP, ["2d6k3", "2d6k0", "2d6dl2"]),
        (DiceCode.TOO_MANY_TERMS, ["d6" + "+1" * 20]),
        (DiceCode.NUMBER_TOO_LARGE, ["d6+1000001", "9" * 5000 + "d6"]),
    ],
)
def test_what_cannot_be_thrown_is_refused_with_its_cause(code, lines):
    for line in lines:
        with pytest.raises(Refusal) as refused:
            dice.parse(line)
        assert refused.value.code is code, line


PIECES = [*"d D k h l F % + - − 0 1 2 6 20 99 1000 ٣ ² K İ ſ x – , ( ) # adv dl".split(), " ", "\n", "2d6", "+d8", "kl"]  # noqa: SIM905


@fuzzed
@given(
    st.sampled_from(["", "d6", "3d"]),
    st.lists(st.sampled_from(PIECES), max_size=12).map("".join) | st.text(max_size=30),
)
def test_any_line_is_refused_or_is_a_throw_within_the_limits_that_reads_back_the_same(start, rest):
    try:
        throw = dice.parse(start + rest)
    except Refusal as refusal:
        assert isinstance(refusal.code, DiceCode)  # noqa: PT017
        return
    pools = [term.what for term in throw.terms if isinstance(term.what, dice.Pool)]
    assert 1 <= sum(pool.count for pool in pools) <= dice.MOST_DICE
    assert all(2 <= (pool.sides or 3) <= dice.MOST_SIDES and 1 <= pool.keep <= pool.count for pool in pools)
    assert dice.parse(throw.formula).terms == throw.terms


@settings(fuzzed, max_examples=60)
@given(st.lists(st.integers(1, 6), min_size=1, max_size=8), st.integers(1, 8), st.booleans())
def test_a_pool_keeps_its_highest_or_lowest_dice(values, keep, lowest):
    to_come = iter(values)
    thrown = dice.Pool(len(values), 6, keep, lowest).throw(lambda sides: next(to_come))
    assert [value for value, _ in thrown] == values
    kept = [value for value, counts in thrown if counts]
    assert sorted(kept, reverse=not lowest) == sorted(values, reverse=not lowest)[:keep]
