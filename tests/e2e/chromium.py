"""The browser that the tests and the screenshots drive."""

import shutil
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from ndt_server import spa_build

# The shell is the same engine with no windows, which cost more than many of the tests.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def _on_path(names):
    """None stands for Playwright's own, which is then installed."""
    chromium = next(filter(None, map(shutil.which, names)), None)
    if chromium is None:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
    return chromium


def whole_browser(beside):
    """A Chromium that is not the shell, which shows no notifications."""
    chromium = _on_path(_NAMES[1:])
    return beside.browser_type.launch(executable_path=chromium, channel=None if chromium else "chromium")


@contextmanager
def launched():
    """The Chromium on PATH, or else Playwright's own, with the web app built for it."""
    spa_build.ensure_built()
    chromium = _on_path(_NAMES)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=chromium, args=["--host-resolver-rules=MAP *.test 127.0.0.1", "--ignore-certificate-errors"]
        )
        yield browser
        browser.close()
