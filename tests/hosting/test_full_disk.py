"""The data folder is a small file system of its own, in a namespace that needs no privileges."""

import errno
import subprocess
import sys
from pathlib import Path

import pytest

from tests.harness.pictures import picture_file
from tests.live import Server, mutation

LOG = "query($id: ID!) { me { id } campaign(id: $id) { log { nodes { text } } } }"


@pytest.fixture
def small_disk(tmp_path):
    """The command that runs Python beside it, and the way to it from outside."""
    (folder := tmp_path / "data").mkdir()
    script = 'mount -t tmpfs -o size=16m tmpfs "$0" && echo mounted && exec cat'
    command = ["unshare", "--map-root-user", "--mount", "sh", "-c", script, folder]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        assert holder.stdout.readline() == b"mounted\n"
        enter = ["nsenter", f"--target={holder.pid}", "--user", "--mount", "--preserve-credentials"]
        yield [*enter, sys.executable], Path(f"/proc/{holder.pid}/root{folder}")


def test_a_full_disk_gives_a_clear_error_and_damages_nothing(tmp_path, small_disk):
    python, disk = small_disk
    with Server(tmp_path, command=[*python, "-m", "ndt_server"], env={"DATABASE_URL": ""}) as server:
        campaign_id, _ = server.campaign()
        gail, said = server.owner, []

        def say(text):
            return gail.post(mutation("say"), {"input": {"campaignId": campaign_id, "text": text, "requestId": text}})

        def chat():
            texts = [entry["text"] for entry in gail.query(LOG, id=campaign_id)["campaign"]["log"]["nodes"]]
            return [text.removeprefix("Gail: ") for text in texts if text.startswith("Gail: ")]

        with pytest.raises(OSError, match=str(errno.ENOSPC)):
            (disk / "filler").write_bytes(bytes(16 << 20))
        # The write-ahead log may have room of its own.
        while "errors" not in (answer := say(text := f"Line {len(said)}").json()):
            said.append(text)
        assert answer["errors"][0]["extensions"]["code"] == "DISK_FULL"
        assert "The server's disk is full" in answer["errors"][0]["message"]
        token = {"X-CSRFToken": gail.http.cookies["csrftoken"]}
        upload = gail.http.post(f"/pictures/?campaignId={campaign_id}", content=picture_file(), headers=token)
        assert (upload.status_code, upload.json()["errors"][0]["code"]) == (507, "DISK_FULL")
        assert "the disk is full" in server.ndt("backup", server.data_dir / "backup.zip").stderr
        assert not [*disk.glob("*backup.zip*"), *disk.glob("media/pictures/*")]
        assert chat() == said[-50:]

        server.stop(kill=True)
        server.start()
        assert chat() == said[-50:]
        (disk / "filler").unlink()
        assert say(text).json()["data"]["payload"]["errors"] == []
        assert chat() == [*said, text][-50:]
    check = "import sqlite3, sys; print(sqlite3.connect(sys.argv[1]).execute('PRAGMA integrity_check').fetchall())"
    assert subprocess.check_output([*python, "-c", check, server.data_dir / "ndt.sqlite3"]) == b"[('ok',)]\n"
