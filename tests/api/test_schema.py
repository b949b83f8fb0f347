from collections import Counter, defaultdict

import pytest
from django.conf import settings
from graphql import build_schema

from games.api.schema.assembly import get_schema
from games.api.schema.mutation_guide import grouped_mutations
from games.core.refusals import ErrorCode
from games.management import promise
from tests.harness.documents import graphql_schema

pytestmark = pytest.mark.never_on_postgresql


def own_types():
    return [kind for name, kind in graphql_schema().type_map.items() if not name.startswith("__")]


def test_the_committed_schema_is_current():
    committed = (settings.BASE_DIR / "schema.graphql").read_text(encoding="utf-8")
    assert committed == f"{get_schema().as_str()}\n", "Run: uv run python manage.py write_schema"


def test_the_schema_breaks_nothing_that_was_promised_to_clients():
    assert promise.breaks(graphql_schema()) == []


def test_taking_a_field_away_would_be_caught():
    without = build_schema(get_schema().as_str().replace("  wipeOut: Boolean!", "  wipedOut: Boolean!"))
    assert any("Reckoning.wipeOut" in broken for broken in promise.breaks(without))


def test_every_type_field_and_argument_has_a_description():
    missing = [kind.name for kind in own_types() if not kind.description]
    for kind in own_types():
        for name, field in getattr(kind, "fields", {}).items():
            described = {
                name: field,
                **{f"{name}({key})": value for key, value in getattr(field, "args", {}).items()},
            }
            missing += [f"{kind.name}.{key}" for key, value in described.items() if not value.description]
    assert missing == []


def test_entities_agree_on_the_type_of_a_field_so_that_one_selection_needs_no_aliases():
    types = defaultdict(set)
    for kind in graphql_schema().get_possible_types(graphql_schema().get_type("Entity")):
        for name, field in kind.fields.items():
            types[name].add(str(field.type))
    assert {name: found for name, found in types.items() if len(found) > 1} == {}


def test_events_agree_on_the_type_of_a_field_but_for_deprecated_ones_which_have_twins():
    types = defaultdict(set)
    for kind in graphql_schema().get_possible_types(graphql_schema().get_type("Event")):
        for name, field in kind.fields.items():
            if field.deprecation_reason:
                assert str(kind.fields[field.deprecation_reason.split("`")[1]].type) == str(field.type)
            else:
                types[name].add(str(field.type))
    assert {name: found for name, found in types.items() if len(found) > 1} == {}


def test_every_mutation_is_in_one_group_under_its_game():
    groups = {mutation.name: group for group in grouped_mutations() for mutation in group.mutations}
    assert sum(len(group.mutations) for group in grouped_mutations()) == len(graphql_schema().mutation_type.fields)
    names = ("acceptSuggestion", "acceptTouristSuggestion", "throwDie", "moveToken", "createApiToken")
    assert [(groups[name].game, groups[name].subject) for name in names] == [
        ("Beyond Destination", "Sheets"),
        ("N-Dimensional Tourists", "Sheets"),
        ("Beyond Destination", "Rolls"),
        ("Every game", "Maps"),
        ("Every game", "API tokens"),
    ]


def test_the_server_serves_the_schema_to_anyone(client):
    served = client.get("/schema.graphql")
    assert served.content.decode() == f"{get_schema().as_str()}\n"
    assert served["Access-Control-Allow-Origin"] == "*"
    assert client.get("/schema.graphql", headers={"If-None-Match": served["ETag"]}).status_code == 304


def test_no_two_errors_share_a_code():
    get_schema()
    names = Counter(code.name for area in ErrorCode.__subclasses__() for code in area)
    assert [name for name, times in names.items() if times > 1] == []


def test_every_mutation_takes_one_input_with_a_request_id_and_returns_errors():
    for name, field in graphql_schema().mutation_type.fields.items():
        assert list(field.args) == ["input"], name
        assert str(field.args["input"].type.of_type.fields["requestId"].type) == "String", name
        assert str(field.type.of_type.fields["errors"].type) == "[Error!]!", name
