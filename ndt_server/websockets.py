"""uvicorn's WebSockets, with a way to send that needs no task.

Waking a task for each viewer nearly doubles the CPU of a move with 500 of them. This relies on uvicorn's internals,
so pyproject.toml pins its minor version.
"""

import struct

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request
from websockets.protocol import OPEN

from games.api.transport.asgi_extensions import SEND_AT_ONCE

_WHOLE_TEXT = 0x81


class Protocol(WebSocketsSansIOProtocol):
    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if self.response.status_code == 101 and not self.conn.extensions:
            self.scope["extensions"][SEND_AT_ONCE] = {"send": self.send_at_once}

    def send_at_once(self, text: bytes) -> bool:
        """False, having sent nothing, if the socket is closing or its reader has fallen behind."""
        if self.conn.state is not OPEN or not self.writable.is_set() or self.transport.is_closing():
            return False
        self.transport.write(_header(len(text)) + text)
        return True


def _header(length: int) -> bytes:
    """Of an unmasked frame: RFC 6455, section 5.2."""
    if length < 126:
        return struct.pack("!BB", _WHOLE_TEXT, length)
    if length < 1 << 16:
        return struct.pack("!BBH", _WHOLE_TEXT, 126, length)
    return struct.pack("!BBQ", _WHOLE_TEXT, 127, length)
