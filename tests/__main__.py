"""Runs the tests, installing what they need: `uv run python -m tests`."""

import argparse
import subprocess
import sys
from pathlib import Path

from ndt_server import spa_build

ROOT = Path(__file__).resolve().parent.parent


def passes(*arguments):
    command = [sys.executable, "-m", "pytest", "-q", "--numprocesses=auto", "--maxprocesses=4", *arguments]
    return subprocess.run(command, cwd=ROOT).returncode == 0


def web_app_passes():
    try:
        spa_build.npm("test")
    except spa_build.BuildError:
        return False
    return True


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slow", action="store_true", help="Run the tests that are marked slow, in place of the rest.")
    slow = parser.parse_args().slow
    chosen = ("-m", "slow" if slow else "not slow")
    spa_build.ensure_installed()
    spa_build.ensure_built()
    # The browser tests have a process of their own: Playwright's event loop would upset Django's.
    suites = {} if slow else {"web app": web_app_passes()}
    suites |= {"server": passes(*chosen), "browser": passes(*chosen, "tests/e2e")}
    if failed := [name for name, passed in suites.items() if not passed]:
        sys.exit(f"These tests failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
