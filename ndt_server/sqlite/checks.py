"""Looks at the SQLite file for damage, and for whether it can be written."""

import os
import sqlite3
import threading
import time
from contextlib import closing
from pathlib import Path

from django.db import connection

from games.core.database_faults import Fault
from games.core.storage_errors import fault_in_sqlite

_LARGEST_SCANNED_WHILE_SERVING = 64 << 20
# Scanning for the health check takes at most a hundredth of the time, however often it is asked.
_REST_PER_SECOND_OF_SCANNING = 100
_scanning = threading.Lock()
_next_scan = 0.0
was_missing = False
"""Whether this process found no database when it began."""


def database_file() -> Path:
    return Path(connection.settings_dict["NAME"]).resolve()


def is_missing() -> bool:
    """SQLite takes an empty file for a new database."""
    return not database_file().exists() or not database_file().stat().st_size


def scan(*, try_writing: bool = False) -> Fault | None:
    """Reads every page, on a connection of its own so that none comes from a cache."""
    try:
        with closing(sqlite3.connect(f"{database_file().as_uri()}?mode=rw", timeout=30, uri=True)) as database:
            # A report of damage may quote bytes that are not text.
            database.text_factory = bytes
            if database.execute("PRAGMA quick_check(1)").fetchone() != (b"ok",):
                return Fault.DAMAGED
            if try_writing:
                database.execute("BEGIN IMMEDIATE")
                database.execute("PRAGMA user_version = 0")
                database.rollback()
    except UnicodeDecodeError:
        return Fault.DAMAGED
    except sqlite3.Error as error:
        # Any other failure, such as a full disk, is reported by whatever meets it next.
        return fault_in_sqlite(error)
    return None


def fault_while_serving() -> Fault | None:
    """Cheap enough for every health check. A large file is scanned only at the start and before a backup."""
    global _next_scan
    if is_missing():
        return Fault.MISSING
    if not os.access(database_file(), os.W_OK):
        return Fault.READ_ONLY
    if database_file().stat().st_size > _LARGEST_SCANNED_WHILE_SERVING:
        return None
    with _scanning:
        if (began := time.monotonic()) < _next_scan:
            return None
        fault = scan()
        _next_scan = began + (time.monotonic() - began) * _REST_PER_SECOND_OF_SCANNING
    return fault


def look_before_opening() -> None:
    global was_missing
    was_missing, log = is_missing(), Path(f"{database_file()}-wal")
    # SQLite would delete a write-ahead log whose database is gone, though it has that database's latest moves.
    if was_missing and log.exists() and log.stat().st_size:
        log.rename(f"{log}.orphaned-{time.strftime('%Y%m%d-%H%M%S', time.gmtime())}")
