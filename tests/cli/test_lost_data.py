"""A server whose database is not the one that its pictures belong to."""

import os

import pytest

from tests.cli.backups import furnish, seen_by
from tests.live import Server

pytestmark = [pytest.mark.never_on_postgresql, pytest.mark.slow]
TIDY = "from games.features.housekeeping import tidy; tidy()"


def aged_pictures(server):
    files = sorted(server.data_dir.glob("media/pictures/*"))
    for file in files:
        os.utime(file, (0, 0))
    return files


def test_pictures_outlive_a_database_that_was_moved_aside_and_every_start_says_so(tmp_path):
    with Server(tmp_path, env={"DATABASE_URL": ""}) as server:
        _, picture_url = furnish(server)
        before = seen_by(server.owner, picture_url)
        assert "Warning" not in server.output
    files = aged_pictures(server)
    aside = {path: path.rename(tmp_path / path.name) for path in server.data_dir.glob("ndt.sqlite3*")}
    for _ in range(2):
        with server:
            assert "pictures are here, and their database is not" in server.output
            assert "does not know 1 of the pictures" in server.output
            server.python(TIDY)
    assert aged_pictures(server) == files != []

    for path in server.data_dir.glob("ndt.sqlite3*"):
        path.unlink()
    for path, moved in aside.items():
        moved.rename(path)
    with server:
        assert "Warning" not in server.output
        assert seen_by(server.owner, picture_url) == before


def test_only_the_host_deletes_unknown_pictures_and_is_asked_first(tmp_path):
    server = Server(tmp_path, env={"DATABASE_URL": ""})
    (folder := server.data_dir / "media/pictures").mkdir(parents=True)
    (folder / "old-full.webp").touch()
    aged_pictures(server)
    (folder / "uploading-full.webp").touch()
    assert server.ndt("unknown-pictures", "--delete", answer="n").returncode == 1
    assert len(list(folder.iterdir())) == 2
    assert "Deleted 1 of 2" in server.ndt("unknown-pictures", "--delete", answer="y").stdout
    assert [file.name for file in folder.iterdir()] == ["uploading-full.webp"]
