"""What every `ndt` command does first."""

import os
from pathlib import Path

import click
import django
from django.core.management import call_command
from django.db import DatabaseError
from filelock import FileLock

from ndt_server.data_dir import data_dir

data_dir_option = click.option(
    "--data-dir",
    type=click.Path(file_okay=False, path_type=Path),
    envvar="NDT_DATA_DIR",
    help="The folder for the database, the secret key and uploads.  [default: your user's data folder]",
)


def set_up_django(folder: Path) -> Path:
    os.environ.update(NDT_DATA_DIR=str(folder), DJANGO_SETTINGS_MODULE="ndt_server.settings")
    django.setup()
    return folder


def open_data_dir(folder: Path | None, *, create: bool = False) -> Path:
    """Set Django up on that folder, and bring its database up to date."""
    folder = folder.expanduser().resolve() if folder else data_dir()
    if not create and not folder.is_dir():
        raise click.ClickException(f"There is no data folder at {folder}. Name the right one with --data-dir.")
    try:
        set_up_django(folder)
        with FileLock(folder / "migrate.lock"):
            call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
    except (OSError, DatabaseError) as error:
        raise click.ClickException(f"Cannot use the data folder {folder}: {error}") from error
    return folder
