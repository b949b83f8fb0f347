"""Faults of the machine, and not of a move, which a player can be told about."""

import errno
import shutil
import sqlite3

from django.conf import settings
from django.db import InterfaceError, OperationalError

from games.core.refusals import ErrorCode, Refusal

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT)
_POSTGRES_DISK_FULL = "53100"
# A lost connection, a deadlock, too many connections, and a server that is stopping.
_POSTGRES_PASSING = ("08", "40", "53", "57")
_NEARLY_FULL_BYTES = 1 << 20


class StorageCode(ErrorCode):
    DISK_FULL = "The server's disk is full, so that was not saved. Ask the server's owner to make room."
    UNAVAILABLE = "The server's database is not answering. Send that again in a moment, with the same request id."


def storage_error_behind(cause: BaseException) -> Refusal | None:
    """After UNAVAILABLE a move may or may not have been made: the line can break during the commit."""
    if isinstance(cause, OSError) and cause.errno in _NO_ROOM:
        return Refusal(StorageCode.DISK_FULL)
    if not isinstance(cause, OperationalError | InterfaceError):
        # Django wraps a failure to save a session, or to read one.
        wrapped = cause.__cause__ or cause.__context__
        return storage_error_behind(wrapped) if isinstance(wrapped, OperationalError) else None
    original = cause.__cause__
    code = _in_sqlite(original) if isinstance(original, sqlite3.Error) else _in_postgres(original)
    return code and Refusal(code)


def _in_sqlite(error: sqlite3.Error) -> StorageCode | None:
    kind = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if kind == sqlite3.SQLITE_BUSY:
        return StorageCode.UNAVAILABLE
    # With no room for its index, or for a new file, SQLite says only that it could not.
    vague = kind in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN)
    full = kind == sqlite3.SQLITE_FULL or (vague and shutil.disk_usage(settings.DATA_DIR).free < _NEARLY_FULL_BYTES)
    return StorageCode.DISK_FULL if full else None


def _in_postgres(error: BaseException | None) -> StorageCode | None:
    state: str | None = getattr(error, "sqlstate", None)
    if state == _POSTGRES_DISK_FULL:
        return StorageCode.DISK_FULL
    return StorageCode.UNAVAILABLE if state is None or state.startswith(_POSTGRES_PASSING) else None
