"""Each card's title and readings, from the files under words/."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

WORDS = Path(__file__).parent / "words"


@dataclass(frozen=True, slots=True)
class Face:
    title: str
    upright: str
    reversed: str


def face_for(key: str) -> Face:
    """The built-in words of the card with this key, or KeyError."""
    return _faces()[key]


@cache
def _faces() -> dict[str, Face]:
    return {
        key: Face(**words)
        for path in WORDS.glob("*.toml")
        for key, words in tomllib.loads(path.read_text(encoding="utf-8")).items()
    }
