"""`ndt backup` and `ndt restore`."""

import os
from pathlib import Path

import click
from django.conf import settings
from django.db import DatabaseError, connection
from django.utils import timezone

from ndt_server import claims
from ndt_server.cli.startup import backups_folder, bring_up_to_date, data_dir_option, explaining_failures, find_data_dir
from ndt_server.data_dir import SECRET_KEY_FILE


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
    if os.environ.get("NDT_SECRET_KEY") and found.secret_key != settings.SECRET_KEY:
        click.echo(
            "Warning: NDT_SECRET_KEY is not the backup's key, so everyone would be signed out. "
            f"Set it to what is now in {folder / SECRET_KEY_FILE}.",
            err=True,
        )


def _keep_current() -> None:
    from ndt_server.backups.layout import BackupError
    from ndt_server.backups.writing import write_backup

    try:
        if "django_migrations" in connection.introspection.table_names():
            kept = backups_folder() / f"before-restore-{timezone.now():%Y%m%d-%H%M%S}.zip"
            write_backup(kept)
            click.echo(f"What the server held is now in {kept}")
    except (OSError, DatabaseError, BackupError) as error:
        raise click.ClickException(
            f"Cannot first back up what the server holds now: {error}\nTo restore without that, add --discard-current."
        ) from None
