"""uvicorn's WebSockets, with a way to send that needs no task, and with compression for long messages alone.

Waking a task for each viewer nearly doubles the CPU of a move with 500 of them. This relies on uvicorn's internals,
so pyproject.toml pins its minor version.
"""

import struct
from collections.abc import Sequence
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions.base import Extension
from websockets.extensions.permessage_deflate import PerMessageDeflate, ServerPerMessageDeflateFactory
from websockets.frames import Frame
from websockets.http11 import Request
from websockets.protocol import OPEN
from websockets.typing import ExtensionParameter

from games.api.transport.asgi_extensions import SEND_AT_ONCE

_WHOLE_TEXT = 0x81
_SHORTEST_COMPRESSED = 1024
_LONGEST_SENT_AT_ONCE = 16 * 1024


class _DeflateLongMessages(PerMessageDeflate):
    def encode(self, frame: Frame) -> Frame:
        """RFC 7692 lets any message go uncompressed. uvicorn sends each as one frame."""
        return frame if len(frame.data) < _SHORTEST_COMPRESSED else super().encode(frame)


class _Deflate(ServerPerMessageDeflateFactory):
    """With no context kept between messages, since that would double an idle socket's memory."""

    def __init__(self) -> None:
        super().__init__(server_no_context_takeover=True, client_no_context_takeover=True)

    def process_request_params(
        self, params: Sequence[ExtensionParameter], accepted_extensions: Sequence[Extension]
    ) -> tuple[list[ExtensionParameter], PerMessageDeflate]:
        answer, agreed = super().process_request_params(params, accepted_extensions)
        return answer, _DeflateLongMessages(True, True, agreed.remote_max_window_bits, agreed.local_max_window_bits)


class Protocol(WebSocketsSansIOProtocol):
    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.conn.available_extensions = [_Deflate()]

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if self.response.status_code == 101:
            self.scope["extensions"][SEND_AT_ONCE] = {"send": self.send_at_once}

    def send_at_once(self, text: bytes) -> bool:
        """False, having sent nothing, if the socket is closing, its reader is behind, or the text needs compressing."""
        if len(text) > _LONGEST_SENT_AT_ONCE and self.conn.extensions:
            return False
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
