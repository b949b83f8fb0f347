"""Compiles a subscription into functions that write its items as JSON. Executing it for each is far slower.

graphql-core says which fields are asked for and how each scalar is written; that is why its minor version is pinned.
A writer raises at anything that the executor would report as an error.
"""

import json
from collections.abc import Callable
from functools import cache, lru_cache
from json.encoder import encode_basestring_ascii
from operator import attrgetter
from typing import Any

from graphql import (
    Executor,
    GraphQLEnumType,
    GraphQLList,
    GraphQLNonNull,
    GraphQLObjectType,
    GraphQLScalarType,
)
from graphql.execution.collect_fields import FieldDetails, collect_fields, collect_subfields
from strawberry.types import get_object_definition

Write = Callable[[Any], str]
Asked = list[FieldDetails]


class Compiler:
    def __init__(self, like: Executor[Any]) -> None:
        self._schema, self._operation = like.schema, like.operation
        self._document = (like.schema, like.fragments, like.variable_values)

    def item(self) -> Write:
        """Writes the `data` of a result."""
        root = self._schema.subscription_type
        assert root is not None
        ((key, asked),) = collect_fields(*self._document, root, self._operation).grouped_field_set.items()
        write = self._value(root.fields[asked[0].node.name.value].type, asked)
        return lambda item: f'{{"{key}":{write(item)}}}'

    def _value(self, kind: Any, asked: Asked) -> Write:
        if isinstance(kind, GraphQLNonNull):
            return self._present(kind.of_type, asked)
        write = self._present(kind, asked)
        return lambda value: "null" if value is None else write(value)

    def _present(self, kind: Any, asked: Asked) -> Write:
        if isinstance(kind, GraphQLScalarType | GraphQLEnumType):
            return _leaf(kind)
        if isinstance(kind, GraphQLList):
            write = self._value(kind.of_type, asked)
            return _remembering(lambda values: f"[{','.join(map(write, values))}]")
        if isinstance(kind, GraphQLObjectType):
            return _remembering(self._object(kind, asked))

        @cache
        def member(shape: Any) -> Write:
            possible = {each.name: each for each in self._schema.get_possible_types(kind)}
            return self._present(possible[get_object_definition(shape, strict=True).name], asked)

        return lambda value: member(value.__class__)(value)

    def _object(self, kind: GraphQLObjectType, asked: Asked) -> Write:
        pieces, fields = [], []
        for key, within in collect_subfields(*self._document, self._operation, kind, asked).grouped_field_set.items():
            name = within[0].node.name.value
            if name == "__typename":
                pieces.append(f'"{key}":"{kind.name}"')
                continue
            declared = kind.fields[name].extensions["strawberry-definition"]
            # A resolver is given its own value and nothing else, so it cannot know the viewer.
            read = attrgetter(declared.python_name) if declared.is_basic_field else declared.base_resolver.wrapped_func
            pieces.append(f'"{key}":%s')
            fields.append((read, self._value(kind.fields[name].type, within)))
        template, shape = f"{{{','.join(pieces)}}}", kind.extensions["strawberry-definition"].origin

        def write_object(value: Any) -> str:
            if not isinstance(value, shape):
                raise TypeError(f"Not a {kind.name}")
            return template % tuple([write(read(value)) for read, write in fields])

        return write_object


def _remembering(write: Write) -> Write:
    """Most of one audience's frame is the very objects of another's, and nothing alters an entity once it is made."""
    last: tuple[Any, str] = (object(), "")

    def write_unless_last(value: Any) -> str:
        nonlocal last
        if last[0] is not value:
            last = value, write(value)
        return last[1]

    return write_unless_last


@cache
def _leaf(kind: GraphQLScalarType | GraphQLEnumType) -> Write:
    if kind.name in ("String", "ID"):
        return encode_basestring_ascii

    def write(value: Any) -> str:
        if value is None:
            raise TypeError(f"Not a {kind.name}")
        return json.dumps(kind.coerce_output_value(value), separators=(",", ":"))

    few_values = isinstance(kind, GraphQLEnumType) or kind.name in ("Boolean", "Int", "Float")
    return lru_cache(maxsize=256, typed=True)(write) if few_values else write
