"""Reads a function's keyword-only parameters as a public contract: types, limits and descriptions."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, get_args, get_origin

import docstring_parser

from games.core.limits import clean, hints_of, unwrap
from games.engine.shapes import prose, publish_enums, with_limit

REQUIRED = inspect.Parameter.empty


@dataclass(frozen=True)
class Parameter:
    name: str
    hint: Any
    default: Any
    description: str


@dataclass(frozen=True)
class Signature:
    name: str
    description: str
    parameters: tuple[Parameter, ...]
    returns: Any
    module: str

    @classmethod
    def of(cls, function: Callable[..., Any]) -> "Signature":
        doc = docstring_parser.parse(function.__doc__ or "", docstring_parser.DocstringStyle.GOOGLE)
        notes = {note.arg_name: prose(note.description) for note in doc.params}
        hints = hints_of(function)
        parameters = []
        for name, parameter in inspect.signature(function).parameters.items():
            if parameter.kind is parameter.KEYWORD_ONLY:
                if name not in notes or not _is_limited(hints[name]):
                    raise TypeError(f"{function.__name__}: `{name}` needs a line under Args, and a limit.")
                publish_enums(hints[name])
                parameters.append(Parameter(name, hints[name], parameter.default, with_limit(notes[name], hints[name])))
        publish_enums(hints["return"])
        return cls(function.__name__, prose(doc.description), tuple(parameters), hints["return"], function.__module__)

    def clean(self, given: Mapping[str, Any]) -> dict[str, Any]:
        hints = {parameter.name: parameter.hint for parameter in self.parameters}
        return {name: clean(value, hints[name], name) for name, value in given.items()}


def _is_limited(hint: Any) -> bool:
    bare, limit, _ = unwrap(hint)
    if get_origin(bare) is list:
        return limit is not None and _is_limited(get_args(bare)[0])
    return limit is not None or bare not in (str, int, float)
