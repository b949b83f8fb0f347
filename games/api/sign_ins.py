"""Django's sessions and users, found with compiled queries, since every operation starts by finding them."""

import json
from functools import lru_cache
from typing import Any

from django.conf import settings
from django.contrib.auth.backends import ModelBackend
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.utils import timezone

from games.engine.selecting import select_first
from games.models import User


class SessionStore(db.SessionStore):
    """Given several keys, it is the first of those sessions that the database has."""

    found_key: str | None = None

    def __init__(self, session_key: str | None = None, *other_keys: str) -> None:
        super().__init__(session_key)
        self._other_keys = other_keys
        if other_keys and self.session_key is None:
            self._session_key: str | None = other_keys[0]

    def _get_session_from_db(self) -> Session | None:
        for key in (self.session_key, *self._other_keys):
            session = select_first(Session, pk=key) if key and key.isalnum() else None
            if session is not None and session.expire_date > timezone.now():
                self._session_key = self.found_key = key
                return session
        self._session_key = None
        return None

    def flush(self) -> None:
        # Reading it settles which of the keys is to be deleted.
        self.keys()
        super().flush()

    def decode(self, session_data: bytes | str) -> dict[str, Any]:
        return json.loads(_verified(session_data, settings.SECRET_KEY))  # type: ignore[no-any-return]


def known_among(keys: list[str]) -> str:
    """The first of these sessions that the database has, or else the first."""
    session = SessionStore(*keys)
    session.keys()
    return session.found_key or keys[0]


@lru_cache(maxsize=4096)
def _verified(session_data: bytes | str, _secret_key: str) -> str:
    return json.dumps(db.SessionStore().decode(session_data))


class Backend(ModelBackend):
    def get_user(self, user_id: str) -> User | None:
        user = select_first(User, pk=user_id)
        return user if user and self.user_can_authenticate(user) else None
