import os
import shutil
from importlib import import_module

import click
import django


@click.command()
@click.argument("game", type=click.Choice(["tourists", "beyond"], case_sensitive=False))
@click.option("--moves", type=click.IntRange(1), default=5000, show_default=True)
@click.option("--seed", type=int, default=0, show_default=True)
def main(game, moves, seed):
    """Play one long random game on a scratch database, checking every invariant after each move."""
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from django.conf import settings
    from django.test.utils import setup_databases, teardown_databases

    databases = setup_databases(verbosity=0, interactive=False)
    try:
        play = import_module(f"tests.random_play.{game}").Play(seed)
        play.run(moves, lambda done: click.echo(f"{done} of {moves}, with {play.refused.total()} refusals", err=True))
    finally:
        teardown_databases(databases, verbosity=0)
        shutil.rmtree(settings.DATA_DIR, ignore_errors=True)
    click.echo(f"Seed {seed}: {play.made.total()} moves of {len(play.made)} kinds, {play.refused.total()} refusals.")


main()
