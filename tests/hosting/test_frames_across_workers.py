"""Players on different servers, each with its own cached table, over one PostgreSQL and one Redis."""

from contextlib import ExitStack
from random import Random
from types import SimpleNamespace

import psycopg
import pytest

from tests.faults.tables import GM, choose_move, set_table
from tests.harness.documents import everything_in
from tests.live import Client, Server, mutation

ENTITY = everything_in("Entity")
FOLLOW = f"subscription($id: ID!) {{ tableChanged(campaignId: $id) {{ upserts {ENTITY} removedIds log {{ text }} }} }}"
READ = f"query($id: ID!) {{ campaign(id: $id) {{ entities {ENTITY} }} }}"


@pytest.fixture(scope="module")
def servers(tmp_path_factory, postgres, redis):
    env = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url, "NDT_SECRET_KEY": "the-same-on-both"}
    env["NDT_MEDIA_DIR"] = str(tmp_path_factory.mktemp("volume"))
    with (
        Server(tmp_path_factory.mktemp("one"), env=env) as one,
        Server(tmp_path_factory.mktemp("two"), "--no-owner-link", env=env) as two,
    ):
        yield one, two


def on(server, client):
    there = Client(server)
    there.http.cookies.update(client.http.cookies)
    return there


def follow_until(player, line):
    while True:
        frame = player.socket.next(player.frames)
        for entity_id in frame["removedIds"]:
            del player.entities[entity_id]
        player.entities.update((entity["id"], entity) for entity in frame["upserts"])
        if any(entry["text"].endswith(line) for entry in frame["log"]):
            return


@pytest.mark.parametrize("ruleset", ["TOURISTS", "BEYOND"])
def test_frames_equal_a_fresh_read_whichever_server_takes_each_move(servers, ruleset):
    campaign_id, seats = set_table(servers[0], ruleset)
    random, players, made = Random(1), {}, set()
    with ExitStack() as stack:
        for number, (name, (client, character_id, token_id)) in enumerate(seats.items()):
            clients = [on(server, client) for server in servers]
            socket = stack.enter_context(clients[number % 2].socket())
            players[name] = SimpleNamespace(
                name=name,
                random=random,
                character_id=character_id,
                token_id=token_id,
                entities={},
                last_moved_on=None,
                token_moves=[],
                autosaves=[],
                clients=clients,
                socket=socket,
                frames=socket.subscribe(FOLLOW, id=campaign_id),
            )
        for turn in range(48):
            random.choice(players[GM].clients).move("say", campaignId=campaign_id, text=f"Turn {turn}.")
            for player in players.values():
                follow_until(player, f"Turn {turn}.")
            if turn % 16 == 15:
                # A stamp that no cached table has, so the next read loads every row.
                with psycopg.connect(servers[0].env["DATABASE_URL"]) as database:
                    database.execute("UPDATE games_campaign SET last_written = %s", [f"turn{turn}"])
                for player in players.values():
                    fresh = player.clients[0].query(READ, id=campaign_id)["campaign"]["entities"]
                    assert player.entities == {entity["id"]: entity for entity in fresh}
            for player in random.sample(list(players.values()), 2):
                name, given = choose_move(player, f"Words {turn}")
                answer = random.choice(player.clients).query(mutation(name), input={"campaignId": campaign_id, **given})
                if not answer["payload"]["errors"]:
                    made.add(name)
                    {"moveToken": player.token_moves, "writeSheetText": player.autosaves}.get(name, []).append(given)
    assert {"moveToken", "writeSheetText", "dealChallenge" if ruleset == "TOURISTS" else "throwDie"} <= made
