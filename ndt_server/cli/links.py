"""One-time links from the server's shell."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from ndt_server.cli.startup import data_dir_option, open_data_dir
from ndt_server.data_dir import ADDRESS_FILE

if TYPE_CHECKING:
    from games.models import Seat


def link_to(secret: str, folder: Path) -> str:
    noted = folder / ADDRESS_FILE
    return f"{noted.read_text(encoding='utf-8') if noted.exists() else 'http://127.0.0.1:8000/'}#/link/{secret}"


def gm_of(campaign_id: str) -> "Seat":
    from games.models import Role, Seat

    gm = Seat.objects.filter(campaign_id=campaign_id, role=Role.GM, left_at=None).first()
    if gm is None:
        raise click.ClickException(f"There is no campaign {campaign_id}. `ndt campaigns` lists them.")
    return gm


def print_owner_link(folder: Path) -> None:
    from games.features.joining.commands.links import make_link
    from games.models import LinkPurpose

    link = link_to(make_link(LinkPurpose.OWNER), folder)
    click.echo(f"\nOpen this link to own the server and create campaigns. It works once, for an hour.\n\n  {link}\n")


@click.command()
@data_dir_option
def owner_link(data_dir: Path | None) -> None:
    """Print a link that makes its opener an owner of the server."""
    print_owner_link(open_data_dir(data_dir))


@click.command()
@data_dir_option
def campaigns(data_dir: Path | None) -> None:
    """List the campaigns: id, game, name and GM."""
    open_data_dir(data_dir)
    from games.models import Role, Seat

    for gm in Seat.objects.filter(role=Role.GM, left_at=None).select_related("campaign"):
        click.echo(f"{gm.campaign.id}\t{gm.campaign.ruleset}\t{gm.campaign.name}\t{gm.name}")


@click.command()
@click.argument("campaign_id")
@data_dir_option
def gm_link(campaign_id: str, data_dir: Path | None) -> None:
    """Print a link that gives a campaign's GM their seat back."""
    folder = open_data_dir(data_dir)
    from games.features.joining.commands.links import make_link
    from games.models import LinkPurpose

    gm = gm_of(campaign_id)
    link = link_to(make_link(LinkPurpose.SEAT, seat=gm), folder)
    click.echo(f"Send this link to {gm.name}. It works once, for 12 hours.\n\n  {link}\n")
