"""Starts the real `ndt serve` on a copy of a seeded database."""

import json
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.bench import furnishing
from tests.bench.baselines import Running
from tests.bench.cache import cached
from tests.bench.checkouts import ROOT, released, working_tree
from tests.bench.furnishing import GAMES, LARGE, USUAL, furnish
from tests.bench.product import NdtTable
from tests.live import Server

_SEEDING = Path(__file__).with_name("seeding.py")
_TABLES = "tables.json"
_ON_SQLITE = {"DATABASE_URL": ""}


def _seed(server, sizes, entries):
    seeding = [sys.executable, "-m", "tests.bench.seeding", *map(str, [entries, *sizes])]
    output = subprocess.check_output(seeding, cwd=ROOT, env={**server.env, "NDT_DATA_DIR": str(server.data_dir)})
    return output.splitlines()[-1]


def seeded(sizes, entries=1000):
    """A database with a plain Tourists table for each number of viewers in `sizes`."""

    def make(folder):
        (folder / _TABLES).write_bytes(_seed(Server(folder, env=_ON_SQLITE), sizes, entries))

    return cached("seeded", [_SEEDING.read_text(), list(sizes), entries], make)


def furnished(by=None):
    """A database with both games at both sizes. The older code writes it, so that both sides can open it."""
    by = by or released()

    def make(folder):
        with tempfile.TemporaryDirectory() as scratch:
            with by.server(Path(scratch), env=_ON_SQLITE) as server:
                tables = [
                    {"scale": scale, **furnish(server, ruleset, scale)} for ruleset in GAMES for scale in (USUAL, LARGE)
                ]
            shutil.copytree(server.data_dir, folder / "data")
        (folder / _TABLES).write_text(json.dumps(tables))

    return cached("furnished", [Path(furnishing.__file__).read_text(), by.root], make)


@contextmanager
def serving(scratch, checkout, database, *flags):
    """Yields the process's id, and the database's tables with nobody at them."""
    server = checkout.server(Path(tempfile.mkdtemp(dir=scratch)), *flags, env=_ON_SQLITE)
    shutil.copytree(database / "data", server.data_dir)
    with server:
        tables = json.loads((database / _TABLES).read_text())
        yield server.process.pid, [NdtTable(server.url, checkout, table) for table in tables]


@contextmanager
def ndt(scratch, sizes, entries=1000, options=(), **services):
    """A server with one table for each of `sizes`, which `table()` hands out in turn."""
    if not services:
        with serving(scratch, working_tree(), seeded(sizes, entries), *options) as (pid, tables):
            yield Running(pid, iter(tables).__next__)
        return
    server = working_tree().server(Path(tempfile.mkdtemp(dir=scratch)), *options, env=services)
    tables = iter(json.loads(_seed(server, sizes, entries)))
    with server:
        yield Running(server.process.pid, lambda: NdtTable(server.url, working_tree(), next(tables)))
