"""Contenders take turns, a few moves at a time, so that a drift in the machine's speed falls on all alike."""

import asyncio
import time
from contextlib import ExitStack
from statistics import median

from tests.bench.baselines import SEATS, floor, peer
from tests.bench.processes import memory
from tests.bench.report import heading, row
from tests.bench.servers import ndt

ROUNDS, TURN = 20, 5
SIZES = (6, 50, 500)
BUSY_TABLES = 50
LOG_LENGTHS = (1000, 100_000)
PEER_MODES = ("whole", "patches")


async def medians(*actions, rounds=ROUNDS):
    """In milliseconds. The first round only warms up."""
    samples = [[] for _ in actions]
    for _ in range(rounds + 1):
        for action, taken in zip(actions, samples, strict=True):
            taken.extend([await action() for _ in range(TURN)])
    return [1000 * median(taken[TURN:]) for taken in samples]


def contenders(stack, scratch, sizes):
    servers = [ndt(scratch, sizes), floor(scratch), *(peer(mode) for mode in PEER_MODES)]
    return [stack.enter_context(server) for server in servers]


async def latency(scratch):
    heading("Viewers", "Entities", "Frame, bytes", "NDT, ms", "Floor, ms", "Peer, ms", "× floor", "× peer")
    with ExitStack() as stack:
        servers = contenders(stack, scratch, SIZES)
        for size in SIZES:
            before = [memory(server.pid) for server in servers]
            tables = [await server.table().fill(size) for server in servers]
            grown = [(memory(server.pid) - was) / size / 1000 for server, was in zip(servers, before, strict=True)]
            for _ in range(TURN):
                await tables[0].move()
            tables[1].size = tables[0].frame_bytes
            ours, least, *peers = await medians(*(table.move for table in tables))
            theirs = min(peers)
            row(size, tables[0].entities, tables[1].size, ours, least, theirs, ours / least, ours / theirs)
            for table in tables:
                table.leave()
    faster = peers.index(theirs)
    print(f"\nAt {size}, the peer was faster sending {PEER_MODES[faster]}. Memory for each connection, in kB:")
    print(f"NDT {grown[0]:.0f}, floor {grown[1]:.0f}, peer {grown[2 + faster]:.0f}")


async def throughput(scratch, seconds, tables=BUSY_TABLES):
    async def play(table, until):
        made = 0
        while time.perf_counter() < until:
            await table.step()
            made += 1
        return made

    async def rate(group):
        begun = time.perf_counter()
        made = await asyncio.gather(*(play(table, begun + seconds) for table in group))
        return sum(made) / (time.perf_counter() - begun)

    with ndt(scratch, [SEATS] * tables) as ours, floor(scratch) as least:
        groups = [[await server.table().fill(SEATS) for _ in range(tables)] for server in (ours, least)]
        rates = [[await rate(group) for group in groups] for _ in range(3)]
    ours, least = map(median, zip(*rates, strict=True))
    heading(f"Moves a second, {tables} tables of {SEATS}", "Floor", "Share of the floor")
    row(ours, least, f"1/{least / ours:.0f}")


async def history(scratch, lengths=LOG_LENGTHS):
    def joining(table):
        async def join():
            begun = time.perf_counter()
            socket = await table.join(SEATS - 1)
            socket.transport.disconnect()
            return time.perf_counter() - begun

        return join

    with ExitStack() as stack:
        servers = [stack.enter_context(ndt(scratch, [SEATS], entries)) for entries in lengths]
        tables = [await server.table().fill(SEATS) for server in servers]
        heading("Median, ms", *(f"{entries:,} entries" for entries in lengths), "Ratio")
        for name, actions in {"Move": [table.move for table in tables], "Join": map(joining, tables)}.items():
            short, long = await medians(*actions)
            row(name, short, long, long / short)
