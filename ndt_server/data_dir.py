"""The data folder, which holds the database, the secret key and uploads."""

import os
import secrets
from pathlib import Path

from filelock import FileLock
from platformdirs import user_data_path

SECRET_KEY_FILE = "secret-key"
ADDRESS_FILE = "address"
"""Where `ndt serve` last ran, so that other commands can print whole links."""
TUNNEL_FILE = "tunnel.json"
"""The address of the tunnel that `ndt serve --share` has open."""


def data_dir() -> Path:
    return Path(os.environ.get("NDT_DATA_DIR") or user_data_path("ndt", appauthor=False)).expanduser().resolve()


def prepare(folder: Path) -> str:
    """Make the folder, readable by this user alone, and return its secret key."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    path = folder / SECRET_KEY_FILE
    with FileLock(folder / "secret-key.lock"):
        if not path.exists() or not path.stat().st_size:
            path.touch(mode=0o600)
            path.write_text(secrets.token_urlsafe(50))
        return path.read_text().strip()
