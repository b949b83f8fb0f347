import re
from collections import Counter
from xml.etree import ElementTree

import pytest

from games.rulesets.tourists.deck.faces import face_for
from games.rulesets.tourists.deck.numerals import roman
from games.rulesets.tourists.deck.pictures import picture_of, picture_of_back
from games.rulesets.tourists.rules.cards import CARDS_BY_KEY, TRIUMPH_NUMBERS, added_triumph

FACES = [face_for(key) for key in CARDS_BY_KEY]
PICTURES = [*map(picture_of, CARDS_BY_KEY.values()), picture_of_back()]


def test_every_card_has_a_title_and_a_picture_of_its_own():
    assert len({face.title for face in FACES}) == 82
    assert len(set(PICTURES)) == 83


def test_no_reading_is_built_from_anothers_words():
    readings = [re.findall(r"[\w’]+", text.lower()) for face in FACES for text in (face.upright, face.reversed)]
    phrases = Counter(tuple(words[at : at + 6]) for words in readings for at in range(len(words) - 5))
    assert min(map(len, readings)) >= 10
    assert [phrase for phrase, times in phrases.items() if times > 1] == []


def test_a_picture_is_only_shapes_and_refers_to_nothing_outside_itself():
    for picture in PICTURES:
        elements = list(ElementTree.fromstring(picture).iter())
        tags = {element.tag.rpartition("}")[2] for element in elements}
        assert tags <= {"svg", "defs", "clipPath", "g", "use", "path", "rect", "circle", "ellipse"}
        assert {e.get("href") for e in elements if e.get("href")} <= {f"#{e.get('id')}" for e in elements}


def test_an_added_triumph_bears_whatever_number_the_gm_gives_it():
    assert len({picture_of(added_triumph(1, number)) for number in TRIUMPH_NUMBERS}) == 99


@pytest.mark.parametrize(("number", "numeral"), [(4, "IV"), (19, "XIX"), (21, "XXI"), (48, "XLVIII"), (99, "XCIX")])
def test_triumphs_are_numbered_in_roman(number, numeral):
    assert roman(number) == numeral
