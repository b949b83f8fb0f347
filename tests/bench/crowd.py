"""1,200 players at 200 tables, each of which moves every 5 seconds."""

import asyncio
import base64
import io
import json
import random
import time
from statistics import quantiles

from PIL import Image

from tests.bench.baselines import SEATS
from tests.bench.measures import medians
from tests.bench.product import GM
from tests.bench.report import heading, row
from tests.bench.servers import ndt
from tests.services import Postgres, Redis

TABLES, EVERY_SECONDS, BEATS = 200, 5, 6
PING_EVERY_SECONDS = 1.5
MAP_CELLS, CELL = 40, 200


def large_map():
    picture = io.BytesIO()
    side = MAP_CELLS * CELL
    Image.effect_noise((side // 8, side // 8), 60).resize((side, side)).convert("RGB").save(picture, "JPEG")
    resolution = {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": MAP_CELLS, "y": MAP_CELLS}, "pixels_per_grid": CELL}
    return json.dumps({"format": 0.3, "resolution": resolution, "image": base64.b64encode(picture.getvalue()).decode()})


async def import_maps(table, file, until):
    address = f"{table.url}/pictures/uvtt?campaignId={table.id}"
    while time.perf_counter() < until:
        sent = await table.http.post(address, content=file, headers=table.headers(GM), timeout=300)
        assert sent.is_success, sent.text


async def keep_alive(table, delay):
    """The web app pings its socket, to notice a connection that has gone silent."""
    await asyncio.sleep(delay)
    while True:
        for socket in table.sockets:
            socket.send('{"type":"ping"}')
            await asyncio.sleep(PING_EVERY_SECONDS / SEATS)


async def play(table, first):
    """A move that is late because the last one was slow counts from when it was due."""
    taken = []
    for beat in range(BEATS):
        due = first + beat * EVERY_SECONDS
        await asyncio.sleep(due - time.perf_counter())
        taken.append(max(time.perf_counter() - due, 0) + await table.step())
    return taken


async def measure(server, pings):
    file, starts = large_map(), random.Random(0)
    tables = [await server.table().fill(SEATS)]
    (alone,) = await medians(tables[0].move)
    tables += [await server.table().fill(SEATS) for _ in range(TABLES - 1)]
    pinging = [asyncio.create_task(keep_alive(t, starts.uniform(0, PING_EVERY_SECONDS))) for t in tables if pings]
    heading("", "A lone table's median, ms", "Median, ms", "99th percentile, ms", "× the lone median")
    for name, importing in (("At play", False), ("While a map is imported", True)):
        now = time.perf_counter()
        imports = import_maps(tables[0], file, now + BEATS * EVERY_SECONDS * importing)
        _, *taken = await asyncio.gather(imports, *(play(t, now + starts.uniform(0, EVERY_SECONDS)) for t in tables))
        percentiles = quantiles((1000 * seconds for each in taken for seconds in each), n=100)
        row(name, alone, percentiles[49], percentiles[98], percentiles[98] / alone)
    for task in pinging:
        task.cancel()


async def on_one_process(scratch, pings):
    with ndt(scratch, [SEATS] * TABLES, entries=0) as server:
        await measure(server, pings)


async def on_workers(scratch, pings):
    with Postgres() as postgres, Redis() as redis:
        services = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
        with ndt(scratch, [SEATS] * TABLES, entries=0, options=("--workers", "2"), **services) as server:
            await measure(server, pings)
