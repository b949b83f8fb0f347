"""Dataclasses that are GraphQL types too, described by their docstrings.

What `view` returns is what the API sends: there is no second serialiser that could forget a secret.
"""

import ast
import inspect
from collections.abc import Callable
from enum import Enum
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, dataclass_transform, get_args

import strawberry
from strawberry.types import get_object_definition

from games.core.limits import unwrap

if TYPE_CHECKING:
    ID = str
else:
    ID = strawberry.ID

T = TypeVar("T")

SHAPES: list[type] = []
"""Every output type, so that the schema holds those that are reached only through an interface."""


@dataclass_transform(kw_only_default=True)
def shape(cls: type[T]) -> type[T]:
    """An output type. A string under a field describes it."""
    SHAPES.append(cls)
    return _declare(cls, strawberry.type)


@dataclass_transform(kw_only_default=True)
def interface(cls: type[T]) -> type[T]:
    return _declare(cls, strawberry.interface)


@dataclass_transform(kw_only_default=True)
def input_shape(cls: type[T]) -> type[T]:
    """An input type, for a command's argument that has parts."""
    return _declare(cls, strawberry.input)


def prose(docstring: str | None) -> str:
    paragraphs = inspect.cleandoc(docstring or "").split("\n\n")
    return "\n\n".join(" ".join(paragraph.split()) for paragraph in paragraphs)


def with_limit(description: str, hint: Any) -> str:
    limit = unwrap(hint)[1]
    return f"{description} {limit}" if limit else description


def publish_enums(hint: Any) -> None:
    """Give GraphQL the plain enums in a hint, so that rules and models need not know of it."""
    if isinstance(hint, type) and issubclass(hint, Enum) and "__strawberry_definition__" not in vars(hint):
        strawberry.enum(hint, description=prose(hint.__doc__))
    for part in get_args(hint):
        publish_enums(part)


def _declare(cls: type[T], declare: Callable[..., Any]) -> type[T]:
    descriptions = {}
    for base in reversed(cls.__mro__[:-1]):
        hints = inspect.get_annotations(base)
        for name, note in _field_docstrings(inspect.getfile(base)).get(base.__name__, {}).items():
            publish_enums(hints[name])
            descriptions[name] = with_limit(note, hints[name])
    declare(cls, description=prose(cls.__doc__))
    for field in get_object_definition(cls, strict=True).fields:
        field.description = descriptions.get(field.python_name, field.description)
    return cls


@cache
def _field_docstrings(path: str) -> dict[str, dict[str, str]]:
    found: dict[str, dict[str, str]] = {}
    for node in ast.parse(Path(path).read_text(encoding="utf-8")).body:
        if isinstance(node, ast.ClassDef):
            for pair in pairwise(node.body):
                match pair:
                    case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(value=ast.Constant(value=str(note))):
                        found.setdefault(node.name, {})[name] = prose(note)
    return found
