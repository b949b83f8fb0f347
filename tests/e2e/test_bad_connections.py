"""What a page does when its connection, or its server, is not what it was."""

import re
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect

from tests.e2e import beyond
from tests.e2e.connections import FAULTY_SOCKETS, GO_SILENT, cut, lose_answers, reopen
from tests.e2e.server import Server
from tests.live import until
from tests.services import free_port

BANNER = "Connection lost"


def say(person, text):
    field = person.pane("Log").get_by_role("textbox", name="Message")
    field.fill(text)
    field.press("Enter")


def stop_the_clock(page):
    """It can be stopped only at a moment to come, which a busy machine may let pass."""
    for _ in range(50):
        with suppress(Error):
            return page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    raise AssertionError("The page's clock would not stop")


def until_sent(page, sent, times):
    # Asking the page something lets Playwright run the routes.
    until(lambda: page.evaluate("true") and len(sent) >= times, "the request")


def test_a_silent_connection_is_shown_and_replaced_and_so_is_one_that_slept(new_table):
    table = new_table("BEYOND", ["Ada"], screen="phone")
    ada, page = table.players[0], table.players[0].page
    ada.context.add_init_script(FAULTY_SOCKETS)
    page.clock.install()
    ada.open_table()

    # On the page's own clock, which stands still but for these steps.
    stop_the_clock(page)
    page.evaluate(GO_SILENT)
    table.gm.move("say", text="Are you there?")
    page.clock.run_for(5000)
    expect(page.get_by_text(BANNER)).to_be_visible()
    ada.screenshot("connection-lost")
    page.clock.run_for(7000)
    page.clock.resume()
    expect(ada.log).to_contain_text("Are you there?")
    expect(page.get_by_text(BANNER)).to_be_hidden()

    stop_the_clock(page)
    page.evaluate(GO_SILENT)
    table.gm.move("say", text="While you slept")
    page.clock.set_system_time(page.evaluate("Date.now()") / 1000 + 3600)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    # Less than any time-out, so it is the waking that does it.
    page.clock.run_for(500)
    expect(ada.log).to_contain_text("While you slept")


def test_a_move_in_flight_outlives_a_reload_and_counts_once(new_table):
    gwen = new_table("TOURISTS", []).gm
    gwen.context.add_init_script(FAULTY_SOCKETS)
    page = gwen.open_table()
    sent = lose_answers(page, "Say")
    say(gwen, "First")
    say(gwen, "Second")
    gwen.pane("Log").get_by_role("textbox", name="Message").fill("Half a thou")
    until_sent(page, sent, 2)
    assert len(set(sent)) == 1
    page.unroute_all(behavior="wait")
    page.route("**/graphql", lambda route: route.abort())
    page.goto("about:blank")
    page.unroute_all()
    gwen.open_table()
    expect(gwen.log).to_contain_text("Second")
    assert re.findall("First|Second", gwen.log.inner_text()) == ["First", "Second"]
    expect(page.get_by_role("textbox", name="Message")).to_have_value("Half a thou")

    # A form whose move went through does not come back filled in, to be sent a second time.
    sent = lose_answers(page, "PrepareScene")
    gwen.pane("GM").get_by_role("button", name="New scene").click()
    gwen.dialog.get_by_label("Where are we?").fill("The night market")
    gwen.dialog.get_by_role("button", name="Prepare in secret").click()
    until_sent(page, sent, 1)
    reopen(gwen)
    expect(gwen.dialog.get_by_label("Where are we?")).to_have_value("")
    (scene,) = gwen.entities("Scene")

    # Two devices rewrite it at once.
    gwen.dialog.get_by_role("button", name="Close").click()
    gwen.binder("Scenes").get_by_role("button", name="The night market", exact=True).click()
    gwen.pane("GM").get_by_role("button", name="Actions for the scene The night market").click()
    page.get_by_role("menuitem", name="Rewrite").click()
    gwen.dialog.get_by_label("Description").fill("Lanterns.")
    gwen.move("describeScene", sceneId=scene["id"], name="The day market", description="Rain.")
    expect(gwen.dialog.get_by_role("alert")).to_contain_text("Rain.")
    expect(gwen.dialog.get_by_label("Where are we?")).to_have_value("The day market")
    gwen.screenshot("both-versions")
    gwen.dialog.get_by_role("button", name="Keep both").click()
    gwen.dialog.get_by_role("button", name="Save").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert gwen.entities("Scene", "description")[0]["description"] == "Rain.\n\nLanterns."


def test_what_is_typed_and_pressed_during_a_cut_is_shown_as_pending_and_arrives_once(new_table):
    table = new_table("BEYOND", ["Ada Lovelace"], screen="phone")
    gwen, ada = table.everyone
    beyond.make_hero(ada, "Wren")
    gwen.move("startSession", confirmed=True)
    note = gwen.move("createNote", "note { id }", title="The letter")["note"]["id"]
    (before,) = gwen.entities("BeyondSheet", "heroPoints")
    gwen.context.add_init_script(FAULTY_SOCKETS)
    page = gwen.open_table()
    wren = beyond.member(gwen, "Wren")
    gwen.choose("Handouts and notes")
    gwen.dialog.get_by_role("button", name="The letter").click()
    text, unsent = gwen.dialog.get_by_role("textbox", name="Text"), page.get_by_label("Unsent work")
    expect(text).to_be_visible()

    cut(page)
    text.fill("Before the pause")
    expect(unsent).to_contain_text("1 thing")
    text.fill("Before the pause, and after it")
    beyond.button(gwen.dialog, "Close").click()
    for _ in range(2):
        wren.get_by_role("button", name="Mark a bruise on Wren").first.click()
    expect(wren.get_by_role("button", name="Mark a bruise on Wren: on its way")).to_have_count(1)
    award, reason = wren.get_by_role("button", name="Award"), page.get_by_role("menuitem", name="Spotted a gap")
    award.click()
    reason.click()
    expect(award).to_contain_text("+1")
    award.click()
    expect(reason).to_be_disabled()
    gwen.screenshot("pending-presses")
    page.keyboard.press("Escape")
    page.get_by_role("navigation", name="Panes").get_by_role("button", name="Log").click()
    field = page.get_by_role("textbox", name="Message")
    for line in ("/w ada lovelace The clerk lies", "/tell Ada more"):
        field.fill(line)
        field.press("Enter")
    expect(page.get_by_role("list", name="Not sent yet")).to_contain_text("Whispering to Ada Lovelace")
    expect(page.get_by_role("alert").filter(has_text="That is not a command")).to_be_visible()
    gwen.screenshot("pending-chat")
    beyond.button(unsent, "Show").click()
    expect(gwen.dialog.get_by_role("listitem")).to_have_count(4)
    gwen.screenshot("unsent-work")

    reopen(gwen)
    expect(gwen.log).to_contain_text("Gwen whispers to Ada Lovelace: The clerk lies")
    expect(unsent).to_be_hidden()
    assert gwen.entities("BeyondSheet", "heroPoints")[0]["heroPoints"] == before["heroPoints"] + 1
    assert sum(gwen.entities("Health", "injurySlots")[0]["injurySlots"]) == 1
    stored = gwen.graphql(f'{{ campaign(id: "{gwen.campaign_id}") {{ note(id: "{note}") {{ text }} }} }}')
    assert stored["campaign"]["note"]["text"] == "Before the pause, and after it"

    gwen.choose("Settings")
    gwen.dialog.get_by_role("tab", name="You").click()
    gwen.dialog.get_by_role("button", name="Sign out").click()
    expect(page.get_by_role("alertdialog", name="Lose your unsent work?")).to_contain_text("/tell Ada more")
    gwen.screenshot("signing-out")


def test_a_seat_is_taken_though_the_answer_is_lost_and_the_page_reloaded(new_table, person):
    gwen, ada = new_table("BEYOND", ["Ada"]).everyone
    secret = gwen.move("createSeatLink", "link { secret }", seatId=ada.seat_id)["link"]["secret"]
    browser = person("Ada again")
    page = browser.page
    page.goto(f"#/link/{secret}")
    sent = lose_answers(page, "RedeemLink")
    page.get_by_role("button", name="Take the seat").click()
    until_sent(page, sent, 1)
    page.goto("about:blank")
    page.unroute_all(behavior="ignoreErrors")
    # The cookie was in the answer that was lost.
    browser.context.clear_cookies()
    page.goto(f"#/link/{secret}")
    browser.wait_for_table()
    assert ada.seat_id in page.url


def test_a_page_moves_to_a_new_release_once_its_player_pauses(new_table):
    gwen = new_table("BEYOND", []).gm
    page = gwen.page
    gwen.context.add_init_script(FAULTY_SOCKETS)
    gwen.open_table()
    field = page.get_by_role("textbox", name="Message")
    field.fill("Half a thou")

    def newer(route):
        route.fulfill(body=re.sub(r'(<script[^>]* src="[^"]+)', r"\1?newer", route.fetch().text()))

    page.route(gwen.server.url, newer, times=1)
    page.evaluate("sockets.at(-1).close(3000)")
    expect(gwen.notices).to_contain_text("NDT has been updated")
    expect(field).to_be_focused()
    with page.expect_event("load"):
        field.blur()
    expect(field).to_have_value("Half a thou")

    # The old release's lazy code is gone from the server.
    page.evaluate("sessionStorage.removeItem('ndt:reloadedAt')")
    gwen.wait_for_table()
    page.route("**/assets/*.js", lambda route: route.fulfill(status=404), times=1)
    with page.expect_event("load"):
        gwen.choose("Story and downloads")
    expect(gwen.dialog).to_contain_text("Story and downloads")
    gwen.faults[:] = [fault for fault in gwen.faults if "dynamically imported module" not in fault]


@pytest.fixture
def home_server(browser, tmp_path):
    """Under a sub-path, by a name that is not localhost. The browser finds every .test name on loopback."""
    server = Server(tmp_path)
    server.port = free_port()
    server.flags = ("--public-url", f"http://attic.test:{server.port}/games/ndt")
    yield server.start()
    server.stop()


def test_a_table_works_over_plain_http_under_a_sub_path(home_server, person):
    gwen, ada = person("Gwen", server=home_server), person("Ada", "phone", server=home_server)
    base, requested = f"http://attic.test:{home_server.port}/games/ndt", []
    for each in (gwen, ada):
        each.page.on("response", lambda response: requested.append((response.url, response.status)))
    gwen.page.goto(home_server.owner_link)
    assert not gwen.page.evaluate("isSecureContext")
    gwen.page.get_by_label("Your name").fill("Gwen")
    gwen.page.get_by_role("button", name="Become the owner").click()
    gwen.page.get_by_role("button", name="Create a campaign").click()
    gwen.page.get_by_label("Campaign’s name").fill("In the attic")
    gwen.page.get_by_role("button", name="Open the table").click()
    gwen.dialog.get_by_role("button", name="Copy").click()
    expect(gwen.notices).to_contain_text("Copied.")
    invite = gwen.dialog.get_by_label("Invite link").input_value()
    assert invite.startswith(f"{base}/#/join/")
    gwen.dialog.get_by_role("button", name="Close").click()

    ada.page.goto(invite.replace("/#", "#"))
    ada.page.get_by_label("Your name").fill("Ada")
    ada.page.get_by_role("button", name="Sit down").click()
    say(ada, "Hello up there")
    expect(gwen.log).to_contain_text("Hello up there")
    gwen.page.goto(f"{base}/admin/")
    gwen.page.get_by_role("link", name="In the attic").click()
    expect(gwen.page.get_by_role("link", name="Scenes")).to_be_visible()
    assert [(url, status) for url, status in requested if not url.startswith((base, "blob:")) or status >= 400] == []
