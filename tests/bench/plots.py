"""How long the plots take on a long log: `uv run python -m tests.bench.plots`."""

import os
import shutil
import time

import click
import django

ENTRIES = 100_000
CHANCE_IN_EVERY = 5


def measure(ruleset):
    from games.features.chat.commands import chat
    from games.features.sessions import commands as sessions
    from games.models import LogEntry, new_id
    from tests.harness import ScriptedChance, TestTable
    from tests.harness.beyond import make_hero, thrown
    from tests.harness.tourists import Party

    table = TestTable(ruleset)
    if ruleset == "BEYOND":
        wren = make_hero(table.ann, "Wren")
        table.gm.do(sessions.start_session, confirmed=True)
        thrown(table.ann, wren)
    else:
        party = Party(table, ScriptedChance()).start_session()
        party.draw(party.deal(""), "rock-home")
    table.ann.do(chat.say, text="And then?")
    log = LogEntry.objects.filter(campaign_id=table.id)
    lucky, talk = (log.filter(kind__in=kinds).values().last() for kinds in (("DieThrown", "CardDrawn"), ("Said",)))
    LogEntry.objects.bulk_create(
        LogEntry(**{**(talk if number % CHANCE_IN_EVERY else lucky), "seq": None, "id": new_id()})
        for number in range(ENTRIES)
    )
    times = []
    for _ in range(5):
        start = time.process_time()
        whole = table.ann.campaign("plots { total }")["plots"][0]
        times.append(time.process_time() - start)
    click.echo(
        f"{ruleset}: {whole['total']:,} counted in {log.count():,} entries, {sorted(times)[2] * 1000:.0f} ms of CPU"
    )


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from django.conf import settings
    from django.test.utils import setup_databases, teardown_databases

    databases = setup_databases(verbosity=0, interactive=False)
    try:
        for ruleset in ("BEYOND", "TOURISTS"):
            measure(ruleset)
    finally:
        teardown_databases(databases, verbosity=0)
        shutil.rmtree(settings.DATA_DIR, ignore_errors=True)


if __name__ == "__main__":
    main()
