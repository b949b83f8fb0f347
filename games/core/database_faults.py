"""Faults of the database that only the host can mend, and what the host is told to do about them."""

import logging
from enum import StrEnum
from pathlib import Path

from django.conf import settings
from django.db import connection

from games.core.backup_folder import restore_command, rolling_backups

logger = logging.getLogger(__name__)


class Fault(StrEnum):
    DAMAGED = "damaged"
    READ_ONLY = "read-only"
    MISSING = "missing"


noticed: Fault | None = None
"""What this process has met. It stays until a restart, which each remedy needs."""


def notice(fault: Fault) -> None:
    """Logs the advice once, and makes the health check fail."""
    global noticed
    if noticed is not fault:
        noticed = fault
        logger.critical(advice(fault))


def advice(fault: Fault, *, with_paths: bool = True) -> str:
    """Without paths, it is fit for a stranger to read."""
    if connection.vendor != "sqlite":
        if fault is Fault.READ_ONLY:
            return "The database is read-only. Point DATABASE_URL at the primary server, as a user who may write."
        return f"The database is {fault}. Stop every server, and run `ndt restore --discard-current` with a backup."
    path = Path(connection.settings_dict["NAME"])
    name = path if with_paths else path.name
    if fault is Fault.READ_ONLY:
        return (
            f"The database {name} is read-only, so nothing can be saved. Let the user who runs NDT write to it, to "
            f"any {path.name}-wal and {path.name}-shm beside it, and to their folder. Then start the server again."
        )
    first = "Stop the server. Put the file back, if it was moved." if fault is Fault.MISSING else "Stop the server."
    return f"The database {name} is {fault}. {first} {how_to_restore(with_paths=with_paths)}"


def how_to_restore(*, with_paths: bool = True) -> str:
    backups = rolling_backups()
    if not backups:
        return "There is no rolling backup. If you have a backup of your own, run `ndt restore` with it."
    newest = backups[0]
    command = restore_command(newest) if with_paths else f"ndt restore {newest.path.relative_to(settings.DATA_DIR)}"
    return f"To go back to the newest rolling backup, of {newest.made_at:%Y-%m-%d %H:%M} UTC, run: {command}"
