"""The long run. It needs PostgreSQL and Redis installed, unless it is given --sqlite."""

import argparse
import os
import random
import tempfile
import time
from pathlib import Path

import django


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=50_000)
    parser.add_argument("--faults", type=int, default=200)
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    parser.add_argument("--sqlite", action="store_true", help="One server, and no services.")
    given = parser.parse_args()
    began = time.monotonic()

    def report(run):
        print(f"{time.monotonic() - began:.0f} s: {run.made.total()} moves, {run.faults.total()} faults", flush=True)

    with tempfile.TemporaryDirectory() as scratch:
        # For the schema alone, from which the players' subscription is made.
        os.environ.update(DJANGO_SETTINGS_MODULE="ndt_server.settings", NDT_DATA_DIR=f"{scratch}/unused")
        django.setup()
        from tests.faults.run import Run
        from tests.faults.site import Site

        print(f"Seed {given.seed}", flush=True)
        with Site(Path(scratch), shared=not given.sqlite) as site:
            try:
                run = Run(site, given.seed, report).play(given.moves, given.faults)
            except BaseException:
                print(*(server.output[-20_000:] for server in site.servers), sep="\n")
                raise
    for title, counts in {"Made": run.made, "Refused": run.refused, "Faults": run.faults, "Clients": run.tally}.items():
        print(f"{title}: {', '.join(f'{name} {count}' for name, count in counts.most_common())}")
    print(f"In {run.audits} audits no move was lost or applied twice, and every client equalled a fresh query.")


main()
