"""Contenders take turns, a few moves at a time, so that a drift in the machine's speed falls on all alike."""

import asyncio
import time
from contextlib import ExitStack
from statistics import median

import psutil

from tests.bench.baselines import SEATS, floor, peer
from tests.bench.product import ndt

ROUNDS, TURN = 20, 5
SIZES = (6, 50, 500)
PEER_MODES = ("whole", "patches")


def row(*cells):
    print("|", " | ".join(f"{cell:,.2f}" if isinstance(cell, float) else str(cell) for cell in cells), "|", flush=True)


def heading(*cells):
    row(*cells)
    row(*["---"] * len(cells))


def memory(running):
    return psutil.Process(running.pid).memory_info().rss


async def medians(*actions):
    """In milliseconds. The first round only warms up."""
    samples = [[] for _ in actions]
    for _ in range(ROUNDS + 1):
        for action, taken in zip(actions, samples, strict=True):
            taken.extend([await action() for _ in range(TURN)])
    return [1000 * median(taken[TURN:]) for taken in samples]


def contenders(stack, scratch, sizes):
    servers = [ndt(scratch, sizes), floor(scratch), *(peer(scratch, mode) for mode in PEER_MODES)]
    return [stack.enter_context(server) for server in servers]


async def latency(scratch):
    heading("Viewers", "Entities", "Frame, bytes", "NDT, ms", "Floor, ms", "Peer, ms", "× floor", "× peer")
    with ExitStack() as stack:
        servers = contenders(stack, scratch, SIZES)
        for size in SIZES:
            before = list(map(memory, servers))
            tables = [await server.table().fill(size) for server in servers]
            grown = [(memory(server) - was) / size / 1000 for server, was in zip(servers, before, strict=True)]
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


async def throughput(scratch, tables=50, seconds=5):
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


async def history(scratch, lengths=(1000, 100_000)):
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


async def soak(scratch, moves=100_000, parts=10):
    """One table and one process throughout, beside a process that has hardly played."""
    with ndt(scratch, [SEATS]) as old, ndt(scratch, [SEATS]) as young:
        played, fresh = await old.table().fill(SEATS), await young.table().fill(SEATS)
        heading("Moves", "Memory, MB", "Median move, ms", "In the other process, ms", "Ratio")
        for part in range(parts + 1):
            while played.moves < moves * part // parts:
                await played.step()
            later, early = await medians(played.move, fresh.move)
            row(f"{played.moves:,}", memory(old) / 1e6, later, early, later / early)
