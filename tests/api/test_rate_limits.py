"""The rates, at their real size, with the clock stopped. Sockets are driven in this process, through ASGI."""

import asyncio
import json
from contextlib import AsyncExitStack, asynccontextmanager
from types import SimpleNamespace

import pytest
from asgiref.testing import ApplicationCommunicator
from django.test import Client

from games.api import ratelimit
from games.api.ratelimit_storage import IN_THIS_PROCESS
from games.api.schema.assembly import get_schema
from games.api.schema.query_limits import LOOKUP_COST
from games.api.transport.sockets import SocketConsumer
from games.core.threads import in_database
from games.engine.live.hub_registry import hub_registry
from games.features.characters.commands import characters
from games.features.chat.commands import chat
from games.features.maps.commands import map_tokens, maps
from games.models import Invite
from tests.harness import Person
from tests.live import PATIENCE, mutation


@pytest.fixture(autouse=True)
def clock(settings, monkeypatch):
    settings.NDT_RATE_SCALE = 1
    clock = SimpleNamespace(now=1e9)
    clock.time = lambda: clock.now
    monkeypatch.setattr("games.api.ratelimit_storage.time", clock)
    monkeypatch.setattr("games.api.ratelimit.time", clock)
    IN_THIS_PROCESS.storage.reset()
    yield clock
    IN_THIS_PROCESS.storage.reset()


@pytest.fixture
def table(open_table):
    table = open_table("TOURISTS")
    table.code = Invite.objects.filter(campaign_id=table.id).first().code
    return table


def test_moves_are_counted_for_a_person_and_their_tokens_together_and_come_back(table, clock):
    bot = table.ann.program()
    for _ in range(ratelimit.MOVES.most):
        bot.succeed("say", campaign_id=table.id, text="Again")
    (error,) = table.ann.send(chat.say, text="Once more")["errors"]
    assert (error["code"], error["message"]) == ("RATE_LIMITED", "Too many moves. Try again in 10 seconds.")
    table.ben.do(chat.say, text="I am not Ann")
    clock.now += ratelimit.MOVES.seconds
    table.ann.do(chat.say, text="At last")


def test_wrong_connect_codes_lock_their_address_out_for_a_while_even_with_the_right_one(table, clock):
    made = table.ann.person.succeed("createConnectCode", "code", campaign_id=table.id, name="App", access="PLAY")
    for _ in range(ratelimit.WRONG_CONNECT_CODES.most):
        assert Person().refused("redeemConnectCode", code="AAAA-AAAA") == "CONNECT_CODE_INVALID"
    assert Person().refused("redeemConnectCode", code=made["code"]) == "RATE_LIMITED"
    table.join("Zed")
    clock.now += ratelimit.WRONG_CONNECT_CODES.seconds
    Person().succeed("redeemConnectCode", code=made["code"])


def test_too_much_work_gets_429_with_the_time_to_wait(db):
    ratelimit.WORK.spend("127.0.0.1", ratelimit.WORK.most - LOOKUP_COST)
    answers = [Client().post("/graphql", {"query": "{ __typename }"}, "application/json") for _ in range(2)]
    assert [answer.status_code for answer in answers] == [200, 429]
    assert answers[1]["Retry-After"] == "10"
    assert answers[1].json()["errors"][0]["extensions"]["code"] == "RATE_LIMITED"


def test_a_full_table_behind_one_router_meets_no_limit(table):
    """In one window: twelve join, and one of them drags at 20 signals a second on two devices while typing."""
    players = [table.join(f"Player {number}") for number in range(12)]
    table.gm.do(maps.show_map, map_id=(board := table.gm.do(maps.prepare_map, name="Quay")))
    hero = players[0].do(characters.create_character, name="Wren")
    token = players[0].do(map_tokens.place_token, map_id=board, character_id=hero)
    for step in range(2 * 20 * ratelimit.SIGNALS.seconds):
        players[0].person.succeed("dragToken", campaign_id=table.id, token_id=token, x=step, y=5)
    for _ in range(4 * ratelimit.MOVES.seconds):
        players[0].person.succeed("say", campaign_id=table.id, text="Typing")


def test_guests_are_counted_by_address_however_they_arrive(table):
    ratelimit.GUESTS.spend("2001:db8::/64", ratelimit.GUESTS.most - 1)
    joining = {"invite_code": table.code, "display_name": "Zed"}
    Person(address="2001:db8::1").succeed("joinCampaign", **joining)
    neighbour = Person(address="2001:db8::2")
    assert neighbour.refused("joinCampaign", **joining) == "RATE_LIMITED"
    assert neighbour.refused("joinCampaignWithApiToken", **joining) == "RATE_LIMITED"
    assert neighbour.refused("openReadyMadeCampaign", ruleset="TOURISTS") == "RATE_LIMITED"
    Person(address="2001:db8:0:1::1").succeed("joinCampaign", **joining)


@pytest.mark.parametrize(
    "guess",
    [
        lambda person: person.query('{ invitePreview(inviteCode: "wrong") { role } }'),
        lambda person: person.query('{ linkPreview(secret: "wrong") { purpose } }'),
        lambda person: person.refused("joinCampaign", invite_code="wrong", display_name="Zed"),
        lambda person: person.refused("joinCampaignWithApiToken", invite_code="wrong", display_name="Zed"),
        lambda person: person.refused("redeemLink", secret="wrong"),
    ],
)
def test_after_too_many_wrong_codes_even_a_right_one_must_wait(table, clock, guess):
    person, right = Person(), f'{{ invitePreview(inviteCode: "{table.code}") {{ role }} }}'
    for _ in range(ratelimit.WRONG_CODES.most):
        assert person.query(right)["invitePreview"]
        guess(person)
    assert person.query_refused(right) == "RATE_LIMITED"
    clock.now += ratelimit.WRONG_CODES.seconds
    assert person.query(right)["invitePreview"]


def test_the_api_and_the_admin_site_share_the_attempts_at_a_password(table):
    table.gm.person.succeed("setPassword", username="gail", password="a long password")
    for _ in range(ratelimit.PASSWORDS_FOR_NAME_AT_ADDRESS.most // 2):
        assert Person().refused("signIn", username="GAIL", password="wrong") == "WRONG_PASSWORD"
        assert Client().post("/admin/login/", {"username": " Gail", "password": "wrong"}).status_code == 200
    right = {"username": "gail", "password": "a long password"}
    assert Person().refused("signIn", **right) == "RATE_LIMITED"
    assert Client().post("/admin/login/", right).status_code == 429
    Person(address="192.0.2.1").succeed("signIn", **right)


def test_attempts_are_also_counted_for_an_address_and_for_a_name(db):
    for number in range(ratelimit.PASSWORDS_FOR_ADDRESS.most):
        assert Person().refused("signIn", username=f"name{number}", password="wrong") == "WRONG_PASSWORD"
    assert Person().refused("signIn", username="another", password="wrong") == "RATE_LIMITED"
    for number in range(ratelimit.PASSWORDS_FOR_NAME.most):
        assert Person(address=f"192.0.2.{number}").refused("signIn", username="x", password="y") == "WRONG_PASSWORD"
    assert Person(address="192.0.2.200").refused("signIn", username="x", password="y") == "RATE_LIMITED"


def test_guessing_the_current_password_is_counted(table):
    table.ann.person.succeed("setPassword", username="ann", password="a long password")
    change = {"username": "ann", "password": "another password", "current_password": "wrong"}
    codes = [table.ann.person.refused("setPassword", **change) for _ in range(11)]
    assert codes == ["WRONG_PASSWORD"] * 10 + ["RATE_LIMITED"]


def test_the_owner_can_scale_the_rates(settings):
    settings.NDT_RATE_SCALE = 2
    ratelimit.GUESTS.spend("here", 2 * ratelimit.GUESTS.most)
    with pytest.raises(Exception, match="Too many new guests"):
        ratelimit.GUESTS.spend("here")


@asynccontextmanager
async def socket(person=None, application=None):
    scope = {"type": "websocket", "subprotocols": ["graphql-transport-ws"], "client": ("127.0.0.1", 1)}
    scope["headers"] = [(b"authorization", person.meta["HTTP_AUTHORIZATION"].encode())] if person else []
    line = ApplicationCommunicator(application or SocketConsumer.as_asgi(schema=get_schema()), scope)
    await line.send_input({"type": "websocket.connect"})
    assert (await line.receive_output(PATIENCE))["type"] == "websocket.accept"
    line.greeting = await exchange(line, type="connection_init")
    yield line
    await line.send_input({"type": "websocket.disconnect", "code": 1000})
    await line.wait(PATIENCE)


async def exchange(line, **message):
    await line.send_input({"type": "websocket.receive", "text": json.dumps(message)})
    answer = await line.receive_output(PATIENCE)
    return json.loads(answer["text"]) if "text" in answer else answer


@pytest.mark.django_db(transaction=True)
def test_a_socket_draws_on_the_same_allowances(table):
    bot, user_id = table.ann.program(), table.ann.person.user.id
    ratelimit.MOVES.spend(user_id, ratelimit.MOVES.most)
    ratelimit.WRONG_CODES.spend("127.0.0.1", ratelimit.WRONG_CODES.most)

    async def answer(person, query, **variables):
        async with socket(person) as line:
            return json.dumps(
                await exchange(line, type="subscribe", id="1", payload={"query": query, "variables": variables})
            )

    async def play():
        assert "Too many moves" in await answer(bot, mutation("say"), input={"campaignId": table.id, "text": "Hi"})
        assert "Too many wrong invites" in await answer(None, '{ invitePreview(inviteCode: "x") { role } }')
        ratelimit.WORK.spend("127.0.0.1", ratelimit.WORK.most - 10 * LOOKUP_COST)
        assert "Too many requests" in await answer(None, "{ __schema { description } }")

    asyncio.run(play())


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(
    "sockets", [ratelimit.SOCKETS_FOR_PERSON, ratelimit.SOCKETS_FOR_ADDRESS], ids=["person", "address"]
)
def test_so_many_sockets_may_be_open_and_closing_them_makes_room(table, sockets):
    person = table.ann.program() if sockets is ratelimit.SOCKETS_FOR_PERSON else None

    async def play():
        async with AsyncExitStack() as stack:
            lines = [await stack.enter_async_context(socket(person)) for _ in range(sockets.most + 1)]
            assert {line.greeting["type"] for line in lines[:-1]} == {"connection_ack"}
            assert lines[-1].greeting["code"] == 1013
            assert lines[-1].greeting["reason"].startswith("TOO_MANY_SOCKETS")
        assert not sockets.open

    asyncio.run(play())


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("dropped", [False, True])
def test_a_client_that_stops_reading_slows_nobody_and_is_dropped(table, monkeypatch, dropped):
    monkeypatch.setattr("games.api.transport.sockets.STALLED_AFTER_SECONDS", 0.01 if dropped else 1e6)
    monkeypatch.setattr("games.engine.live.hub.QUEUE_LIMIT", 3)
    ann, ben = table.ann.program(), table.ben.program()
    follow = {"query": f'subscription {{ tableChanged(campaignId: "{table.id}") {{ log {{ text }} }} }}'}

    async def play():
        reading = asyncio.Event()
        reading.set()

        async def stalling(scope, receive, send):
            async def when_read(message):
                await reading.wait()
                await send(message)

            await SocketConsumer(get_schema())(scope, receive, when_read)

        async with socket(ann, stalling) as slow, socket(ben) as quick:
            for line in (slow, quick):
                await exchange(line, type="subscribe", id="1", payload=follow)
            reading.clear()
            for number in range(6):
                await in_database(ben.succeed, "say", campaign_id=table.id, text=str(number))
                assert f"Ben: {number}" in (await quick.receive_output(PATIENCE))["text"]
            if dropped:
                await asyncio.wait_for(asyncio.shield(slow.future), PATIENCE)
            else:
                reading.set()
                heard = [(await slow.receive_output(PATIENCE))["text"] for _ in range(2)]
                assert "Ben: 0" in heard[0]
                assert "TOO_SLOW" in heard[1]
            assert len(hub_registry().hubs[table.id].listeners) == 1

    asyncio.run(play())
