"""Finding words in text, in any script. It is done here because no two databases fold letter case alike."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import accumulate

EXCERPT_LENGTH = 240
_LEAD_IN = 60
_STRETCH = 1000
"""Text is folded this much at a time: normalising a run of marks takes the square of its length."""

_TERM = re.compile(r'"([^"]+)"|([^\s"]+)')
# Marks that people leave out when they search: accents, Hebrew points, Arabic vowels and stretching, and what
# cannot be seen. The vowel signs of India's scripts and the voicing marks of kana spell other words, and stay.
_IGNORED = re.compile(
    "[\u00ad\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u0640\u064b-\u065f\u0670"
    "\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f]"
)
_ALIKE = {
    **{"ı": "i", "ł": "l", "ø": "o", "đ": "d", "œ": "oe", "æ": "ae"},
    **dict.fromkeys("‘’", "'"),
    **dict.fromkeys("“”„‟«»‹›「」『』〝〞〟", '"'),
}
_HAS_ALIKE = re.compile(f"[{''.join(_ALIKE)}]")


def fold(text: str) -> str:
    """The same for texts that differ only in letter case, accents, width or the kind of space."""
    text = text.replace("\n", " ").replace("\t", " ")
    if text.isascii():
        return text.lower()
    if len(text) > _STRETCH:
        return "".join(fold(text[start : start + _STRETCH]) for start in range(0, len(text), _STRETCH))
    bare = _IGNORED.sub("", unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", text).casefold()))
    return unicodedata.normalize("NFC", _HAS_ALIKE.sub(lambda found: _ALIKE[found[0]], bare))


@dataclass(frozen=True)
class Terms:
    """Words, and phrases in any language's quotation marks, that must all occur.

    Part of a word counts: not every script has spaces.
    """

    folded: tuple[str, ...]

    @classmethod
    def of(cls, typed: str) -> "Terms":
        found = ((phrase or word).strip() for phrase, word in _TERM.findall(fold(typed)))
        return cls(tuple(dict.fromkeys(filter(None, found))))

    def occur_in(self, text: str) -> bool:
        folded = fold(text)
        return all(term in folded for term in self.folded)

    def excerpt(self, text: str) -> list[tuple[str, bool]]:
        """The text around the first match, in pieces, each with whether it matches."""
        folded = fold(text)
        first = min((at for term in self.folded if (at := folded.find(term)) >= 0), default=0)
        start = max(0, min(_placer(text)(first) - _LEAD_IN, len(text) - EXCERPT_LENGTH))
        end = start + EXCERPT_LENGTH
        stretch = f"{'…' * (start > 0)}{text[start:end]}{'…' * (end < len(text))}"
        return [(piece, matches) for piece, matches in self._pieces(stretch) if piece]

    def _pieces(self, text: str) -> Iterator[tuple[str, bool]]:
        done, place = 0, _placer(text)
        if self.folded:
            any_term = "|".join(map(re.escape, sorted(self.folded, key=len, reverse=True)))
            for found in re.finditer(any_term, fold(text)):
                start = max(done, place(found.start()))
                # A match may end within what one letter folds to, as "s" does in "ß".
                end = max(place(found.end()), place(found.end() - 1) + 1)
                yield from ((text[done:start], False), (text[start:end], True))
                done = max(done, end)
        yield text[done:], False


def _placer(text: str) -> Callable[[int], int]:
    """Maps an offset in the folded text to the offset in the original."""
    stretches = (len(fold(text[start : start + _STRETCH])) for start in range(0, len(text), _STRETCH))
    before = [0, *accumulate(stretches)]

    @cache
    def folded_length(length: int) -> int:
        whole = length // _STRETCH
        return before[whole] + len(fold(text[whole * _STRETCH : length]))

    return lambda folded_place: bisect_right(range(len(text) + 1), folded_place, key=folded_length) - 1
