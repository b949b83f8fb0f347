"""Finding words in text, in any script. It is done here because no two databases fold letter case alike."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass

EXCERPT_LENGTH = 240
_LEAD_IN = 60

_TERM = re.compile(r'"([^"]+)"|([^\s"]+)')
# Marks that people leave out when they search: accents, Hebrew points, Arabic vowels and stretching, and what
# cannot be seen. The vowel signs of India's scripts and the voicing marks of kana spell other words, and stay.
_IGNORED = re.compile(
    "[\u00ad\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u0640\u064b-\u065f\u0670"
    "\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f]"
)
_ALIKE = {"ı": "i", "ł": "l", "ø": "o", "đ": "d", "œ": "oe", "æ": "ae", "‘": "'", "’": "'", "“": '"', "”": '"'}
_HAS_ALIKE = re.compile(f"[{''.join(_ALIKE)}]")


def fold(text: str) -> str:
    """The same for texts that differ only in letter case, accents, width or the kind of space."""
    text = text.replace("\n", " ").replace("\t", " ")
    if text.isascii():
        return text.lower()
    bare = _IGNORED.sub("", unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", text).casefold()))
    return unicodedata.normalize("NFC", _HAS_ALIKE.sub(lambda found: _ALIKE[found[0]], bare))


@dataclass(frozen=True)
class Terms:
    """Words, and phrases in double quotes, that must all occur. Part of a word counts: not every script has spaces."""

    folded: tuple[str, ...]

    @classmethod
    def of(cls, typed: str) -> "Terms":
        found = ((phrase or word).strip() for phrase, word in _TERM.findall(fold(typed)))
        return cls(tuple(dict.fromkeys(filter(None, found))))

    def occur_in(self, text: str) -> bool:
        folded = fold(text)
        return all(term in folded for term in self.folded)

    def excerpt(self, text: str) -> list[tuple[str, bool]]:
        """The stretch around the first match, in pieces, each with whether it matches."""
        folded = fold(text)
        first = min((at for term in self.folded if (at := folded.find(term)) >= 0), default=0)
        start = max(0, min(_place(text, first) - _LEAD_IN, len(text) - EXCERPT_LENGTH))
        end = start + EXCERPT_LENGTH
        stretch = f"{'…' * (start > 0)}{text[start:end]}{'…' * (end < len(text))}"
        return [(piece, matches) for piece, matches in self._pieces(stretch) if piece]

    def _pieces(self, text: str) -> Iterator[tuple[str, bool]]:
        done = 0
        if self.folded:
            any_term = "|".join(map(re.escape, sorted(self.folded, key=len, reverse=True)))
            for found in re.finditer(any_term, fold(text)):
                start = max(done, _place(text, found.start()))
                # A match may end within what one letter folds to, as "s" does in "ß".
                end = max(_place(text, found.end()), _place(text, found.end() - 1) + 1)
                yield from ((text[done:start], False), (text[start:end], True))
                done = max(done, end)
        yield text[done:], False


def _place(text: str, folded_place: int) -> int:
    """Where a place in the folded text lies in the text itself."""
    if text.isascii():
        return folded_place
    return bisect_right(range(len(text) + 1), folded_place, key=lambda length: len(fold(text[:length]))) - 1
