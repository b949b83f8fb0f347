"""Whether the server's memory stays flat: over many moves at one table, and over many campaigns."""

from itertools import cycle

from tests.bench.baselines import SEATS
from tests.bench.checkouts import working_tree
from tests.bench.furnishing import USUAL
from tests.bench.measures import medians
from tests.bench.processes import memory
from tests.bench.report import heading, row, verdict
from tests.bench.servers import furnished, ndt, serving

PARTS = 10
MOST_GROWTH = 1.05
# Memory grows until about 1,800 have been opened, so fewer would not show its bound.
CAMPAIGNS, SEATS_IN_EACH = 3000, 2


async def soak(scratch, moves):
    """A usual table of each game in one process, beside a process that has hardly played."""
    with (
        serving(scratch, working_tree(), furnished()) as (pid, old),
        serving(scratch, working_tree(), furnished()) as (_, young),
    ):
        tourists, beyond, fresh, _ = [await t.fill(SEATS) for t in (*old, *young) if t.seeded["scale"] == USUAL]
        shared = [move for table in (tourists, beyond) for move in (table.say, table.move_token, table.autosave)]
        turns, sizes = cycle([tourists.move, beyond.lead_up_to_throw, beyond.throw, *shared]), []
        heading("Moves", "Memory, MB", "Median draw, ms", "In the other process, ms", "Ratio")
        for part in range(PARTS + 1):
            while tourists.moves + beyond.moves < moves * part // PARTS:
                await next(turns)()
            later, early = await medians(tourists.move, fresh.move, rounds=6)
            sizes.append(memory(pid) / 1e6)
            row(f"{tourists.moves + beyond.moves:,}", sizes[-1], later, early, later / early)
    _judge(sizes)


async def campaigns(scratch, count):
    """Each campaign is opened by its GM and a player, gets two moves, and is left."""
    with ndt(scratch, [SEATS_IN_EACH] * count, entries=0) as server:
        heading("Campaigns opened", "Memory, MB")
        opened, sizes = 0, []
        for part in range(PARTS + 1):
            while opened < count * part // PARTS:
                table = await server.table().fill(SEATS_IN_EACH)
                await table.say()
                await table.step()
                table.leave()
                opened += 1
            sizes.append(memory(server.pid) / 1e6)
            row(f"{opened:,}", sizes[-1])
    _judge(sizes)


def _judge(sizes):
    print(f"\nMemory at the end ÷ half-way, which must be at most {MOST_GROWTH}:", end=" ")
    print(verdict(sizes[-1] / sizes[PARTS // 2], MOST_GROWTH))
