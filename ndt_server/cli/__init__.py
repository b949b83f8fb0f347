"""The `ndt` command. Its modules import Django's models only after `open_data_dir`."""

import click

from ndt_server.cli import backups, files, links, pictures, serve


@click.group(
    commands=[
        serve.serve,
        serve.dev,
        links.owner_link,
        links.campaigns,
        links.gm_link,
        files.import_file,
        files.export,
        backups.backup,
        backups.restore,
        pictures.unknown_pictures,
    ]
)
@click.version_option(package_name="ndt")
def main() -> None:
    """An online table for N-Dimensional Tourists and Beyond Destination."""
