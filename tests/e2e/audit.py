"""`pytest tests/e2e --axe`: before each press and after each expectation, axe scans whatever is new on any page."""

from functools import wraps
from urllib.parse import urlsplit

from playwright.sync_api import Error, Keyboard, Locator, LocatorAssertions

from tests.e2e import axe
from tests.e2e.people import RESULTS

_PRESSES = ("click", "tap", "check", "fill", "press", "select_option")
_EXPECTATIONS = ("to_be_visible", "to_contain_text", "to_have_text", "to_have_attribute", "to_have_count")
# The API explorer is GraphiQL, as its makers ship it.
_NOT_OURS = ("/explorer", "/graphql")
REPORT = RESULTS / "axe.txt"


class Audit:
    def __init__(self):
        self.people, self.found = [], []
        self._kinds, self._report = set(), []

    def watch(self, patch):
        for name in _PRESSES:
            patch.setattr(Locator, name, self._before(getattr(Locator, name)))
        for name in _EXPECTATIONS:
            patch.setattr(LocatorAssertions, name, self._after(getattr(LocatorAssertions, name)))
        patch.setattr(axe, "expect_no_violation", lambda _: self.look())
        patch.setattr(Keyboard, "type", self._after(Keyboard.type))

    def _before(self, press):
        @wraps(press)
        def audited(target, *args, **kwargs):
            target.wait_for(state="attached")
            self.look()
            return press(target, *args, **kwargs)

        return audited

    def _after(self, step):
        @wraps(step)
        def audited(*args, **kwargs):
            step(*args, **kwargs)
            self.look()

        return audited

    def look(self):
        for person in self.people:
            for frame in (frame for page in person.context.pages for frame in page.frames):
                if frame.url.startswith(person.server.url) and not urlsplit(frame.url).path.startswith(_NOT_OURS):
                    self._look_at(frame, person.screen)

    def _look_at(self, frame, screen):
        try:
            kinds = axe.kinds(frame)
            if kinds <= self._kinds:
                return
            where, found = f"{axe.title(frame)} ({screen})", axe.violations(frame)
        except Error as error:
            if "context was destroyed" in error.message or frame.is_detached():
                return  # It was on its way to another address.
            raise
        self._kinds |= kinds
        self._report += [where, *(f"    {each}" for each in found)]
        self.found += [f"{where}, {each}" for each in found]
        RESULTS.mkdir(exist_ok=True)
        REPORT.write_text("\n".join(self._report))
