"""The servers and services of one run."""

import signal
import sqlite3
import time
from collections import defaultdict
from contextlib import ExitStack, closing

import psycopg

from tests.live import PATIENCE, Server
from tests.services import Postgres, Redis

_TRIGGER = "CREATE TRIGGER moved AFTER UPDATE ON games_maptoken FOR EACH ROW WHEN (NEW.x <> OLD.x OR NEW.y <> OLD.y)"
_RECORD = "INSERT INTO token_history (token, x, y) VALUES (NEW.id, NEW.x, NEW.y)"
_RECORDING_ON_SQLITE = (
    "CREATE TABLE token_history (seq INTEGER PRIMARY KEY, token TEXT, x FLOAT, y FLOAT)",
    f"{_TRIGGER} BEGIN {_RECORD}; END",
)
_RECORDING_ON_POSTGRESQL = (
    "CREATE TABLE token_history (seq SERIAL PRIMARY KEY, token TEXT, x FLOAT, y FLOAT)",
    f"CREATE FUNCTION record_move() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN {_RECORD}; RETURN NEW; END'",
    f"{_TRIGGER} EXECUTE FUNCTION record_move()",
)


class Site(ExitStack):
    """One server on SQLite, or two that share PostgreSQL and Redis."""

    def __init__(self, folder, shared):
        super().__init__()
        self.folder, self.shared = folder, shared

    def __enter__(self):
        try:
            self._start()
        except BaseException:
            self.close()
            raise
        return self

    def _start(self):
        self.env = {"DATABASE_URL": "", "NDT_SECRET_KEY": "the-fault-run", "NDT_MEDIA_DIR": str(self.folder / "media")}
        if self.shared:
            self.postgres, self.redis = self.enter_context(Postgres()), self.enter_context(Redis())
            self.env |= {"DATABASE_URL": self.postgres.new_database(), "REDIS_URL": self.redis.url}
        self.servers = []
        for number in range(2 if self.shared else 1):
            (folder := self.folder / f"server-{number}").mkdir()
            # Each new owner's link ends the one before.
            flags = ["--no-owner-link"] if number else []
            self.servers.append(self.enter_context(Server(folder, *flags, env=self.env)))

    def kill(self, server):
        server.stop(kill=True)
        server.start()

    def freeze_redis(self, seconds):
        self.redis.process.send_signal(signal.SIGSTOP)
        time.sleep(seconds)
        self.redis.process.send_signal(signal.SIGCONT)

    def versions(self):
        """Each campaign's version, which every move raises by one. The API keeps it secret."""
        with self._database() as connection:
            return dict(connection.execute("SELECT id, version FROM games_campaign").fetchall())

    def record_token_moves(self):
        """A token move leaves no log entry, so a trigger records each one in the move's own transaction."""
        with self._database() as connection:
            for statement in _RECORDING_ON_POSTGRESQL if self.shared else _RECORDING_ON_SQLITE:
                connection.execute(statement)
            connection.commit()

    def token_history(self):
        """The spots to which each token has been moved, in order."""
        history = defaultdict(list)
        with self._database() as connection:
            for token_id, x, y in connection.execute("SELECT token, x, y FROM token_history ORDER BY seq"):
                history[token_id].append((x, y))
        return history

    def _database(self):
        if self.shared:
            return closing(psycopg.connect(self.env["DATABASE_URL"]))
        return closing(sqlite3.connect(self.servers[0].data_dir / "ndt.sqlite3", timeout=PATIENCE))
