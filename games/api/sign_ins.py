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
    def _get_session_from_db(self) -> Session | None:
        session = select_first(Session, pk=self.session_key)
        if session is None or session.expire_date <= timezone.now():
            self._session_key = None
            return None
        return session

    def decode(self, session_data: bytes | str) -> dict[str, Any]:
        return json.loads(_verified(session_data, settings.SECRET_KEY))  # type: ignore[no-any-return]


@lru_cache(maxsize=4096)
def _verified(session_data: bytes | str, _secret_key: str) -> str:
    return json.dumps(db.SessionStore().decode(session_data))


class Backend(ModelBackend):
    def get_user(self, user_id: str) -> User | None:
        user = select_first(User, pk=user_id)
        return user if user and self.user_can_authenticate(user) else None
