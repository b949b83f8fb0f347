"""Samples the server with py-spy while one kind of move is made over and over."""

import asyncio
import sys
from collections import Counter
from pathlib import Path

from tests.bench.baselines import SEATS
from tests.bench.checkouts import working_tree
from tests.bench.moves import ACTIONS, WARM_UP
from tests.bench.report import heading, row
from tests.bench.servers import furnished, serving

PY_SPY = Path(sys.executable).with_name("py-spy")
SAMPLES_A_SECOND = 250


async def profile(scratch, name, game, scale, seconds, lines, output):
    action = ACTIONS[name]
    output = output or scratch / "stacks.txt"

    async def play():
        if action.lead_up:
            await action.lead_up(table)
        await action.do(table)

    with serving(scratch, working_tree(), furnished()) as (pid, tables):
        wanted = (game if game in action.games else action.games[0], scale)
        table = await next(table for table in tables if (table.ruleset, table.seeded["scale"]) == wanted).fill(SEATS)
        for _ in range(WARM_UP):
            await play()
        flags = f"--gil --function --format=raw --rate={SAMPLES_A_SECOND} --duration={seconds} --pid={pid}".split()
        spy = await asyncio.create_subprocess_exec(
            PY_SPY, "record", *flags, "-o", output, stdout=asyncio.subprocess.DEVNULL
        )
        while spy.returncode is None:
            await play()
        assert spy.returncode == 0, "py-spy failed. It needs permission to trace another process."
    _summarise(output.read_text(), lines)


def _summarise(stacks, lines):
    own, with_callees = Counter(), Counter()
    for line in stacks.splitlines():
        stack, _, count = line.rpartition(" ")
        functions = stack.split(";")
        own[functions[-1]] += int(count)
        with_callees.update(dict.fromkeys(functions, int(count)))
    print(f"{own.total()} samples.")
    for title, counts in {"With what it calls": with_callees, "By itself": own}.items():
        print()
        heading(title, "Function")
        for function, count in counts.most_common(lines):
            row(f"{count / own.total():.1%}", function or "(no Python frame)")
