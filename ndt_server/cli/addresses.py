"""Where the server listens, and the addresses by which people reach it."""

import ipaddress
import socket
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

import click
import ifaddr

from ndt_server.host_names import ascii_url

# Bridges for containers and virtual machines have private addresses too, which no friend can reach.
_VIRTUAL = ("docker", "br-", "bridge", "veth", "virbr", "vmnet", "vboxnet", "virtualbox", "vmware", "hyper-v")
# Reserved for documentation, so only the default route leads to it.
_BEYOND_ANY_NETWORK = ("203.0.113.1", 9)
_CONTAINER_MARKS = (Path("/.dockerenv"), Path("/run/.containerenv"))
# Docker's and Podman's own. A container on its host's network has the host's address instead.
_CONTAINER_NETWORKS = [ipaddress.IPv4Network(text) for text in ("172.16.0.0/12", "10.88.0.0/15", "10.0.2.0/24")]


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
        parts = urlsplit(url := ascii_url(url))
        # Reading the port is what checks it.
        sound = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        sound = False
    if not sound or parts.query or parts.fragment:
        raise click.BadParameter("give a whole address, such as https://table.example.org")
    return f"{url.rstrip('/')}/"


def _network_address() -> ipaddress.IPv4Address | None:
    """None if there is no network, or in a container, which cannot know the address of the computer around it."""
    ip = _default_route_source() or _likeliest_adapter()
    if ip and any(ip in network for network in _CONTAINER_NETWORKS) and any(map(Path.exists, _CONTAINER_MARKS)):
        return None
    return ip


def _default_route_source() -> ipaddress.IPv4Address | None:
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            # Connecting a UDP socket only looks the route up. Nothing is sent.
            probe.connect(_BEYOND_ANY_NETWORK)
            ip = ipaddress.IPv4Address(probe.getsockname()[0])
    except OSError:
        return None
    return None if ip.is_loopback or ip.is_unspecified else ip


def _likeliest_adapter() -> ipaddress.IPv4Address | None:
    """For a network with no router, and so no default route."""
    found = [
        ipaddress.IPv4Address(ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not adapter.nice_name.lower().startswith(_VIRTUAL)
    ]
    usable = (ip for ip in found if not ip.is_loopback and not ip.is_link_local)
    return min(usable, key=lambda ip: (not str(ip).startswith("192.168."), ip), default=None)
