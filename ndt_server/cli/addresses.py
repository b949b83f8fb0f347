"""Where the server listens, and the addresses by which people reach it."""

import ipaddress
import socket
from dataclasses import dataclass
from urllib.parse import urlsplit

import click
import ifaddr

# Bridges for containers and virtual machines have private addresses too, which no friend can reach.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet")


@dataclass(frozen=True)
class Listening:
    """A bound address."""

    ip: ipaddress.IPv4Address | ipaddress.IPv6Address
    port: int

    @property
    def own_url(self) -> str:
        return self._url(ipaddress.ip_address("127.0.0.1") if self.ip.is_unspecified else self.ip)

    @property
    def network_url(self) -> str | None:
        if self.ip.is_loopback:
            return None
        ip = _network_address() if self.ip.is_unspecified else self.ip
        return self._url(ip) if ip else None

    def _url(self, ip: ipaddress.IPv4Address | ipaddress.IPv6Address) -> str:
        return f"http://{ip if ip.version == 4 else f'[{ip}]'}:{self.port}/"


def listen(host: str, port: int) -> tuple[socket.socket, Listening]:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        server = socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=host == "::")
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise click.ClickException(f"Cannot listen on {host}, port {port}: {reason}. Try --host or --port.") from error
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # Closing a connection waits for its buffer to drain, which a client that has stopped reading never lets it.
        server.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 120_000)
    ip, bound_port = server.getsockname()[:2]
    return server, Listening(ipaddress.ip_address(ip), bound_port)


def checked_url(context: click.Context, parameter: click.Parameter, url: str | None) -> str | None:
    if not url:
        return None
    try:
        parts = urlsplit(url)
        # Reading the port is what checks it.
        sound = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        sound = False
    if not sound or parts.query or parts.fragment:
        raise click.BadParameter("give a whole address, such as https://table.example.org")
    return f"{url.rstrip('/')}/"


def _network_address() -> ipaddress.IPv4Address | None:
    found = [
        (
            adapter.nice_name.startswith(_VIRTUAL),
            not ip.ip.startswith("192.168."),
            ipaddress.IPv4Address(ip.ip),
        )
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    return next((ip for *_, ip in sorted(found) if not ip.is_loopback and not ip.is_link_local), None)
