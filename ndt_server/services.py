"""The settings that DATABASE_URL, REDIS_URL and NDT_STORAGE stand for."""

import json
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

SQLITE_FILE = "ndt.sqlite3"


def database(url: str, data_dir: Path) -> dict[str, Any]:
    if not url:
        return {
            "ENGINE": "ndt_server.sqlite",
            "NAME": data_dir / SQLITE_FILE,
            "CONN_MAX_AGE": 600,
            "OPTIONS": {
                # IMMEDIATE puts writers in line at BEGIN. FULL keeps an acknowledged move through a power cut,
                # which on macOS also takes fullfsync.
                "transaction_mode": "IMMEDIATE",
                "timeout": 30,
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON",
            },
        }
    _check("DATABASE_URL", url, ("postgres", "postgresql"), "postgres://USER:PASSWORD@HOST/DATABASE")
    given = environ.Env.db_url_config(url)
    # A database whose machine has vanished is given up within half a minute, and not the system's two hours.
    patience = {"connect_timeout": 5, "keepalives_idle": 10, "keepalives_interval": 5, "tcp_user_timeout": 20_000}
    return {
        **given,
        "ENGINE": "ndt_server.postgresql",
        "CONN_MAX_AGE": 600,
        "CONN_HEALTH_CHECKS": True,
        "OPTIONS": {"application_name": "ndt", **patience, **given.get("OPTIONS", {})},
    }


def channel_layer(url: str) -> dict[str, Any]:
    if not url:
        return {"BACKEND": "channels.layers.InMemoryChannelLayer", "CONFIG": {"capacity": 10_000}}
    _check("REDIS_URL", url, ("redis", "rediss", "unix"), "redis://HOST:6379/0")
    host = {"address": url, "socket_connect_timeout": 1, "socket_keepalive": True, "health_check_interval": 10}
    return {"BACKEND": "ndt_server.redis_layer.RedisLayer", "CONFIG": {"hosts": [host], "prefix": "ndt"}}


def storage(backend: str, options: str) -> dict[str, Any]:
    try:
        given = json.loads(options or "{}")
    except ValueError:
        given = None
    if not isinstance(given, dict):
        raise ImproperlyConfigured('NDT_STORAGE_OPTIONS must be a JSON object, such as {"bucket_name": "ndt"}.')
    return {"BACKEND": backend or "ndt_server.storage.DurableFiles", "OPTIONS": given}


def _check(name: str, url: str, schemes: tuple[str, ...], example: str) -> None:
    """The message leaves the address out, as it may hold a password."""
    try:
        parts = urlsplit(url)
        sound = parts.scheme in schemes and parts.port != 0
    except ValueError:
        sound = False
    if not sound:
        raise ImproperlyConfigured(f"{name} must look like {example}, with any special characters percent-encoded.")
