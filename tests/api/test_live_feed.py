"""Subscriptions against the real server."""

import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest

from tests.live import Client, mutation

FOLLOW = """subscription($id: ID!) { tableChanged(campaignId: $id) {
  cursor reset removedIds log { text } upserts { __typename id ... on Table { name } ... on Scene { name } }
} }"""
ONLINE = "subscription($id: ID!) { tableSignalled(campaignId: $id) { ... on WhoIsOnline { seatIds } } }"


@pytest.fixture
def game(server):
    campaign_id, code = server.campaign()
    ann = server.guest(code)
    with ann.socket() as socket:
        feed = socket.subscribe(FOLLOW, id=campaign_id)
        snapshot = socket.next(feed)
        yield type("Game", (), {**locals(), "gm": server.owner})


def test_a_subscription_starts_with_a_snapshot_and_then_sends_differences(game):
    assert game.snapshot["reset"]
    assert [entry["text"] for entry in game.snapshot["log"]] == ["Gail opened the table.", "Ann sat down to play."]
    game.gm.move("renameCampaign", campaignId=game.campaign_id, name="Elsewhen")
    frame = game.socket.next(game.feed)
    assert not frame["reset"]
    assert frame["upserts"] == [{"__typename": "Table", "id": game.campaign_id, "name": "Elsewhen"}]


def test_a_secret_move_sends_a_player_no_frame_at_all(game):
    game.gm.move("prepareScene", campaignId=game.campaign_id, name="The ambush")
    game.gm.move("say", campaignId=game.campaign_id, text="Nothing to see.")
    frame = game.socket.next(game.feed)
    assert (frame["upserts"], frame["log"]) == ([], [{"text": "Gail: Nothing to see."}])


def test_a_reader_who_falls_behind_gets_every_frame_whole_and_in_order(game):
    """Ten megabytes overfill the line, so the first frames are sent at once and the rest wait in the queue."""
    copies = " ".join(f"copy{number}: text" for number in range(30))
    query = f'subscription {{ tableChanged(campaignId: "{game.campaign_id}") {{ log {{ {copies} }} }} }}'
    with game.ann.socket() as slow:
        slow.connection.send(json.dumps({"id": "100%b", "type": "subscribe", "payload": {"query": query}}))
        slow.next("100%b")
        texts = [f"{number} {'é' * 1500}" for number in range(40)]
        for text in texts:
            game.gm.move("say", campaignId=game.campaign_id, text=text)
        heard = []
        while len(heard) < len(texts):
            heard += [entry["copy29"] for entry in slow.next("100%b")["log"]]
    assert heard == [f"Gail: {text}" for text in texts]


def test_a_move_can_be_made_on_the_socket(game):
    saying = game.socket.subscribe(mutation("say"), input={"campaignId": game.campaign_id, "text": "Hi"})
    assert game.socket.next(saying) == {"errors": []}
    assert game.socket.next(game.feed)["log"] == [{"text": "Ann: Hi"}]


def test_removing_someone_cuts_their_feed_and_their_open_socket_reads_nothing_more(game):
    game.gm.move("removeSeat", campaignId=game.campaign_id, seatId=game.ann.seat_id)
    assert game.socket.error_code(game.feed) == "NO_SEAT"
    reading = game.socket.subscribe("query($id: ID!) { campaign(id: $id) { id } }", id=game.campaign_id)
    assert game.socket.next(reading) is None


def test_changing_the_password_ends_the_other_devices_subscriptions_and_its_links(game, server):
    first = {"username": game.ann.seat_id, "password": "a heron at low tide"}
    game.ann.move("setPassword", **first)
    game.gm.move("say", campaignId=game.campaign_id, text="Still here?")
    assert game.socket.next(game.feed)["log"] == [{"text": "Gail: Still here?"}]

    link = game.ann.move("createDeviceLink", "link { secret }")["link"]
    laptop = Client(server)
    laptop.move("signIn", **first)
    laptop.move("setPassword", username=first["username"], password="a new long one", currentPassword=first["password"])
    assert game.socket.error_code(game.feed) == "NOT_SIGNED_IN"
    refused = Client(server).query(mutation("redeemLink"), input=link)["payload"]["errors"]
    assert refused[0]["code"] == "LINK_INVALID"
    with laptop.socket() as socket:
        assert socket.next(socket.subscribe(FOLLOW, id=game.campaign_id))["reset"]


def test_the_gm_who_views_the_table_as_a_player_sees_who_is_online(game):
    previewing = ONLINE.replace("$id)", f'$id, asSeatId: "preview:{game.ann.seat_id}")')
    with game.gm.socket() as socket:
        assert game.ann.seat_id in socket.next(socket.subscribe(previewing, id=game.campaign_id))["seatIds"]
    assert game.socket.error_code(game.socket.subscribe(previewing, id=game.campaign_id)) == "NO_SEAT"


def test_signing_out_ends_the_browsers_subscriptions(game):
    game.ann.move("signOut", abandonGuest=True)
    assert game.socket.error_code(game.feed) == "NOT_SIGNED_IN"


def test_neither_a_stranger_nor_a_member_of_another_campaign_can_follow(server, game):
    for client, code in ((Client(server), "NOT_SIGNED_IN"), (server.guest(server.campaign()[1]), "NO_SEAT")):
        with client.socket() as socket:
            for document in (FOLLOW, ONLINE):
                assert socket.error_code(socket.subscribe(document, id=game.campaign_id)) == code


def test_a_lost_wake_up_heals(server, game):
    url = server.env.get("DATABASE_URL")
    opened = psycopg.connect(url) if url else sqlite3.connect(server.data_dir / "ndt.sqlite3", timeout=60)
    with closing(opened) as database:
        change = "name = 'Unannounced', version = version + 1, last_written = 'games_campaign'"
        database.execute(f"UPDATE games_campaign SET {change} WHERE id = '{game.campaign_id}'")
        database.commit()
    assert game.socket.next(game.feed)["upserts"][0]["name"] == "Unannounced"


def test_the_table_sees_who_comes_online_and_who_goes(server, game):
    online = game.socket.subscribe(ONLINE, id=game.campaign_id)
    assert game.socket.next(online) == {"seatIds": [game.ann.seat_id]}
    ben = server.guest(game.code, "Ben")
    with ben.socket() as socket:
        socket.subscribe(FOLLOW, id=game.campaign_id)
        assert set(game.socket.next(online)["seatIds"]) == {game.ann.seat_id, ben.seat_id}
    assert game.socket.next(online) == {"seatIds": [game.ann.seat_id]}


def test_moves_made_while_a_subscription_loads_are_neither_lost_nor_repeated(game):
    def chatter():
        for number in range(20):
            game.gm.move("say", campaignId=game.campaign_id, text=str(number))

    with ThreadPoolExecutor(1) as pool:
        talking = pool.submit(chatter)
        for _ in range(3):
            feed, heard = game.socket.subscribe(FOLLOW, id=game.campaign_id), []
            while "Gail: 19" not in heard:
                heard += [entry["text"] for entry in game.socket.next(feed)["log"]]
            assert heard[2:] == [f"Gail: {number}" for number in range(20)]
        talking.result()


def test_a_snapshot_can_come_in_compressed_parts_and_no_later_frame_overtakes_them(server):
    campaign_id, _ = server.campaign("BEYOND")
    server.owner.move("createBeyondNpcs", campaignId=campaign_id, name="Guard", count=20)
    server.owner.move("createBeyondNpcs", campaignId=campaign_id, name="Spy", count=20, secret=True)
    in_parts = """subscription($id: ID!, $size: Int) {
      tableChanged(campaignId: $id, scope: IN_PLAY, snapshotPartSize: $size) {
        reset partsToCome log { text } upserts { id moves { name } LINK }
      }
    }"""
    plain, linked = in_parts.replace("LINK", ""), in_parts.replace("LINK", "... on Character { sheet { id } }")
    with server.owner.socket() as socket:
        assert "server_no_context_takeover" in socket.connection.response.headers["Sec-WebSocket-Extensions"]
        whole = socket.next(socket.subscribe(plain, id=campaign_id))
        feed = socket.subscribe(plain, id=campaign_id, size=25)
        parts = [socket.next(feed)]
        server.owner.move("say", campaignId=campaign_id, text="Later")
        parts += [socket.next(feed) for _ in range(parts[0]["partsToCome"])]
        assert [(part["reset"], part["partsToCome"]) for part in parts] == [(True, 2), (False, 1), (False, 0)]
        assert [entity for part in parts for entity in part["upserts"]] == whole["upserts"]
        assert [part["log"] for part in parts] == [[], [], whole["log"]]
        assert "Later" in socket.next(feed)["log"][0]["text"]

        frame = socket.next(socket.subscribe(linked, id=campaign_id, size=25))
        assert (frame["reset"], frame["partsToCome"], len(frame["upserts"])) == (True, 0, len(whole["upserts"]))
        assert socket.error_code(socket.subscribe(plain, id=campaign_id, size=0)) == "OUT_OF_RANGE"
