"""`ndt backup` and `ndt restore`."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

import click
from django.conf import settings
from django.db import DatabaseError, connection
from django.utils import timezone

from games.core.database_faults import Fault
from ndt_server import claims
from ndt_server.cli.startup import backups_folder, bring_up_to_date, data_dir_option, explaining_failures, find_data_dir
from ndt_server.data_dir import SECRET_KEY_FILE
from ndt_server.sqlite import checks


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@data_dir_option
def backup(file: Path, data_dir: Path | None) -> None:
    """Save the whole server to FILE, pictures included. People can go on playing."""
    find_data_dir(data_dir)
    from ndt_server.backups.writing import write_backup

    with explaining_failures(f"Cannot write {file}"):
        summary = write_backup(file)
    click.echo(f"Wrote {file}: {summary}.\nIt holds every secret of every table, so keep it safe.")
    _warn_of_missing(summary.missing_pictures)


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--discard-current", is_flag=True, help="Do not first back up what the server holds now.")
@data_dir_option
def restore(file: Path, discard_current: bool, data_dir: Path | None) -> None:
    """Replace the whole server with the backup in FILE. Stop the server first."""
    folder = find_data_dir(data_dir, create=True)
    from ndt_server.backups.restoring import Backup

    with explaining_failures(f"Cannot restore {file}"):
        found = Backup(file)
        claims.claim_alone()
        if not discard_current:
            _keep_current()
        summary = found.restore()
        bring_up_to_date(back_up=False)
    click.echo(f"Restored {summary}, as of {found.manifest.made_at[:16].replace('T', ' ')} UTC.")
    _warn_of_missing(summary.missing_pictures)
    if os.environ.get("NDT_SECRET_KEY") and found.secret_key != settings.SECRET_KEY:
        click.echo(
            "Warning: NDT_SECRET_KEY is not the backup's key, so everyone would be signed out. "
            f"Set it to what is now in {folder / SECRET_KEY_FILE}.",
            err=True,
        )


def _warn_of_missing(count: int) -> None:
    if count:
        click.echo(f"Warning: {count:,} of the pictures had no file that could be read, and will not show.", err=True)


def _keep_current() -> None:
    from ndt_server.backups.layout import BackupError
    from ndt_server.backups.writing import write_backup

    try:
        if connection.vendor == "sqlite" and not checks.is_missing() and checks.scan() is Fault.DAMAGED:
            _keep_damaged()
        elif "django_migrations" in connection.introspection.table_names():
            kept = backups_folder() / f"before-restore-{timezone.now():%Y%m%d-%H%M%S}.zip"
            write_backup(kept)
            click.echo(f"What the server held is now in {kept}")
    except (OSError, DatabaseError, BackupError) as error:
        raise click.ClickException(
            f"Cannot first back up what the server holds now: {error}\nTo restore without that, add --discard-current."
        ) from None


def _keep_damaged() -> None:
    """As it is, since SQLite's own tools may recover from it what is newer than the backup."""
    kept = backups_folder() / f"damaged-{timezone.now():%Y%m%d-%H%M%S}.sqlite3"
    for suffix in ("", "-wal"):
        with suppress(FileNotFoundError):
            shutil.copy(f"{checks.database_file()}{suffix}", f"{kept}{suffix}")
    click.echo(f"The damaged database is now in {kept}")
