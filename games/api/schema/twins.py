"""Second names for released event fields. GraphQL cannot select two fields of one name and two types together."""

from typing import Any

import strawberry
from strawberry.types import get_object_definition
from strawberry.utils.str_converters import to_camel_case

from games.api.schema.fields import FIELDS
from games.engine.log.events import Event


def twin(event: type[Event], released: str, name: str) -> None:
    """The stored data, and so webhooks and archives, keep the released name."""
    original = get_object_definition(event, strict=True).get_field(released)
    assert original

    def resolve(root: Any) -> Any:
        return getattr(root, released)

    resolve.__name__ = name
    field = strawberry.field(resolve, description=original.description, graphql_type=original.type)
    FIELDS[event.__name__].append(field)
    original.deprecation_reason = f"Other events give this name another type. Use `{to_camel_case(name)}`."
