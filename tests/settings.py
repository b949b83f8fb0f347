import os
import tempfile
from pathlib import Path

os.environ["NDT_DATA_DIR"] = str(Path(tempfile.gettempdir()) / f"ndt-tests-{os.getpid()}")
# Tests are many people at one address.
os.environ["NDT_RATE_SCALE"] = "1000"
# Test processes would hear each other there, and share their allowances.
os.environ.pop("REDIS_URL", None)

from ndt_server.settings import *  # noqa: F403
from ndt_server.settings import DATA_DIR, DATABASES

if not os.environ.get("DATABASE_URL"):
    # A file, and not memory, so that races run on real threads with real locks.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
    DATABASES["default"]["OPTIONS"]["init_command"] = "PRAGMA journal_mode=WAL; PRAGMA synchronous=OFF"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
