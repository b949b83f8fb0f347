"""The words that each kind of log entry can add to its stored values when it is made into a sentence."""

import sys
from collections.abc import Iterable, Iterator
from dataclasses import is_dataclass
from enum import Enum
from functools import cache
from importlib.machinery import SourceFileLoader
from types import CodeType
from typing import Any, get_args

from django.utils.translation import gettext, ngettext

from games.core.languages import speaking
from games.core.limits import hints_of
from games.core.matching import fold
from games.engine.discovery import game_modules, ruleset_of
from games.engine.log.events import event_kinds, word_of


@cache
def vocabulary_of(event_name: str, language: str) -> str | None:
    """Folded text that holds all such words, and some more. None if the sentence may hold any word.

    They are the string literals in the modules that define the event and its values, the names of its enums, and the
    `log_words` of its game's `wording`.
    """
    kind = event_kinds().get(event_name)
    if kind is None or kind.borrows_words:
        return None
    sources = [_words_of_game(ruleset_of(kind.__module__), language)]
    for held in _types_in(kind):
        if issubclass(held, Enum):
            sources.append(_in_language(map(word_of, held), language))
        else:
            sources += [_words_of_module(base.__module__, language) for base in held.__mro__[:-1]]
    return None if None in sources else " ".join(set(filter(None, sources)))


def _types_in(hint: Any) -> Iterator[type]:
    """The enums and dataclasses in a type, at any depth."""
    parts = get_args(hint)
    if isinstance(hint, type) and (issubclass(hint, Enum) or is_dataclass(hint)):
        yield hint
        parts = tuple(hints_of(hint).values()) if is_dataclass(hint) else ()
    for part in parts:
        yield from _types_in(part)


@cache
def _words_of_game(ruleset: str | None, language: str) -> str | None:
    if ruleset is None:
        return ""
    for module in game_modules("wording"):
        if ruleset_of(module.__name__) == ruleset and hasattr(module, "log_words"):
            return _in_language(module.log_words(), language)
    return None


@cache
def _words_of_module(name: str, language: str) -> str | None:
    loader = sys.modules[name].__loader__
    code = loader.get_code(name) if isinstance(loader, SourceFileLoader) else None
    return None if code is None else _in_language(set(_literals(code)), language)


def _literals(constant: object) -> Iterator[str]:
    # A literal of several lines is a docstring.
    if isinstance(constant, str) and constant and "\n" not in constant:
        yield constant
    elif isinstance(constant, CodeType | tuple):
        for inner in constant.co_consts if isinstance(constant, CodeType) else constant:
            yield from _literals(inner)


def _in_language(texts: Iterable[str], language: str) -> str:
    with speaking(language):
        return fold(" ".join(f"{text} {gettext(text)} {ngettext(text, text, 2)}" for text in texts))
