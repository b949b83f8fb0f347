import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from ndt_server.backups.layout import BackupError
from ndt_server.backups.restoring import Backup
from tests.cli.backups import contents, furnish, rewritten, rows, seen_by
from tests.live import Server


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    """A stopped server, and a backup that was made while its GM talked without a pause."""
    folder = tmp_path_factory.mktemp("backups")
    with Server(folder) as server, ThreadPoolExecutor() as pool:
        server.campaign_id, server.picture_url = furnish(server)
        server.backup = folder / "backup.zip"
        backing_up = pool.submit(server.ndt, "backup", server.backup)
        while not backing_up.done():
            server.owner.move("say", campaignId=server.campaign_id, text="Talk")
        assert "3 campaigns, 1 picture" in backing_up.result().stdout
        server.owner.move("say", campaignId=server.campaign_id, text="After the backup")
        server.refusal = server.ndt("restore", server.backup)
    return server


def test_a_backup_made_during_play_is_of_one_moment(saved):
    (version,) = (row["version"] for row in rows(saved.backup, "games.campaign") if row["id"] == saved.campaign_id)
    log = [row for row in rows(saved.backup, "games.logentry") if row["campaign_id"] == saved.campaign_id]
    assert max(row["version"] for row in log) == version
    assert saved.backup.stat().st_mode & 0o077 == 0


def test_a_running_server_is_not_restored_over(saved):
    assert saved.refusal.returncode == 1
    assert "Stop it first" in saved.refusal.stderr


def test_a_restored_server_has_its_tables_pictures_and_signed_in_players(saved, tmp_path):
    new = Server(tmp_path)
    new.port = saved.port
    assert "Restored 3 campaigns, 1 picture" in new.ndt("restore", saved.backup).stdout
    with new:
        tables, picture = seen_by(saved.owner, saved.picture_url)
        assert picture == contents(saved.backup)[f"pictures/{saved.picture_url.split('/')[1]}-full.webp"]
        assert len(tables["me"]["campaigns"]) == 3
        assert "Gail: Talk" in str(tables)
        assert "After the backup" not in str(tables)
        saved.owner.move("say", campaignId=saved.campaign_id, text="And on")


def test_a_restore_keeps_what_it_replaces_and_a_failed_one_changes_nothing(saved):
    cut_short = rewritten(saved.backup, {"rows/games.seat.jsonl": lambda text: text[: text.rindex("[")]})
    assert "in games.seat: it has" in saved.ndt("restore", cut_short, "--discard-current").stderr
    assert saved.ndt("restore", saved.backup).returncode == 0
    (kept,) = saved.data_dir.glob("backups/before-restore-*.zip")
    assert "After the backup" in str(rows(kept, "games.logentry"))


def test_a_file_that_is_no_whole_backup_is_refused(saved, tmp_path):
    (half := tmp_path / "half.zip").write_bytes(saved.backup.read_bytes()[:-500])
    with pytest.raises(BackupError, match="is not a whole backup"):
        Backup(half)
    later = rewritten(saved.backup, {"manifest.json": lambda text: text.replace('"0001_initial"', '"0099_later"', 1)})
    with pytest.raises(BackupError, match="from a newer NDT"):
        Backup(later)


def test_sqlite_is_backed_up_before_a_migration_and_that_backup_restores(saved, tmp_path):
    server = Server(tmp_path, env={"DATABASE_URL": ""})
    assert server.ndt("restore", saved.backup).returncode == 0
    # As an earlier release left it, before this app's table was added.
    with closing(sqlite3.connect(server.data_dir / "ndt.sqlite3")) as database:
        database.executescript("DROP TABLE django_session; DELETE FROM django_migrations WHERE app = 'sessions'")
    assert "Backed the database up before migrating it" in server.ndt("campaigns").stderr
    (kept,) = server.data_dir.glob("backups/*")
    assert "rows/sessions.session.jsonl" not in contents(kept)
    assert rows(kept, "games.seat") == rows(saved.backup, "games.seat")

    assert "Restored 3 campaigns" in server.ndt("restore", kept, "--discard-current").stdout
    with closing(sqlite3.connect(server.data_dir / "ndt.sqlite3")) as database:
        assert database.execute("SELECT count(*) FROM django_session").fetchone() == (0,)
