"""GraphQL documents and variables, made from the schema."""

import dataclasses
from enum import Enum
from functools import cache

from graphql import get_named_type, is_abstract_type, is_leaf_type, is_required_argument
from strawberry.utils.str_converters import to_camel_case

from games.api.context import Context
from games.api.schema.assembly import get_schema
from games.api.schema.frames import renderer_for
from games.api.schema.query_limits import is_link, read_document


def graphql_schema():
    return get_schema()._schema


@cache
def everything_in(type_name):
    """A selection of every field of that type, all the way down, except for links, which form cycles."""
    kind = graphql_schema().get_type(type_name)
    if is_abstract_type(kind):
        members = graphql_schema().get_possible_types(kind)
        return "{ __typename " + " ".join(f"... on {m.name} {_fields(m, aliased=True)}" for m in members) + " }"
    return _fields(kind, aliased=False)


def _fields(kind, aliased):
    parts = []
    for name, field in kind.fields.items():
        if not is_link(field) and not any(is_required_argument(argument) for argument in field.args.values()):
            inner = get_named_type(field.type)
            alias = f"{kind.name}_{name}: " if aliased and name != "id" else ""
            parts.append(f"{alias}{name} {'' if is_leaf_type(inner) else everything_in(inner.name)}")
    return "{ " + " ".join(parts) + " }"


def renderer_of(document, **given):
    return renderer_for(
        get_schema()._admit(document, given, Context(), None), read_document(graphql_schema(), document)
    )


def mutation_document(name, selection=""):
    input_type = graphql_schema().mutation_type.fields[name].args["input"].type
    errors = "errors { code message field params }"
    return f"mutation($input: {input_type}) {{ payload: {name}(input: $input) {{ {errors} {selection} }} }}"


def variables(value):
    """Python arguments, as a client would send them."""
    if dataclasses.is_dataclass(value):
        value = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    if isinstance(value, dict):
        return {to_camel_case(key): variables(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [variables(item) for item in value]
    return value.name if isinstance(value, Enum) else value
