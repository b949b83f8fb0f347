"""Dataclasses as JSON documents, and back. What is read comes from outside, so every part is checked. Pure."""

import dataclasses
from datetime import UTC, datetime
from enum import Enum
from typing import Any, TypeVar, cast, get_args, get_origin

from games.core.limits import clean, hints_of, unwrap
from games.core.phrases import Phrase
from games.core.refusals import Code, ErrorCode, Refusal

T = TypeVar("T")


class DocumentCode(ErrorCode):
    WRONG_KIND_OF_VALUE = "This must be {expected}."


_EXPECTED = {
    str: Phrase("text"),
    int: Phrase("a whole number"),
    bool: Phrase("true or false"),
    list: Phrase("a list"),
    dict: Phrase("an object"),
}


def key_of(name: str) -> str:
    head, *rest = name.split("_")
    return head + "".join(word.capitalize() for word in rest)


def to_json(value: Any) -> Any:
    if dataclasses.is_dataclass(value):
        return {key_of(part.name): to_json(getattr(value, part.name)) for part in dataclasses.fields(value)}
    if isinstance(value, list):
        return [to_json(item) for item in value]
    if isinstance(value, datetime):
        return value.isoformat()
    return value.value if isinstance(value, Enum) else value


def from_json(kind: type[T], value: Any, field: str = "") -> T:
    """Refuses with the path of the field at fault. Keys that `kind` does not have are ignored."""
    _expect(dict, value, field)
    hints, parts = hints_of(cast(Any, kind)), {}
    for part in dataclasses.fields(kind):  # type: ignore[arg-type]
        path, given = f"{field}.{key_of(part.name)}".lstrip("."), value.get(key_of(part.name))
        if given is not None:
            parts[part.name] = _read(hints[part.name], given, path)
        elif part.default is dataclasses.MISSING and part.default_factory is dataclasses.MISSING:
            raise Refusal(Code.REQUIRED, path)
    return kind(**parts)


def _read(hint: Any, value: Any, field: str) -> Any:
    bare, limit, _ = unwrap(hint)
    if get_origin(bare) is list:
        _expect(list, value, field)
        items = limit.clean(value, field) if limit else value
        return [_read(get_args(bare)[0], item, f"{field}.{index}") for index, item in enumerate(items)]  # type: ignore[arg-type]
    if get_origin(bare) is dict:
        return _expect(dict, value, field)
    if isinstance(bare, type) and dataclasses.is_dataclass(bare):
        return from_json(bare, value, field)
    if issubclass(bare, Enum):
        return _member(bare, value, field)
    if bare is datetime:
        return _moment(value, field)
    return clean(_expect(bare, value, field), hint, field)


def _expect(kind: type, value: Any, field: str) -> Any:
    if type(value) is not kind:
        raise Refusal(DocumentCode.WRONG_KIND_OF_VALUE, field or None, expected=_EXPECTED[kind])
    return value


def _member(kind: type[Enum], value: Any, field: str) -> Enum:
    if isinstance(value, str) and value.upper() in kind.__members__:
        return kind[value.upper()]
    raise Refusal(
        DocumentCode.WRONG_KIND_OF_VALUE,
        field,
        expected=Phrase("one of {choices}", choices=", ".join(kind.__members__)),
    )


def _moment(value: Any, field: str) -> datetime:
    try:
        moment = datetime.fromisoformat(value)
        return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    except (TypeError, ValueError, OverflowError):
        raise Refusal(DocumentCode.WRONG_KIND_OF_VALUE, field, expected="a date such as 2031-04-30T19:00Z") from None
