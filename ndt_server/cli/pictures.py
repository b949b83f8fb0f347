"""`ndt unknown-pictures`."""

from datetime import timedelta
from pathlib import Path

import click
from django.core.files.storage import default_storage
from django.utils import timezone

from ndt_server.cli.startup import data_dir_option, explaining_failures, open_data_dir

# A running server stores a picture's files before it commits the row.
_MAY_BE_UPLOADING = timedelta(minutes=10)


@click.command()
@click.option("--delete", is_flag=True, help="Delete them, after asking.")
@click.option("--yes", is_flag=True, help="Do not ask.")
@data_dir_option
def unknown_pictures(delete: bool, yes: bool, data_dir: Path | None) -> None:
    """List the stored pictures that this database does not know. NDT never deletes them by itself."""
    open_data_dir(data_dir)
    from games.features.pictures.commands import unknown_files

    with explaining_failures("Cannot use the storage for pictures"):
        paths = [path for files in unknown_files().values() for path in files]
        click.echo("\n".join(paths) or "The database knows every stored picture.")
        if not (delete and paths):
            return
        limit = timezone.now() - _MAY_BE_UPLOADING
        settled = [path for path in paths if default_storage.get_modified_time(path) < limit]
        if not yes:
            click.confirm("Another database, or a backup without pictures, may need these. Delete them?", abort=True)
        for path in settled:
            default_storage.delete(path)
    click.echo(
        f"Deleted {len(settled)} of {len(paths)} files. Any from the last ten minutes may be an upload, and stay."
    )
