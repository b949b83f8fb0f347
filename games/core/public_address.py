"""The address at which other devices reach this server. A tunnel's can change while the server runs."""

import json
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from urllib.parse import urlsplit

from django.conf import settings

_TEMPORARY_DOMAIN = ".trycloudflare.com"


@dataclass(frozen=True)
class Tunnel:
    """What `ndt serve --share` writes to NDT_TUNNEL_FILE, for all of its workers to read."""

    url: str
    lasts: bool
    """Whether the address is the same at every start."""
    upload_limit_mb: int | None

    @property
    def hostname(self) -> str:
        return urlsplit(self.url).hostname or ""


def tunnel() -> Tunnel | None:
    if not (path := settings.NDT_TUNNEL_FILE):
        return None
    try:
        stat = path.stat()
        return _read(path, (stat.st_ino, stat.st_mtime_ns))
    except OSError:
        return None


@lru_cache(maxsize=1)
def _read(path: Path, revision: object) -> Tunnel:
    return Tunnel(**json.loads(path.read_bytes()))


def share_url() -> str:
    """It ends in a slash, or is empty if only this computer can reach the server."""
    current = tunnel()
    return current.url if current else str(settings.NDT_SHARE_URL)


def lasts() -> bool:
    """False if `share_url` is known to change at the next start."""
    current = tunnel()
    return current.lasts if current else not (urlsplit(share_url()).hostname or "").endswith(_TEMPORARY_DOMAIN)


def has_lapsed(hostname: str) -> bool:
    """Whether this was a temporary address, and the server now has another."""
    return hostname.endswith(_TEMPORARY_DOMAIN) and urlsplit(share_url()).hostname not in (None, hostname)
