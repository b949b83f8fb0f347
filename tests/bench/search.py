"""The CPU of a search that finds nothing, beside the released commit: `python -m tests.bench.search`."""

import json
import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.bench import checkouts, report

ENTRIES = 50_000
RUNS = 3
MOST_RATIO = 0.1
# Each case's name, with its language and its words.
CASES = {
    "An unknown word": ("en", "zyzzyva"),
    "Ordinary words": ("en", "silver key"),
    "In French, with accents in every phrase": ("fr", "clé dorée"),
}


def _in(checkout, data_dir, *arguments):
    """Runs the worker in a new process, on that checkout's code."""
    env = {**os.environ, "NDT_DATA_DIR": data_dir, "PYTHONPATH": str(checkout.root)}
    worker = Path(__file__).with_name("search_worker.py")
    return subprocess.check_output([sys.executable, "-P", worker, *map(str, arguments)], env=env, text=True)


def main():
    report.heading("Search", "Released", "Now", "Requests", f"Ratio, at most {MOST_RATIO}")
    old, new = checkouts.released(), checkouts.working_tree()
    for case, (language, words) in CASES.items():
        with TemporaryDirectory() as data_dir:
            _in(old, data_dir, "fill", language, ENTRIES)
            # The released commit goes first, since the working tree then migrates its database.
            before, after = (
                [json.loads(_in(checkout, data_dir, "search", language, words)) for _ in range(RUNS)]
                for checkout in (old, new)
            )
        was, now = (median(run["seconds"] for run in runs) for runs in (before, after))
        requests = f"{before[0]['requests']} → {after[0]['requests']}"
        report.row(case, f"{was:.2f} s", f"{now:.2f} s", requests, report.verdict(now / was, MOST_RATIO))


if __name__ == "__main__":
    main()
