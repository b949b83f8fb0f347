"""Text is held to its limits before it is normalised, which can take the square of its length."""

import unicodedata

import pytest

from games.core.limits import LongText, Name, clean
from games.core.refusals import Code, Refusal
from games.models import User

MARKS = "\u0301\u0316"


@pytest.fixture
def normalised(monkeypatch):
    """The length of each text that is normalised."""
    lengths, normalize = [], unicodedata.normalize
    monkeypatch.setattr(unicodedata, "normalize", lambda form, text: lengths.append(len(text)) or normalize(form, text))
    return lengths


@pytest.mark.parametrize(
    ("text", "hint", "code"),
    [
        (MARKS * 20_000, Name, Code.TOO_LONG),
        (MARKS * 20_000, LongText, Code.TOO_LONG),
        (MARKS * 9_000, LongText, Code.TOO_MANY_MARKS),
        ("\u0f73" * 9_000, LongText, Code.TOO_MANY_MARKS),
    ],
    ids=range(4),
)
def test_a_pile_of_marks_is_refused_without_being_normalised(normalised, text, hint, code):
    with pytest.raises(Refusal) as refused:
        clean(f"a{text}", hint, "text")
    assert (refused.value.code, normalised) == (code, [])


def test_a_text_is_measured_as_it_will_be_stored():
    assert clean(unicodedata.normalize("NFD", "ᾂ" * 80), Name, "name") == "ᾂ" * 80
    assert len(clean(f"x{MARKS * 50} " * 20, LongText, "text")) == 102 * 20 - 1


def test_only_the_start_of_an_endless_username_is_normalised(normalised):
    assert len(User.normalize_username(MARKS * 20_000)) > 80
    assert normalised == [400]
