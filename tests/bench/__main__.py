"""What a move costs, beside two baselines in the same run: `uv run python -m tests.bench [MEASURE…]`."""

import asyncio
import resource
import tempfile
from pathlib import Path

import click

from ndt_server import spa_build
from tests.bench import crowd, measures

USUAL = {
    "latency": measures.latency,
    "throughput": measures.throughput,
    "history": measures.history,
    "crowd": crowd.on_one_process,
}
MEASURES = {**USUAL, "workers": crowd.on_workers, "soak": measures.soak}


@click.command()
@click.argument("names", type=click.Choice(list(MEASURES)), nargs=-1)
def main(names):
    """With no names, all but `workers`, which needs PostgreSQL and Redis installed, and `soak`, which is long."""
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 10_000), most_files))
    spa_build.ensure_built()
    with tempfile.TemporaryDirectory() as scratch:
        for name in names or USUAL:
            click.echo(f"\n## {name}\n")
            asyncio.run(MEASURES[name](Path(scratch)))


main()
