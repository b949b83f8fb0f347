"""Every message of the server is in every language. The web app's own test is frontend/src/i18n/catalogues.test.ts."""

import re
import sys
from importlib.util import find_spec

import polib
import pytest

from games.core.languages import CATALOGUES, explained, language_among, speaking
from games.core.phrases import Phrase, listed
from games.core.refusals import Code, Refusal
from games.management.messages import messages
from games.rulesets.tourists.deck.faces import face_for, is_built_in
from games.rulesets.tourists.rules.codes import TouristCode

pytestmark = pytest.mark.never_on_postgresql

PLACEHOLDER = re.compile(r"\{[^{}]*\}|%(?:\(\w+\))?[sd]|[\[\]]")


@pytest.fixture(scope="module", params=CATALOGUES.values(), ids=list(CATALOGUES))
def catalogue(request):
    return polib.pofile(str(request.param))


def test_a_catalogue_has_every_message_and_no_other(catalogue):
    advice = f"Run `uv run python manage.py write_messages`, then fill in the blanks in {catalogue.fpath}"
    done = {(entry.msgid, entry.msgid_plural) for entry in catalogue.translated_entries()}
    assert done == set(messages()), advice


def test_a_game_needs_no_wording_module(monkeypatch):
    monkeypatch.setattr(
        "games.engine.discovery.find_spec", lambda name: not name.endswith(".wording") and find_spec(name)
    )
    monkeypatch.setitem(sys.modules, "games.rulesets.beyond.wording", None)
    assert (Code.REQUIRED.value, "") in messages()


def test_a_translation_keeps_its_placeholders_and_its_optional_stretches(catalogue):
    differing = [
        (entry.msgid, text)
        for entry in catalogue.translated_entries()
        for text in entry.msgstr_plural.values() or [entry.msgstr]
        if sorted(PLACEHOLDER.findall(text)) != sorted(PLACEHOLDER.findall(entry.msgid))
    ]
    assert differing == []


@pytest.mark.parametrize(
    ("accepted", "language"),
    [("fr-CA,en;q=0.8", "fr"), ("de,fr;q=0.5,en;q=0.4", "fr"), ("fr;q=0.2,en", "en"), ("de", "en"), ("{;", "en")],
)
def test_the_best_language_on_offer_is_taken(accepted, language):
    assert language_among(accepted) == language


def test_our_words_in_a_refusal_are_translated_but_not_its_params_nor_a_persons_words():
    full = Refusal(Code.LIMIT_REACHED, limit=3, things="prepared scenes")
    elsewhere = listed([Phrase("{count} {where}", count=4, where=Phrase("in Sleeves"))])
    short = Refusal(TouristCode.DECK_TOO_SHORT, needed=5, left=1, elsewhere=elsewhere)
    with speaking("fr"):
        assert explained(full) == "Il peut y avoir au plus 3 scènes préparées."
        assert explained(short).endswith("4 dans des Manches.")
        assert explained(Refusal(Code.NOT_PRESENT, name="Rock")) == "Rock n’est pas là."
        assert explained(Refusal(Code.NOT_PRESENT, name="ليلى")) == "\u2068ليلى\u2069 n’est pas là."
    assert (full.params["things"], short.params["elsewhere"]) == ("prepared scenes", "4 in Sleeves")
    assert explained(full) == "There can be at most 3 prepared scenes."


def test_a_cards_words_count_as_built_in_whatever_their_language():
    with speaking("fr"):
        assert face_for("rock-ruler").title == "Le Verdict de granit"
        assert is_built_in("rock-ruler", "title", "The Granite Verdict")
    assert is_built_in("rock-ruler", "title", "Le Verdict de granit")
    assert not is_built_in("rock-ruler", "title", "Le Gardien du col")
