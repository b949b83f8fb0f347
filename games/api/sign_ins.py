"""Django's sessions and users."""

from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.contrib.sessions.backends import db


class SessionStore(db.SessionStore):
    """Given several keys, it is the first of those sessions that the database has."""

    found_key: str | None = None

    def __init__(self, session_key: str | None = None, *other_keys: str) -> None:
        super().__init__(session_key)
        self._other_keys = other_keys
        if other_keys and self.session_key is None:
            self._session_key: str | None = other_keys[0]

    def load(self) -> dict[str, Any]:
        for key in (self.session_key, *self._other_keys):
            data = (candidate := db.SessionStore(key if key and key.isalnum() else None)).load()
            if candidate.session_key:
                self._session_key = self.found_key = key
                return data
        self._session_key = None
        return {}

    def flush(self) -> None:
        # Reading it settles which of the keys is to be deleted.
        self.keys()
        super().flush()


def known_among(keys: list[str]) -> str:
    """The first of these sessions that the database has, or else the first."""
    session = SessionStore(*keys)
    session.keys()
    return session.found_key or keys[0]


class Backend(ModelBackend):
    """Every stored session names this class, so it must stay here."""
