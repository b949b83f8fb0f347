"""Describes each mutation for a program or a person who wants to make it, and groups them by game and subject."""

from collections import defaultdict
from functools import cache
from typing import Any

from graphql import GraphQLInputField, get_named_type, is_required_input_field

from games.api.context import Context
from games.api.schema.assembly import get_schema
from games.api.schema.fields import MUTATION_MODULES, query
from games.engine.discovery import Ruleset, feature_of, ruleset_of
from games.engine.registry import game_for
from games.engine.shapes import shape

_FEATURE_TITLES = {"api_tokens": "API tokens", "own_notes": "Notes", "news": "Chat", "joining": "Joining and invites"}


@shape
class MoveArgument:
    """A field of a mutation's input."""

    name: str
    "Its name."
    type: str
    "Its GraphQL type, such as `String!`."
    description: str
    "What it means, and its limits."

    @classmethod
    def of(cls, name: str, field: GraphQLInputField) -> "MoveArgument":
        return cls(name=name, type=str(field.type), description=field.description or "")


@shape
class MutationGuide:
    """How to send one mutation."""

    name: str
    "The name of the mutation."
    description: str
    "What it does, and who may."
    mutation: str
    "A GraphQL document that sends it. It takes the variable `input`, and answers with `move { errors }`."
    required_arguments: list[MoveArgument]
    "The fields that `input` must have."


@shape
class MutationGroup:
    """The mutations about one subject."""

    ruleset: Ruleset | None
    "The game that they belong to. Null for those that every game has."
    game: str
    "That game's title, or `Every game`."
    subject: str
    "What they are about, in English, such as `Rolls`."
    mutations: list[MutationGuide]
    "In the order of their names."


@query
def mutation_groups(context: Context) -> list[MutationGroup]:
    """Every mutation, by game and by subject. It needs no sign-in."""
    return grouped_mutations()


@cache
def grouped_mutations() -> list[MutationGroup]:
    groups = defaultdict(list)
    for name in sorted(_mutations()):
        module = MUTATION_MODULES[name]
        groups[ruleset_of(module) or "", _subject_of(module)].append(guide_to(name))
    return [
        MutationGroup(
            ruleset=Ruleset(ruleset) if ruleset else None,
            game=game_for(ruleset).title if ruleset else "Every game",
            subject=subject,
            mutations=groups[ruleset, subject],
        )
        for ruleset, subject in sorted(groups, key=lambda group: (group[0], group[1].lower()))
    ]


@cache
def guide_to(name: str) -> MutationGuide:
    field, operation = _mutations()[name], name[0].upper() + name[1:]
    return MutationGuide(
        name=name,
        description=field.description,
        mutation=f"mutation {operation}($input: {field.args['input'].type}) "
        f"{{ move: {name}(input: $input) {{ errors {{ code message field params }} }} }}",
        required_arguments=[
            MoveArgument.of(key, given) for key, given in input_fields(name).items() if is_required_input_field(given)
        ],
    )


@cache
def input_fields(name: str) -> dict[str, GraphQLInputField]:
    given: Any = get_named_type(_mutations()[name].args["input"].type)
    return dict(given.fields)


@cache
def _mutations() -> dict[str, Any]:
    root = get_schema()._schema.mutation_type
    assert root
    return dict(root.fields)


def _subject_of(module: str) -> str:
    if ruleset := ruleset_of(module):
        name = module.rpartition(".")[2]
        titles = {each: title for title, modules in game_for(ruleset).move_subjects.items() for each in modules}
    else:
        name, titles = feature_of(module), _FEATURE_TITLES
    return titles.get(name) or name.replace("_", " ").capitalize()
