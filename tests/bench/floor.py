"""The floor: a bare ASGI app that commits one row for each message, and sends as many bytes as it asks to everyone."""

import os
import sqlite3
from collections import defaultdict

database = sqlite3.connect(os.environ["FLOOR_DATABASE"])
database.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE IF NOT EXISTS moves (made)")
tables = defaultdict(list)


async def application(scope, receive, send):
    await receive()
    await send({"type": "websocket.accept"})
    viewers = tables[scope["path"]]
    viewers.append(send)
    while (message := await receive())["type"] == "websocket.receive":
        with database:
            database.execute("INSERT INTO moves VALUES (?)", [scope["path"]])
        frame = {"type": "websocket.send", "text": "x" * int(message["text"])}
        for viewer in viewers:
            await viewer(frame)
    viewers.remove(send)
