"""A walk through screens and dialogs that changes nothing, with axe at each."""

import re

from playwright.sync_api import expect

from tests.e2e import axe


class Inspector:
    def __init__(self, person):
        self.person, self.page = person, person.page

    def look(self):
        axe.expect_no_violation(self.page)

    def look_in_dialog(self):
        """At each tab of the one on top, which is then closed."""
        dialogs = self.page.locator("[role=dialog], [role=alertdialog]")
        expect(self.person.dialog).to_be_visible()
        self.look()
        for tab in self.person.dialog.get_by_role("tab").all()[1:]:
            tab.click()
            self.look()
        count = dialogs.count()
        self.page.keyboard.press("Escape")
        expect(dialogs).to_have_count(count - 1)

    def press(self, name):
        self.page.get_by_role("button", name=name).first.click()

    def open_each(self, *names):
        for name in names:
            self.press(name)
            self.look_in_dialog()

    def open_from(self, menu, *items):
        for item in items:
            self.press(menu)
            expect(self.page.get_by_role("menu")).to_be_visible()
            if item == items[0]:
                self.look()
            self.page.get_by_role("menuitem", name=re.compile(f"^{re.escape(item)}")).click()
            expect(self.page.get_by_role("menu")).to_be_hidden()
            self.look_in_dialog()

    def open_the_menu(self, but):
        """Every dialog of the table's menu but those named. Returns the names."""
        self.press("Table menu")
        items = self.page.locator("[role=menuitem]:not([href]) [slot=label]")
        expect(items.first).to_be_visible()
        names = [name for name in items.all_inner_texts() if name not in but]
        self.page.keyboard.press("Escape")
        self.open_from("Table menu", *names)
        return names

    def look_on_a_phone(self):
        size = self.page.viewport_size
        self.page.set_viewport_size({"width": 360, "height": 740})
        expect(self.page.get_by_role("navigation", name="Panes").get_by_role("button", name="Stage")).to_be_visible()
        for pane in ("Party", "Log", "Stage"):
            self.person.pane(pane)
            self.look()
        self.page.set_viewport_size(size)
