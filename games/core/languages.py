"""Which language a reader gets, and putting phrases and refusals into it."""

import io
import re
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import cache
from gettext import GNUTranslations
from pathlib import Path
from typing import Any

from asgiref.sync import iscoroutinefunction
from django.http import HttpRequest, HttpResponseBase
from django.utils import translation
from django.utils.decorators import sync_and_async_middleware
from django.utils.translation import gettext, trans_real

from games.core.phrases import Phrase
from games.core.refusals import Refusal

ENGLISH = "en"
FOLDER = Path(__file__).parent / "locales"
CATALOGUES = {path.stem: path for path in sorted(FOLDER.glob("*.po"))}
LANGUAGES = (ENGLISH, *CATALOGUES)

WORDED_PARAMS = frozenset({"things", "expected", "whose", "holder", "instead", "problem"})
"""A refusal's params that hold the table's own words, and so need not be a `Phrase` to be translated."""

_LONGEST_HEADER = 500
_RIGHT_TO_LEFT = re.compile(r"[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]")


def current_language() -> str:
    return translation.get_language() or ENGLISH


def language_among(accepted: str) -> str:
    """The best that we have for an Accept-Language header."""
    for tag, _ in trans_real.parse_accept_lang_header(accepted[:_LONGEST_HEADER]):
        if (language := tag.partition("-")[0]) in LANGUAGES:
            return language
    return ENGLISH


@cache
def _load(language: str) -> None:
    """Straight from the .po, on first use: there is no compiled file to go stale, or to be left out of a wheel."""
    import polib

    compiled = polib.pofile(str(CATALOGUES[language])).to_binary()
    trans_real.translation(language).merge(GNUTranslations(io.BytesIO(compiled)))


def speak(language: str) -> None:
    """From now on in this task, and in the tasks and database calls that it starts."""
    if language != ENGLISH:
        _load(language)
    translation.activate(language)


@contextmanager
def speaking(language: str) -> Iterator[None]:
    before = current_language()
    if language == before:
        yield
        return
    speak(language)
    try:
        yield
    finally:
        translation.activate(before)


def isolated(text: str) -> str:
    """What `<bdi>` does, in plain text. Left-to-right text needs none, as every language here runs that way."""
    return f"\u2068{text}\u2069" if _RIGHT_TO_LEFT.search(text) else text


def translated(text: object) -> str:
    """A `Phrase` in the current language. Anything else may be a person's words, and stays as it is."""
    if not isinstance(text, Phrase):
        return str(text)
    if not text.values:
        return gettext(text.template)
    return gettext(text.template).format_map({name: _shown(value) for name, value in text.values.items()})


def _shown(value: object) -> object:
    if isinstance(value, Phrase):
        return translated(value)
    return isolated(value) if isinstance(value, str) else value


def worded(template: str, params: dict[str, Any]) -> Phrase:
    """A refusal's sentence."""
    own = {name: Phrase(params[name]) for name in WORDED_PARAMS & params.keys() if type(params[name]) is str}
    return Phrase(template, **params | own)


def sentence_of(refusal: Refusal) -> Phrase:
    return worded(refusal.template, refusal.params)


def explained(refusal: Refusal) -> str:
    return translated(sentence_of(refusal))


def _language_of(request: HttpRequest) -> str:
    """The app keeps a person's choice in a cookie, for the pages and downloads that a browser asks for by itself."""
    chosen = request.COOKIES.get("ndt_language", "")
    return chosen if chosen in LANGUAGES else language_among(request.META.get("HTTP_ACCEPT_LANGUAGE", ""))


@sync_and_async_middleware
def in_their_language(get_response: Callable[[HttpRequest], Any]) -> Callable[[HttpRequest], Any]:
    """Django's LocaleMiddleware would cost each request two trips to a thread."""

    def answer(request: HttpRequest) -> HttpResponseBase:
        with speaking(_language_of(request)):
            response: HttpResponseBase = get_response(request)
        return response

    async def answer_later(request: HttpRequest) -> HttpResponseBase:
        with speaking(_language_of(request)):
            coming: Awaitable[HttpResponseBase] = get_response(request)
            return await coming

    return answer_later if iscoroutinefunction(get_response) else answer
