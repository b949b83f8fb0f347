"""Sessions, scenes, characters, chat and the log, which both games have."""

from playwright.sync_api import expect

from tests.e2e.connections import FAULTY_SOCKETS, lose_answers
from tests.e2e.people import SCREENS


def say(person, text):
    message = person.pane("Log").get_by_label("Message")
    message.fill(text)
    message.press("Enter")


def test_a_session_with_a_secret_scene_and_a_character_who_goes_away(new_table, screen):
    table = new_table("BEYOND", ["Ada"], screen=screen).open()
    gm, ada = table.everyone
    ada.page.get_by_role("button", name="Make your character").click()
    ada.page.get_by_label("Character’s name").fill("Iris Vane")
    ada.page.get_by_role("button", name="Begin").click()
    ada.page.get_by_role("dialog", name="Iris Vane").get_by_role("button", name="Close").click()
    draft = "Iris Vane is still a draft, and joins play once finished."
    expect(gm.page.get_by_role("region", name="What waits")).to_contain_text(draft)
    gm.choose("Start session")
    expect(gm.notices).to_contain_text(draft)
    expect(ada.log).to_contain_text("Session 1 begins.")

    expect(ada.page.get_by_text("No scene yet")).to_have_count(0)
    gm.pane("GM").get_by_role("button", name="New scene").click()
    gm.page.get_by_label("Where are we?").fill("The drowned library")
    gm.reload()
    expect(gm.page.get_by_label("Where are we?")).to_have_value("The drowned library")
    gm.page.get_by_role("button", name="Prepare in secret").click()
    expect(gm.pane("GM")).to_contain_text("The drowned library")
    gm.move("say", text="Ready?")
    expect(ada.log).to_contain_text("Ready?")
    assert "drowned" not in ada.page.content()
    gm.pane("GM").get_by_role("button", name="Begin", exact=True).click()
    expect(ada.pane("Stage").get_by_role("heading", name="The drowned library")).to_be_visible()

    ada.pane("Party").get_by_role("button", name="Actions for Iris Vane").click()
    ada.page.get_by_role("menuitem", name="Mark as away").click()
    expect(gm.pane("Party").get_by_role("listitem", name="Iris Vane")).to_contain_text("Away")

    ada.move("pauseTable")
    expect(ada.page.get_by_role("region", name="What waits")).to_have_text("Take the time that you need.")
    gm.move("resumePlay")

    gm.choose("End session")
    gm.dialog.get_by_role("button", name="End the session").click()
    expect(ada.log).to_contain_text("Session 1 ends.")
    assert ada.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_whisper_reaches_only_its_listener_and_enter_waits_for_an_input_method(new_table):
    gm, ada, bo = new_table("TOURISTS").open().everyone
    bo.page.set_viewport_size(SCREENS["phone"]["viewport"])
    expect(bo.log).to_be_hidden()
    ada.page.get_by_role("button", name="Whisper").click()
    ada.page.get_by_role("checkbox", name="Bo").check()
    ada.page.keyboard.press("Escape")
    say(ada, "I have the key")
    expect(bo.notices).to_contain_text("Ada whispers to you.")
    bo.notices.get_by_role("button", name="Read it").click()
    expect(bo.log.get_by_text("Ada whispers to Bo: I have the key")).to_be_in_viewport()
    ada.page.get_by_role("button", name="Speak aloud").click()

    message = ada.page.get_by_label("Message")
    message.fill("こんにち")
    message.dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    expect(message).to_have_value("こんにち")
    say(ada, "<img src=x> こんにちは")
    expect(gm.log).to_contain_text("Ada: <img src=x> こんにちは")
    expect(gm.log).not_to_contain_text("the key")
    expect(gm.page.locator("[data-live-announcer]")).to_contain_text("こんにちは")


def test_the_log_is_read_back_a_page_at_a_time(new_table):
    gm = new_table("BEYOND", []).gm
    for number in range(55):
        gm.move("say", text=f"Line {number}.")
    gm.open_table()
    expect(gm.log.get_by_text("Line 54.")).to_be_in_viewport()
    expect(gm.log).not_to_contain_text("opened the table")
    gm.log.get_by_role("button", name="Read earlier").click()
    expect(gm.log.get_by_role("listitem")).to_have_count(56)
    expect(gm.log.get_by_text("Line 5.")).to_be_in_viewport()
    expect(gm.log.get_by_role("button", name="Read earlier")).to_be_hidden()


def test_nothing_is_lost_while_the_server_is_down(new_table, server):
    gm, ada = new_table("TOURISTS", ["Ada"]).open().everyone
    draft = gm.page.get_by_label("Message")
    draft.fill("Half a thought")
    draft.press("ArrowLeft")

    server.stop()
    try:
        expect(ada.page.get_by_text("Connection lost")).to_be_visible()
        ada.page.get_by_label("Message").fill("Is anyone there?")
        ada.page.get_by_label("Message").press("Enter")
    finally:
        server.start()

    expect(gm.log.get_by_text("Is anyone there?")).to_have_count(1)
    gm.wait_for_table()
    gm.page.keyboard.type("-")
    expect(draft).to_have_value("Half a though-t")
    gm.reload()
    expect(draft).to_have_value("Half a though-t")


def test_a_move_whose_answer_is_lost_is_made_once(new_table):
    gm = new_table("BEYOND", []).gm
    gm.context.add_init_script(FAULTY_SOCKETS)
    lost = lose_answers(gm.open_table(), "Say", times=1)
    say(gm, "Only once")
    say(gm, "And then this")
    expect(gm.log).to_contain_text("And then this")
    assert lost
    expect(gm.log.get_by_text("Only once")).to_have_count(1)


def test_the_table_says_whom_it_waits_for_and_lists_that_before_the_session_ends(person):
    gm = person("Visitor", "phone")
    gm.take_seat("openReadyMadeCampaign", ruleset="BEYOND")
    pc = next(character for character in gm.entities("Character", "seatId") if character["seatId"])
    gm.move("callForRoll", characterIds=[pc["id"]], call="The bridge gives way")
    waits = gm.open_table().get_by_role("region", name="What waits")

    waits.get_by_role("button", name="present a trope").click()
    expect(waits).to_contain_text("Your move")
    gm.page.go_back()
    expect(gm.page.get_by_role("button", name="Your seat: The GM")).to_be_visible()

    gm.choose("End session")
    gm.dialog.get_by_role("button", name="End the session").click()
    expect(gm.dialog.get_by_role("listitem").filter(has_text="The bridge gives way")).to_be_visible()
    gm.dialog.get_by_role("button", name="Cancel them and end").click()
    expect(gm.log).to_contain_text("Session 1 ends.")
    expect(waits).not_to_contain_text("present a trope")


def test_everyone_reads_the_options_and_only_the_gm_sets_them(new_table):
    gm, ada = new_table("TOURISTS", ["Ada"]).open().everyone
    for each in (gm, ada):
        each.choose("Settings")
    option = ada.dialog.get_by_role("switch").first
    was_on = option.is_checked()
    option.press("Space")
    expect(ada.notices).to_contain_text("Only the GM can change an Option.")
    gm.dialog.get_by_role("switch").first.click()
    expect(option).to_be_checked(checked=not was_on)
    expect(ada.log).to_contain_text("the Option")

    gm.dialog.get_by_label("Campaign’s name").fill("Mine")
    gm.move("renameCampaign", name="Theirs")
    gm.dialog.get_by_role("button", name="Keep both").click()
    gm.dialog.get_by_role("button", name="Rename").click()
    expect(ada.log).to_contain_text("Theirs / Mine")
