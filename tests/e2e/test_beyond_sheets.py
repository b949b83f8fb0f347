"""The sheet: writing it, suggesting to it, earning on it, showing it and printing it."""

import re

import pytest
from playwright.sync_api import expect

from tests.e2e.beyond import TROPES, act_on, button, make_hero, member, open_answer, submit

pytestmark = pytest.mark.slow


def open_sheet(person, name):
    act_on(person, name, "Open the sheet")
    return person.page.get_by_role("dialog", name=name, exact=True)


def test_a_sheet_is_written_added_to_shown_and_printed(new_table):
    table = new_table("BEYOND")
    gm, (ada, bo) = table.gm, table.players
    wren = make_hero(ada, "Wren")
    gm.move("startSession", confirmed=True)
    gm.move("say", text="The ferry sinks.")
    table.open()

    ada.log.get_by_role("listitem").filter(has_text="The ferry sinks.").get_by_role("button", name="Clip").click()
    submit(ada, "Clip it")
    sheet = open_sheet(ada, "Wren")
    for name in ("Boathook", "Lantern"):
        button(sheet, "Add a belonging").click()
        ada.dialog.get_by_label("Name").fill(name)
        submit(ada, "Add")
    button(sheet, "Edit").click()
    sheet.get_by_label("Age", exact=True).fill("Older than the ferry")
    button(sheet, "Move Lantern up").click()
    button(sheet, re.compile("^Edit Boathook")).click()
    ada.dialog.get_by_label("More about it").fill("Bent")
    submit(ada, "Save")
    button(sheet, "Done").click()
    button(sheet, "Write in the journal").click()
    ada.dialog.get_by_label("Heading").fill("A month of cold water")
    ada.dialog.get_by_label("What befell them?").fill("I swam every dawn.")
    submit(ada, "Save")

    button(sheet, "Propose a trope").click()
    ada.dialog.get_by_label("The trope").fill("Swims like an otter")
    ada.dialog.get_by_role("checkbox", name="A month of cold water").check()
    submit(ada, "Propose it")
    expect(gm.pane("Stage")).to_contain_text("I swam every dawn.")
    button(gm.pane("Stage"), "Approve").click()
    button(gm.dialog, "Approve and lock").click()
    act_on(gm, "Wren", "Suggest something")
    gm.dialog.get_by_label("Part of the sheet").select_option(label="Origins")
    gm.dialog.get_by_label("Your words").fill("Found in a lifeboat.")
    submit(gm, "Suggest it")
    button(ada.pane("Stage"), "Accept").click()
    gm.choose("The whole party")
    expect(gm.dialog).to_contain_text(re.compile("Swims like an otter.*Lantern.*Boathook Bent"))

    theirs = open_sheet(bo, "Wren")
    expect(theirs).to_contain_text("Swims like an otter")
    expect(theirs).to_contain_text("between its owner and the GM")
    button(open_sheet(ada, "Wren"), "Show the table").click()
    for words in ("Older than the ferry", "Found in a lifeboat.", "The ferry sinks.", "starting the session with none"):
        expect(theirs).to_contain_text(words)
    expect(button(theirs, "Edit")).to_have_count(0)

    for day in range(20):
        ada.move("writeJournalEntry", characterId=wren, text=f"Day {day} adrift.")
    expect(sheet).to_contain_text("Day 19 adrift.")
    expect(sheet).not_to_contain_text("The ferry sinks.")
    ada.page.evaluate("() => { window.print = () => { window.printed = document.body.textContent } }")
    button(sheet, "Print").click()
    assert "I swam every dawn." in ada.page.wait_for_function("() => window.printed").json_value()
    ada.page.emulate_media(media="print")
    expect(sheet.get_by_text(TROPES[0])).to_be_visible()
    expect(sheet.get_by_text("Propose a trope")).to_be_hidden()
    expect(ada.log).to_be_hidden()


def test_a_late_joiner_and_their_minion_are_warned_before_their_tropes_lock(new_table):
    table = new_table("BEYOND", ["Ada"], screen="phone")
    gm, (ada,) = table.gm, table.players
    gm.move("startSession")
    make_hero(ada, "Wren")
    table.open()

    act_on(ada, "Wren", "Add a minion")
    ada.dialog.get_by_label("Name").fill("Moth")
    ada.dialog.get_by_label("Core trope").fill("Bites ankles")
    submit(ada, "Make the minion")
    expect(member(gm, "Moth")).to_contain_text("Bites ankles")

    sheet = open_sheet(ada, "Wren")
    button(sheet, "Reword or rerank").click()
    sheet.get_by_label("Trope 2").fill("Born on the night ferry")
    button(sheet, "Next").click()
    sheet.get_by_role("group", name="Born on the night ferry").get_by_role("radio", name="Core").check()
    expect(member(gm, "Wren")).to_contain_text("Born on the night ferry")
    button(sheet, "Ready").click()
    button(sheet, "Bring into play").click()
    button(ada.dialog, "Lock them").click()
    expect(gm.log).to_contain_text("The tropes of Wren are now set for good.")
    submit(ada, "To the table")

    button(ada.pane("Stage"), "Present Bites ankles").click()
    ada.dialog.get_by_label("What do they attempt?").fill("Bite an ankle")
    button(ada.dialog, "Present to the GM").click()
    expect(ada.dialog).to_contain_text("Lock the tropes of Moth?")
    button(ada.dialog, "Lock them").click()
    expect(open_answer(gm)).to_contain_text("Bite an ankle")
