"""What every `ndt` command does first."""

import gc
import hashlib
import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import Error, connection
from django.db.migrations.executor import MigrationExecutor

from games.core import database_faults
from games.core.storage_errors import StorageCode, fault_behind, storage_error_behind
from ndt_server import checkup, claims
from ndt_server.backups.layout import BackupError
from ndt_server.data_dir import data_dir
from ndt_server.sqlite import checks

logger = logging.getLogger(__name__)

data_dir_option = click.option(
    "--data-dir",
    type=click.Path(file_okay=False, path_type=Path),
    envvar="NDT_DATA_DIR",
    help="The folder for the database, the secret key and uploads.  [default: your user's data folder]",
)


def set_up_django(folder: Path) -> Path:
    os.environ.update(NDT_DATA_DIR=str(folder), DJANGO_SETTINGS_MODULE="ndt_server.settings")
    with explaining_failures(f"Cannot use the data folder {folder}"), collecting_later():
        django.setup()
    return folder


@contextmanager
def collecting_later() -> Iterator[None]:
    """What is imported lasts for good, so walking it for garbage, again and again and once more at exit, is waste."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def find_data_dir(folder: Path | None, *, create: bool = False) -> Path:
    """Set Django up on that folder, and leave its database as it is."""
    folder = folder.expanduser().resolve() if folder else data_dir()
    if not create and not folder.is_dir():
        raise click.ClickException(f"There is no data folder at {folder}. Name the right one with --data-dir.")
    set_up_django(folder)
    if connection.vendor == "sqlite":
        with explaining_failures(f"Cannot use the data folder {folder}"):
            checks.look_before_opening()
    return folder


def open_data_dir(folder: Path | None, *, create: bool = False, serving: bool = False) -> Path:
    """Set Django up on that folder, and bring its database up to date."""
    folder = find_data_dir(folder, create=create)
    elsewhere = " and the database at DATABASE_URL" if os.environ.get("DATABASE_URL") else ""
    with explaining_failures(f"Cannot use the data folder {folder}{elsewhere}"):
        if serving:
            claims.claim_for_serving()
            checkup.ensure_sound()
        bring_up_to_date()
    return folder


def bring_up_to_date(*, back_up: bool = True) -> None:
    with claims.taking_turns(claims.Lock.MIGRATING):
        executor = MigrationExecutor(connection)
        if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
            return
        applied = sorted(executor.loader.applied_migrations)
        if back_up and connection.vendor == "sqlite" and ("games", "0001_initial") in applied:
            from ndt_server.backups.writing import write_backup

            # Named for the state that it holds, so that a migration which fails at every start does not fill the disk.
            kept = backups_folder() / f"before-migration-{hashlib.sha256(repr(applied).encode()).hexdigest()[:8]}.zip"
            write_backup(kept, with_pictures=False)
            logger.info("Backed the database up before migrating it", extra={"file": str(kept)})
        call_command("migrate", verbosity=0, interactive=False, skip_checks=True)


def backups_folder() -> Path:
    folder: Path = settings.DATA_DIR / "backups"
    folder.mkdir(exist_ok=True)
    return folder


@contextmanager
def explaining_failures(what: str) -> Iterator[None]:
    """Ends the command with a sentence, and no traceback."""
    try:
        yield
    except (ImproperlyConfigured, claims.Refused, BackupError) as error:
        raise click.ClickException(str(error)) from None
    except (OSError, Error) as error:
        if fault := fault_behind(error):
            raise click.ClickException(database_faults.advice(fault)) from None
        trouble = storage_error_behind(error)
        reason = "the disk is full." if trouble and trouble.code is StorageCode.DISK_FULL else error
        raise click.ClickException(f"{what}: {reason}") from None
