"""The tunnel programs: how to find, install and run each, and how to read its address from its output."""

import os
import re
import shutil
import sys
from abc import ABC, abstractmethod
from pathlib import Path

_ORIGIN = r"https://[\w.-]+(?::\d+)?"


class Provider(ABC):
    name: str
    """The program's, and the value of --share."""
    title: str
    summary: str
    lasts: bool
    limits: str = ""
    upload_limit_mb: int | None = None
    address_pattern: re.Pattern[str]
    consent_pattern: re.Pattern[str] | None = None
    """A page that the host must visit before the program goes on."""
    installing: dict[str, str]
    """By `sys.platform`. Any other system gets Linux's."""
    off_path: tuple[str, ...] = ()
    """Where installers put the program without adding it to PATH."""

    @abstractmethod
    def arguments(self, port: int) -> list[str]: ...

    @abstractmethod
    def advice(self, output: str) -> str:
        """What to try, after it gave no address."""

    def find(self) -> str | None:
        return next(filter(None, map(shutil.which, (self.name, *map(os.path.expandvars, self.off_path)))), None)

    def address_in(self, line: str) -> str | None:
        found = self.address_pattern.search(line)
        return found and f"{next(filter(None, found.groups())).lower().removesuffix(':443')}/"

    def how_to_install(self) -> str:
        return f"{self.title}: {self.summary}\n  {self.installing.get(sys.platform, self.installing['linux'])}"


class Tailscale(Provider):
    name, title, lasts = "tailscale", "Tailscale Funnel", True
    summary = "the address stays the same. It needs a free account."
    address_pattern = re.compile(rf"^\s*({_ORIGIN})/?(?:\s|$)")
    consent_pattern = re.compile(r"https://login\.tailscale\.com/\S+")
    installing = {
        "win32": "Run `winget install --id Tailscale.Tailscale`, then open Tailscale and sign in.",
        "darwin": "Install it from https://tailscale.com/download/mac, then open Tailscale and sign in.",
        "linux": "Run `curl -fsSL https://tailscale.com/install.sh | sh`, then `sudo tailscale up --operator=$USER`.",
    }
    off_path = ("/Applications/Tailscale.app/Contents/MacOS/Tailscale", r"%ProgramFiles%\Tailscale\tailscale.exe")

    def arguments(self, port: int) -> list[str]:
        return ["funnel", str(port)]

    def advice(self, output: str) -> str:
        if "access denied" in output.lower():
            return "Run `sudo tailscale set --operator=$USER` once, so that your user may open a Funnel."
        return "Check that Tailscale is running and signed in, and that no other Funnel is open on this computer."


class Cloudflared(Provider):
    name, title, lasts = "cloudflared", "cloudflared", False
    summary = "it needs no account, but the address changes at every start."
    upload_limit_mb = 100
    limits = f"Cloudflare offers it for testing, with no guarantee. Uploads through it can be {upload_limit_mb} MB."
    # The address stands alone in a box. An error names the service's own address, api.trycloudflare.com.
    address_pattern = re.compile(rf"\|\s+({_ORIGIN})\s+\||(https://(?!api\.)[\w-]+\.trycloudflare\.com(?::\d+)?)")
    installing = {
        "win32": "Run `winget install --id Cloudflare.cloudflared`, then open a new terminal.",
        "darwin": "Run `brew install cloudflared`.",
        "linux": "Install the package for your distribution from https://pkg.cloudflare.com/",
    }

    def arguments(self, port: int) -> list[str]:
        # A quick tunnel does not work with the settings of a named one, so it is given none.
        without_settings = ["--config", os.devnull] if self._settings_file() else []
        return ["tunnel", *without_settings, "--no-autoupdate", "--url", f"http://127.0.0.1:{port}"]

    def advice(self, output: str) -> str:
        if file := self._settings_file():
            return f"Check this computer's connection to the internet. If that is good, rename {file} and try again."
        return "Check this computer's connection to the internet, and try again in a minute."

    def _settings_file(self) -> Path | None:
        files = (Path.home() / ".cloudflared" / name for name in ("config.yaml", "config.yml"))
        return next(filter(Path.exists, files), None)


class Ngrok(Provider):
    name, title, lasts = "ngrok", "ngrok", True
    summary = "the address stays the same. It needs an account."
    limits = "A free ngrok account carries 1 GB and 20,000 requests a month, and shows visitors a warning page first."
    address_pattern = re.compile(rf"started tunnel.*\burl\W+({_ORIGIN})")
    installing = {
        "darwin": "Run `brew install ngrok`, then `ngrok config add-authtoken` with your account's token.",
        "linux": "Install it from https://ngrok.com/download, then run `ngrok config add-authtoken` with your token.",
    }

    def arguments(self, port: int) -> list[str]:
        # Its inspector would keep a copy of every request, cookies included.
        return ["http", f"127.0.0.1:{port}", "--log=stdout", "--log-format=json", "--inspect=false"]

    def advice(self, output: str) -> str:
        return "Check that you have run `ngrok config add-authtoken`, and that no other ngrok is running."


PROVIDERS: dict[str, Provider] = {provider.name: provider for provider in (Tailscale(), Cloudflared(), Ngrok())}
TRIED_IN_TURN = ("tailscale", "cloudflared")
"""When --share names none."""
