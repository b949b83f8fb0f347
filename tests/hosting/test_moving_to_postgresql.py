import psycopg

from tests.cli.backups import contents, furnish, rewritten, rows, seen_by
from tests.live import Server


def test_a_server_moves_from_sqlite_to_postgresql_with_every_row_and_cookie(tmp_path, postgres):
    first, second = tmp_path / "sqlite.zip", tmp_path / "postgresql.zip"
    with Server(tmp_path, env={"DATABASE_URL": ""}) as old:
        campaign_id, picture_url = furnish(old)
        before = seen_by(old.owner, picture_url)
    assert old.ndt("backup", first).returncode == 0

    (folder := tmp_path / "new").mkdir()
    new = Server(folder, env={"DATABASE_URL": postgres.new_database()})
    new.port = old.port
    assert "Restored 3 campaigns, 1 picture" in new.ndt("restore", first).stdout
    broken = rewritten(first, {"rows/games.seat.jsonl": lambda text: text.replace(campaign_id, "a" * 16)})
    assert "the links between rows" in new.ndt("restore", broken, "--discard-current").stderr
    with new:
        assert new.ndt("backup", second).returncode == 0
        assert contents(second) == contents(first)
        assert "Another NDT is using this database" in new.ndt("restore", first).stderr
        assert seen_by(old.owner, picture_url) == before
        # The log's sequence goes on from where it was.
        old.owner.move("say", campaignId=campaign_id, text="Moved")
        assert "Gail: Moved" in str(seen_by(old.owner, picture_url))
    assert "Restored" in new.ndt("restore", first, "--discard-current").stdout
    with psycopg.connect(new.env["DATABASE_URL"]) as database:
        assert database.execute("SELECT count(*) FROM games_logentry").fetchone() == (
            len(rows(first, "games.logentry")),
        )
