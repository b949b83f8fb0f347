"""The server's CPU for each thing that people do, at two sizes of table, beside the released commit."""

from collections import defaultdict
from contextlib import ExitStack
from dataclasses import dataclass
from statistics import median

from tests.bench.baselines import SEATS
from tests.bench.checkouts import working_tree
from tests.bench.furnishing import GAMES, LARGE, USUAL
from tests.bench.processes import cpu_seconds_once_idle
from tests.bench.product import NdtTable
from tests.bench.report import heading, row, verdict
from tests.bench.servers import furnished, serving

NOW, OVER_HTTP, OVER_SOCKET = "now", "released, as its app sent it", "released, over the socket"
WARM_UP = 2
MOST_GROWTH = 1.5


@dataclass(frozen=True)
class Action:
    do: object
    games: tuple = tuple(GAMES)
    lead_up: object = None
    is_move: bool = True
    """The released app sent it over HTTP, and today's sends it over the socket."""

    async def cpu(self, pid, table):
        if self.lead_up:
            await self.lead_up(table)
        before = await cpu_seconds_once_idle(pid)
        await self.do(table)
        return await cpu_seconds_once_idle(pid) - before


ACTIONS = {
    "draw": Action(NdtTable.step, ("TOURISTS",), NdtTable.lead_up_to_draw),
    "throw": Action(NdtTable.throw, ("BEYOND",), NdtTable.lead_up_to_throw),
    "chat": Action(NdtTable.say),
    "token": Action(NdtTable.move_token),
    "drag": Action(NdtTable.drag, is_move=False),
    "autosave": Action(NdtTable.autosave),
    "refetch": Action(NdtTable.fetch_sheet, lead_up=NdtTable.autosave, is_move=False),
    "join": Action(NdtTable.open_page, is_move=False),
}
MUST_NOT_GROW = ("draw", "throw", "chat", "token", "drag", "autosave")
SHARES_OF_RELEASED = (
    ("A token move", "token", GAMES, 1 / 3),
    ("An autosave", "autosave", GAMES, 1 / 3),
    ("A throw", "throw", GAMES, 0.5),
    ("A chat line in Beyond Destination", "chat", ["BEYOND"], 0.7),
    ("A draw", "draw", GAMES, 0.8),
)


async def compare(scratch, names, games, repeats, older, *, alone):
    """With `alone`, the older code only supplies the database."""
    database, results = furnished(older), {}
    with ExitStack() as stack:
        sides = {NOW: stack.enter_context(serving(scratch, working_tree(), database))}
        if not alone:
            sides[OVER_HTTP] = sides[OVER_SOCKET] = stack.enter_context(serving(scratch, older, database))
        print(f"The server's CPU in ms, with {SEATS} seats following. Medians of {repeats}.\n")
        heading("Move", "Game", *(f"{size}: {side}" for side in sides for size in ("Usual", "×10")))
        for game in games:
            seated = {
                (side, table.seeded["scale"]): (pid, await table.fill(SEATS))
                for side, (pid, tables) in sides.items()
                for table in tables
                if table.ruleset == game
            }
            for name in names:
                if game in ACTIONS[name].games:
                    results[name, game] = await _take_turns(ACTIONS[name], seated, repeats)
                    row(name, GAMES[game], *(results[name, game][key] for key in seated))
            for _, table in seated.values():
                table.leave()
    _judge(results, alone)


async def _take_turns(action, seated, repeats):
    """One move at each table in turn, so that a busy machine slows all alike."""
    samples = defaultdict(list)
    turns = [key for key in seated if action.is_move or key[0] != OVER_SOCKET]
    for number in range(WARM_UP + repeats):
        for side, scale in turns[:: -1 if number % 2 else 1]:
            pid, table = seated[side, scale]
            table.over_http = side == OVER_HTTP
            samples[side, scale].append(await action.cpu(pid, table))
    return {
        (side, scale): 1000 * median((samples[side, scale] or samples[OVER_HTTP, scale])[WARM_UP:])
        for side, scale in seated
    }


def _judge(results, alone):
    print("\nEach figure is the worst of the games, and a share of the released commit's is the worst of the sizes.\n")
    heading("Measure", "Must", "Now", "Now, if the released commit used the socket")
    for name in MUST_NOT_GROW:
        if growths := [cpu[NOW, LARGE] / cpu[NOW, USUAL] for (each, _), cpu in results.items() if each == name]:
            row(f"Ten times the size ÷ the usual: {name}", MOST_GROWTH, verdict(max(growths), MOST_GROWTH), "")
    for title, name, games, most in () if alone else SHARES_OF_RELEASED:
        if found := [results[name, game] for game in games if (name, game) in results]:
            shares = (
                max(cpu[NOW, scale] / cpu[side, scale] for cpu in found for scale in (USUAL, LARGE))
                for side in (OVER_HTTP, OVER_SOCKET)
            )
            row(f"{title} ÷ the released commit's", most, *(verdict(share, most) for share in shares))
