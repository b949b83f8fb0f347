"""A person who has no pointer."""

import pytest
from playwright.sync_api import expect


class Keyboard:
    """Reaches things with Tab, and never with the pointer."""

    def __init__(self, person):
        self.keys, self.page = person.page.keyboard, person.page

    def reach(self, target):
        expect(target).to_be_visible()
        element = target.element_handle()
        for _ in range(300):
            before = element.evaluate(
                """it => it == document.activeElement ? null
                    : !!(document.activeElement.compareDocumentPosition(it) & Node.DOCUMENT_POSITION_PRECEDING)"""
            )
            if before is None:
                return
            self.keys.press("Shift+Tab" if before else "Tab")
        pytest.fail(f"Tab never reaches {target}")

    def press(self, scope, name):
        self.reach(scope.get_by_role("button", name=name).first)
        self.keys.press("Enter")

    def choose(self, radio):
        """Tab stops once in a group of radios, and the arrows go on from there."""
        expect(radio).to_be_visible()
        group = radio.locator("xpath=ancestor::fieldset[1]")
        chosen = group.get_by_role("radio", checked=True)
        self.reach(chosen if chosen.count() else group.get_by_role("radio").first)
        self.keys.press("Space")
        for _ in range(group.get_by_role("radio").count()):
            if radio.is_checked():
                return
            self.keys.press("ArrowLeft")
        pytest.fail(f"The arrows never reach {radio}")

    def write(self, field, text):
        self.reach(field)
        self.keys.type(text)

    def hears(self, words):
        expect(self.page.locator("[data-live-announcer]")).to_contain_text(words)
