"""The benchmark's side of the sockets. It is the same for every contender, and does as little as it can."""

import asyncio
import time

from picows import WSListener, WSMsgType, ws_connect

PATIENCE = 60
_HEAD = 160
"""How many of a message's bytes are searched to tell what it is."""


class Socket(WSListener):
    """Its table counts the messages that match `frames`. The rest wait for `receive`, unless they match `ignored`."""

    def __init__(self, table):
        self.table, self.inbox = table, asyncio.Queue()
        self.frames = self.ignored = self.last_frame = None

    def on_ws_connected(self, transport):
        self.transport = transport

    def on_ws_frame(self, transport, frame):
        if frame.msg_type != WSMsgType.TEXT:
            return
        message = frame.get_payload_as_bytes()
        if message == b"2":
            # Socket.IO's ping.
            self.send("3")
        elif self.frames and self.frames.search(message, 0, _HEAD):
            self.last_frame = message
            self.table.count(message)
        elif not (self.ignored and self.ignored.search(message, 0, _HEAD)):
            self.inbox.put_nowait(message)

    def send(self, text):
        self.transport.send(WSMsgType.TEXT, text.encode())

    async def receive(self, holding=b""):
        async with asyncio.timeout(PATIENCE):
            while holding not in (message := await self.inbox.get()):
                pass
        return message


class Table:
    """A contender says how to `join` it, and how to `move`."""

    def __init__(self):
        self.sockets, self.frame_bytes = [], 0
        self._awaited, self._all_have_it = 0, None

    async def connect(self, url, **headers):
        _, socket = await ws_connect(
            lambda: Socket(self), url, extra_headers=headers, websocket_handshake_timeout=PATIENCE
        )
        return socket

    async def fill(self, viewers):
        while len(self.sockets) < viewers:
            self.sockets.append(await self.join(len(self.sockets)))
        return self

    def count(self, frame):
        self._awaited -= 1
        if self._awaited == 0:
            self.frame_bytes = len(frame)
            self._all_have_it.set_result(time.perf_counter())

    def expect(self, frames=None):
        """A future for the time when that many frames have come: by default, one for each socket."""
        assert self._awaited == 0, "A move made more frames than expected."
        self._awaited, self._all_have_it = frames or len(self.sockets), asyncio.get_running_loop().create_future()
        return self._all_have_it

    async def timed(self, socket, text):
        """Seconds from sending that until the last socket has its frame."""
        arrived = self.expect()
        sent = time.perf_counter()
        socket.send(text)
        async with asyncio.timeout(PATIENCE):
            return await arrived - sent

    def leave(self):
        for socket in self.sockets:
            socket.transport.disconnect()
        self.sockets.clear()
