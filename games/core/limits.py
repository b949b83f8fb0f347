"""The size of everything that a person can send, and the one function that holds input to it."""

import dataclasses
import re
import unicodedata
from dataclasses import dataclass
from functools import cache
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin, get_type_hints

from games.core import phrases
from games.core.refusals import Code, Refusal

SEATS_PER_CAMPAIGN = 1000
SEATS_PER_PERSON = 12
INVITES_PER_CAMPAIGN = 50
CHARACTERS_PER_SEAT = 50
GM_CHARACTERS = 500
PREPARED_SCENES = 500
CAST_OF_A_SCENE = 100
PLACES_IN_CASTS = 3000
CAMPAIGNS_PER_PERSON = 200
PAGE_SIZE = 200
MAP_CELLS = 300
SMALLEST_CELL = 4
MARKS_IN_A_ROW = 100

# The most characters that Unicode composes into one.
_LONGEST_COMPOSITION = 4

# Controls, bar tab and newline; and lone surrogates, which JSON can carry and no database can store.
_UNSTORABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")


def _has_too_many_marks(text: str) -> bool:
    if text.isascii():
        return False
    # A category has two letters, and those of marks begin with M.
    return "M" * (MARKS_IN_A_ROW + 1) in "".join(map(unicodedata.category, text))[::2]


@dataclass(frozen=True)
class Text:
    most: int
    required: bool = False
    lines: bool = False
    verbatim: bool = False
    """Keep spaces and composition as they are: for passwords, and for text that is still being typed."""

    def clean(self, text: str, field: str) -> str:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
        if not self.verbatim:
            text = text.strip() if self.lines else " ".join(text.split())
            # Normalising a run of combining marks takes the square of its length, so the limits come first.
            if len(text) <= _LONGEST_COMPOSITION * self.most and not _has_too_many_marks(text):
                text = unicodedata.normalize("NFC", text)
            elif len(text) <= self.most:
                raise Refusal(Code.TOO_MANY_MARKS, field, limit=MARKS_IN_A_ROW)
        if len(text) > self.most:
            raise Refusal(Code.TOO_LONG, field, limit=self.most, length=len(text))
        if found := _UNSTORABLE.search(text):
            raise Refusal(Code.BAD_CHARACTER, field, character=f"U+{ord(found[0]):04X}")
        if self.required and all(unicodedata.category(letter) in ("Cf", "Zs") for letter in text):
            raise Refusal(Code.REQUIRED, field)
        return text

    def __str__(self) -> str:
        return f"{'From 1 to' if self.required else 'At most'} {self.most:,} characters."


@dataclass(frozen=True)
class Between:
    least: int | float
    most: int

    def clean(self, number: float, field: str) -> float:
        if not self.least <= number <= self.most:
            raise Refusal(Code.OUT_OF_RANGE, field, least=self.least, most=self.most)
        return number

    def __str__(self) -> str:
        return f"From {self.least:,} to {self.most:,}."


@dataclass(frozen=True)
class Items:
    least: int
    most: int

    def clean(self, items: list[Any], field: str) -> list[Any]:
        if self.least <= len(items) <= self.most:
            return items
        refusal = Refusal(Code.WRONG_COUNT, field, least=self.least, most=self.most)
        if self.most == 0:
            raise refusal.saying(phrases.Phrase("There can be none of these here. Leave this empty."))
        if self.least == self.most:
            raise refusal.saying(phrases.Phrase("Give exactly {most} of these."))
        raise refusal.saying(phrases.Phrase("Give at most {most} of these.")) if self.least == 0 else refusal

    def __str__(self) -> str:
        return f"From {self.least:,} to {self.most:,} items."


Limit = Text | Between | Items

Name = Annotated[str, Text(80, required=True)]
Phrase = Annotated[str, Text(200, required=True)]
Line = Annotated[str, Text(500)]
Prose = Annotated[str, Text(4000, lines=True)]
RequiredProse = Annotated[str, Text(4000, required=True, lines=True)]
LongText = Annotated[str, Text(20_000, lines=True)]
Key = Annotated[str, Text(200, required=True)]
# What a rewording began from. It is only compared with what is stored, so it must arrive as it was read.
Former = Annotated[str, Text(4000, verbatim=True)]
Revision = Annotated[int, Between(0, 2**31 - 1)]
PageSize = Annotated[int, Between(0, PAGE_SIZE)]

_ANY_OTHER_TEXT = Text(200)


def unwrap(hint: Any) -> tuple[Any, Limit | None, bool]:
    """Split a hint such as `Name | None` into its bare type, its limit, and whether it may be None."""
    optional = get_origin(hint) in (Union, UnionType) and type(None) in get_args(hint)
    if optional:
        hint = next(member for member in get_args(hint) if member is not type(None))
    if get_origin(hint) is not Annotated:
        return hint, None, optional
    bare, *notes = get_args(hint)
    return bare, next((note for note in notes if isinstance(note, Limit)), None), optional


@cache
def hints_of(owner: Any) -> dict[str, Any]:
    return get_type_hints(owner, include_extras=True)


def clean(value: Any, hint: Any, field: str) -> Any:
    """Return the value as it will be stored, or refuse it, naming the field."""
    if value is None:
        return None
    bare, limit, _ = unwrap(hint)
    if limit is None and type(value) is str:
        limit = _ANY_OTHER_TEXT
    if limit is not None:
        value = limit.clean(value, field)
    if get_origin(bare) is list:
        return [clean(item, get_args(bare)[0], f"{field}.{index}") for index, item in enumerate(value)]
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        hints = hints_of(bare)
        parts = (part.name for part in dataclasses.fields(value) if part.init)
        return dataclasses.replace(
            value, **{name: clean(getattr(value, name), hints[name], f"{field}.{name}") for name in parts}
        )
    return value


def ensure_room(count: int, limit: int, things: str) -> None:
    if count >= limit:
        raise Refusal(Code.LIMIT_REACHED, limit=limit, things=things)
