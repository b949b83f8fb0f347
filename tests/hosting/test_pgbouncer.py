"""PgBouncer in transaction mode, which lends each transaction whichever server connection is free."""

import sys

import psycopg

from ndt_server.claims import Lock
from tests.live import Server, until
from tests.services import PgBouncer

HELD = (
    "SELECT count(*) FROM pg_locks JOIN pg_database ON database = oid"
    " WHERE datname = current_database() AND locktype = 'advisory'"
)


def test_commands_and_servers_work_through_it_and_leave_no_lock_behind(postgres, tmp_path):
    direct = postgres.new_database()
    with PgBouncer(postgres) as pooler, psycopg.connect(direct, autocommit=True) as watcher:
        server = Server(tmp_path, env={"DATABASE_URL": pooler.url_of(direct)})
        with server:
            campaign_id, _ = server.campaign()
            assert "Another NDT is using this database" in server.ndt("serve", "--port=0").stderr
            assert server.ndt("backup", "backup.zip").returncode == 0
            assert "Gail" in server.owner.http.get("/files/story.md", params={"campaignId": campaign_id}).text
            # An open transaction that held a snapshot would keep VACUUM from clearing old rows.
            pinning = "SELECT backend_xmin FROM pg_stat_activity WHERE state = 'idle in transaction' AND datname = %s"
            until(lambda: watcher.execute(pinning, [watcher.info.dbname]).fetchall() == [(None,)], "the claim alone")
            server.stop(kill=True)
        until(lambda: watcher.execute(HELD).fetchone() == (0,), "the killed server's locks to go")
        assert "Restored 1 campaign" in server.ndt("restore", "backup.zip").stdout
        assert campaign_id in server.ndt("campaigns").stdout
        until(lambda: watcher.execute(HELD).fetchone() == (0,), "the commands' locks to go")


def test_a_lock_that_is_never_released_ends_a_command_with_a_message(postgres, tmp_path):
    impatient = "from ndt_server import claims, cli; claims.LONGEST_WAIT_SECONDS = 0; cli.main()"
    server = Server(tmp_path, env={"DATABASE_URL": postgres.new_database()}, command=[sys.executable, "-c", impatient])
    server.data_dir.mkdir()
    with psycopg.connect(server.env["DATABASE_URL"], autocommit=True) as other:
        other.execute("SELECT pg_advisory_lock(%s, 0)", [int(Lock.MIGRATING)])
        result = server.ndt("campaigns")
    assert result.returncode == 1
    assert "has held the lock for migrating" in result.stderr


def test_a_read_only_database_stops_the_start(postgres, tmp_path):
    url = f"{postgres.new_database()}?options=-c%20default_transaction_read_only%3Don"
    assert "The database is read-only" in Server(tmp_path, env={"DATABASE_URL": url}).ndt("serve", "--port=0").stderr
