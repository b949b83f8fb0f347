"""`python -m tests.e2e.screenshots [NAME…]` takes those modules' screenshots, or all of them."""

import importlib
import pkgutil
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import expect

from tests.e2e import chromium, screenshots
from tests.e2e.people import PATIENCE_MS
from tests.e2e.server import Server

expect.set_options(timeout=PATIENCE_MS)
every = [module.name for module in pkgutil.iter_modules(screenshots.__path__) if module.name != "__main__"]

with chromium.launched() as browser, tempfile.TemporaryDirectory() as folder:
    server = Server(Path(folder)).start()
    try:
        for name in sys.argv[1:] or every:
            importlib.import_module(f"{screenshots.__name__}.{name}").take(browser, server)
    finally:
        server.stop()
