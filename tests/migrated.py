"""Empty, migrated databases for tests to copy, since migrating takes most of a new server's start."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

import django
from filelock import FileLock

ROOT = Path(__file__).resolve().parent.parent


@cache
def _folder():
    """Named for the migrations, so that every test process shares it and none finds it stale."""
    sources = b"".join(path.read_bytes() for path in sorted(ROOT.glob("games/**/migrations/0*.py")))
    digest = hashlib.sha256(sources + django.__version__.encode() + bytes(Path.home())).hexdigest()[:16]
    folder = Path(tempfile.gettempdir()) / f"ndt_migrated_{digest}"
    folder.mkdir(exist_ok=True)
    return folder


def _migrate(data_dir, database_url=""):
    env = {name: value for name, value in os.environ.items() if not name.startswith(("NDT_", "DJANGO_", "REDIS_URL"))}
    env |= {"NDT_DATA_DIR": str(data_dir), "DATABASE_URL": database_url}
    subprocess.run([sys.executable, ROOT / "manage.py", "migrate", "--verbosity=0"], env=env, check=True)


def put_sqlite_in(data_dir):
    """Only the database, so that each server still makes a secret key of its own."""
    ready = _folder() / "ready"
    with FileLock(_folder() / "lock"):
        if not ready.exists():
            with tempfile.TemporaryDirectory() as scratch:
                _migrate(scratch)
                ignore = shutil.ignore_patterns("secret-key*", "media")
                shutil.copytree(scratch, _folder() / "unfinished", ignore=ignore, dirs_exist_ok=True)
            (_folder() / "unfinished").rename(ready)
    shutil.copytree(ready, data_dir)


def remake_on_postgresql(url, beside):
    """`beside` is the address of another database on the same server."""
    import psycopg

    template, name = _folder().name, urlsplit(url).path[1:]
    with FileLock(_folder() / "lock"), psycopg.connect(beside, autocommit=True) as connection:
        if not connection.execute("SELECT FROM pg_database WHERE datname = %s", [template]).rowcount:
            connection.execute(f"ALTER DATABASE {name} RENAME TO unfinished_{name}")
            with tempfile.TemporaryDirectory() as scratch:
                _migrate(scratch, urlsplit(url)._replace(path=f"/unfinished_{name}").geturl())
            connection.execute(f"ALTER DATABASE unfinished_{name} RENAME TO {template}")
        connection.execute(f"DROP DATABASE IF EXISTS {name}")
        connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
