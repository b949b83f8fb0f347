"""axe-core on whatever a page shows, in both themes: the dialog or menu that is on top, or else all of it."""

import time
from pathlib import Path

from playwright.sync_api import expect

from ndt_server.spa_build import PACKAGES
from tests.e2e.people import PATIENCE_MS

# axe pauses between its rules, which must go on where a test has stopped the page's clock.
_INSTALL = "() => {{ const setTimeout = (run, delay) => scheduler.postTask(run, {{ delay }}); {axe}\n{ours} }}"
_MOST_SCANS = 20


def _ask(frame, question):
    if not frame.evaluate("'inspection' in window"):
        axe, ours = PACKAGES / "axe-core" / "axe.min.js", Path(__file__).with_suffix(".js")
        frame.evaluate(_INSTALL.format(axe=axe.read_text(), ours=ours.read_text()))
    return frame.evaluate(f"inspection.{question}()")


def title(frame):
    return _ask(frame, "title")


def kinds(frame):
    return set(_ask(frame, "kinds"))


def violations(frame):
    """A page that changed under the scan may have shown half of each state, so its faults are looked at again."""
    for _ in range(_MOST_SCANS):
        scan = _ask(frame, "scan")
        if not (scan["found"] and scan["changed"]):
            break
    return scan["found"]


def expect_no_violation(page):
    """Like any `expect`, it waits for the page to come right, so a screen that is half loaded cannot fail it."""
    expect(page.get_by_role("status", name="Loading")).to_have_count(0)
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while found := violations(page):
        assert time.monotonic() < deadline, "\n".join([title(page), *found])
