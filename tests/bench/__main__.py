"""The benchmarks: `uv run python -m tests.bench [COMMAND…]`. docs/hosting/speed.md describes their methods."""

import asyncio
import resource
import signal
import tempfile
import time
from pathlib import Path

import click

from tests.bench import baselines, checkouts, crowd, measures, memory, moves, profiling, servers
from tests.bench.furnishing import GAMES, LARGE, USUAL

_ACTION, _GAME = click.Choice(list(moves.ACTIONS)), click.Choice(list(GAMES), case_sensitive=False)
_pings = click.option("--pings/--no-pings", default=True, help="Ping each socket as often as the web app does.")


def _run(measure, *arguments, **options):
    click.echo(f"\n## {click.get_current_context().info_name}\n")
    began = time.monotonic()
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(measure(Path(scratch), *arguments, **options))
    click.echo(f"\nThat took {time.monotonic() - began:.0f} s.")


@click.group(chain=True, invoke_without_command=True, context_settings={"show_default": True})
@click.pass_context
def main(context):
    """With no command: moves, latency, throughput, history and crowd."""
    # Unwind on SIGTERM as on Ctrl-C, so that no server is left running.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 10_000), most_files))
    if context.invoked_subcommand is None:
        for command in (compare, latency, throughput, history, one_process):
            context.invoke(command)


@main.command()
def prepare():
    """Seed the databases and install the peer, so that later runs start at once."""
    servers.furnished()
    baselines.installed_peer()
    servers.seeded(measures.SIZES)
    servers.seeded([baselines.SEATS] * measures.BUSY_TABLES)
    servers.seeded([baselines.SEATS] * crowd.TABLES, entries=0)
    servers.seeded([memory.SEATS_IN_EACH] * memory.CAMPAIGNS, entries=0)
    for entries in measures.LOG_LENGTHS:
        servers.seeded([baselines.SEATS], entries)


@main.command("moves")
@click.option("--only", "-o", "names", type=_ACTION, multiple=True, help="Time only this. May be repeated.")
@click.option("--game", "-g", type=_GAME)
@click.option("--repeats", "-n", type=click.IntRange(1, 1000), default=20)
@click.option("--released", default=checkouts.RELEASED, help="The commit, or the folder, to compare with.")
@click.option("--alone", is_flag=True, help="Time only the working tree.")
def compare(names, game, repeats, released, alone):
    """The server's CPU for each kind of move, at two sizes, beside the released commit."""
    games = [game] if game else list(GAMES)
    _run(moves.compare, names or list(moves.ACTIONS), games, repeats, checkouts.released(released), alone=alone)


@main.command()
@click.option("--only", "-o", "name", type=_ACTION, required=True, help="What to repeat, with what leads up to it.")
@click.option("--game", "-g", type=_GAME, default="TOURISTS")
@click.option("--large", is_flag=True, help="At the table of ten times the size.")
@click.option("--seconds", type=click.IntRange(1, 600), default=8)
@click.option("--lines", type=click.IntRange(1), default=60)
@click.option("--output", type=click.Path(path_type=Path), help="Keep the stacks here, for a flame graph.")
def profile(name, game, large, seconds, lines, output):
    """Where the server's time goes in one kind of move."""
    _run(profiling.profile, name, game, LARGE if large else USUAL, seconds, lines, output)


@main.command()
def latency():
    """A draw at 6, 50 and 500 viewers, beside the floor and the peer."""
    _run(measures.latency)


@main.command()
@click.option("--seconds", type=click.IntRange(1, 60), default=5, help="The length of each of six turns.")
def throughput(seconds):
    """Moves a second at 50 tables, beside the floor."""
    _run(measures.throughput, seconds)


@main.command()
def history():
    """A draw and a join, with a short log and a long one."""
    _run(measures.history)


@main.command("crowd")
@_pings
def one_process(pings):
    """1,200 players on one process."""
    _run(crowd.on_one_process, pings)


@main.command()
@_pings
def workers(pings):
    """1,200 players on two workers. It needs PostgreSQL and Redis installed."""
    _run(crowd.on_workers, pings)


@main.command()
@click.option("--moves", "count", type=click.IntRange(10, 10**6), default=100_000)
def soak(count):
    """Memory and speed over many moves."""
    _run(memory.soak, count)


@main.command()
@click.option("--count", type=click.IntRange(10, 20_000), default=memory.CAMPAIGNS)
def campaigns(count):
    """Memory as many campaigns are opened and left."""
    _run(memory.campaigns, count)


main()
