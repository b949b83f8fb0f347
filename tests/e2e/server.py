"""The real `ndt serve`, as a browser's tests need it."""

import re

from tests import live


class Server(live.Server):
    def __init__(self, folder):
        super().__init__(folder, env={"NDT_WEBHOOK_NETWORKS": "127.0.0.1"})

    @property
    def url(self):
        """Pages' addresses are relative to it."""
        return f"{super().url}/"

    @property
    def owner_link(self):
        """The link that the server printed when it had no owner."""
        return re.findall(r"\S+#/link/\S+", self.output)[-1]

    def stop(self, kill=True):
        """Without warning, as a power cut would."""
        super().stop(kill)

    def restart(self):
        self.stop()
        self.start()
