"""Django's PostgreSQL backend, with a health check that costs no round trip."""

import selectors

from django.db.backends.postgresql import base

_Selector = getattr(selectors, "PollSelector", selectors.SelectSelector)


class DatabaseWrapper(base.DatabaseWrapper):
    def is_usable(self) -> bool:
        """A server that has restarted has closed the socket, so an idle one with nothing to read is alive."""
        if self.connection is None or self.connection.closed:
            return False
        with _Selector() as selector:
            selector.register(self.connection.fileno(), selectors.EVENT_READ)
            stirred = bool(selector.select(0))
        return super().is_usable() if stirred or self.errors_occurred else True
