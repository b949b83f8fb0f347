"""Every field and mutation of the schema, tried by everyone who might not be meant to use it."""

import json

import pytest
from graphql import (
    get_named_type,
)
from strawberry.utils.str_converters import to_camel_case

from games.engine import entities, state
from games.engine.moves import COMMANDS
from games.engine.view.seat_access import SeatAccess
from games.features.binder.view import Binder
from games.features.maps.commands import map_tokens as tokens
from games.features.maps.commands import maps
from games.features.scenes import commands as scenes
from games.features.webhooks import commands as webhooks
from games.models import ApiToken, Character, CharacterKind, Invite, Role, Seat, WebhookKind
from tests.api import guards
from tests.api.links import every_link, read_links, wrong_links
from tests.api.visitors import AN_ID, NO_SUCH_ID, Visitors, read, refusal, sample, undone
from tests.harness import Person
from tests.harness.documents import graphql_schema, variables
from tests.live import Client
from tests.push_service import Device
from tests.scenarios import SCENARIOS


def test_every_way_in_is_classified():
    schema, commands = graphql_schema(), set(map(to_camel_case, COMMANDS))
    links = {name for kind, name in every_link() if kind != "Subscription"}
    for fields, classified, where in (
        (set(schema.query_type.fields), guards.QUERIES, "QUERIES"),
        (set(schema.mutation_type.fields) - commands, guards.MUTATIONS, "MUTATIONS"),
        (set(schema.subscription_type.fields), guards.SUBSCRIPTIONS, "SUBSCRIPTIONS"),
        (links, {*guards.JOINS, *guards.CARD_LINKS, *guards.OTHER_LINKS}, "JOINS"),
    ):
        assert fields == set(classified), (
            f"In tests/api/guards.py, make {where} say who may use {sorted(fields ^ set(classified))}. "
            "Give any argument that needs a real value in `valid`, in this file."
        )


@pytest.fixture
def visitors(open_table):
    return Visitors(open_table("TOURISTS"), "TOURISTS")


@pytest.fixture
def valid(visitors):
    """Real values, by the argument's name, or by `field.argument`."""
    table, gm = visitors.table, visitors.table.gm
    gm.do(webhooks.add_webhook, name="Relay", kind=WebhookKind.GENERIC, url="https://hooks.invalid/")
    scene, board = gm.do(scenes.prepare_scene, name="Quay"), gm.do(maps.prepare_map, name="Quay")
    gm.do(maps.describe_map, map_id=board, name="Quay", scene_id=scene)
    gm.do(scenes.begin_scene, scene_id=scene)
    table.ben.person.succeed("setPassword", username="ben", password="a long password")
    visitors.everyone()
    connect = {"campaign_id": table.id, "name": "App", "access": "PLAY"}
    shelved = {"name": "Wren", "ruleset": "TOURISTS", "kind": CharacterKind.PC}
    return {
        "campaignId": table.id,
        "campaign.id": table.id,
        "campaignExists.id": table.id,
        "seatId": table.ann.id,
        "mapId": board,
        "entryId": table.spectator.log[-1].id,
        "dragToken.tokenId": gm.do(tokens.place_marker, map_id=board, name="Crate"),
        "revokeApiToken.tokenId": ApiToken.objects.first().id,
        "inviteCode": Invite.objects.get(campaign_id=table.id, role=Role.PLAYER).code,
        "secret": table.ben.person.succeed("createDeviceLink", "link { secret }")["link"]["secret"],
        "redeemConnectCode.code": table.ben.person.succeed("createConnectCode", "code", **connect)["code"],
        "removeFromShelf.characterId": Character.objects.create(owner=gm.person.user, **shelved).id,
        "signIn.username": "ben",
        "password": "a long password",
        **Device("https://push.invalid/1").subscription,
        "discordUserId": "80351110224678912",
        "abandonGuest": True,
        "gmCards": [{"suit": "ROCK", "figure": "HOME"}],
        "playerCards": [],
    }


def valid_for(name, valid):
    return {key.removeprefix(f"{name}."): value for key, value in valid.items()}


def test_each_query_answers_those_whom_it_is_for_and_nobody_else(visitors, valid):
    everyone, fields = visitors.everyone(), graphql_schema().query_type.fields
    answered = {
        name: {who for who, person in everyone.items() if read(person, name, fields[name], valid_for(name, valid))[0]}
        for name in guards.QUERIES
    }
    assert answered == guards.QUERIES


def test_each_other_mutation_works_for_those_whom_it_is_for_and_nobody_else(visitors, valid):
    def succeeds(person, name):
        fields = get_named_type(graphql_schema().mutation_type.fields[name].args["input"].type).fields
        with undone():
            # In a browser of its own, since signing in or out changes the cookie.
            fresh = Person(person.user) if person.user else Person(token=person.context().bearer)
            return refusal(fresh, name, **sample(fields, valid_for(name, valid))) is None

    everyone = visitors.everyone()
    worked = {name: {who for who, person in everyone.items() if succeeds(person, name)} for name in guards.MUTATIONS}
    assert worked == guards.MUTATIONS


@pytest.mark.parametrize("name", sorted(guards.SUBSCRIPTIONS))
def test_each_subscription_needs_a_seat(server, name):
    (campaign_id, _), (other_id, code) = server.campaign(), server.campaign()
    query = f"subscription($id: ID!) {{ {name}(campaignId: $id) {{ __typename }} }}"
    owners_other_token = Client(server, server.owner.token(other_id, "READ"))
    for client, refused in (
        (Client(server), "NOT_SIGNED_IN"),
        (server.guest(code), "NO_SEAT"),
        (owners_other_token, "NO_SEAT"),
    ):
        with client.socket() as socket:
            assert socket.error_code(socket.subscribe(query, id=campaign_id)) == refused


def try_command(visitors, sitter, command, given):
    """Yields what is wrong."""
    table, name = visitors.table, command.signature.name
    mutation, here = to_camel_case(name), {**given, "campaign_id": table.id}
    expected = [
        (Person(), here, "NOT_SIGNED_IN"),
        (visitors.outsider, here, "NO_SEAT"),
        (visitors.player.person, {**here, "as_seat_id": sitter.id}, "NO_SEAT"),
        (visitors.program(sitter, "READ"), here, "API_TOKEN_READ_ONLY"),
        *[(visitors.program(sitter, "PLAY"), here, "NOT_WITH_API_TOKEN")] * command.in_person,
    ]
    for person, sent, code in expected:
        if (got := refusal(person, mutation, **sent)) != code:
            yield f"{name} got {got}, and not {code}."

    neighbour = {table.ann: table.ben, table.ben: table.ann}.get(sitter)
    for other, allowed in (
        (visitors.spectator, "OPEN_TO_SPECTATORS"),
        (visitors.player, "OPEN_TO_OTHER_PLAYERS"),
        (neighbour, "OPEN_TO_OTHER_PLAYERS"),
    ):
        if other and name not in getattr(guards, allowed) and not refusal(other.person, mutation, **here):
            yield f"{name} worked for another seat. Guard it, or add it to {allowed} in tests/api/guards.py."

    if AN_ID.search(json.dumps(variables(given))):
        for seat_id in (None, visitors.outsiders_player):
            if not refusal(visitors.outsider, mutation, **given, **visitors.elsewhere, as_seat_id=seat_id):
                yield f"{name} took this campaign's ids in another campaign."


def ids_known_to(seat, table):
    access = SeatAccess(seat)
    access.table = table
    log = list(access.log.values("id", "params", "seat_id", "character_id", "session_id"))
    known = set(AN_ID.findall(repr([access.entities, log])))
    assert known >= set(filter(AN_ID.fullmatch, access.entities))
    return access, known


def try_links(visitors):
    """Yields what is wrong."""
    table = visitors.table
    if any(read_links(person, table.id) for person in (Person(), visitors.outsider)):
        yield "Links answered someone with no seat."
    readers = [(sitter.person, sitter.id) for sitter in (table.gm, table.ann, visitors.spectator) if not sitter.cut_off]
    readers.append((visitors.program(visitors.player, "READ"), None))
    if table.gm.sees(entities.Seat, id=table.ann.id, preview_id=f"preview:{table.ann.id}"):
        readers.append((table.gm.person, f"preview:{table.ann.id}"))
    for person, seat_id in readers:
        yield from wrong_links(person, table.id, seat_id)


def try_reading(visitors):
    """Yields what is wrong."""
    table = state.read(visitors.table.id)
    gm_sight, gm_knows = ids_known_to(table.gm, table)
    # One of each kind is enough.
    one_of_each = {
        (type(e), getattr(e, "secret", None)): e.id for e in gm_sight.entities.values() if AN_ID.fullmatch(e.id)
    }
    characters = [e.id for e in gm_sight.entities.values() if isinstance(e, entities.Character)]
    for name, field in graphql_schema().get_type("Campaign").fields.items():
        if any(read(person, name, field, {}, table.campaign.id)[0] for person in (Person(), visitors.outsider)):
            yield f"Campaign.{name} answered someone with no seat."
    for name, field in graphql_schema().get_type("Viewer").fields.items():
        tries = [NO_SUCH_ID, *one_of_each.values()] if field.args else [NO_SUCH_ID]
        answers = {repr(read(visitors.outsider, name, field, {"ID": some_id}, "me")) for some_id in tries}
        if len(answers) > 1 or gm_knows & set(AN_ID.findall(answers.pop())):
            yield f"Viewer.{name} tells of someone else's campaign."
    takes_id = {
        name
        for name, field in graphql_schema().get_type("Campaign").fields.items()
        if NO_SUCH_ID in str(sample(field.args, {}))
    }

    yield from try_links(visitors)
    for visitor in (visitors.spectator, visitors.player):
        access, knows = ids_known_to(Seat.objects.get(pk=visitor.id), table)
        secrets, token = gm_knows - knows, visitors.program(visitor, "READ")
        for name, field in graphql_schema().get_type("Campaign").fields.items():

            def ask(person, some_id=NO_SUCH_ID, campaign_id=table.campaign.id, name=name, field=field):
                return read(person, name, field, {"ID": some_id}, campaign_id)

            answer = ask(visitor.person)
            if secrets & set(AN_ID.findall(repr(answer))):
                yield f"Campaign.{name} shows the id of something that the seat cannot see."
            if ask(token) != answer:
                yield f"Campaign.{name} shows a token something else than its seat."
            if name not in takes_id:
                continue
            if any(ask(visitor.person, secret) != answer for secret in secrets & set(one_of_each.values())):
                yield f"Campaign.{name} tells a secret thing from one that does not exist."
            closed = (c for c in characters if getattr(access.entities.get(c), "text_revision", None) is None)
            if "characterId" in field.args and any(not ask(visitor.person, c)[1] for c in closed):
                yield f"Campaign.{name} answers about a sheet that the seat may not read."
            if visitor is visitors.player:
                theirs = (
                    ask(visitors.outsider, i, visitors.elsewhere["campaign_id"])
                    for i in (NO_SUCH_ID, *one_of_each.values())
                )
                if len(set(map(repr, theirs))) > 1:
                    yield f"Campaign.{name} takes this campaign's ids in another campaign."


@pytest.mark.parametrize(
    "name", [name if name in ("table", "notes") else pytest.param(name, marks=pytest.mark.slow) for name in SCENARIOS]
)
def test_no_move_or_field_of_a_scenario_is_open_to_the_wrong_people(open_table, chance, name):
    table = open_table(SCENARIOS[name].RULESET)
    table.compare_with_fresh_reads = False
    visitors, tried, secret_kinds, wrong = Visitors(table, SCENARIOS[name].RULESET), set(), set(), set()

    def try_everything(sitter, command, given):
        if (way := (command.signature.name, sitter is table.gm, *given)) not in tried:
            tried.add(way)
            wrong.update(try_command(visitors, sitter, command, given))
        hidden = {type(e) for e in table.gm.entities.values() if e.id not in table.spectator.entities}
        # Those two are at every table from start to end, so the last reading meets them.
        if hidden - secret_kinds - {entities.Invite, Binder}:
            secret_kinds.update(hidden)
            wrong.update(try_reading(visitors))

    table.before_each_move.append(try_everything)
    SCENARIOS[name].play(table, chance)
    wrong.update(try_reading(visitors))
    assert not wrong, "\n".join(sorted(wrong))
