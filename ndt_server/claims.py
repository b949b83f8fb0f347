"""Keeps apart the servers that would split a table between them.

On SQLite a server holds a lock beside the file. On PostgreSQL each holds shared advisory locks that stand for what
they all must have in common, so a newcomer sees at once whether it differs. Both kinds end with their process.
"""

import hashlib
import os
import secrets
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from enum import IntEnum
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from django.conf import settings
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import connection
from filelock import FileLock, Timeout

if TYPE_CHECKING:
    from ndt_server.postgresql.locks import LockSession

LONGEST_WAIT_SECONDS = 30
_CLAIMED_BY = "NDT_CLAIMED_BY"
_RENEW_EVERY_SECONDS = 1
# Long enough for a killed server's locks to go, and for the living to notice that Redis has restarted.
_PATIENCE_SECONDS = 3
_STORAGE_MARK = "storage-id"
_THIS_PROCESS = secrets.token_hex()


class Lock(IntEnum):
    """The first halves of our advisory locks' keys."""

    CLAIMING = 0x4E4454_00
    MIGRATING = 0x4E4454_01
    TIDYING = 0x4E4454_02
    REDIS = 0x4E4454_03
    SECRET_KEY = 0x4E4454_04
    PICTURES = 0x4E4454_05


_DIFFERENCES = {
    Lock.REDIS: "Another NDT is using this database, and the two do not share a Redis, so a table's players would be "
    "split between them. Give every server the same REDIS_URL, or stop the other.",
    Lock.SECRET_KEY: "Another NDT is using this database with a different secret key, so each would sign out the "
    "other's players. Give every server the same NDT_SECRET_KEY.",
    Lock.PICTURES: "Another NDT is using this database, and keeps its pictures somewhere else. Give every server the "
    "same volume as NDT_MEDIA_DIR, or the same NDT_STORAGE.",
}


class Refused(Exception):
    """This process may not start. The message says why, and what to do."""


def claim_for_serving() -> None:
    """Holds the serving lock until this process ends. The lock covers its workers too."""
    if os.environ.get(_CLAIMED_BY) not in (str(os.getpid()), str(os.getppid())):
        _claim(alone=False)
        if connection.vendor == "sqlite":
            _check_services()
        os.environ[_CLAIMED_BY] = str(os.getpid())


def claim_alone() -> None:
    """No server may be running, or start, for as long as this process lives."""
    _claim(alone=True)


def _check_services() -> None:
    """A wrong setting should stop the start, and not the first upload."""
    if settings.REDIS_URL:
        _redis_identity()
    if os.environ.get("NDT_STORAGE") or os.environ.get("NDT_MEDIA_DIR"):
        _storage_identity()


def _claim(alone: bool) -> None:
    if connection.vendor == "sqlite":
        _claim_file(Path(connection.settings_dict["NAME"]).resolve(), alone)
    else:
        with connection.wrap_database_errors:
            _Claim(alone).make()


@cache
def _file_lock(database: Path) -> FileLock:
    return FileLock(f"{database}.lock", thread_local=False)


def _claim_file(database: Path, alone: bool) -> None:
    try:
        _file_lock(database).acquire(timeout=1)
    except Timeout:
        advice = "" if alone else ", or give this one its own --data-dir. Servers can share only PostgreSQL and Redis"
        raise Refused(f"Another NDT is using {database}. Stop it first{advice}.") from None


class _Claim:
    def __init__(self, alone: bool) -> None:
        self._alone = alone
        self._session: LockSession
        self._held: dict[Lock, int] = {}

    def make(self) -> None:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while difference := self._take():
            if time.monotonic() > deadline:
                raise Refused("Another NDT is using this database. Stop it first." if self._alone else difference)
            time.sleep(0.25)
        threading.Thread(target=self._keep, name="claim", daemon=True).start()

    def _take(self) -> str | None:
        """Holds the locks, or says how this server differs from one that is running."""
        with _turn_in_postgresql(Lock.CLAIMING) as session:
            ours = {Lock.REDIS: self._redis_mark()}
            if not self._alone:
                ours |= {Lock.SECRET_KEY: _mark(settings.SECRET_KEY), Lock.PICTURES: _mark(_storage_identity())}
            for kind, mark in session.held_by_anyone():
                if kind in ours and ours[Lock(kind)] != mark:
                    return _DIFFERENCES[Lock(kind)]
            self._hold(ours)
        return None

    def _hold(self, marks: dict[Lock, int]) -> None:
        self._session, self._held = _lock_session(), {}
        for kind, mark in marks.items():
            self._session.share(kind, mark)
        self._held = marks

    def _keep(self) -> None:
        """A restart of PostgreSQL drops the locks, and one of Redis changes its mark."""
        marks = self._held.copy()
        while True:
            time.sleep(_RENEW_EVERY_SECONDS)
            with suppress(Refused):
                marks = marks | {Lock.REDIS: self._redis_mark()}
            if marks != self._held or not self._session.is_alive():
                with suppress(connection.Database.Error):  # type: ignore[attr-defined]
                    self._session.close()
                    self._hold(marks)

    def _redis_mark(self) -> int:
        return _mark(_THIS_PROCESS if self._alone or not settings.REDIS_URL else _redis_identity())


def _mark(identity: str) -> int:
    return int.from_bytes(hashlib.sha256(f"ndt.claims {identity}".encode()).digest()[:4]) >> 1


@cache
def _redis() -> Any:
    import redis

    return redis.Redis.from_url(settings.REDIS_URL, socket_timeout=2, socket_connect_timeout=2)


def _redis_identity() -> str:
    """Kept in Redis itself, because two machines may know one Redis by different names, or two by the same."""
    import redis

    try:
        _redis().set("ndt:identity", _THIS_PROCESS, nx=True)
        return str(_redis().get("ndt:identity"))
    except redis.RedisError as error:
        raise Refused(f"Cannot use the Redis at REDIS_URL: {error}") from None


def _storage_identity() -> str:
    try:
        if not default_storage.exists(_STORAGE_MARK):
            default_storage.save(_STORAGE_MARK, ContentFile(_THIS_PROCESS.encode()))
        with default_storage.open(_STORAGE_MARK) as file:
            return str(file.read())
    except Exception as error:
        # Each storage has exceptions of its own.
        raise Refused(f"Cannot use the storage for pictures: {error}") from None


@contextmanager
def taking_turns(lock: Lock) -> Iterator[None]:
    """One process at a time, on whichever machine."""
    if connection.vendor != "sqlite":
        with connection.wrap_database_errors, _turn_in_postgresql(lock):
            yield
        return
    try:
        held = FileLock(settings.DATA_DIR / f"{lock.name.lower()}.lock").acquire(timeout=LONGEST_WAIT_SECONDS)
    except Timeout:
        raise Refused(_still_held(lock)) from None
    with held:
        yield


@contextmanager
def _turn_in_postgresql(lock: Lock) -> Iterator["LockSession"]:
    with closing(_lock_session()) as session:
        if not session.take(lock, LONGEST_WAIT_SECONDS):
            raise Refused(f"{_still_held(lock)} If there is none, restart the pooler in front of PostgreSQL.")
        yield session


def _lock_session() -> "LockSession":
    # Imported late: a server on SQLite may have no library for PostgreSQL.
    from ndt_server.postgresql.locks import LockSession

    return LockSession()


def _still_held(lock: Lock) -> str:
    return (
        f"Another NDT has held the lock for {lock.name.lower()} this database for {LONGEST_WAIT_SECONDS} seconds. "
        "Let it finish, or stop it, and then try again."
    )
