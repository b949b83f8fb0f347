"""NDT as a contender: the real `ndt serve`, followed with the web app's own subscription."""

import asyncio
import json
import secrets
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from graphql import parse, print_ast, separate_operations

from ndt_server.spa_build import FRONTEND
from tests.bench.baselines import Running
from tests.bench.wire import Table
from tests.live import Server

GM, PLAYER = 0, 1


@cache
def subscription():
    sources = "\n".join(path.read_text() for path in (FRONTEND / "src").rglob("*.graphql"))
    return print_ast(separate_operations(parse(sources))["TouristsTable"])


class NdtTable(Table):
    def __init__(self, url, seeded):
        super().__init__()
        self.url, self.id, self.pc, self.seats = url, seeded["id"], seeded["pc"], seeded["seats"]
        self.challenge = {"challengeState": "SETTLED"}
        self.entities = self.moves = 0

    async def join(self, number):
        seat, cookie = self.seats[number]
        headers = {"Cookie": f"sessionid={cookie}", "Sec-WebSocket-Protocol": "graphql-transport-ws"}
        joined = await self.connect(f"ws{self.url[4:]}graphql", Origin=self.url.rstrip("/"), **headers)
        joined.send('{"type":"connection_init"}')
        await joined.receive(b"connection_ack")
        payload = {"query": subscription(), "variables": {"campaignId": self.id, "asSeatId": seat}}
        joined.send(json.dumps({"type": "subscribe", "id": "table", "payload": payload}))
        snapshot = await joined.receive()
        assert b'"reset":true' in snapshot, snapshot[:500]
        self.entities = snapshot.count(b'"moves":')
        joined.frame_prefix = b'{"id":"table"'
        return joined

    async def make(self, seat, name, **given):
        title = name[0].upper() + name[1:]
        selection = "errors { code message field params } challenge { id challengeState revision }"
        payload = {
            "query": f"mutation($input: {title}Input!) {{ made: {name}(input: $input) {{ {selection} }} }}",
            "variables": {"input": {"campaignId": self.id, "requestId": secrets.token_hex(16), **given}},
        }
        self.moves += 1
        socket = self.sockets[seat]
        message = json.dumps({"type": "subscribe", "id": str(self.moves), "payload": payload})
        timing = asyncio.create_task(self.timed(socket, message))
        answer = await socket.receive()
        assert b'"errors":[]' in answer, answer
        self.challenge = json.loads(answer)["payload"]["data"]["made"]["challenge"]
        await socket.receive(b'"complete"')
        return await timing

    async def step(self):
        """Whichever move comes next in an endless run of Challenges."""
        match self.challenge["challengeState"]:
            case "SETTLED":
                terms = {"attribute": "ROCK", "rank": 3, "objective": "Cross the river before the ferry sinks"}
                return await self.make(GM, "startChallenge", characterId=self.pc, terms=terms)
            case "FRAMING":
                return await self.make(GM, "dealChallenge", challengeId=self.challenge["id"])
            case "STOPPED":
                return await self.make(
                    GM, "settleChallenge", challengeId=self.challenge["id"], revision=self.challenge["revision"]
                )
        return await self.make(PLAYER, "drawCard", challengeId=self.challenge["id"])

    async def move(self):
        """A draw, after whatever leads up to one."""
        while self.challenge["challengeState"] not in ("DEALT", "DRAWING"):
            await self.step()
        return await self.step()


@contextmanager
def ndt(scratch, sizes, entries=1000, options=(), **environment):
    """A server with one table for each of `sizes`, which `table()` hands out in turn."""
    server = Server(Path(tempfile.mkdtemp(dir=scratch)), *options, env=environment)
    seeding = [sys.executable, "-m", "tests.bench.seeding", *map(str, [entries, *sizes])]
    output = subprocess.check_output(seeding, env={**server.env, "NDT_DATA_DIR": str(server.data_dir)})
    seeded = iter(json.loads(output.splitlines()[-1]))
    server.start()
    try:
        yield Running(server.process.pid, lambda: NdtTable(f"{server.url}/", next(seeded)))
    finally:
        server.stop()
