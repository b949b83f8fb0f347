"""One-time links from the server's shell."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from ndt_server.cli import last_address
from ndt_server.cli.startup import data_dir_option, open_data_dir

if TYPE_CHECKING:
    from games.models import Seat

_MOST_OWNERS_LISTED = 5


def link_to(secret: str, folder: Path) -> str:
    """A link to send to someone else."""
    return f"{last_address.read(folder).for_friends}#/link/{secret}"


def _links_for_host(secret: str, addresses: last_address.Addresses) -> str:
    here = f"  {addresses.for_host}#/link/{secret}\n"
    if addresses.for_friends == addresses.for_host:
        return here
    return f"{here}\nOr, on another device:\n\n  {addresses.for_friends}#/link/{secret}\n"


def gm_of(campaign_id: str) -> "Seat":
    from games.models import Role, Seat

    gm = Seat.objects.filter(campaign_id=campaign_id, role=Role.GM, left_at=None).first()
    if gm is None:
        raise click.ClickException(f"There is no campaign {campaign_id}. `ndt campaigns` lists them.")
    return gm


def print_owner_link(addresses: last_address.Addresses) -> None:
    from games.features.joining.commands.links import make_link
    from games.models import LinkPurpose

    links = _links_for_host(make_link(LinkPurpose.OWNER), addresses)
    click.echo(f"\nOpen this link to own the server and create campaigns. It works once, for an hour.\n\n{links}")


def print_sign_in_links(addresses: last_address.Addresses) -> None:
    """A link for each owner. Unlike the link that makes an owner, it gives back their seats and characters."""
    from django.db.models import F

    from games.features.joining.commands.links import LIFETIMES, make_link
    from games.models import LinkPurpose, User

    owners = User.objects.filter(is_superuser=True, is_active=True).order_by(F("last_login").desc(nulls_last=True))
    if not owners.exists():
        raise click.ClickException("This server has no owner yet. `ndt owner-link` prints a link that makes one.")
    for owner in owners[:_MOST_OWNERS_LISTED]:
        secret = make_link(LinkPurpose.DEVICE, user=owner, lifetime=LIFETIMES[LinkPurpose.OWNER])
        click.echo(f"\nThis link signs in the owner, {owner}, with all their seats. It works once, for an hour.\n")
        click.echo(_links_for_host(secret, addresses))


@click.command()
@click.option("--sign-in", is_flag=True, help="Print a link that signs in the present owner instead.")
@data_dir_option
def owner_link(sign_in: bool, data_dir: Path | None) -> None:
    """Print a link that makes its opener an owner of the server."""
    (print_sign_in_links if sign_in else print_owner_link)(last_address.read(open_data_dir(data_dir)))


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
