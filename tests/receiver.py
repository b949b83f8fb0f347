"""A webhook's receiver, or a push service, on loopback."""

import json
from collections import deque
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread
from types import SimpleNamespace


class Receiver(ThreadingHTTPServer):
    """Answers 204, unless `answers` holds a (status, headers, body). It holds its answers while `open` is clear."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.requests, self.answers, self.open = [], deque(), Event()
        self.open.set()
        self.url = f"http://127.0.0.1:{self.server_port}/hook/s3cret-path"

    def __enter__(self):
        Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.open.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """A sender that gave up waiting is no fault."""


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        data = json.loads(body) if self.headers["Content-Type"] == "application/json" else None
        request = SimpleNamespace(path=self.path, headers=dict(self.headers), body=body, json=data)
        self.server.requests.append(request)
        self.server.open.wait()
        status, headers, answer = self.server.answers.popleft() if self.server.answers else (204, {}, b"")
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(answer)

    def log_message(self, *_):
        pass
