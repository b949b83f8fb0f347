"""Playing by post: what waits, what was missed, and the sheet with no server."""

import re
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.e2e.beyond import TROPES, make_hero
from tests.e2e.doorway import Doorway
from tests.e2e.tourists import make_tourist, press

HIDE = """hidden => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true })
    document.dispatchEvent(new Event('visibilitychange'))
}"""
COPIES = "Object.keys(localStorage).filter(key => key.startsWith('ndt:offline:')).length"


def marking_read(player):
    return player.page.expect_response(lambda response: "markRead" in (response.request.post_data or ""))


def test_a_player_who_comes_back_days_later_is_told_what_waits_and_what_they_missed(new_table):
    table = new_table("BEYOND", players=("Ada",), screen="phone")
    gm, (ada,), page = table.gm, table.players, table.players[0].page
    hero = make_hero(ada, "Wren")
    gm.move("startSession", confirmed=True)
    with marking_read(ada):
        ada.open_table()
    page.goto("#/")
    gm.move("say", text="The tide turns.")
    gm.move("prepareScene", name="The ambush")
    gm.move("callForRoll", characterIds=[hero], call="Leap aboard")
    page.clock.set_system_time(datetime.now() + timedelta(days=3))

    page.evaluate(HIDE, False)
    ticket = page.get_by_role("link", name="The Long Way Round")
    expect(ticket).to_contain_text("1 move waits for you2 new entries")
    expect(page).to_have_title("• (1) NDT")
    ticket.click()
    away = page.get_by_role("region", name="Since you were away")
    expect(away).to_contain_text("2 new entries")
    expect(ada.log).to_contain_text(re.compile(r"New\W*\w?Gwen: The tide turns"))
    press(away, "Catch up")
    expect(ada.dialog).to_contain_text("The table waits for you to present a trope.")
    expect(ada.dialog.get_by_role("listitem")).to_contain_text(["The tide turns.", "Leap aboard"])
    with marking_read(ada):
        press(ada.dialog, "Back to the table")
    expect(away).to_be_hidden()
    expect(page).to_have_title("(1) The Long Way Round · NDT")

    page.evaluate(HIDE, True)
    gm.move("say", text="Well?")
    expect(page).to_have_title("• (1) The Long Way Round · NDT")
    page.evaluate(HIDE, False)
    expect(away).to_contain_text("1 new entry")
    expect(page).to_have_title("(1) The Long Way Round · NDT")


@pytest.fixture
def door(server):
    with Doorway(server) as door:
        yield door


def test_under_a_path_the_app_installs_shows_my_sheets_offline_takes_a_new_release_and_forgets_at_sign_out(
    new_table, person, door
):
    ada = person("Ada", "phone", server=door, secure=True)
    page = ada.page

    def sit_down(ruleset, make_character):
        invite = new_table(ruleset, players=()).invite_code
        ada.take_seat("joinCampaign", inviteCode=invite, displayName="Ada")
        ada.move("writeSheetText", characterId=make_character(), field="past", text=f"Born in {ruleset}", revision=0)
        ada.open_table()

    sit_down("TOURISTS", lambda: make_tourist(ada, "Rook", "Collects tickets", "Cannot whistle"))
    page.wait_for_function(f"() => {COPIES} === 1")
    sit_down("BEYOND", lambda: make_hero(ada, "Wren"))
    page.wait_for_function(f"() => {COPIES} === 2 && navigator.serviceWorker.controller")
    browser = ada.context.new_cdp_session(page)
    manifest = browser.send("Page.getAppManifest")["manifest"]
    assert manifest["startUrl"] == manifest["scope"] == door.url
    written = ada.context.request.get(f"{door.url}manifest.json").json()
    assert (written["display"], bool(written["name"])) == ("standalone", True)
    icons = {icon["sizes"]: ada.context.request.get(door.url + icon["src"]).status for icon in written["icons"]}
    assert icons == {"any": 200, "192x192": 200, "512x512": 200}

    door.is_shut = True
    browser.send("Network.clearBrowserCache")
    page.reload()
    wren, rook = (page.get_by_role("group").filter(has_text=name) for name in ("Wren", "Rook"))
    expect(wren.get_by_text(f"Core {TROPES[0]}")).to_be_visible()
    expect(wren).to_contain_text("Past Born in BEYOND")
    rook.get_by_role("heading", name="Rook").click()
    expect(rook.get_by_text("Weakness Cannot whistle")).to_be_visible()

    door.rewrites = {b'content="An online': b'content="NEW RELEA', rb"RELEASE = '\w{3}": b"RELEASE = 'new"}
    door.is_shut = False
    press(page, "Try again")
    ada.wait_for_table()
    expect(page.locator("meta[name=description]")).to_have_attribute("content", re.compile("^NEW RELEA"))
    kept = page.evaluate("""async () => {
        const registration = await navigator.serviceWorker.ready
        await registration.update()
        const worker = registration.installing ?? registration.waiting ?? registration.active
        while (worker.state !== 'activated') await new Promise((changed) => (worker.onstatechange = changed))
        return caches.keys()
    }""")
    assert [name.rpartition(" ")[2][:3] for name in kept] == ["new"]

    ada.choose("Settings")
    ada.dialog.get_by_role("tab", name="You").click()
    press(ada.dialog, "Sign out")
    press(ada.dialog, "Lose them")
    expect(page.get_by_role("button", name="Sign in", exact=True)).to_be_visible()
    assert page.evaluate(COPIES) == 0
