"""A client that behaves as the web app does: it subscribes again, and repeats a move under its request id."""

import asyncio
import json
import time
from collections import Counter
from itertools import count

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from tests.harness.documents import everything_in
from tests.live import PATIENCE, mutation

ENTITY = everything_in("Entity")
_FOLLOW = f"""subscription($id: ID!) {{
    tableChanged(campaignId: $id) {{ reset removedIds upserts {ENTITY} log {{ id }} }}
}}"""
_EVENTS = "subscription($id: ID!, $after: String) { tableEvents(campaignId: $id, after: $after) { id } }"
_PAUSE_SECONDS = 0.25
# The answers after which a move may be sent again. Any other fault of the server's fails the run.
_PASSING = {"UNAVAILABLE"}


class NoAnswer(Exception):
    pass


class Player:
    def __init__(self, name, seat, campaign_id, line, random, *, follows_events=False):
        """The seat's client goes straight to a server, for fresh queries. All else goes by `line`."""
        self.name, self.campaign_id, self.line, self.random = name, campaign_id, line, random
        self.client, self.character_id, self.token_id = seat
        self.token_moves, self.autosaves = [], []
        """The spots and the texts that the server has acknowledged, in order."""
        self.turn = asyncio.Lock()
        """Held while a move is unanswered, since the web app sends them one at a time."""
        self.unanswered = set()
        """The request ids of moves with an attempt that got no answer, and so may still arrive."""
        self.entities, self.log = {}, []
        self.events = [] if follows_events else None
        """The ids that `tableEvents` has given, from the first."""
        self.tally, self.last_moved_on = Counter(), None
        cookies = self.client.http.cookies
        self._headers = {
            "Cookie": "; ".join(f"{key}={value}" for key, value in cookies.items()),
            "X-CSRFToken": cookies["csrftoken"],
        }
        self._address = f"127.0.0.1:{line.port}"
        self._http = httpx.AsyncClient(headers=self._headers, timeout=PATIENCE, trust_env=False, verify=False)
        self._socket, self._answers, self._ids = None, {}, count()

    async def follow(self):
        """Until cancelled."""
        async with self._http:
            while True:
                try:
                    async with connect(
                        f"ws://{self._address}/graphql",
                        subprotocols=["graphql-transport-ws"],
                        origin=f"http://{self._address}",
                        additional_headers=self._headers,
                        open_timeout=PATIENCE,
                        close_timeout=0,
                        ping_interval=None,
                        max_size=None,
                        proxy=None,
                    ) as socket:
                        await self._listen(socket)
                except (OSError, EOFError, WebSocketException):
                    pass
                self._socket = None
                for answer in self._answers.values():
                    if not answer.done():
                        answer.set_result(None)
                await asyncio.sleep(_PAUSE_SECONDS)

    async def _listen(self, socket):
        await socket.send(json.dumps({"type": "connection_init"}))
        await socket.recv()
        await socket.send(_subscribe("table", _FOLLOW, id=self.campaign_id))
        if self.events is not None:
            after = self.events[-1] if self.events else ""
            await socket.send(_subscribe("events", _EVENTS, id=self.campaign_id, after=after))
        async for text in socket:
            message = json.loads(text)
            operation, payload = message.get("id"), message.get("payload")
            result = {"errors": payload} if message["type"] == "error" else payload
            if operation not in ("table", "events"):
                if result and (answer := self._answers.get(operation)) and not answer.done():
                    answer.set_result(result)
            elif result.get("errors"):
                assert _code(result) in {*_PASSING, "TOO_SLOW"}, result
                return
            elif operation == "events":
                self.events.append(result["data"]["tableEvents"]["id"])
            else:
                self._apply(result["data"]["tableChanged"])
                self._socket = socket

    def _apply(self, frame):
        if frame["reset"]:
            self.entities, self.log = {}, []
            self.tally["snapshots"] += 1
        for entity_id in frame["removedIds"]:
            del self.entities[entity_id]
        self.entities.update((entity["id"], entity) for entity in frame["upserts"])
        self.log.extend(entry["id"] for entry in frame["log"])

    async def send(self, name, given, *, over_http=False):
        """The move's payload, however many attempts that takes. Each tries the socket, and then HTTP."""
        query, variables = mutation(name, "log { id }"), {"input": {"campaignId": self.campaign_id, **given}}
        deadline = time.monotonic() + 2 * PATIENCE
        while time.monotonic() < deadline:
            ways = {"over the socket": self._ask} if self._socket and not over_http else {}
            ways["over HTTP" if over_http else "fell back on HTTP"] = self._post
            for way, transmit in ways.items():
                result = await self._patiently(asyncio.create_task(transmit(query, variables)))
                if result and not result.get("errors"):
                    self.tally[way] += 1
                    return result["data"]["payload"]
                assert result is None or _code(result) in _PASSING, (name, result)
                self.tally["sent again"] += 1
                self.unanswered.add(given["requestId"])
            await asyncio.sleep(_PAUSE_SECONDS)
        raise NoAnswer(f"{self.name} never got an answer to {name}")

    async def _patiently(self, attempt):
        """On a stalled line it gives up, so that its first attempt reaches the server after its second."""
        socket = self._socket
        try:
            for _ in range(PATIENCE):
                if (await asyncio.wait([attempt], timeout=1))[0]:
                    return attempt.result()
                if self.line.is_stalled:
                    if socket:
                        socket.transport.abort()
                    return None
            raise NoAnswer(f"{self.name}’s request hung on a good line")
        finally:
            attempt.cancel()

    async def _ask(self, query, variables):
        operation = str(next(self._ids))
        if self._socket is None:
            return None
        self._answers[operation] = asyncio.get_running_loop().create_future()
        try:
            await self._socket.send(_subscribe(operation, query, **variables))
            return await self._answers[operation]
        except WebSocketException:
            return None
        finally:
            del self._answers[operation]

    async def _post(self, query, variables):
        try:
            sent = {"query": query, "variables": variables}
            return (await self._http.post(f"http://{self._address}/graphql", json=sent)).json()
        except httpx.TransportError:
            return None


def _subscribe(operation, query, **variables):
    return json.dumps({"id": operation, "type": "subscribe", "payload": {"query": query, "variables": variables}})


def _code(result):
    return result["errors"][0]["extensions"]["code"]
