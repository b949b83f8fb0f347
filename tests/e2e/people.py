"""People at a table, each in a browser context of their own, with the API at hand for quick set-up."""

from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import expect

PATIENCE_MS = 45_000
SCREENS = {
    "laptop": {"viewport": {"width": 1440, "height": 900}},
    "phone": {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True},
}
COUNT_PRESSES = "window.presses = 0; addEventListener('pointerdown', () => window.presses++, true)"
RESULTS = Path(__file__).parents[2] / "test-results"
# What a browser says by itself when a test cuts the line, or provokes a refusal.
_NETWORK_NOISE = ("Failed to load resource", "WebSocket connection to")
# Browsers trust loopback. A home network's plain HTTP has none of these, and the app must work there.
_AS_ON_PLAIN_HTTP = (
    "delete Crypto.prototype.randomUUID; delete Navigator.prototype.clipboard; delete Navigator.prototype.serviceWorker"
)


class Person:
    def __init__(self, browser, server, name, screen="laptop", theme="light", secure=False):
        self.server, self.name, self.screen = server, name, screen
        self.campaign_id = self.seat_id = None
        self.faults = []
        self.context = browser.new_context(
            base_url=server.url, color_scheme=theme, reduced_motion="reduce", locale="en-GB", **SCREENS[screen]
        )
        if not secure:
            self.context.add_init_script(_AS_ON_PLAIN_HTTP)
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.on("weberror", lambda event: self.faults.append(event.error.stack or event.error.message))
        self.context.on("console", self._hear)
        self.page = self.context.new_page()
        # Playwright does not wait for its first such listener to take effect.
        self.page.on("filechooser", lambda _: None)

    def _hear(self, message):
        if message.type == "error" and not message.text.startswith(_NETWORK_NOISE):
            self.faults.append(message.text)

    # The API, with this browser's cookies

    def graphql(self, query, **variables):
        token = next((cookie["value"] for cookie in self.context.cookies() if cookie["name"] == "csrftoken"), "")
        body = {"query": query, "variables": variables}
        answer = self.context.request.post("graphql", data=body, headers={"X-CSRFToken": token}, max_retries=2).json()
        assert "errors" not in answer, answer["errors"]
        return answer["data"]

    def mutate(self, mutation, select="", /, **given):
        """Run a mutation that must succeed, and return its payload. Input fields have their GraphQL names."""
        input_type = f"{mutation[0].upper()}{mutation[1:]}Input"
        query = (
            f"mutation($input: {input_type}!) {{ {mutation}(input: $input) {{ errors {{ code message }} {select} }} }}"
        )
        payload = self.graphql(query, input=given)[mutation]
        assert not payload["errors"], payload["errors"]
        return payload

    def move(self, mutation, select="", /, **given):
        """`mutate`, from this person's seat."""
        return self.mutate(mutation, select, **{"campaignId": self.campaign_id, "asSeatId": self.seat_id, **given})

    def entities(self, type_name, select=""):
        query = f"""query($id: ID!, $seat: ID) {{
            campaign(id: $id, asSeatId: $seat) {{ entities {{ __typename ... on {type_name} {{ id {select} }} }} }}
        }}"""
        seen = self.graphql(query, id=self.campaign_id, seat=self.seat_id)["campaign"]["entities"]
        return [entity for entity in seen if entity["__typename"] == type_name]

    def take_seat(self, mutation, /, **given):
        campaign = self.mutate(mutation, "campaign { id inviteCode seat { id } }", **given)["campaign"]
        self.campaign_id, self.seat_id = campaign["id"], campaign["seat"]["id"]
        return campaign

    # The page

    def open_table(self):
        self.page.goto(f"#/table/{self.campaign_id}")
        self.wait_for_table()
        return self.page

    def wait_for_table(self):
        """Until the table is shown and its connection is good."""
        expect(self.page.locator("[data-connection=live]")).to_be_visible()

    def reload(self):
        self.page.reload()
        self.wait_for_table()

    def pane(self, name):
        """Bring "Stage", "Party", "GM" (the binder) or "Log" into view, at either size, and return it."""
        self.wait_for_table()
        pane, tab = self.page.locator(f"[data-pane={name.lower()}]"), "Binder" if name == "GM" else name
        if not pane.is_visible():
            self.page.get_by_role("navigation", name="Panes").get_by_role("button", name=tab).click()
        return pane

    def binder(self, tab):
        """Turn the binder to its list of "Scenes", "NPCs", "Objects", "Maps" or "Notes", and return it."""
        pane = self.pane("GM")
        pane.get_by_role("searchbox").fill("")
        back = pane.get_by_role("button", name="Back", exact=True)
        while back.is_visible():
            back.click()
        pane.get_by_role("tab", name=tab).click()
        return pane

    def choose(self, item):
        """Pick something from the table's menu."""
        self.page.get_by_role("button", name="Table menu").click()
        self.page.get_by_role("menuitem", name=item).click()

    def choose_file(self, button, name, data):
        """By keyboard, since the home page's sections arrive one by one, and may move the button under a pointer."""
        with self.page.expect_file_chooser() as chooser:
            self.page.get_by_role("button", name=button).press("Enter")
        chooser.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})

    @property
    def dialog(self):
        """The dialog that is on top."""
        return self.page.locator("[role=dialog], [role=alertdialog]").last

    @property
    def log(self):
        """The log's entries, in view or not."""
        return self.page.locator("[data-pane=log] [role=log]")

    @property
    def notices(self):
        return self.page.get_by_role("region", name="Notices")

    def screenshot(self, name):
        self.page.screenshot(path=RESULTS / f"{name}.png", animations="disabled")


@dataclass
class Table:
    gm: Person
    players: list[Person]
    invite_code: str

    @property
    def everyone(self):
        return [self.gm, *self.players]

    def open(self):
        for person in self.everyone:
            person.open_table()
        return self
