"""`ndt serve --share`: opens the tunnel, tells the workers its address, and tells the host."""

import io
import json
import os
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict
from pathlib import Path

import click
import segno

from games.core.public_address import Tunnel
from ndt_server.cli.addresses import Listening, listen
from ndt_server.data_dir import TUNNEL_FILE
from ndt_server.disk import replacing
from ndt_server.tunnels.process import TunnelError
from ndt_server.tunnels.providers import PROVIDERS, Provider
from ndt_server.tunnels.supervisor import AUTOMATIC

share_option = click.option(
    "--share",
    type=click.Choice([AUTOMATIC, *PROVIDERS], case_sensitive=False),
    is_flag=False,
    flag_value=AUTOMATIC,
    envvar="NDT_SHARE",
    help="Give friends anywhere an HTTPS address, through Tailscale Funnel or else cloudflared, or the tunnel named.",
)


@contextmanager
def explaining_tunnel_errors() -> Iterator[None]:
    try:
        yield
    except TunnelError as error:
        raise click.ClickException(str(error)) from None


def port_for_tunnel(listening: Listening, sockets: list[socket.socket]) -> int:
    """A tunnel connects to 127.0.0.1. If the server listens elsewhere, a socket there is added to `sockets`."""
    # uvicorn takes a visitor's address from X-Forwarded-For only when the request comes from one of these.
    os.environ["FORWARDED_ALLOW_IPS"] = _with_loopback(os.environ.get("FORWARDED_ALLOW_IPS", ""))
    if str(listening.ip) in ("127.0.0.1", "0.0.0.0"):
        return listening.port
    added, on_loopback = listen("127.0.0.1", 0)
    sockets.append(added)
    return on_loopback.port


def _with_loopback(trusted: str) -> str:
    return trusted if trusted == "*" else ",".join(filter(None, (trusted, "127.0.0.1")))


def publish(folder: Path, provider: Provider, url: str) -> None:
    with replacing(folder / TUNNEL_FILE) as file:
        file.write(json.dumps(asdict(Tunnel(url, provider.lasts, provider.upload_limit_mb))).encode())


def description(provider: Provider, url: str) -> list[str]:
    if provider.lasts:
        lasting = "This address will last: it is the same at every start."
    else:
        lasting = (
            "This address will not last: it changes at every start, and whenever the tunnel restarts.\n"
            "For one that stays the same, use Tailscale Funnel: see docs/hosting/sharing.md"
        )
    return [
        f"\nFriends anywhere can reach it through {provider.title}, at\n\n  {click.style(url, bold=True)}\n",
        _qr_code(url),
        lasting,
        *filter(None, [provider.limits]),
        "A new address can take a minute to work. To seat friends, send the link under Invite people at your table.",
        "On this computer, go on using the local address.",
    ]


def _qr_code(url: str) -> str:
    code, drawn = segno.make_qr(url), io.StringIO()
    code.terminal(drawn, compact=True, border=2)
    with suppress(UnicodeEncodeError):
        drawn.getvalue().encode(sys.stdout.encoding or "ascii")
        # The blocks stand for the light squares, so the colours are fixed for a terminal with a light background.
        lines = drawn.getvalue().splitlines()
        return "".join(f"  {click.style(line, fg='bright_white', bg='black')}\n" for line in lines)
    rows = code.matrix_iter(border=2)
    return "".join("".join(click.style("  ", bg="black" if dark else "white") for dark in row) + "\n" for row in rows)
