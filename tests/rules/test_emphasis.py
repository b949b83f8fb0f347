import pytest

from games.core.emphasis import runs


def test_one_two_or_three_asterisks_mark_a_stretch():
    assert list(runs("*a* **b c**, ***d***!")) == [("a", 1), (" ", 0), ("b c", 2), (", ", 0), ("d", 3), ("!", 0)]


@pytest.mark.parametrize("text", ["2*3*4", "a * b * c", "*a\nb*", "**a*", "****", "snake_case_name"])
def test_other_asterisks_are_only_text(text):
    assert list(runs(text)) == [(text, 0)]
