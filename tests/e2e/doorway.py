"""A reverse proxy on loopback that puts a server under a path, and that a test can shut or make lie."""

import re
import select
import socket
import threading
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer


class _Relay(BaseRequestHandler):
    def handle(self):
        door, browser = self.server, self.request
        with suppress(OSError), socket.create_connection(("127.0.0.1", door.inner_port)) as inner:
            while data := (side := select.select([browser, inner], [], [])[0][0]).recv(1 << 20):
                if door.is_shut:
                    return
                if side is inner:
                    for pattern, replacement in door.rewrites.items():
                        data = re.sub(pattern, replacement, data)
                    browser.sendall(data)
                elif re.match(rb"[A-Z]+ /(?!games/ndt/)\S* HTTP/", data):
                    browser.sendall(b"HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n")
                else:
                    inner.sendall(re.sub(rb"^([A-Z]+ )/games/ndt/", rb"\1/", data))


class Doorway(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, server):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.inner_port = server.port
        self.url = f"http://127.0.0.1:{self.server_address[1]}/games/ndt/"
        self.is_shut = False
        self.rewrites = {}
        """Made in answers. Each must keep the length."""
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()
