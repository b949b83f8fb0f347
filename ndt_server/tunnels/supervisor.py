"""Keeps a tunnel open for as long as the server runs."""

import logging
import threading
import time
from collections.abc import Callable

from ndt_server.tunnels.process import TunnelError, TunnelProcess
from ndt_server.tunnels.providers import PROVIDERS, TRIED_IN_TURN, Provider

logger = logging.getLogger(__name__)

AUTOMATIC = "auto"
FIRST_PAUSE_SECONDS = 1.0
_LONGEST_PAUSE_SECONDS = 60


def installed(choice: str) -> dict[Provider, str]:
    """The programs to try, in order, with their paths."""
    wanted = [PROVIDERS[name] for name in (TRIED_IN_TURN if choice == AUTOMATIC else [choice])]
    if found := {provider: program for provider in wanted if (program := provider.find())}:
        return found
    lack = "neither of these is installed. Install one" if len(wanted) > 1 else f"{choice} is not installed. Install it"
    ways = "\n\n".join(provider.how_to_install() for provider in wanted)
    raise TunnelError(f"--share needs a tunnel program, and {lack}, then run this command again.\n\n{ways}")


class Supervisor:
    """As a context manager, it ends the tunnel on leaving."""

    def __init__(self, programs: dict[Provider, str], port: int, say: Callable[[str], None]) -> None:
        self._programs, self._port, self._say = programs, port, say
        self._process: TunnelProcess | None = None
        self._stopping, self._starting = threading.Event(), threading.Lock()
        self.provider = next(iter(programs))

    def __enter__(self) -> "Supervisor":
        return self

    def __exit__(self, *_: object) -> None:
        with self._starting:
            self._stopping.set()
        if self._process:
            self._process.stop()

    def open(self) -> str:
        """The address from the first program that gives one."""
        *others, last = self._programs
        for self.provider in others:
            try:
                return self._start()
            except TunnelError as error:
                self._say(f"{error}\n")
        self.provider = last
        return self._start()

    def keep_open(self, on_reopened: Callable[[str], None]) -> None:
        """From now on, start the same program again whenever it stops. The callback runs on another thread."""
        threading.Thread(target=self._restart_for_ever, args=[on_reopened], name="tunnel", daemon=True).start()

    def _start(self) -> str:
        with self._starting:
            if self._stopping.is_set():
                raise TunnelError("The server is stopping.")
            self._say(f"Opening a tunnel with {self.provider.title}...")
            self._process = TunnelProcess(self.provider, self._programs[self.provider], self._port)
        return self._process.address(self._say)

    def _restart_for_ever(self, on_reopened: Callable[[str], None]) -> None:
        pause = FIRST_PAUSE_SECONDS
        while self._process:
            since = time.monotonic()
            self._process.wait()
            if self._stopping.is_set():
                return
            self._process.stop()
            if time.monotonic() - since > _LONGEST_PAUSE_SECONDS:
                pause = FIRST_PAUSE_SECONDS
            self._say(f"\nThe tunnel is down, so friends cannot reach the table. Trying again in {pause:g} s.")
            if self._stopping.wait(pause):
                return
            pause = min(pause * 2, _LONGEST_PAUSE_SECONDS)
            try:
                on_reopened(self._start())
            except TunnelError as error:
                if not self._stopping.is_set():
                    self._say(str(error))
            except Exception:
                logger.exception("Could not take up the tunnel's address")
                self._process.stop()
