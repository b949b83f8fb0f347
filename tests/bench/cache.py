"""Folders that are slow to make and are kept between runs: seeded databases, the released code and the peer."""

import hashlib
import sys
import tempfile
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

CACHE = user_cache_path("ndt-bench")


def cached(name, made_from, make):
    """The folder that `make` fills. It is made again when `made_from` changes."""
    folder = CACHE / f"{name}-{hashlib.sha256(repr(made_from).encode()).hexdigest()[:12]}"
    CACHE.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            print(f"Making {folder}…", file=sys.stderr, flush=True)
            with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
                (partial := Path(scratch) / name).mkdir()
                make(partial)
                partial.rename(folder)
    return folder
