"""axe on each screen, and both games by keyboard alone with what a screen reader is told."""

import re

import pytest
from playwright.sync_api import expect

from tests.e2e import axe, beyond, tourists

TERMS = {"objective": "Board the night train", "attribute": "PAPER", "rank": 2}
# By who sees them: buttons that open a dialog and change nothing.
DOORS = {
    "TOURISTS": {
        "GM": ["Oracle", "Open the sheet of Almost"],
        "GM's pane": ["New scene", "New NPC", "New object"],
        "player": ["Open the sheet of Auntie Meridian", "Make a character", "Bring a character"],
    },
    "BEYOND": {
        "GM": ["New NPCs", "Call for a roll", "Answer an attempt", "Open the sheet of Pip Undertow"],
        "GM's pane": [],
        "player": ["Open the sheet of Marrow Quill"],
    },
}


class Inspector:
    def __init__(self, person):
        self.person, self.page, self.found = person, person.page, []

    def look(self, where):
        expect(self.page.get_by_role("status", name="Loading")).to_have_count(0)
        self.found += [f"{where}, {each}" for each in axe.violations(self.person)]

    def look_in_dialog(self, where):
        dialog = self.person.dialog
        expect(dialog).to_be_visible()
        self.look(where)
        for tab in dialog.get_by_role("tab").all()[1:]:
            tab.click()
            self.look(f"{where}: {tab.inner_text()}")
        dialog.get_by_role("button", name="Close", exact=True).first.click()
        expect(dialog).to_be_hidden()

    def open_each(self, names):
        for name in names:
            self.page.get_by_role("button", name=name).first.click()
            self.look_in_dialog(name)

    def open_the_menu(self, seen):
        self.page.get_by_role("button", name="Table menu").click()
        items = self.page.locator("[role=menuitem]:not([href])")
        expect(items.first).to_be_visible()
        names = [name for name in items.all_inner_texts() if name not in seen]
        self.page.keyboard.press("Escape")
        for name in names:
            self.person.choose(re.compile(f"^{re.escape(name)}$"))
            self.look_in_dialog(name)
        return names


def in_mid_play(gm, ruleset):
    gm.take_seat("openReadyMadeCampaign", ruleset=ruleset)
    player, pc = tourists.seated_as(gm, "Auntie Meridian" if ruleset == "TOURISTS" else "Marrow Quill")
    if ruleset == "TOURISTS":
        tourists.deal_until(
            gm, player, pc, TERMS, lambda seen: seen["playerPiles"], lambda seen: not seen["playerPiles"]
        )
    return player


def test_axe_finds_no_violation_at_the_table_of_either_game(person):
    inspector, seen = Inspector(gm := person("Gwen")), ["End session"]
    for ruleset, doors in DOORS.items():
        player = in_mid_play(gm, ruleset)
        gm.open_table()
        expect(gm.page.get_by_role("button", name=doors["GM"][-1])).to_be_visible()
        inspector.look(f"{ruleset}, the GM")
        seen += inspector.open_the_menu(seen)
        inspector.open_each(doors["GM"])
        gm.pane("GM")
        inspector.look(f"{ruleset}, the GM's pane")
        inspector.open_each(doors["GM's pane"])
        gm.page.goto(f"#/table/{gm.campaign_id}/{player.seat_id}")
        inspector.open_each(doors["player"])
        gm.page.set_viewport_size({"width": 360, "height": 740})
        for pane in ("Party", "Log", "Stage"):
            gm.pane(pane)
            inspector.look(f"{ruleset}, a player's {pane} on a phone")
        gm.page.set_viewport_size({"width": 1440, "height": 900})
    assert not inspector.found, "\n".join(inspector.found)


def test_axe_finds_no_violation_away_from_the_table(new_table, person):
    table = new_table("TOURISTS", players=())
    stranger, gm = Inspector(person("Ada")), Inspector(table.gm)
    for path, words in {
        "": "Bring friends",
        f"join/{table.invite_code}": "Sit down",
        "tourists/deck": "What beats what",
        "tourists/reckoner": "Attribute",
        "nowhere": "no such page",
    }.items():
        stranger.page.goto(f"#/{path}")
        expect(stranger.page.get_by_role("main")).to_contain_text(words)
        stranger.look(path)
    gm.page.goto("#/")
    expect(gm.page.get_by_role("main")).to_contain_text("The Long Way Round")
    gm.look("home")
    gm.open_each(["Create a campaign", "Account"])
    for path in ("admin/", "admin/games/campaign/", f"admin/games/campaign/{table.gm.campaign_id}/change/"):
        assert gm.page.goto(path).ok
        gm.look(path)
    assert not stranger.found + gm.found, "\n".join(stranger.found + gm.found)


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

    def write(self, field, text):
        self.reach(field)
        self.keys.type(text)

    def hears(self, words):
        expect(self.page.locator("[data-live-announcer]")).to_contain_text(words)


def test_a_challenge_with_a_trick_by_keyboard_alone_and_the_draw_is_announced(new_table):
    table = new_table("TOURISTS", ["Ada"])
    gwen, ada = table.everyone
    iris = tourists.make_tourist(ada, "Iris", "Knows every timetable", "Reads other people’s post")
    gwen.move("startSession")
    gwen.move("startChallenge", characterId=iris, terms=TERMS)
    table.open()
    gm, player, mat = Keyboard(gwen), Keyboard(ada), tourists.mat(ada, "Iris")
    gm.press(tourists.mat(gwen, "Iris"), "Deal")
    player.press(mat, re.compile("^Draw$"))
    gm.hears("Iris drew")
    expect(ada.log).to_contain_text("Iris drew")
    player.reach(tourists.hand(ada).first)
    player.keys.press("Enter")
    player.press(ada.pane("Stage").get_by_role("region", name="Aspects"), re.compile("^Knows every timetable$"))
    player.reach(tourists.cards_on(mat).first)
    player.keys.press("Enter")
    player.write(ada.dialog.get_by_label("What happened instead?"), "A whistle")
    player.press(ada.dialog, "Play the Trick")
    gm.hears("A whistle")
    expect(ada.dialog).to_be_hidden()
    if mat.get_by_role("button", name="Stop", exact=True).count():  # Unless she drew the Excuse.
        player.press(mat, re.compile("^Stop$"))
    expect(gwen.page.get_by_text("Any last Tricks?")).to_be_attached()
    gm.press(tourists.mat(gwen, "Iris"), "Settle")
    player.hears(re.compile("Iris (succeed|fail)"))


def test_a_roll_by_keyboard_alone_and_the_throw_is_announced(new_table):
    table = new_table("BEYOND", ["Ada"])
    gwen, ada = table.everyone
    beyond.make_hero(ada, "Wren")
    gwen.move("startSession", confirmed=True)
    table.open()
    gm, player = Keyboard(gwen), Keyboard(ada)
    player.press(ada.pane("Stage"), f"Present {beyond.TROPES[0]}")
    player.write(ada.dialog.get_by_label("What do they attempt?"), "Pick the lock")
    player.press(ada.dialog, "Present to the GM")
    gm.hears("The table waits for you to answer an attempt")
    gm.press(gwen.page.get_by_role("region", name="What waits"), "Answer an attempt")
    gm.reach(gwen.dialog.get_by_role("radio", name="Moderate"))
    gm.keys.press("Space")
    gm.press(gwen.dialog, re.compile("^Agree$"))
    player.press(beyond.roll_in_tray(ada), "Throw")
    die = beyond.die_shown(ada)
    gm.hears(f"Wren throws {die}")
    if die not in (1, 20):
        player.press(beyond.roll_in_tray(ada), f"Keep the {die}")
    expect(beyond.roll_in_tray(gwen)).to_have_attribute("data-verdict", beyond.verdict_of(die, 10))
