"""Assembles the schema from what the modules of games.api, and each game's `api`, declare."""

from copy import copy
from functools import cache

from strawberry.tools import create_type
from strawberry.types import get_object_definition

from games.api.schema.execution import Schema
from games.api.schema.fields import FIELDS
from games.engine.discovery import load_everything
from games.engine.shapes import SHAPES

_ROOTS = {
    "Query": "What can be read.",
    "Mutation": "The moves.",
    "Subscription": "What can be followed live.",
}


@cache
def get_schema() -> Schema:
    load_everything("api")
    for parent in {base for shape in SHAPES for base in shape.__mro__ if "__strawberry_definition__" in vars(base)}:
        # A type has its interfaces' fields too.
        added = [copy(field) for base in parent.__mro__ for field in FIELDS.get(base.__name__, ())]
        # Sorted, because the order of declaration is that of the imports, which differs between programs.
        for field in sorted(added, key=lambda field: field.python_name):
            field.origin = parent
            get_object_definition(parent, strict=True).fields.append(field)
    query, mutation, subscription = (
        create_type(name, sorted(FIELDS[name], key=lambda field: field.python_name), description=description)
        for name, description in _ROOTS.items()
    )
    return Schema(query, mutation, subscription, types=SHAPES)
