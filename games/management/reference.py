"""The API's reference, as Markdown made from the schema."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import Any

from graphql import (
    GraphQLEnumType,
    GraphQLField,
    GraphQLInputField,
    GraphQLNamedType,
    GraphQLSchema,
    get_named_type,
    is_input_object_type,
    is_required_input_field,
    is_specified_scalar_type,
)

from games.api.schema.codes import every_code
from games.api.schema.mutation_guide import MutationGroup, grouped_mutations

_HEAD = """# API reference

`manage.py write_schema` makes this page from [the schema](../../schema.graphql), which describes every field.
Start with [the guide](api.md). An input marked `?` may be left out.
"""
_IN_EVERY_MOVE = ("campaignId", "asSeatId", "requestId", "errors", "log")


def reference(schema: GraphQLSchema) -> str:
    return "\n".join(_lines(schema)) + "\n"


def _lines(schema: GraphQLSchema) -> Iterator[str]:
    assert schema.query_type
    assert schema.subscription_type
    assert schema.mutation_type
    yield _HEAD
    for title, root in (("Queries", schema.query_type), ("Subscriptions", schema.subscription_type)):
        yield f"## {title}\n"
        yield from (f"- {_field(name, field)}. {_flat(field.description)}" for name, field in root.fields.items())
        yield ""

    yield "## Mutations\n"
    yield "Each takes one `input`, which may have a `requestId`, and answers with `errors`. One that is marked • also"
    yield "takes `campaignId` and, optionally, `asSeatId`. A move answers with its `log` too.\n"
    mutation_groups = grouped_mutations()
    for game, subjects in groupby(mutation_groups, key=lambda group: group.game):
        yield f"- **{game}:** " + ", ".join(f"[{group.subject}](#{_anchor(group)})" for group in subjects)
    listed = {root.name for root in (schema.query_type, schema.subscription_type, schema.mutation_type)}
    for group in mutation_groups:
        yield f"\n### {group.game}: {group.subject}\n\n| Mutation | Input | Answer | Does |\n|---|---|---|---|"
        for name in (mutation.name for mutation in group.mutations):
            field = schema.mutation_type.fields[name]
            given: Any = get_named_type(field.args["input"].type)
            payload: Any = get_named_type(field.type)
            listed |= {given.name, payload.name}
            own = (_fields(kind.fields, without=_IN_EVERY_MOVE) for kind in (given, payload))
            mark = " •" if "campaignId" in given.fields else ""
            yield f"| `{name}`{mark} | {' | '.join(own)} | {_flat(field.description)} |"

    groups: dict[str, list[GraphQLNamedType]] = defaultdict(list)
    for name, kind in sorted(schema.type_map.items()):
        if name not in listed and not name.startswith("__") and not is_specified_scalar_type(kind):
            groups[_group(kind)].append(kind)
    for title, kinds in sorted(groups.items()):
        yield f"\n## {title}\n\n| Type | Is | Has |\n|---|---|---|"
        for kind in kinds:
            yield f'| <a id="{kind.name.lower()}"></a>{kind.name} | {_flat(kind.description)} | {_members(kind)} |'

    yield "\n## Error codes\n\n| Code | Message |\n|---|---|"
    codes = ((code.name, code.value) for code in every_code())
    yield from (f"| `{name}` | {_flat(sentence)} |" for name, sentence in codes)


def _anchor(group: MutationGroup) -> str:
    return re.sub(r"[^\w -]", "", f"{group.game} {group.subject}".lower()).replace(" ", "-")


def _group(kind: GraphQLNamedType) -> str:
    names = {kind.name, *(interface.name for interface in getattr(kind, "interfaces", ()))}
    if isinstance(kind, GraphQLEnumType):
        return "Enums"
    if is_input_object_type(kind):
        return "Inputs"
    return "Entities" if "Entity" in names else "Events" if "Event" in names else "Other types"


def _members(kind: GraphQLNamedType) -> str:
    if isinstance(kind, GraphQLEnumType):
        return ", ".join(f"`{name}`" for name in kind.values)
    inherited = tuple(name for interface in getattr(kind, "interfaces", ()) for name in interface.fields)
    return _fields(getattr(kind, "fields", {}), without=inherited)


def _fields(fields: Mapping[str, Any], without: tuple[str, ...]) -> str:
    return ", ".join(_field(name, field) for name, field in fields.items() if name not in without)


def _field(name: str, field: Any) -> str:
    arguments = field.args if isinstance(field, GraphQLField) else {}
    given = ", ".join(f"{key}: {argument.type}" for key, argument in arguments.items())
    optional = "?" if isinstance(field, GraphQLInputField) and not is_required_input_field(field) else ""
    text = f"`{name}{optional}{f'({given})' if given else ''}: {field.type}`"
    kind = get_named_type(field.type)
    linked = text if is_specified_scalar_type(kind) else f"[{text}](#{kind.name.lower()})"
    return f"{linked} (deprecated)" if field.deprecation_reason else linked


def _flat(text: str | None) -> str:
    return " ".join((text or "").split()).replace("|", "\\|")
