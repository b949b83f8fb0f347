"""Stands in for a tunnel's service: a TLS proxy on loopback that forwards while a stand-in program is connected."""

import asyncio
import json
import os
import re
import ssl
import sys
import threading
from contextlib import suppress
from pathlib import Path

import trustme

from tests.live import PATIENCE

VISITOR_HEADER = "X-Stand-In-Visitor"
"""A test names the address that the proxy is to report for it."""
_DOWN = b"HTTP/1.1 %d Down\r\nContent-Type: text/html\r\nContent-Length: 11\r\nConnection: close\r\n\r\nTunnel down"


class TunnelService:
    def __init__(self, folder, *programs):
        self.hostname = "first.tunnel.test"
        """For the next program that connects."""
        self.status_when_down = 530
        self.says, self.failing, self.silent = {}, set(), set()
        """By program: what it prints first, and whether it then exits, or waits with no address."""
        self.runs, self.running = [], None
        self._folder, self._programs, self._writers = folder / "tunnel-programs", programs, set()
        self._loop, self._authority = asyncio.new_event_loop(), trustme.CA()
        self.tls = ssl.create_default_context()
        self._authority.configure_trust(self.tls)

    def __enter__(self):
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        self._authority.issue_cert("*.tunnel.test", "127.0.0.1").configure_cert(tls)
        self._servers = [
            self._run(asyncio.start_server(handler, "127.0.0.1", 0, ssl=context))
            for handler, context in ((self._visitor, tls), (self._program, None))
        ]
        self.port, control_port = (server.sockets[0].getsockname()[1] for server in self._servers)
        self._folder.mkdir()
        for name in self._programs:
            command = f'"{sys.executable}" -I "{Path(__file__).with_name("program.py")}" {control_port} {name}'
            script = self._folder / (f"{name}.cmd" if sys.platform == "win32" else name)
            script.write_text(f"@{command} %*" if sys.platform == "win32" else f'#!/bin/sh\nexec {command} "$@"\n')
            script.chmod(0o755)
        return self

    def __exit__(self, *_):
        self._run(self._close())
        self._loop.call_soon_threadsafe(self._loop.stop)

    @property
    def url(self):
        return f"https://{self.hostname}:{self.port}/"

    @property
    def env(self):
        """Puts the stand-ins before any real program. A test must stand in for each one that it may start."""
        return {"PATH": f"{self._folder}{os.pathsep}{os.environ['PATH']}"}

    def drop(self):
        """The running program loses its connection, and exits."""
        self._loop.call_soon_threadsafe(self._control.close)

    def _run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result(PATIENCE)

    async def _close(self):
        for server in self._servers:
            server.close()
        tasks = asyncio.all_tasks() - {asyncio.current_task()}
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _program(self, reader, writer):
        run = json.loads(await reader.readline())
        name, fails = run["name"], run["name"] in self.failing
        url = None if fails or name in self.silent else self.url.rstrip("/")
        self.runs.append(run)
        if url:
            target = next(filter(None, (re.search(r"(?:^|:)(\d+)$", word) for word in run["arguments"])))
            self.running, self._control = {**run, "host": url.removeprefix("https://"), "port": int(target[1])}, writer
        writer.write(json.dumps({"url": url, "fails": fails, "says": self.says.get(name, "")}).encode() + b"\n")
        with suppress(OSError, asyncio.CancelledError):
            await reader.read()
        writer.close()
        if url:
            self.running = None
            for other in list(self._writers):
                other.transport.abort()

    async def _visitor(self, reader, writer):
        self._writers.add(writer)
        with suppress(OSError, asyncio.IncompleteReadError, asyncio.CancelledError):
            request, *lines = (await reader.readuntil(b"\r\n\r\n")).decode("latin-1").strip().split("\r\n")
            headers = {name.lower(): value.strip() for name, _, value in (line.partition(":") for line in lines)}
            if self.running and headers["host"] == self.running["host"]:
                await self._forward(request, headers, reader, writer)
            else:
                await reader.readexactly(int(headers.get("content-length", 0)))
                writer.write(_DOWN % self.status_when_down)
        self._writers.discard(writer)
        writer.close()

    async def _forward(self, request, headers, reader, writer):
        """One request to a connection. As Cloudflare does, it adds to any X-Forwarded-For that the visitor sent."""
        visitor = headers.pop(VISITOR_HEADER.lower(), "192.0.2.1")
        headers["x-forwarded-for"] = ", ".join(filter(None, (headers.get("x-forwarded-for"), visitor)))
        headers |= {"x-forwarded-proto": "https", "connection": "upgrade" if "upgrade" in headers else "close"}
        answer, upstream = await asyncio.open_connection("127.0.0.1", self.running["port"])
        head = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        upstream.write(f"{request}\r\n{head}\r\n".encode("latin-1"))
        await asyncio.gather(_pipe(reader, upstream), _pipe(answer, writer))


async def _pipe(reader, writer):
    with suppress(OSError):
        while data := await reader.read(1 << 16):
            writer.write(data)
            await writer.drain()
    writer.close()
