import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.core.matching import EXCERPT_LENGTH, Terms


def marked(typed, text):
    return "".join(f"<{piece}>" if matches else piece for piece, matches in Terms.of(typed).excerpt(text))


@pytest.mark.parametrize(
    ("typed", "text", "shown"),
    [
        ("FERRY night", "The night ferry", "The <night> <ferry>"),
        ('"night ferry"', "The night\nferry", "The <night\nferry>"),
        ("« épée du »", "L’épée du roi", "L’<épée du> roi"),
        ("«\u202fépée du\u00a0» roi", "Le roi a l’épée du duc", "Le <roi> a l’<épée du> duc"),
        ("„alte Mühle“", "Die alte Mühle", "Die <alte Mühle>"),
        ("「灯台」", "古い灯台", "古い<灯台>"),
        ("cafe", "Au CAFÉ noir", "Au <CAFÉ> noir"),
        ("café", "Au cafe\u0301 noir", "Au <cafe\u0301> noir"),
        ("STRASSE", "Große Straße 3", "Große <Straße> 3"),
        ("οδυσσευσ", "Ο ΟΔΥΣΣΕΎΣ", "Ο <ΟΔΥΣΣΕΎΣ>"),
        ("ежик", "ЁЖИК в тумане", "<ЁЖИК> в тумане"),
        ("ırmak istanbul", "IRMAK, İSTANBUL", "<IRMAK>, <İSTANBUL>"),
        ("lodz", "Do Łodzi", "Do <Łodz>i"),
        ("محمد", "قال مُحَمَّد", "قال <مُحَمَّد>"),
        ("שלום", "שָׁלוֹם לך", "<שָׁלוֹם> לך"),
        ("灯台", "古い灯台の下", "古い<灯台>の下"),
        ("ｶﾞﾗｽ", "青いガラス", "青い<ガラス>"),
        ("등대", "오래된 등대에서", "오래된 <등대>에서"),
        ("clerk's", "The clerk’s key", "The <clerk’s> key"),
        ("100% _", "100% of_it", "<100%> of<_>it"),
    ],
)
def test_words_are_found_and_marked_in_any_script_and_case(typed, text, shown):
    assert Terms.of(typed).occur_in(text)
    assert marked(typed, text) == shown


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("night bus", "night ferry"),
        ('"ferry night"', "night ferry"),
        ("« épée du »", "du fer, une épée"),
        ("カラス", "ガラス"),
        ("कम", "काम"),
        (".*", "any"),
    ],
)
def test_other_words_are_not(typed, text):
    assert not Terms.of(typed).occur_in(text)


def test_a_long_text_is_cut_around_its_first_match():
    shown = marked("needle", f"{'ß' * 5000} Needle {'é' * 5000}")
    assert shown == f"…{'ß' * 59} <Needle> {'é' * (EXCERPT_LENGTH - 67)}…"


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.text('sSßﬃfié\u0301\u200dᄒ\u1161하İ "', max_size=4), st.text("sSßﬃfié\u0301\u200dᄒ\u1161하İ ", max_size=20))
def test_marking_never_changes_the_text(typed, text):
    assert "".join(piece for piece, _ in Terms.of(typed).excerpt(text)) == text
