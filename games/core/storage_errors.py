"""Faults of the machine, and not of a move, which a player can be told about."""

import errno
import shutil
import sqlite3

from django.conf import settings
from django.db import DatabaseError, InterfaceError, OperationalError, connection

from games.core import database_faults
from games.core.database_faults import Fault
from games.core.refusals import ErrorCode, Refusal

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT)
_POSTGRES_DISK_FULL = "53100"
# A lost connection, a deadlock, too many connections, and a server that is stopping.
_POSTGRES_PASSING = ("08", "40", "53", "57")
_POSTGRES_READ_ONLY = "25006"
_POSTGRES_DAMAGED = ("XX001", "XX002")
_NEARLY_FULL_BYTES = 1 << 20


class StorageCode(ErrorCode):
    DISK_FULL = "The server's disk is full, so that was not saved. Ask the server's owner to make room."
    UNAVAILABLE = "The server's database is not answering. Send that again in a moment, with the same request id."
    DATABASE_DAMAGED = "The server's database is damaged, so that was not done. Ask its owner to restore a backup."
    DATABASE_READ_ONLY = "The server's database is read-only, so that was not saved. Tell the server's owner."
    DATABASE_MISSING = "The server's database is missing, so that was not done. Ask its owner to restore a backup."


class MissingDatabase(OperationalError):
    """The SQLite file was deleted, moved or replaced under a running server."""


def storage_error_behind(cause: BaseException) -> Refusal | None:
    """After UNAVAILABLE a move may or may not have been made: the line can break during the commit.

    A fault that only the host can mend is also noted, for the log and the health check.
    """
    if fault := fault_behind(cause):
        # A PostgreSQL that is read-only during a failover recovers by itself.
        if fault is not Fault.READ_ONLY or connection.vendor == "sqlite":
            database_faults.notice(fault)
        return Refusal(StorageCode[f"DATABASE_{fault.name}"])
    if isinstance(cause, OSError) and cause.errno in _NO_ROOM:
        return Refusal(StorageCode.DISK_FULL)
    if not isinstance(cause, OperationalError | InterfaceError):
        # Django wraps a failure to save a session, or to read one.
        wrapped = cause.__cause__ or cause.__context__
        return storage_error_behind(wrapped) if isinstance(wrapped, OperationalError) else None
    original = cause.__cause__
    code = _in_sqlite(original) if isinstance(original, sqlite3.Error) else _in_postgres(original)
    return code and Refusal(code)


def fault_behind(error: BaseException) -> Fault | None:
    if isinstance(error, MissingDatabase):
        return Fault.MISSING
    if not isinstance(error, DatabaseError):
        wrapped = error.__cause__ or error.__context__
        return fault_behind(wrapped) if isinstance(wrapped, DatabaseError) else None
    if isinstance(error.__cause__, sqlite3.Error):
        return fault_in_sqlite(error.__cause__)
    state = getattr(error.__cause__, "sqlstate", None)
    return Fault.DAMAGED if state in _POSTGRES_DAMAGED else Fault.READ_ONLY if state == _POSTGRES_READ_ONLY else None


def fault_in_sqlite(error: sqlite3.Error) -> Fault | None:
    kind = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if kind in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return Fault.DAMAGED
    return Fault.READ_ONLY if kind == sqlite3.SQLITE_READONLY else None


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
