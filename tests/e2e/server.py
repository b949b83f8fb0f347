"""The real `ndt serve`, as a process of its own."""

import os
import re
import socket
import subprocess
import sys
import time

import httpx

PATIENCE_SECONDS = 180


class Server:
    def __init__(self, folder, *options):
        self.data_dir = folder / "data"
        self.log = folder / "server.log"
        self.options = options
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}/"
        self.process = None

    def start(self):
        with self.log.open("ab") as log:
            command = self._command("serve", "--port", str(self.port), *self.options)
            self.process = subprocess.Popen(command, env=self._environment(), stdout=log, stderr=log)
        deadline = time.monotonic() + PATIENCE_SECONDS
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                if httpx.get(f"{self.url}healthz", trust_env=False).is_success:
                    return self
            except httpx.TransportError:
                pass
            time.sleep(0.1)
        self.stop()
        raise RuntimeError(f"The server did not start:\n{self.output}")

    def stop(self):
        """Without warning, as a power cut would."""
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.stop()
        self.start()

    def ndt(self, *arguments):
        """Run another `ndt` command on the same data, and return what it prints."""
        command = self._command(*arguments)
        return subprocess.run(command, env=self._environment(), capture_output=True, text=True, check=True).stdout

    @property
    def output(self):
        return self.log.read_text()

    @property
    def owner_link(self):
        """The link that the server printed when it had no owner."""
        return re.findall(r"\S+#/link/\S+", self.output)[-1]

    def _command(self, *arguments):
        return [sys.executable, "-m", "ndt_server", *arguments, "--data-dir", str(self.data_dir)]

    def _environment(self):
        ours = ("NDT_", "DJANGO_", "DATABASE_URL", "REDIS_URL")
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        # Tests are many people at one address.
        return {**inherited, "PYTHONUNBUFFERED": "1", "NDT_RATE_SCALE": "1000", "NDT_WEBHOOK_NETWORKS": "127.0.0.1"}
