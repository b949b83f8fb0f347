"""Where a webhook or a push may go. Users give these addresses, so they must not lead into the server's network."""

import re
import socket
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address

import httpx
from django.conf import settings

from games.core.refusals import ErrorCode, Refusal

Address = IPv4Address | IPv6Address

_NAT64 = IPv6Network("64:ff9b::/96")
_GLOBAL_UNICAST = IPv6Network("2000::/3")
_HOST = re.compile(r"([a-z0-9_-]{1,63}\.)*[a-z0-9_-]{1,63}\.?|[0-9a-f]*:[0-9a-f:.]+")


class AddressCode(ErrorCode):
    BAD_WEBHOOK_URL = "Give a whole web address that starts with https:// or http://, with no user name or password."
    PRIVATE_ADDRESS = "That address leads into a private network, which the server’s owner has not allowed."


def checked_url(text: str) -> httpx.URL:
    """All that can be judged with no look-up. A name is judged by its addresses, each time that it is used."""
    try:
        url = httpx.URL(text)
        host = url.raw_host.decode("ascii")
    except (httpx.InvalidURL, UnicodeError):
        raise Refusal(AddressCode.BAD_WEBHOOK_URL, "url") from None
    port_exists = url.port is None or 0 < url.port < 1 << 16
    if url.scheme not in ("http", "https") or url.userinfo or not port_exists or not _HOST.fullmatch(host):
        raise Refusal(AddressCode.BAD_WEBHOOK_URL, "url")
    if address := _spelled_out(host):
        ensure_allowed(address)
    return url


def _spelled_out(host: str) -> Address | None:
    if f".{host.rstrip('.')}".endswith(".localhost"):
        return ip_address("127.0.0.1")
    try:
        # inet_aton also reads the forms that disguise an address, such as 0x7f.1 and 2130706433.
        return ip_address(host if ":" in host else socket.inet_aton(host))
    except (OSError, ValueError):
        return None


def ensure_allowed(address: Address) -> None:
    if isinstance(address, IPv6Address):
        carried = IPv4Address(address.packed[-4:]) if address in _NAT64 else address.ipv4_mapped or address.sixtofour
        address = carried or address
    public = address.is_global and not address.is_multicast and (address.version == 4 or address in _GLOBAL_UNICAST)
    if not public and not any(address in network for network in settings.NDT_WEBHOOK_NETWORKS):
        raise Refusal(AddressCode.PRIVATE_ADDRESS, "url")
