"""Rules out log entries from their stored JSON, which costs far less than putting them into words.

A sentence is made of an entry's stored values and of its kind's vocabulary, and no word is part one and part the other.
So an entry can match only if each run of letters that is looked for occurs in one or the other.
"""

import json
import re
import unicodedata
from dataclasses import dataclass, field
from functools import lru_cache

from games.core.matching import Terms, fold
from games.features.search.vocabulary import vocabulary_of

_LETTERS = re.compile(r"[^\W\d_]+")
_ESCAPES = re.compile(r"\\(?:u[0-9a-f]{4}|.)(?:\\(?:u[0-9a-f]{4}|.)){0,40}")
_NOT_ASCII = re.compile(r"[^\x00-\x7f][^\x00-\x7f]{0,40}")


@dataclass
class Sieve:
    terms: Terms
    language: str
    _needed: dict[str, list[str]] = field(default_factory=dict)
    """For each kind, the runs of letters that its stored values must hold."""

    def may_match(self, kind: str, actor_name: str, params: str) -> bool:
        needed = self._needed.get(kind)
        if needed is None:
            needed = self._needed[kind] = self._needed_by(kind)
        stored = f"{_letters_of(actor_name)} {_readable(params)}".lower()
        return all(map(stored.__contains__, needed))

    def _needed_by(self, kind: str) -> list[str]:
        vocabulary = vocabulary_of(kind, self.language)
        if vocabulary is None:
            return []
        runs = (run for term in self.terms.folded for run in _LETTERS.findall(term))
        return [_decomposed(run).lower() for run in runs if run not in vocabulary]


def _readable(params: str) -> str:
    """JSON with all but its ASCII folded. PostgreSQL gives other letters as they are, and SQLite as escapes."""
    if "\\" in params and "\\ud8" in params:
        # A pair of surrogates could lie across two matches.
        params = json.dumps(json.loads(params), ensure_ascii=False)
    if not params.isascii():
        params = _NOT_ASCII.sub(lambda found: _letters_of(found[0]), params)
    return _ESCAPES.sub(lambda found: _unescaped(found[0]), params) if "\\" in params else params


def _decomposed(text: str) -> str:
    """Pieces of text that are folded apart cannot compose with each other, so both sides are compared in this form."""
    return unicodedata.normalize("NFD", text)


@lru_cache(maxsize=8192)
def _letters_of(text: str) -> str:
    # A full-width backslash folds to a plain one, which must not be taken for an escape.
    return _decomposed(fold(text)).replace("\\", " ")


@lru_cache(maxsize=8192)
def _unescaped(escapes: str) -> str:
    return _letters_of(json.loads(f'"{escapes}"'))
