"""`ndt serve` and `ndt dev`."""

import os
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack, suppress
from pathlib import Path

import click
import uvicorn
from django.conf import settings
from django.db import DatabaseError, connections
from uvicorn.config import STARTUP_FAILURE
from uvicorn.supervisors import Multiprocess

from games.core import backup_folder
from ndt_server import checkup, spa_build
from ndt_server.cli import last_address, sharing
from ndt_server.cli.addresses import Listening, checked_url, listen
from ndt_server.cli.last_address import Addresses
from ndt_server.cli.links import print_owner_link, print_sign_in_links
from ndt_server.cli.startup import collecting_later, data_dir_option, explaining_failures, open_data_dir
from ndt_server.tunnels.supervisor import Supervisor, installed

_APPLICATION = "ndt_server.asgi:application"
# Twice the API's limit, so that a message which is a little too long gets a coded error and keeps its socket.
_LARGEST_SOCKET_MESSAGE = 2 << 20
_HOW_TO_SIGN_IN = "`ndt owner-link --sign-in` prints a link that signs the owner in."


@click.command()
@click.option(
    "--host",
    default="127.0.0.1",
    show_default=True,
    help="The address to listen on. 0.0.0.0 lets your network in.",
)
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 picks a free one.")
@sharing.share_option
@click.option(
    "--public-url",
    envvar="NDT_PUBLIC_URL",
    callback=checked_url,
    help="The address of your own proxy or tunnel in front.",
)
@click.option(
    "--workers",
    type=click.IntRange(1, 256),
    envvar="NDT_WORKERS",
    default=1,
    show_default=True,
    help="How many processes serve. More than one needs DATABASE_URL and REDIS_URL.",
)
@click.option(
    "--owner-link/--no-owner-link",
    envvar="NDT_OWNER_LINK",
    default=True,
    help="Whether to print the owner's link while there is no owner, or when the address has changed. "
    "Turn it off where the output is kept as a log.",
)
@click.option(
    "--backups/--no-backups",
    envvar="NDT_BACKUPS",
    default=True,
    help="Whether a server on SQLite keeps rolling backups in its data folder.",
)
@data_dir_option
def serve(
    host: str,
    port: int,
    share: str | None,
    public_url: str | None,
    workers: int,
    owner_link: bool,
    backups: bool,
    data_dir: Path | None,
) -> None:
    """Run the table."""
    if workers > 1 and (missing := [name for name in ("DATABASE_URL", "REDIS_URL") if not os.environ.get(name)]):
        raise click.ClickException(
            f"Several workers need PostgreSQL and Redis, or a table's players would be split between them. "
            f"Set {' and '.join(missing)}, or leave out --workers."
        )
    if share and public_url:
        raise click.UsageError("--share gets an address of its own. Leave out --public-url and NDT_PUBLIC_URL.")
    with sharing.explaining_tunnel_errors():
        tunnel_programs = installed(share) if share else None
    _allow_many_sockets()
    server_socket, listening = listen(host, port)
    sockets = [server_socket]
    tunnel = (
        Supervisor(tunnel_programs, sharing.port_for_tunnel(listening, sockets), click.echo)
        if tunnel_programs
        else None
    )
    _build_spa()
    os.environ["NDT_PUBLIC_URL"] = public_url or ""
    os.environ["NDT_TUNNEL"] = str(bool(share))
    os.environ["NDT_BACKUPS"] = str(backups)
    os.environ["NDT_NETWORK_URL"] = listening.network_url or ""
    if str(listening.ip) not in ("127.0.0.1", "::1"):
        os.environ.setdefault("NDT_ALLOWED_HOSTS", "*")
    folder = open_data_dir(data_dir, create=True, serving=True)
    config = server_config(workers)
    if workers == 1:
        with collecting_later():
            config.load()
    with ExitStack() as stack:
        if tunnel:
            _share(stack.enter_context(tunnel), listening, folder, owner_link)
        else:
            own_url = public_url or listening.own_url
            addresses = Addresses(own_url, public_url or listening.network_url or own_url)
            _welcome(addresses, folder, advice(listening, public_url), owner_link)
        connections.close_all()
        if workers == 1:
            _run_until_stopped(uvicorn.Server(config), sockets)
        else:
            _supervise(Multiprocess(config, sockets))


def _share(tunnel: Supervisor, listening: Listening, folder: Path, owner_link: bool) -> None:
    with sharing.explaining_tunnel_errors():
        url = tunnel.open()
    with explaining_failures(f"Cannot use the data folder {folder}"):
        sharing.publish(folder, tunnel.provider, url)
    notes = _plain_http_warning(listening, None) + sharing.description(tunnel.provider, url)
    _welcome(Addresses(listening.own_url, url), folder, notes, owner_link)

    def reopened(new_url: str) -> None:
        nonlocal url
        if new_url == url:
            click.echo(f"The tunnel is back, at the same address: {url}")
            return
        sharing.publish(folder, tunnel.provider, new_url)
        url = new_url
        click.echo("\n".join(sharing.description(tunnel.provider, url)))
        try:
            _let_owner_in(Addresses(listening.own_url, url), folder, owner_link)
        except click.ClickException as error:
            # Not worth closing the tunnel for, which would change the address again.
            error.show()
        finally:
            connections.close_all()

    tunnel.keep_open(reopened)


def server_config(workers: int) -> uvicorn.Config:
    return uvicorn.Config(
        _APPLICATION,
        log_config=None,
        access_log=False,
        server_header=False,
        ws="ndt_server.websockets:Protocol",
        ws_max_size=_LARGEST_SOCKET_MESSAGE,
        timeout_graceful_shutdown=5,
        # Longer than Caddy's two minutes, or it may send an upload on a connection that is closing, and answer 502.
        timeout_keep_alive=130,
        workers=workers,
        # A busy worker is not a hung one.
        timeout_worker_healthcheck=20,
    )


def _allow_many_sockets() -> None:
    """A process starts with room for 1,024 open files, or 256 on macOS, and may ask for more."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (65_536, 10_240, 4096):
            if 0 <= soft < wanted:
                with suppress(ValueError, OSError):
                    return resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    return None


def _run_until_stopped(server: uvicorn.Server, sockets: list[socket.socket]) -> None:
    # Having stopped, uvicorn raises the signal again, which would make a clean stop look like a crash.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, server.handle_exit)
    server.run(sockets=sockets)


def _supervise(workers: Multiprocess) -> None:
    workers.run()
    if any(worker.exitcode == STARTUP_FAILURE for worker in workers.processes):
        raise click.ClickException("A worker could not start.")


def _build_spa() -> None:
    try:
        spa_build.ensure_built()
    except spa_build.BuildError as error:
        raise click.ClickException(str(error)) from error


def advice(listening: Listening, public_url: str | None) -> list[str]:
    """How friends get in, and what to beware of."""
    lines = []
    if public_url is not None:
        lines.append(f"It expects a proxy or tunnel to pass that address on to {listening.own_url}")
    elif listening.ip.is_loopback:
        lines.append("Only this computer can reach it. To let in friends on your network, add --host 0.0.0.0")
    elif network_url := listening.network_url:
        lines.append(f"Friends on your network can reach it at {network_url}")
    else:
        lines.append("It cannot tell its address on your network, as in a container. Give that as --public-url")
    if public_url is None:
        lines.append("For friends who are far away, add --share")
    return lines + _plain_http_warning(listening, public_url)


def _plain_http_warning(listening: Listening, public_url: str | None) -> list[str]:
    if not listening.ip.is_loopback or (public_url or "").startswith("http:"):
        return ["Warning: plain HTTP can be read by others on the network. Use HTTPS beyond one that you trust."]
    return []


def _welcome(addresses: Addresses, folder: Path, notes: list[str], owner_link: bool) -> None:
    with explaining_failures("Cannot look over the stored data"):
        warnings = checkup.warnings()
    click.echo(f"NDT is running at {click.style(addresses.for_host, bold=True)}\nIts data is in {folder}")
    if settings.NDT_BACKUPS:
        click.echo(f"It backs itself up to {backup_folder.folder()}, in at most {settings.NDT_BACKUPS_MB:,} MB")
    for note in notes:
        click.echo(note)
    for warning in warnings:
        click.secho(f"\n{warning}", bold=True, err=True)
    _let_owner_in(addresses, folder, owner_link)


def _let_owner_in(addresses: Addresses, folder: Path, owner_link: bool) -> None:
    """Prints a link if there is no owner yet, or if the address has changed."""
    from games.models import User

    earlier = last_address.note(folder, addresses)
    if earlier:
        click.secho(f"\nThe address has changed. It was {earlier}", bold=True)
        click.echo(
            "A browser that signed in there is not signed in at the new address. Send your players the invite again:\n"
            'they press "I have played here before" to get their seats back.'
        )
    with explaining_failures("Cannot make the owner's link"):
        has_owner = User.objects.filter(is_superuser=True, is_active=True).exists()
        if not has_owner and owner_link:
            print_owner_link(addresses)
        elif not has_owner:
            click.echo("It has no owner yet. `ndt owner-link` prints a link that makes one.")
        elif earlier and owner_link:
            # On a full disk the table can still be read, so the start goes on without a link.
            try:
                print_sign_in_links(addresses)
            except DatabaseError:
                click.echo(_HOW_TO_SIGN_IN)
        elif earlier:
            click.echo(_HOW_TO_SIGN_IN)


@click.command()
@click.option(
    "--port",
    type=click.IntRange(1, 65534),
    default=5173,
    show_default=True,
    help="The API takes the next one.",
)
@click.option("--data-dir", type=click.Path(file_okay=False, path_type=Path), default="ndt-data", show_default=True)
def dev(port: int, data_dir: Path) -> None:
    """Run from a checkout, reloading the web app and the server as their sources change."""
    url = f"http://127.0.0.1:{port}/"
    _build_spa()
    os.environ.update(NDT_DEBUG="1", NDT_BACKUPS="0", NDT_DEV_SERVER=str(port + 1))
    _welcome(Addresses(url, url), open_data_dir(data_dir, create=True), [], owner_link=True)
    watched = [f"--reload-dir={Path(__file__).parents[2] / name}" for name in ("games", "ndt_server")]
    command = [
        sys.executable,
        "-m",
        "uvicorn",
        _APPLICATION,
        f"--port={port + 1}",
        "--reload",
        "--no-access-log",
        *watched,
    ]
    with subprocess.Popen(command) as api:
        try:
            spa_build.npm("run", "dev", "--", "--host=127.0.0.1", f"--port={port}", "--strictPort")
        finally:
            api.terminate()
