"""One player's way to the servers: a relay on loopback that can be cut, stalled, or made deaf."""

import asyncio
from contextlib import suppress


class Line:
    def __init__(self, ports, random):
        self._ports, self._random = ports, random
        self._calls = set()

    async def open(self):
        self._listener = await asyncio.start_server(self._relay, "127.0.0.1", 0)
        self.port = self._listener.sockets[0].getsockname()[1]

    def close(self):
        self._listener.close()
        self.drop()

    @property
    def is_stalled(self):
        return any(not call.down.is_set() for call in self._calls)

    def drop(self):
        for call in self._calls:
            call.cut()

    async def stall(self, seconds):
        """Nothing passes on the open connections. Then all of it arrives, late."""
        calls = list(self._calls)
        for call in calls:
            call.up.clear()
            call.down.clear()
        await asyncio.sleep(seconds)
        for call in calls:
            call.up.set()
            call.down.set()

    async def lose_answers(self, seconds):
        """Requests still arrive, but what comes back never does."""
        calls = list(self._calls)
        for call in calls:
            call.down.clear()
        await asyncio.sleep(seconds)
        for call in calls:
            call.cut()

    async def _relay(self, reader, writer):
        try:
            theirs = await asyncio.open_connection("127.0.0.1", self._random.choice(self._ports))
        except OSError:
            writer.transport.abort()
            return
        call = _Call(writer, theirs[1])
        self._calls.add(call)
        await asyncio.gather(call.carry(reader, theirs[1], call.up), call.carry(theirs[0], writer, call.down))
        self._calls.discard(call)
        call.cut()


class _Call:
    def __init__(self, *writers):
        self._writers = writers
        self.up, self.down = asyncio.Event(), asyncio.Event()
        self.up.set()
        self.down.set()

    async def carry(self, reader, writer, passing):
        with suppress(OSError):
            while data := await reader.read(1 << 16):
                await passing.wait()
                if writer.is_closing():
                    break
                writer.write(data)
        await passing.wait()
        writer.close()

    def cut(self):
        for writer in self._writers:
            writer.transport.abort()
        self.up.set()
        self.down.set()
