"""Django's PostgreSQL backend, with a health check that costs no round trip, and cursors that suit a pooler."""

import selectors
from typing import Any

from django.db.backends.postgresql import base

_Selector = getattr(selectors, "PollSelector", selectors.SelectSelector)


def is_pooled(connection: Any) -> bool:
    """A pooler greets its clients with a process id that it made up."""
    return bool(connection.execute("SELECT pg_backend_pid()").fetchone()[0] != connection.info.backend_pid)


class DatabaseWrapper(base.DatabaseWrapper):
    def chunked_cursor(self) -> Any:
        """Outside a transaction, a pooler may send each fetch to a connection that does not have the cursor."""
        self.ensure_connection()
        return self.cursor() if not self.in_atomic_block and is_pooled(self.connection) else super().chunked_cursor()

    def is_usable(self) -> bool:
        """A server that has restarted has closed the socket, so an idle one with nothing to read is alive."""
        if self.connection is None or self.connection.closed:
            return False
        with _Selector() as selector:
            selector.register(self.connection.fileno(), selectors.EVENT_READ)
            stirred = bool(selector.select(0))
        return super().is_usable() if stirred or self.errors_occurred else True
