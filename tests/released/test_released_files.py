"""What commit 3e6e81e stored still opens, and its players go on where they were."""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.cli.backups import rewritten
from tests.live import Client, Server

RELEASED = Path(__file__).with_name("3e6e81e")
FACTS = json.loads((RELEASED / "facts.json").read_text())
SEEN = "query($id: ID!) { campaign(id: $id) { seat { id } entities { id } log(last: 200) { nodes { id text } } } }"
SCOPES = """query($id: ID!) { campaign(id: $id) {
  inPlay: entities(scope: IN_PLAY) { id }
  everything: entities {
    id
    ... on Character { secret } ... on StoryObject { secret } ... on Aspect { secret }
    ... on Scene { secret } ... on Map { secret }
    ... on CharacterSheet { characterId } ... on Health { characterId } ... on SheetList { characterId }
  }
} }"""
PORTRAITS = "query($id: ID!) { campaign(id: $id) { entities { ... on Character { name portraitUrl } } } }"
# A session lasts 400 days from its last visit. The tests move that date alone, so that they pass in any year.
FAR_AWAY = "9000-01-01 00:00:00"


def browser_of(server, seat_id):
    """With the cookies that the release gave it."""
    client = Client(server)
    client.http.cookies.set("sessionid", FACTS["seats"][seat_id]["cookie"], "127.0.0.1")
    client.http.cookies.set("csrftoken", "a" * 32, "127.0.0.1")
    return client


def play_open_moves(browsers, campaign_id):
    moves = [move for move in FACTS["openMoves"] if move["input"]["campaignId"] == campaign_id]
    assert len(moves) >= 8
    for move in moves:
        browsers[move["seatId"]].move(move["mutation"], **move["input"])


def assert_shows_pictures(gm, game):
    for picture_id in game["pictureIds"]:
        assert gm.http.get(f"/pictures/{picture_id}/full").content[8:12] == b"WEBP"
    entities = gm.query(PORTRAITS, id=game["campaignId"])["campaign"]["entities"]
    (portrait,) = (entity["portraitUrl"] for entity in entities if entity.get("name") == "Wren")
    assert gm.http.get(f"/{portrait}").status_code == 200


def assert_nothing_left_the_stage(browser, campaign_id):
    """All that a player saw is in play. The GM's secret preparation alone has gone into the binder."""
    found = browser.query(SCOPES, id=campaign_id)["campaign"]
    in_play = {entity["id"] for entity in found["inPlay"]}
    secret = {entity["id"] for entity in found["everything"] if entity.get("secret")}
    left = [entity for entity in found["everything"] if entity["id"] not in in_play]
    assert [entity for entity in left if not secret & {entity["id"], entity.get("characterId")}] == []


def assert_everyone_goes_on(server):
    browsers = {seat_id: browser_of(server, seat_id) for seat_id in FACTS["seats"]}
    for seat_id, before in FACTS["seats"].items():
        now = browsers[seat_id].query(SEEN, id=before["campaignId"])["campaign"]
        assert now["seat"]["id"] == seat_id
        assert set(before["entityIds"]) <= {entity["id"] for entity in now["entities"]}
        assert [entry["id"] for entry in now["log"]["nodes"] if entry["text"]] == before["entryIds"]
        assert_nothing_left_the_stage(browsers[seat_id], before["campaignId"])
    for game in FACTS["games"].values():
        with browser_of(server, game["annSeatId"]).socket() as socket:
            assert socket.next(socket.subscribe(SEEN, id=game["campaignId"]))["seat"]["id"] == game["annSeatId"]
        assert_shows_pictures(browsers[game["gmSeatId"]], game)
        play_open_moves(browsers, game["campaignId"])
        Client(server, game["annToken"]).move("say", campaignId=game["campaignId"], text="Still here")
    assert [record for record in server.records if record["level"] != "INFO"] == []


@pytest.mark.never_on_postgresql
def test_a_released_data_folder_is_migrated_and_played_on(tmp_path):
    server = Server(tmp_path, env={"DATABASE_URL": ""})
    with ZipFile(RELEASED / "data-folder.zip") as folder:
        folder.extractall(server.data_dir)
    with closing(sqlite3.connect(server.data_dir / "ndt.sqlite3")) as database, database:
        database.execute("UPDATE django_session SET expire_date = ?", [FAR_AWAY])
    with server:
        assert_everyone_goes_on(server)


def test_a_released_backup_is_restored_and_played_on(tmp_path):
    def unexpired(sessions):
        return re.sub(r"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d", FAR_AWAY, sessions)

    (backup := tmp_path / "backup.zip").write_bytes((RELEASED / "backup.zip").read_bytes())
    server = Server(tmp_path)
    restored = server.ndt("restore", rewritten(backup, {"rows/sessions.session.jsonl": unexpired}))
    assert restored.returncode == 0, restored.stderr
    with server:
        assert_everyone_goes_on(server)


@pytest.fixture(scope="module")
def new_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("released")) as server:
        yield server


def upload(client, route, file):
    headers = {"X-CSRFToken": client.http.cookies["csrftoken"]}
    answer = client.http.post(route, content=(RELEASED / file).read_bytes(), headers=headers).json()
    assert answer["errors"] == []
    return answer


@pytest.mark.parametrize("name", FACTS["games"])
def test_a_released_archive_is_imported_and_played_on(new_server, name):
    game, gm = FACTS["games"][name], new_server.owner
    imported = upload(gm, "/files/campaign/import", f"{name}.ndt.zip")
    assert imported["campaignId"] == game["campaignId"]
    browsers = {game["gmSeatId"]: gm}
    for link in imported["links"]:
        (player := Client(new_server)).move("redeemLink", secret=link["secret"])
        browsers[player.query(SEEN, id=game["campaignId"])["campaign"]["seat"]["id"]] = player
    assert_shows_pictures(gm, game)
    for browser in browsers.values():
        assert_nothing_left_the_stage(browser, game["campaignId"])
    play_open_moves(browsers, game["campaignId"])


@pytest.mark.parametrize("name", FACTS["games"])
def test_a_released_character_file_is_imported_whole(new_server, name):
    file = f"{name}-character.json"
    character = upload(new_server.owner, "/files/characters/", file)["character"]
    assert (character["name"], character["hasPortrait"]) == ("Wren", True)
    before = json.loads((RELEASED / file).read_text(encoding="utf-8"))
    after = new_server.owner.http.get(f"/files/characters/{character['id']}").json()
    assert before["sheet"].items() <= after["sheet"].items()
    assert [minion["name"] for minion in after.get("minions", [])] == [m["name"] for m in before.get("minions", [])]
