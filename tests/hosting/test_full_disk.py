"""The data is on a small file system of its own, in a namespace that needs no privileges."""

import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import psycopg
import pytest

from tests.harness.pictures import picture_file
from tests.live import Server, mutation
from tests.services import Postgres

LOG = "query($id: ID!) { me { id } campaign(id: $id) { log { nodes { text } } } }"


@contextmanager
def mounted(folder, megabytes, user=None):
    """The command that enters its namespace, and the way to it from outside."""
    script = f'mount -t tmpfs -o size={megabytes}m tmpfs "$0" && echo mounted && exec cat'
    command = ["unshare", "--map-root-user", "--mount", "sh", "-c", script, folder]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, user=user, cwd="/") as holder:
        assert holder.stdout.readline() == b"mounted\n"
        enter = ["nsenter", f"--target={holder.pid}", "--user", "--mount", "--preserve-credentials"]
        yield enter, Path(f"/proc/{holder.pid}/root{folder}")


@pytest.fixture
def small_disk(tmp_path):
    (folder := tmp_path / "data").mkdir()
    with mounted(folder, 16) as (enter, disk):
        yield [*enter, sys.executable], disk


def fill(disk, user=None):
    copying = ["dd", "if=/dev/zero", f"of={disk}/filler", "bs=1M", "count=33"]
    assert b"No space left" in subprocess.run(copying, user=user, capture_output=True, env={"PATH": os.defpath}).stderr


class Chat:
    def __init__(self, server):
        self.gail, (self.campaign_id, _), self.said = server.owner, server.campaign(), []

    def say(self, text):
        given = {"campaignId": self.campaign_id, "text": text, "requestId": text}
        return self.gail.post(mutation("say"), {"input": given}).json()

    def until_the_disk_is_full(self):
        """Files have room left at their ends. Returns the line that was refused."""
        while "errors" not in (answer := self.say(text := f"Line {len(self.said)}")):
            self.said.append(text)
        assert answer["errors"][0]["extensions"]["code"] == "DISK_FULL"
        assert "The server's disk is full" in answer["errors"][0]["message"]
        return text

    def stored(self):
        texts = [entry["text"] for entry in self.gail.query(LOG, id=self.campaign_id)["campaign"]["log"]["nodes"]]
        return [text.removeprefix("Gail: ") for text in texts if text.startswith("Gail: ")]


def test_a_full_disk_gives_a_clear_error_and_damages_nothing(tmp_path, small_disk):
    python, disk = small_disk
    with Server(tmp_path, command=[*python, "-m", "ndt_server"], env={"DATABASE_URL": ""}) as server:
        chat = Chat(server)
        fill(disk)
        refused, gail, campaign_id = chat.until_the_disk_is_full(), chat.gail, chat.campaign_id
        token = {"X-CSRFToken": gail.http.cookies["csrftoken"]}
        upload = gail.http.post(f"/pictures/?campaignId={campaign_id}", content=picture_file(), headers=token)
        assert (upload.status_code, upload.json()["errors"][0]["code"]) == (507, "DISK_FULL")
        assert "the disk is full" in server.ndt("backup", server.data_dir / "backup.zip").stderr
        assert not [*disk.glob("*backup.zip*"), *disk.glob("media/pictures/*")]
        assert chat.stored() == chat.said[-50:]

        server.stop(kill=True)
        server.start()
        assert chat.stored() == chat.said[-50:]
        (disk / "filler").unlink()
        assert chat.say(refused)["data"]["payload"]["errors"] == []
        assert chat.stored() == [*chat.said, refused][-50:]
    check = "import sqlite3, sys; print(sqlite3.connect(sys.argv[1]).execute('PRAGMA integrity_check').fetchall())"
    assert subprocess.check_output([*python, "-c", check, server.data_dir / "ndt.sqlite3"]) == b"[('ok',)]\n"


def test_so_does_a_full_disk_under_postgresql(tmp_path):
    with Postgres(fsync=False) as postgres, mounted(postgres.folder, 32, postgres.user) as (_, disk):
        with psycopg.connect(postgres.url(), autocommit=True) as connection:
            connection.execute(f"CREATE TABLESPACE small LOCATION '{disk}'")
            connection.execute("CREATE DATABASE cramped TABLESPACE small")
        with Server(tmp_path, env={"DATABASE_URL": postgres.url("cramped")}) as server:
            chat = Chat(server)
            fill(disk, postgres.user)
            refused = chat.until_the_disk_is_full()
            assert chat.stored() == chat.said[-50:]
            subprocess.run(["rm", disk / "filler"], user=postgres.user, check=True)
            assert chat.say(refused)["data"]["payload"]["errors"] == []
            assert chat.stored() == [*chat.said, refused][-50:]
