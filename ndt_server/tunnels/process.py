"""One run of a tunnel program."""

import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Callable
from pathlib import Path
from queue import Empty, SimpleQueue

from ndt_server.tunnels.providers import Provider

ADDRESS_WITHIN_SECONDS = 60
CONSENT_WITHIN_SECONDS = 600
_LINES_KEPT = 6


class TunnelError(Exception):
    """It gave no address. The message quotes the program, and says what to try."""


class TunnelProcess:
    def __init__(self, provider: Provider, program: str, port: int) -> None:
        self.provider = provider
        self._last_lines: deque[str] = deque(maxlen=_LINES_KEPT)
        self._new_lines: SimpleQueue[str | None] = SimpleQueue()
        self._has_address = False
        self._guard = subprocess.Popen(
            [sys.executable, "-I", str(Path(__file__).with_name("guard.py")), program, *provider.arguments(port)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            # Ctrl+C must reach the server alone, or the tunnel would seem to have failed, and be started again.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        threading.Thread(target=self._read_output, name="tunnel output", daemon=True).start()

    def _read_output(self) -> None:
        """To the end, since a program whose output is not read stops when the pipe is full."""
        assert self._guard.stdout
        with self._guard.stdout as output:
            for line in filter(None, map(str.rstrip, output)):
                self._last_lines.append(line[:300])
                if not self._has_address:
                    self._new_lines.put(line)
        self._new_lines.put(None)

    def address(self, say: Callable[[str], None]) -> str:
        """Wait for it. If none comes, the program is ended."""
        provider, deadline = self.provider, time.monotonic() + ADDRESS_WITHIN_SECONDS
        try:
            while line := self._new_lines.get(timeout=max(0, deadline - time.monotonic())):
                if url := provider.address_in(line):
                    self._has_address = True
                    return url
                if page := provider.consent_pattern and provider.consent_pattern.search(line):
                    say(f"{provider.title} needs your consent, once. Open this page, and NDT goes on:\n\n  {page[0]}\n")
                    deadline = time.monotonic() + CONSENT_WITHIN_SECONDS
            failure = "stopped before it gave an address"
        except Empty:
            failure = "gave no address in time"
        self.stop()
        output = "".join(f"\n  {line}" for line in list(self._last_lines))
        quoted = f" It said:{output}" if output else ""
        raise TunnelError(f"{provider.title} {failure}.{quoted}\n{provider.advice(output)}")

    def wait(self) -> None:
        self._guard.wait()

    def stop(self) -> None:
        assert self._guard.stdin
        self._guard.stdin.close()
        self.wait()
