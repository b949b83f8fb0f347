"""Advisory locks that end with their process, also behind a pooler such as PgBouncer."""

import logging
import time
from typing import Any

from django.db import connection

from ndt_server.postgresql.base import is_pooled

logger = logging.getLogger(__name__)

_TRY_EVERY_SECONDS = 0.1
_MENTIONED_AFTER_SECONDS = 2


class LockSession:
    """A connection of its own, whose locks last until `close`.

    A pooler may lend each transaction a different server connection, and keeps that open after its client has gone.
    Behind one, this stays in a single transaction and takes that transaction's locks.
    """

    def __init__(self) -> None:
        self._connection: Any = connection.get_new_connection(connection.get_connection_params())
        self._connection.autocommit = True
        self._scope = ""
        if is_pooled(self._connection):
            self._connection.execute("BEGIN ISOLATION LEVEL READ COMMITTED")
            self._scope = "_xact"

    def take(self, kind: int, seconds: float) -> bool:
        """False if another process still has it after that long."""
        began, mentioned = time.monotonic(), False
        while not self._ask(f"SELECT pg_try_advisory{self._scope}_lock(%s, 0)", int(kind))[0][0]:
            waited = time.monotonic() - began
            if waited >= seconds:
                return False
            if waited > _MENTIONED_AFTER_SECONDS and not mentioned:
                logger.warning("Waiting up to %d seconds for a lock that another NDT holds", seconds)
                mentioned = True
            time.sleep(_TRY_EVERY_SECONDS)
        return True

    def share(self, kind: int, mark: int) -> None:
        self._ask(f"SELECT pg_advisory{self._scope}_lock_shared(%s, %s)", int(kind), mark)

    def held_by_anyone(self) -> list[tuple[int, int]]:
        return self._ask(
            "SELECT classid::bigint, objid::bigint FROM pg_locks WHERE locktype = 'advisory' AND objsubid = 2"
            " AND database = (SELECT oid FROM pg_database WHERE datname = current_database()) ORDER BY 1"
        )

    def is_alive(self) -> bool:
        try:
            return bool(self._ask("SELECT 1"))
        except connection.Database.Error:  # type: ignore[attr-defined]
            return False

    def close(self) -> None:
        if self.is_alive():
            self._connection.execute("ROLLBACK" if self._scope else "SELECT pg_advisory_unlock_all()")
        self._connection.close()

    def _ask(self, query: str, *values: int) -> list[Any]:
        return list(self._connection.execute(query, values or None))
