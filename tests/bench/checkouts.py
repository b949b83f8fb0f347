"""The code that is measured: this working tree, or the released commit. Each comes with its own web app's documents."""

import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

from graphql import parse, print_ast, separate_operations

from tests.bench.cache import cached
from tests.live import Server

ROOT = Path(__file__).parents[2]
RELEASED = "3e6e81e"
_PACKAGES = ("games", "ndt_server")


class Checkout:
    def __init__(self, root):
        self.root = root
        sources = "\n".join(path.read_text() for path in (root / "frontend" / "src").rglob("*.graphql"))
        self._operations = separate_operations(parse(sources, no_location=True))
        self._printed = {}

    def document(self, name):
        """One of the web app's operations, with its fragments."""
        if name not in self._printed:
            self._printed[name] = print_ast(self._operations[name])
        return self._printed[name]

    def server(self, folder, *flags, env=None):
        """It runs a copy of the Python packages, so the web app is not built, and edits during a run do no harm."""
        for package in _PACKAGES:
            shutil.copytree(self.root / package, folder / package, ignore=shutil.ignore_patterns("spa"))
        # `python -m` looks first in the server's folder.
        return Server(folder, *flags, env=env, first_start=True)


@cache
def working_tree():
    return Checkout(ROOT)


@cache
def released(commit_or_path=RELEASED):
    if Path(commit_or_path).is_dir():
        return Checkout(Path(commit_or_path))
    commit = subprocess.check_output(["git", "rev-parse", commit_or_path], cwd=ROOT, text=True).strip()

    def unpack(folder):
        archive = subprocess.check_output(["git", "archive", commit, *_PACKAGES, "frontend/src"], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
        subprocess.run([sys.executable, "-m", "compileall", "-q", *_PACKAGES], cwd=folder, check=True)

    return Checkout(cached("released", commit, unpack))
