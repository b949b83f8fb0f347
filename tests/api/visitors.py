"""People who try things at a table, and the ways in which they try."""

import re
from contextlib import contextmanager
from functools import cache
from unittest.mock import patch

from django.db import transaction
from graphql import (
    Undefined,
    get_named_type,
    get_nullable_type,
    is_enum_type,
    is_input_object_type,
    is_leaf_type,
    is_list_type,
    is_non_null_type,
)

from games.models import Role, User
from tests.api.guards import GM, OUTSIDER, PLAYER, PLAYING_TOKEN, READING_TOKEN, SPECTATOR, STRANGER
from tests.factories import GuestFactory
from tests.harness import Person, ScriptedChance
from tests.harness.documents import everything_in

AN_ID = re.compile(r"\b[a-z2-7]{16}\b")
NO_SUCH_ID = "a" * 16
_LEGAL_MOVE = "{ name mutation arguments missingArguments { name } subject { id } }"


@contextmanager
def undone():
    """A try leaves nothing behind, and uses none of the scenario's scripted cards and dice."""
    with transaction.atomic(), patch("games.engine.chance.source", ScriptedChance()):
        yield
        transaction.set_rollback(True)


class Visitors:
    """Those who try things at a table. The outsider runs, and plays in, another campaign of the same game."""

    def __init__(self, table, ruleset):
        self.table, self.program = table, cache(lambda sitter, access: sitter.program(access))
        self.player, self.spectator = table.join("Zed"), table.join("Zoe", Role.SPECTATOR)
        for sitter in (self.player, self.spectator):
            table.sitters.remove(sitter)
        self.outsider = Person(GuestFactory(may_create_campaigns=True))
        made = self.outsider.succeed("createCampaign", "campaign { id }", name="B", ruleset=ruleset, display_name="O")
        User.objects.filter(pk=self.outsider.user.id).update(may_create_campaigns=False)
        self.elsewhere = {"campaign_id": made["campaign"]["id"]}
        self.outsider.succeed("startSession", **self.elsewhere)
        self.outsiders_player = self.outsider.succeed("addOwnSeat", "seat { id }", name="P", **self.elsewhere)["seat"][
            "id"
        ]

    def everyone(self):
        people = {GM: self.table.gm.person, PLAYER: self.player.person, SPECTATOR: self.spectator.person}
        programs = {
            READING_TOKEN: self.program(self.table.gm, "READ"),
            PLAYING_TOKEN: self.program(self.table.gm, "PLAY"),
        }
        return {STRANGER: Person(), OUTSIDER: self.outsider, **people, **programs}


def refusal(person, name, /, **given):
    with undone():
        errors = person.send(name, **given)["errors"]
    return errors[0]["code"] if errors else None


def sample(arguments, known):
    """A value for each required argument: from `known`, or else the plainest one of its type."""

    def value(kind):
        kind = get_nullable_type(kind)
        if is_list_type(kind):
            return [value(kind.of_type)]
        if is_input_object_type(kind):
            return sample(kind.fields, known)
        if is_enum_type(kind):
            return next(iter(kind.values))
        return {"ID": known.get("ID", NO_SUCH_ID), "String": "x", "Boolean": False}.get(kind.name, 2)

    def required(argument):
        return is_non_null_type(argument.type) and argument.default_value is Undefined and argument.default is None

    wanted = {name: argument for name, argument in arguments.items() if name in known or required(argument)}
    return {name: known[name] if name in known else value(argument.type) for name, argument in wanted.items()}


def read(person, name, field, known, within=None):
    """Everything in one field, as (its value, the codes of its errors)."""
    given, inner = sample(field.args, known), get_named_type(field.type)
    declared = "".join(f"${key}: {field.args[key].type} " for key in given)
    passed = "".join(f"{key}: ${key} " for key in given)
    # A campaign's fields are each read on their own.
    shallow = {"Campaign": "{ id }", "Viewer": "{ id campaigns { id } }", "LegalMove": _LEGAL_MOVE}
    selection = "" if is_leaf_type(inner) else shallow.get(inner.name) or everything_in(inner.name)
    asked = f"value: {name}{f'({passed})' if given else ''} {selection}"
    if within == "me":
        asked = f"parent: me {{ {asked} }}"
    elif within:
        declared, given = f"{declared} $within: ID!", {**given, "within": within}
        asked = f"parent: campaign(id: $within) {{ {asked} }}"
    result = person.execute(f"query{f'({declared})' if declared else ''} {{ {asked} }}", **given)
    codes = [error.extensions["code"] for error in result.errors or ()]
    assert not {"INTERNAL", "BAD_REQUEST", "TOO_COSTLY"} & set(codes), (name, result.errors)
    data = (result.data or {}).get("parent") if within else result.data
    return (data or {}).get("value"), codes
