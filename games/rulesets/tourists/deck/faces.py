"""Each card's title and readings, from the files under words/."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from django.utils.translation import gettext

from games.core.languages import LANGUAGES, speaking

WORDS = Path(__file__).parent / "words"


@dataclass(frozen=True, slots=True)
class Face:
    title: str
    upright: str
    reversed: str


def face_for(key: str) -> Face:
    """The built-in words of the card with this key, in the current language, or KeyError."""
    face = built_in_faces()[key]
    return Face(gettext(face.title), gettext(face.upright), gettext(face.reversed))


def is_built_in(key: str, part: str, text: str) -> bool:
    """Whether these are the built-in words in any language, since a deck that was downloaded in one may be imported in
    another.
    """
    for language in LANGUAGES:
        with speaking(language):
            if text == gettext(getattr(built_in_faces()[key], part)):
                return True
    return False


def for_this_reader(key: str, stored: str) -> str:
    """The log keeps built-in words in English, and a GM's own as they were written."""
    face = built_in_faces()[key]
    return gettext(stored) if stored in (face.title, face.upright, face.reversed) else stored


@cache
def built_in_faces() -> dict[str, Face]:
    return {
        key: Face(**words)
        for path in WORDS.glob("*.toml")
        for key, words in tomllib.loads(path.read_text(encoding="utf-8")).items()
    }
