"""How does a year's campaign open on a phone over 200 kbit/s? `uv run python -m tests.bench.slow_line`

A relay on loopback gives all of the browser's connections that much between them. It fails if the table does not open
on its first socket, or shows no progress on the way.
"""

import asyncio
import sys
import tempfile
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random
from types import SimpleNamespace
from urllib.parse import urlsplit

import click
from playwright.sync_api import expect

from tests.bench.furnishing import LARGE, furnish
from tests.bench.map import textured
from tests.e2e import chromium
from tests.e2e.people import Person
from tests.e2e.server import Server

BYTES_A_SECOND = 200_000 / 8
PACKET = 1400
SCRIBBLES, POINTS = 100, 100
PATIENCE_MS = 180_000

_NOTE_PROGRESS = """
    window.progress = new Set()
    new MutationObserver(() => {
        for (const { value } of document.querySelectorAll('progress')) progress.add(value)
    }).observe(document, { subtree: true, childList: true, attributes: true })
"""


class SlowLine:
    """Slow towards the browser. Each connection's packets take their turn."""

    def __init__(self, port):
        self._port, self._turn, self.bytes_down, self.socket_bytes = port, asyncio.Lock(), 0, 0

    async def relay(self, reader, writer):
        theirs = await asyncio.open_connection("127.0.0.1", self._port)
        with suppress(asyncio.CancelledError):
            await asyncio.gather(self._up(reader, theirs[1]), self._down(theirs[0], writer))

    async def _up(self, reader, writer):
        with suppress(OSError):
            while data := await reader.read(65536):
                writer.write(data)
        writer.close()

    async def _down(self, reader, writer):
        is_socket = False
        with suppress(OSError):
            while (data := await reader.read(PACKET)) and not writer.is_closing():
                async with self._turn:
                    await asyncio.sleep(len(data) / BYTES_A_SECOND)
                is_socket |= data.startswith(b"HTTP/1.1 101")
                self.bytes_down += len(data)
                self.socket_bytes += len(data) * is_socket
                writer.write(data)
        writer.close()


@contextmanager
def slow_line_to(server):
    loop, line = asyncio.new_event_loop(), SlowLine(urlsplit(server.url).port)
    threading.Thread(target=loop.run_forever, daemon=True).start()
    listener = asyncio.run_coroutine_threadsafe(asyncio.start_server(line.relay, "127.0.0.1", 0), loop).result()
    line.url = f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}/"
    try:
        yield line
    finally:
        asyncio.run_coroutine_threadsafe(_hang_up(listener), loop).result()
        loop.call_soon_threadsafe(loop.stop)


async def _hang_up(listener):
    listener.close()
    relays = asyncio.all_tasks() - {asyncio.current_task()}
    for task in relays:
        task.cancel()
    await asyncio.gather(*relays, return_exceptions=True)


def crowded_campaign(server):
    """The table of ten times the usual size, with a picture under its map and long freehand lines on it."""
    table, gm, random = furnish(server, "BEYOND", LARGE), server.owner, Random(0)
    where = {"campaignId": table["id"]}
    headers = {"X-CSRFToken": gm.http.cookies["csrftoken"]}
    picture = gm.http.post("/pictures/", params=where, content=textured(2000, 8), headers=headers).json()["picture"]
    found = gm.query("query($id: ID!) { campaign(id: $id) { entities { ... on Map { id secret } } } }", id=table["id"])
    (shown,) = (each["id"] for each in found["campaign"]["entities"] if each.get("secret") is False)
    for _ in range(SCRIBBLES):
        points = [{"x": random.randrange(4000), "y": random.randrange(3000)} for _ in range(POINTS)]
        gm.move("drawOnMap", mapId=shown, drawingKind="LINE", points=points, **where)
    found = gm.query(
        "query($id: ID!) { campaign(id: $id) { entity(id: $id) { ... on Table { sceneId } } } }", id=table["id"]
    )
    gm.move("setScenePicture", sceneId=found["campaign"]["entity"]["sceneId"], pictureId=picture["id"], **where)
    return table


def measure(browser, server):
    table = crowded_campaign(server)
    with slow_line_to(server) as line:
        phone = Person(browser, SimpleNamespace(url=line.url), "Ada", "phone")
        cookies = (pair.split("=", 1) for pair in table["seats"][1][1].split("; "))
        phone.context.add_cookies([{"name": name, "value": value, "url": line.url} for name, value in cookies])
        phone.context.add_init_script(_NOTE_PROGRESS)
        sockets, sizes = [], []
        phone.page.on("websocket", lambda socket: sockets.append(socket))
        phone.page.on("websocket", lambda socket: socket.on("framereceived", lambda text: sizes.append(len(text))))
        is_good = True
        for visit in ("First visit", "Reload"):
            began, before, on_socket = time.monotonic(), line.bytes_down, line.socket_bytes
            sockets.clear()
            sizes.clear()
            if visit == "Reload":
                phone.page.reload(wait_until="commit")
            else:
                phone.page.goto(f"#/table/{table['id']}", wait_until="commit")
            expect(phone.page.locator("[data-connection=live]")).to_be_visible(timeout=PATIENCE_MS)
            seconds, steps = time.monotonic() - began, phone.page.evaluate("progress.size")
            click.echo(
                f"{visit}: {seconds:.1f} s, {(line.bytes_down - before) / 1000:.0f} kB in all. The socket carried "
                f"{sum(sizes) / 1000:.0f} kB of JSON as {(line.socket_bytes - on_socket) / 1000:.0f} kB, "
                f"with {steps} steps of progress."
            )
            # The pictures now compete with the socket's pings.
            phone.page.wait_for_timeout(15_000)
            click.echo(f"  Sockets opened, 15 s later: {len(sockets)}")
            is_good &= steps > 1 and len(sockets) == 1
        phone.context.close()
    return is_good


@click.command()
def main():
    with tempfile.TemporaryDirectory() as folder, chromium.launched() as browser:
        server = Server(Path(folder)).start()
        try:
            sys.exit(0 if measure(browser, server) else 1)
        finally:
            server.stop()


if __name__ == "__main__":
    main()
