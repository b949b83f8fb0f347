"""A table of NDT, played with the web app's own documents and subscriptions."""

import asyncio
import json
import re
import secrets
import time

import httpx
from django.utils.functional import cached_property

from tests.bench.wire import PATIENCE, Table

GM, PLAYER = 0, 1
_CSRF = "a" * 32
_FRAMES = re.compile(rb'"tableChanged"|"TokenDragged", ?"subjectId"')
_IGNORED = re.compile(rb'"tableSignalled"|"pong"')
_SUBJECTS = {
    **dict.fromkeys(("startChallenge", "dealChallenge", "drawCard", "settleChallenge"), "challenge"),
    **dict.fromkeys(("presentRoll", "agreeToRoll", "throwDie", "keepDie"), "roll"),
    "moveToken": "mapToken",
    "writeSheetText": "character",
}
_PROSE = "She kept the ferry's bell, and has not slept well since. " * 8


def move_document(name):
    """The web app writes a move's mutation in this form, from its name. See frontend/src/table/moves."""
    title = name[0].upper() + name[1:]
    subject = f"subject: {_SUBJECTS[name]} {{ id }}" if name in _SUBJECTS else ""
    selection = f"errors {{ code message field params }} {subject}"
    return f"mutation {title}($input: {title}Input!) {{ {name}(input: $input) {{ {selection} }} }}"


class NdtTable(Table):
    """Each move returns the seconds from sending it until the last socket has its frame."""

    def __init__(self, url, checkout, seeded):
        super().__init__()
        self.url, self.checkout, self.seeded = url, checkout, seeded
        self.id, self.ruleset, self.pc, self.seats = (seeded[key] for key in ("id", "ruleset", "pc", "seats"))
        self.over_http = False
        self.subject = None
        """The Challenge or the roll in play, as the GM's last frame gave it."""
        self.entities = self.moves = self._text_revision = 0

    @cached_property
    def http(self):
        return httpx.AsyncClient(timeout=PATIENCE, trust_env=False, verify=False)

    def headers(self, seat):
        return {"Cookie": f"{self.seats[seat][1]}; csrftoken={_CSRF}", "X-CSRFToken": _CSRF, "Origin": self.url}

    def _where(self, seat):
        return {"campaignId": self.id, "asSeatId": self.seats[seat][0]}

    async def join(self, number):
        """Open a socket with the web app's subscriptions, and wait for the snapshot."""
        headers = {**self.headers(number), "Sec-WebSocket-Protocol": "graphql-transport-ws"}
        joined = await self.connect(f"ws{self.url[4:]}/graphql", **headers)
        joined.ignored = _IGNORED
        joined.send('{"type":"connection_init"}')
        await joined.receive(b"connection_ack")
        names = [f"{self.ruleset.title()}Table", "WhoIsOnline", *["MapSignals"] * ("token" in self.seeded)]
        for name in names:
            joined.send(_subscribe(name, self.checkout.document(name), self._where(number)))
        snapshot = await joined.receive()
        assert re.search(rb'"reset": ?true', snapshot), snapshot[:500]
        self.entities = snapshot.count(b'"moves":')
        joined.frames = _FRAMES
        return joined

    async def _post(self, seat, query, variables):
        sent = {"query": query, "variables": variables}
        answer = (await self.http.post(f"{self.url}/graphql", json=sent, headers=self.headers(seat))).json()
        assert "errors" not in answer, answer
        return answer["data"]

    async def _ask(self, seat, query, variables):
        socket = self.sockets[seat]
        socket.send(_subscribe(str(self.moves), query, variables))
        answer = json.loads(await socket.receive())
        assert answer["type"] == "next" and "errors" not in answer["payload"], answer  # noqa: PT018
        await socket.receive(b'"complete"')
        return answer["payload"]["data"]

    async def make(self, seat, name, frames=None, **given):
        self.moves += 1
        variables = {"input": {"requestId": secrets.token_hex(16), **self._where(seat), **given}}
        arrived, sent = self.expect(frames), time.perf_counter()
        payload = (await (self._post if self.over_http else self._ask)(seat, move_document(name), variables))[name]
        assert not payload["errors"], (name, payload)
        finished = await asyncio.wait_for(arrived, PATIENCE)
        if _SUBJECTS.get(name) in ("challenge", "roll"):
            upserts = json.loads(self.sockets[GM].last_frame)["payload"]["data"]["tableChanged"]["upserts"]
            self.subject = next(entity for entity in upserts if entity["id"] == payload["subject"]["id"])
        return finished - sent

    # N-Dimensional Tourists

    async def step(self):
        """Whichever move comes next in an endless run of Challenges."""
        challenge = self.subject or {"challengeState": "SETTLED"}
        match challenge["challengeState"]:
            case "SETTLED":
                terms = {"attribute": "ROCK", "rank": 3, "objective": "Cross the river before the ferry sinks"}
                return await self.make(GM, "startChallenge", characterId=self.pc, terms=terms)
            case "FRAMING":
                seat, name = GM, "dealChallenge"
            case "STOPPED":
                seat, name = GM, "settleChallenge"
            case _:
                seat, name = PLAYER, "drawCard"
        return await self.make(seat, name, challengeId=challenge["id"], revision=challenge["revision"])

    async def lead_up_to_draw(self):
        while not self.subject or self.subject["challengeState"] not in ("DEALT", "DRAWING"):
            await self.step()

    async def move(self):
        """A draw, after whatever leads up to one."""
        await self.lead_up_to_draw()
        return await self.step()

    # Beyond Destination

    async def lead_up_to_throw(self):
        if self.subject and self.subject["rollState"] != "FINAL":
            await self.make(PLAYER, "keepDie", rollId=self.subject["id"])
        await self.make(PLAYER, "presentRoll", characterId=self.pc, attempt="Leap the gap", lockTropes=True)
        await self.make(GM, "agreeToRoll", rollId=self.subject["id"], targetNumber=10)

    async def throw(self):
        return await self.make(PLAYER, "throwDie", rollId=self.subject["id"])

    # Both games

    async def say(self):
        return await self.make(PLAYER, "say", text=f"I look behind the door, for time number {self.moves}.")

    def _next_spot(self):
        return {"tokenId": self.seeded["token"], "x": 50 + self.moves % 39 * 100, "y": 50 + self.moves % 29 * 100}

    async def move_token(self):
        return await self.make(PLAYER, "moveToken", **self._next_spot())

    async def drag(self):
        """One position of a token that is being held. Every web app has sent these over its socket."""
        self.moves += 1
        arrived, dragged = self.expect(), {**self._where(PLAYER), **self._next_spot()}
        await self._ask(PLAYER, self.checkout.document("DragToken"), {"input": dragged})
        await asyncio.wait_for(arrived, PATIENCE)

    async def autosave(self):
        """Only the player and the GM may read the sheet, so only they get a frame."""
        text, revision = f"{_PROSE}{self.moves}", self._text_revision
        self._text_revision += 1
        return await self.make(
            PLAYER, "writeSheetText", frames=2, characterId=self.pc, field="past", text=text, revision=revision
        )

    async def fetch_sheet(self):
        """What a page with the sheet open asks after each autosave."""
        await self._post(PLAYER, self.checkout.document("SheetTexts"), {**self._where(PLAYER), "characterId": self.pc})

    async def open_page(self):
        """A player opens the table in another tab, and closes it."""
        await self._post(PLAYER, self.checkout.document("TableDoor"), {"campaignId": self.id})
        socket = await self.join(PLAYER)
        await self._post(PLAYER, self.checkout.document("Unread"), self._where(PLAYER))
        socket.transport.disconnect()


def _subscribe(operation, query, variables):
    return json.dumps({"id": operation, "type": "subscribe", "payload": {"query": query, "variables": variables}})
