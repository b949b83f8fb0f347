"""The servers and services of one run."""

import signal
import sqlite3
import time
from contextlib import ExitStack, closing

import psycopg

from tests.live import Server
from tests.services import Postgres, Redis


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
        if self.shared:
            connection = psycopg.connect(self.env["DATABASE_URL"])
        else:
            connection = sqlite3.connect(self.servers[0].data_dir / "ndt.sqlite3")
        with closing(connection):
            return dict(connection.execute("SELECT id, version FROM games_campaign").fetchall())
