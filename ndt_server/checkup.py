"""What a server notices about its stored data, at the start and in the health check."""

import os
from functools import cache

from django.conf import settings
from django.db import connection

from games.core import database_faults
from games.core.backup_folder import rolling_backups
from games.core.database_faults import Fault
from ndt_server.claims import Refused
from ndt_server.data_dir import ADDRESS_FILE
from ndt_server.sqlite import checks
from ndt_server.sqlite.base import DatabaseWrapper


@cache
def ensure_sound() -> None:
    """Refuses to serve a database that is damaged or read-only. Writing to a damaged one can spread the damage."""
    if connection.vendor == "sqlite":
        fault = None if checks.is_missing() else checks.scan(try_writing=True)
    else:
        fault = _fault_in_postgresql()
    if fault:
        raise Refused(database_faults.advice(fault))


def watch() -> None:
    """From now on a missing file is a fault, and not a new database."""
    DatabaseWrapper.file_must_exist = connection.vendor == "sqlite" and not checks.is_missing()


def fault_while_serving() -> Fault | None:
    if connection.vendor != "sqlite":
        return database_faults.noticed or _fault_in_postgresql()
    if fault := database_faults.noticed or checks.fault_while_serving():
        database_faults.notice(fault)
    return fault


def _fault_in_postgresql() -> Fault | None:
    with connection.cursor() as cursor:
        cursor.execute("SHOW transaction_read_only")
        return Fault.READ_ONLY if cursor.fetchone() == ("on",) else None


def warnings() -> list[str]:
    """For the host, once the database is up to date."""
    return [warning for warning in (_lost_database(), _unknown_pictures()) if warning]


def _lost_database() -> str | None:
    from games.models import User

    if connection.vendor != "sqlite":
        return None
    if backups := rolling_backups():
        lost = backups[0].user_ids.isdisjoint(User.objects.values_list("pk", flat=True))
    else:
        lost = checks.was_missing and (settings.DATA_DIR / ADDRESS_FILE).exists()
    if not lost:
        return None
    return (
        f"Warning: the database that this folder had is missing, and {checks.database_file()} is a new one. "
        f"Stop the server. Put the old file back, if it was moved. {database_faults.how_to_restore()}"
    )


def _unknown_pictures() -> str | None:
    from games.features.pictures.commands import unknown_files

    count = len(unknown_files())
    if not count:
        return None
    place = "NDT_STORAGE" if os.environ.get("NDT_STORAGE") else settings.MEDIA_ROOT
    return (
        f"Warning: pictures are here, and their database is not. This database does not know {count:,} of the pictures "
        f"in {place}. They are kept. To get their campaigns back, stop the server, and then put that database back, "
        "correct DATABASE_URL, or run `ndt restore` with a backup. If they are not wanted, run "
        "`ndt unknown-pictures --delete`."
    )
