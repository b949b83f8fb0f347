"""What does revealing a room cost? `uv run python -m tests.bench.fog`

One server on loopback has a fogged map of 2,000 pixels, one of 8,000, and a third table that only chats. A reveal is
timed from the GM's request until a player who follows the table has every changed tile at full size. The maps take
turns, so that whatever else the machine does weighs on both.

It fails if the large map's median is over three times the small one's, or if the third table's 95th-percentile move
takes over twice as long beside reveals as it does beside as many token moves.
"""

import os
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import click
import psutil

from tests.bench.map import textured
from tests.live import Server

SIDES = (2000, 8000)
ROOM = (420, 350)
MOST_RATIO, MOST_DELAY = 3, 2
SECONDS_BETWEEN_REVEALS = 0.25
MOST_CHAT_LINES = 200

_TILES = """subscription($id: ID!) {
    tableChanged(campaignId: $id) { upserts { ... on FogTile { tilePicture { fullUrl smallUrl } } } }
}"""


class FoggedTable:
    def __init__(self, server, side, sockets):
        self.gm, self.side = server.owner, side
        self.id, invite = server.campaign("BEYOND")
        csrf = {"X-CSRFToken": self.gm.http.cookies["csrftoken"]}
        upload = self.gm.http.post(f"/pictures/?campaignId={self.id}", content=textured(side, 8), headers=csrf)
        made = self.move("prepareMap", "map { id }", name="Keep", pictureId=upload.json()["picture"]["id"], fogged=True)
        self.on = {"mapId": made["map"]["id"]}
        self.move("showMap", **self.on)
        self.token = self.move("placeMarker", "mapToken { id }", name="Rat", x=1, y=1, **self.on)["mapToken"]["id"]
        self.player = server.guest(invite)
        self.socket = sockets.enter_context(self.player.socket())
        self.frames = self.socket.subscribe(_TILES, id=self.id)
        self.socket.next(self.frames)

    def move(self, name, selection="", /, **given):
        return self.gm.move(name, selection, campaignId=self.id, **given)

    def reveal(self, number, scale=1, copy="fullUrl"):
        """Each number is another place, so that no tile has been made before."""
        left, top = 100 + number * 173 % 1400, 100 + number * 311 % 1400
        corners = [(left, top), (left + ROOM[0], top), (left + ROOM[0], top + ROOM[1]), (left, top + ROOM[1])]
        self.move("revealMapArea", points=[{"x": x * scale, "y": y * scale} for x, y in corners], **self.on)
        for tile in filter(None, self.socket.next(self.frames)["upserts"]):
            self.player.http.get(f"/{tile['tilePicture'][copy]}").raise_for_status()

    def cover(self):
        self.move("fogMap", **self.on)
        self.socket.next(self.frames)


def costs(server, tables, numbers, in_proportion):
    """By the map's side: milliseconds of waiting, and of the server's CPU."""
    process, waits, cpu = psutil.Process(server.process.pid), defaultdict(list), defaultdict(float)
    for number in numbers:
        for table in tables[:: 1 if number % 2 else -1]:
            scale = table.side // SIDES[0] if in_proportion else 1
            began, used = time.perf_counter(), sum(process.cpu_times()[:2])
            table.reveal(number, scale, "fullUrl" if scale == 1 else "smallUrl")
            waits[table.side].append(1000 * (time.perf_counter() - began))
            cpu[table.side] += 1000 * (sum(process.cpu_times()[:2]) - used) / len(numbers)
            table.cover()
    return {side: (statistics.median(waits[side]), cpu[side]) for side in SIDES}


def delays(server, table, numbers):
    """How long another table's moves take while this one reveals rooms, and while it moves a token."""
    campaign_id, invite = server.campaign("BEYOND")
    neighbour = server.guest(invite)
    taken = defaultdict(list)

    def paced(act, number):
        began = time.perf_counter()
        act(number)
        time.sleep(max(0, SECONDS_BETWEEN_REVEALS - (time.perf_counter() - began)))

    def move_token(number):
        table.move("moveToken", tokenId=table.token, x=2 + number % 50, y=1)

    with ThreadPoolExecutor(1) as pool:
        for number in numbers:
            for name, act in (("token moves", move_token), ("reveals", table.reveal)):
                busy = pool.submit(paced, act, number)
                for _ in range(MOST_CHAT_LINES):
                    began = time.perf_counter()
                    neighbour.move("say", campaignId=campaign_id, text="Hello")
                    taken[name].append(1000 * (time.perf_counter() - began))
                    if busy.done():
                        break
                busy.result()
            table.cover()
    return {name: (statistics.median(each), statistics.quantiles(each, n=20)[-1]) for name, each in taken.items()}


@click.command(help=__doc__)
@click.option("--rooms", type=click.IntRange(5, 200), default=40, show_default=True)
def main(rooms):
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server, ExitStack() as sockets:
        tables = [FoggedTable(server, side, sockets) for side in SIDES]
        results = {
            "the first room": costs(server, tables, [0], in_proportion=False),
            "a room of 420 by 350": costs(server, tables, range(1, rooms + 1), in_proportion=False),
            "a room in proportion": costs(server, tables, range(rooms + 1, 2 * rooms + 1), in_proportion=True),
        }
        beside = delays(server, tables[1], range(2 * rooms + 1, 3 * rooms + 1))
    click.echo(f"{os.cpu_count()} cores. In ms: the median wait, and the server's mean CPU.")
    ratios = {}
    for name, cost in results.items():
        small, large = (cost[side] for side in SIDES)
        ratios[name] = large[0] / small[0]
        sides = "   ".join(f"{side} px {cost[side][0]:6.1f} {cost[side][1]:6.1f}" for side in SIDES)
        click.echo(f"{name:22} {sides}   ratio {ratios[name]:.2f}")
    for name, (median, p95) in beside.items():
        click.echo(f"Another table's move, beside {name:12} median {median:5.1f}   95th percentile {p95:5.1f}")
    is_delayed = beside["reveals"][1] > MOST_DELAY * beside["token moves"][1]
    sys.exit(ratios["a room of 420 by 350"] > MOST_RATIO or is_delayed)


if __name__ == "__main__":
    main()
