"""Fills a log or searches it, with whichever checkout is on PYTHONPATH. search.py runs it as a process."""

import json
import sys
import time
from importlib.util import find_spec

from ndt_server.cli.startup import open_data_dir

open_data_dir(None, create=True)

# These need Django set up first.
from games.engine.callers import Caller  # noqa: E402
from games.models import Campaign, LogEntry, Role, Seat, new_id  # noqa: E402

if find_spec("games.features"):
    from games.core.languages import speak
    from games.core.matching import Terms
    from games.engine.discovery import load_everything
    from games.engine.view.seat_access import SeatAccess
    from games.features.search.scan import Wanted, search
else:
    from games.commands.ready_made import open_ready_made
    from games.engine.search import Wanted, search
    from games.engine.sight import Sight as SeatAccess
    from games.languages import speak
    from games.matching import Terms

    from games.engine.registry import load_everything


def _accented(value):
    """Every phrase gets two accents. Ids and codes hold no space."""
    if isinstance(value, dict):
        return {key: _accented(part) for key, part in value.items()}
    if isinstance(value, list):
        return list(map(_accented, value))
    return value.replace("e", "é", 2) if isinstance(value, str) and " " in value else value


def fill(language, entries):
    """The ready-made Tourists campaign, with its log repeated to that length."""
    open_ready_made(Caller(None), None, "TOURISTS")
    real = list(LogEntry.objects.values())
    if language == "fr":
        real = [{**row, "actor_name": "Hélène", "params": _accented(row["params"])} for row in real]
    copies = (
        {**real[n % len(real)], "seq": None, "id": new_id(), "version": n + 10} for n in range(entries - len(real))
    )
    LogEntry.objects.bulk_create((LogEntry(**copy) for copy in copies), batch_size=2000)
    Campaign.objects.update(version=entries + 10)


def time_search(words):
    """The process's first search, with nothing cached."""
    access, wanted = SeatAccess(Seat.objects.get(role=Role.GM)), Wanted(Terms.of(words))
    started = time.process_time()
    pages = [search(access, wanted, 20, None)]
    while pages[-1].cursor:
        pages.append(search(access, wanted, 20, pages[-1].cursor))
    seconds = time.process_time() - started
    assert not any(page.hits for page in pages)
    print(json.dumps({"seconds": seconds, "requests": len(pages)}))


task, language, argument = sys.argv[1:]
load_everything()
speak(language)
if task == "fill":
    fill(language, int(argument))
else:
    time_search(argument)
