"""Fills a data folder with tables of N-Dimensional Tourists, and prints how to sit at them. Run as a process."""

import json
import sys

from ndt_server.cli.startup import open_data_dir

open_data_dir(None, create=True)

# These need Django set up first.
from django.conf import settings  # noqa: E402
from django.contrib import auth  # noqa: E402
from django.contrib.sessions.backends.db import SessionStore  # noqa: E402
from django.db import transaction  # noqa: E402
from django.http import HttpRequest  # noqa: E402

from games.engine.discovery import load_everything  # noqa: E402
from games.engine.write.transaction import writing  # noqa: E402
from games.features.campaigns.commands import campaigns  # noqa: E402
from games.features.characters.commands import characters  # noqa: E402
from games.features.sessions import commands as sessions  # noqa: E402
from games.models import LogEntry, Role, Seat, User, new_id  # noqa: E402
from games.rulesets.tourists.commands import aspects, cast, creation  # noqa: E402
from games.rulesets.tourists.models import AspectKind  # noqa: E402

PLAYERS, NPCS = 5, 9


def cookie_of(user):
    request = HttpRequest()
    request.session = SessionStore()
    auth.login(request, user)
    request.session.save()
    return f"{settings.SESSION_COOKIE_NAME}={request.session.session_key}"


def make_pc(seat):
    with writing(seat.campaign_id, lambda _: seat) as move:
        pc = characters.create_character(move, name=f"Tourist of {seat.name}")
        creation.set_attributes(move, character_id=pc, rock=3, paper=2, blades=1, serpent=4, unknown=0)
        for number, kind in enumerate([AspectKind.WEAKNESS, AspectKind.SPECIALTY, *[AspectKind.PLAIN] * 3]):
            aspects.add_aspect(move, holder_id=pc, text=f"An Aspect with a few words in it, {number}", kind=kind)
        creation.finish_tourist(move, character_id=pc)
    return pc


def lengthen_log(campaign_id, entries):
    real = list(LogEntry.objects.filter(campaign_id=campaign_id).values())
    copies = ({**real[n % len(real)], "seq": None, "id": new_id()} for n in range(entries - len(real)))
    LogEntry.objects.bulk_create((LogEntry(**copy) for copy in copies), batch_size=2000)


def make_table(viewers, entries):
    """About 100 entities, beside a seat for each spectator."""
    gm = campaigns.found_campaign(User.objects.create_guest("GM"), "Benchmark", "TOURISTS", "GM")
    seats = [gm]
    for number in range(1, viewers):
        role, name = Role.PLAYER if number <= PLAYERS else Role.SPECTATOR, f"Viewer {number}"
        seats.append(
            Seat.objects.create(campaign=gm.campaign, user=User.objects.create_guest(name), role=role, name=name)
        )
    pcs = [make_pc(seat) for seat in seats[1 : PLAYERS + 1]]
    with writing(gm.campaign_id, lambda _: gm) as move:
        for number in range(NPCS):
            cast.create_tourist_npc(move, name=f"Local {number}", aspects=[f"A trait of theirs, {n}" for n in range(4)])
        sessions.start_session(move, confirmed=True)
    lengthen_log(gm.campaign_id, entries)
    return {
        "id": gm.campaign_id,
        "ruleset": "TOURISTS",
        "pc": pcs[0],
        "seats": [(seat.id, cookie_of(seat.user)) for seat in seats],
    }


load_everything()
with transaction.atomic():
    print(json.dumps([make_table(viewers, int(sys.argv[1])) for viewers in map(int, sys.argv[2:])]))
