"""A damaged, read-only or missing database is named, with the way to get it back."""

import re
import shlex
import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest
from django.db import connection
from django.db.utils import ConnectionHandler

from games.core import database_faults
from ndt_server import services
from tests.cli.backups import furnish, seen_by
from tests.live import Client, Server, mutation, until

pytestmark = [pytest.mark.never_on_postgresql, pytest.mark.slow]
ENV = {"DATABASE_URL": "", "NDT_BACKUPS": "1"}


@pytest.fixture(scope="module")
def evening(tmp_path_factory):
    """A server that was played on and then stopped, and so has one rolling backup."""
    with Server(tmp_path_factory.mktemp("evening"), env=ENV) as server:
        server.campaign_id, server.picture_url = furnish(server)
        server.seen = seen_by(server.owner, server.picture_url)
    return server


@pytest.fixture
def server(evening, tmp_path):
    """A copy of it in another folder."""
    server = Server(tmp_path, env=ENV)
    shutil.copytree(evening.data_dir, server.data_dir)
    server.database = server.data_dir / "ndt.sqlite3"
    (server.backup,) = server.data_dir.glob("backups/rolling/*")
    return server


def gm_at(server, evening):
    gm = Client(server)
    gm.http.cookies.update(evening.owner.http.cookies)
    return gm


def code_of_a_move(server, evening):
    given = {"input": {"campaignId": evening.campaign_id, "text": "Hello?"}}
    return gm_at(server, evening).post(mutation("say"), given).json()["errors"][0]["extensions"]["code"]


def overwrite(path, offset, data):
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(data)


def zero_a_page(path, table):
    with closing(sqlite3.connect(path)) as database:
        (page,) = database.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [table]).fetchone()
        (size,) = database.execute("PRAGMA page_size").fetchone()
    overwrite(path, (page - 1) * size, bytes(size))


def test_a_damaged_database_stops_the_start_and_the_command_that_is_shown_brings_it_back(server, evening):
    zero_a_page(server.database, "games_logentry")
    damaged = server.database.read_bytes()
    refused = server.ndt("serve", "--port=0")
    assert refused.returncode == 1
    assert f"The database {server.database} is damaged" in refused.stderr
    arguments = shlex.split(re.search(r"run: ndt (.*)", refused.stderr)[1])
    assert str(server.backup) in arguments
    shutil.rmtree(server.data_dir / "media")
    subprocess.run([*server.command, *arguments], env=server.env, check=True, capture_output=True)
    assert [kept.read_bytes() for kept in server.data_dir.glob("backups/damaged-*.sqlite3")] == [damaged]
    with server:
        assert seen_by(gm_at(server, evening), evening.picture_url) == evening.seen
        assert "Warning" not in server.output


@pytest.mark.parametrize(
    ("offset", "data", "said"),
    # SQLite only reads a file whose write version is above 2. Unlike permissions, that also holds for root.
    [(18, b"\3", "is read-only, so nothing can be saved"), (0, b"Not a database", "is damaged")],
)
def test_a_file_that_cannot_be_written_or_is_no_database_stops_the_start(server, offset, data, said):
    overwrite(server.database, offset, data)
    refused = server.ndt("serve", "--port=0")
    assert refused.returncode == 1
    assert said in refused.stderr
    assert "Traceback" not in refused.stderr


def test_damage_under_a_running_server_fails_the_health_check_and_moves_and_is_not_backed_up(server, evening):
    with server:
        zero_a_page(server.database, "games_logentry")
        health = until(lambda: (answer := Client(server).http.get("/healthz")).status_code == 503 and answer, "503")
        assert health.json().items() >= {"ok": False, "database": False, "fault": "damaged"}.items()
        assert f"ndt restore backups/rolling/{server.backup.name}" in health.text
        assert str(server.data_dir) not in health.text
        assert code_of_a_move(server, evening) == "DATABASE_DAMAGED"
    (advice,) = (record["message"] for record in server.records if record["level"] == "CRITICAL")
    assert str(server.backup) in advice
    assert list(server.backup.parent.iterdir()) == [server.backup]


def test_a_database_that_goes_missing_takes_no_move_and_the_next_start_names_the_backup(server, evening):
    with server:
        gm_at(server, evening).move("say", campaignId=evening.campaign_id, text="Only in the write-ahead log")
        server.database.rename(server.folder / "aside.sqlite3")
        assert code_of_a_move(server, evening) == "DATABASE_MISSING"
        assert Client(server).http.get("/healthz").json()["fault"] == "missing"
        assert not server.database.exists()
        server.stop(kill=True)
    with server:
        assert "the database that this folder had is missing" in server.output
        assert f'ndt restore "{server.backup}"' in server.output
    assert list(server.backup.parent.iterdir()) == [server.backup]
    (log,) = server.data_dir.glob("ndt.sqlite3-wal.orphaned-*")
    assert b"Only in the write-ahead log" in log.read_bytes()


def test_a_move_that_meets_a_read_only_database_says_so_and_the_host_is_told(open_table, monkeypatch, caplog):
    monkeypatch.setattr(database_faults, "noticed", None)
    table = open_table("BEYOND")
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA query_only = ON")
        try:
            code = table.gm.person.query_refused(mutation("say"), input={"campaignId": table.id, "text": "Hello?"})
        finally:
            cursor.execute("PRAGMA query_only = OFF")
    assert code == "DATABASE_READ_ONLY"
    assert "is read-only, so nothing can be saved" in caplog.text
    assert database_faults.noticed is database_faults.Fault.READ_ONLY


def test_a_backup_with_a_missing_picture_says_so_and_restores(server, evening):
    shutil.rmtree(server.data_dir / "media")
    for command in ("backup", "restore"):
        result = server.ndt(command, server.folder / "backup.zip")
        assert result.returncode == 0
        assert "Warning: 1 of the pictures had no file" in result.stderr
    with server:
        gm = gm_at(server, evening)
        assert gm.http.get(evening.picture_url).status_code == 404
        gm.move("say", campaignId=evening.campaign_id, text="And on")


def test_a_commit_is_flushed_through_the_drives_cache(tmp_path, django_db_blocker):
    other = ConnectionHandler({"default": services.database("", tmp_path)})["default"]
    with django_db_blocker.unblock(), closing(other), other.cursor() as cursor:
        assert [cursor.execute(f"PRAGMA {name}").fetchone() for name in ("synchronous", "fullfsync")] == [(2,), (1,)]
