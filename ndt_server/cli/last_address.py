"""Where `ndt serve` last ran, so that commands can print whole links, and a start can tell that it has moved."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from ndt_server.data_dir import ADDRESS_FILE
from ndt_server.disk import replacing
from ndt_server.host_names import ascii_url


@dataclass(frozen=True)
class Addresses:
    for_host: str = "http://127.0.0.1:8000/"
    for_friends: str = for_host


def _lines(folder: Path) -> list[str]:
    """The host's address and then the friends'. The first release noted only the host's."""
    with suppress(OSError, ValueError):
        return [ascii_url(url) for url in (folder / ADDRESS_FILE).read_text(encoding="utf-8").split()[:2]]
    return []


def read(folder: Path) -> Addresses:
    lines = _lines(folder)
    return Addresses(lines[0], lines[-1]) if lines else Addresses()


def note(folder: Path, now: Addresses) -> str | None:
    """Returns the earlier address if its host name differs. Cookies belong to a host name, whatever the port."""
    pairs = list(zip(_lines(folder), (now.for_host, now.for_friends), strict=False))
    # On a full disk the table can still be read.
    with suppress(OSError), replacing(folder / ADDRESS_FILE) as file:
        file.write(f"{now.for_host}\n{now.for_friends}".encode())
    return next((old for old, new in reversed(pairs) if urlsplit(old).hostname != urlsplit(new).hostname), None)
