"""The schema that clients may rely on, kept without its descriptions."""

from django.conf import settings
from graphql import GraphQLSchema, build_schema, find_breaking_changes, print_schema

PROMISED = settings.BASE_DIR / "tests" / "api" / "promised.graphql"


def breaks(schema: GraphQLSchema) -> list[str]:
    promised = build_schema(PROMISED.read_text(encoding="utf-8"))
    return [change.description for change in find_breaking_changes(promised, build_schema(print_schema(schema)))]


def make(schema: GraphQLSchema) -> None:
    bare = build_schema(print_schema(schema))
    for kind in (kind for kind in bare.type_map.values() if kind.ast_node):
        members = [*getattr(kind, "fields", {}).values(), *getattr(kind, "values", {}).values()]
        arguments = [argument for member in members for argument in getattr(member, "args", {}).values()]
        for described in (kind, *members, *arguments):
            described.description = None
    PROMISED.write_text(f"{print_schema(bare)}\n", encoding="utf-8")
