"""The rarer moves of N-Dimensional Tourists: preparation, progression, Specialties, conceding and hostile Aspects."""

import re

import pytest
from playwright.sync_api import expect

from tests.e2e.tourists import deal_until, hand, make_tourist, mat, press, submit

pytestmark = pytest.mark.slow


def choose(person, menu, item):
    press(person.page, menu)
    person.page.get_by_role("menuitem", name=item).click()


def test_a_sheet_changes_between_sessions_while_the_gm_prepares_in_secret(new_table):
    table = new_table("TOURISTS", ["Ada"])
    gwen, ada = table.everyone
    make_tourist(ada, "Iris", "Knows every timetable", "Reads other people’s post", score=5)
    table.open()

    press(gwen.pane("Party"), "New object")
    gwen.dialog.get_by_label("Name").fill("A sealed parcel")
    gwen.dialog.get_by_label("Aspects").fill("Hums at night\nAddressed to nobody")
    submit(gwen, "Prepare in secret")
    press(gwen.pane("Party"), "New NPC")
    gwen.dialog.get_by_label("Name").fill("The Postmaster")
    gwen.dialog.get_by_label("Aspects").fill("Never sleeps")
    submit(gwen, "Show the table")
    expect(ada.pane("Stage")).to_contain_text("Never sleeps")
    expect(ada.pane("Stage")).not_to_contain_text("Hums at night")
    expect(gwen.pane("Stage").get_by_role("group", name="A sealed parcel")).to_contain_text("Hidden with the object")
    press(gwen.page, "Reveal Hums at night")
    listed = gwen.dialog.get_by_role("listitem")
    expect(listed).to_have_text(["Object A sealed parcel", "Aspect Addressed to nobody"])
    press(gwen.dialog, "Not now")
    press(gwen.page, "Reveal A sealed parcel")
    expect(listed).to_have_text(["Aspect Hums at night", "Aspect Addressed to nobody"])
    press(gwen.dialog, "Show them")
    expect(ada.pane("Stage")).to_contain_text("Hums at night")
    choose(gwen, "Actions for Hums at night", "Retire")
    gwen.dialog.get_by_label("Why is it no longer true?").fill("The battery ran out")
    submit(gwen, "Retire")
    expect(ada.log).to_contain_text("The battery ran out")

    press(ada.page.get_by_role("region", name="What waits"), "Progression")
    press(ada.dialog, "Actions for Knows every timetable")
    ada.page.get_by_role("menuitem", name="Reword").click()
    new_words = ada.dialog.get_by_label("New words")
    expect(new_words).to_be_focused()
    new_words.fill("Wrote every timetable")
    press(ada.dialog, "Reword")
    ada.dialog.get_by_role("checkbox", name="Rock").check()
    expect(ada.dialog.locator("label:has(.lucide-check)")).to_have_text("Rock")
    ada.dialog.get_by_role("checkbox", name="Unknown").check()
    press(ada.dialog, "Swap")
    expect(ada.dialog).to_contain_text("Rock1 Average")
    submit(ada, "Close")
    expect(ada.page.get_by_role("button", name="Progression")).to_be_hidden()
    press(ada.page, "Open the sheet of Iris You")
    expect(ada.dialog).to_contain_text("no swap and no rewording")
    press(gwen.pane("Party"), "Open the sheet of Iris Ada")
    press(gwen.dialog, "Allow a swap")
    press(gwen.dialog, "Raise Sleeve size")
    expect(ada.dialog).to_contain_text("1 swap and no rewording")
    expect(ada.dialog).to_contain_text("Sleeve size: 4")

    gwen.dialog.get_by_label("A suggestion for their player").fill("Owes the Postmaster")
    press(gwen.dialog, "Suggest")
    ada.page.keyboard.press("Escape")
    ada.screenshot("tourists-suggestion")
    press(ada.pane("Stage"), "Accept")
    expect(gwen.dialog.get_by_role("listitem").filter(has_text="Owes the Postmaster")).to_be_visible()


def test_a_specialty_a_concession_and_a_cost_paid_as_a_hostile_aspect(new_table):
    table = new_table("TOURISTS", ["Ada"])
    gwen, ada = table.everyone
    iris = make_tourist(ada, "Iris", "Knows every timetable", "Reads other people’s post", score=0)
    knack = "Because I am a porter, whenever I lift, I can heave"
    ada.move("addAspect", holderId=iris, text=knack, kind="SPECIALTY")
    gwen.move("startSession")
    terms = {"attribute": "ROCK", "rank": 3, "forAdvantage": True}
    costly = deal_until(
        gwen,
        ada,
        iris,
        terms,
        draws=lambda seen: not seen["playerPiles"],
        suits=lambda seen: seen["challengeState"] == "DRAWING" and seen["reckoning"]["cost"] > 0,
    )
    stopped = ada.move("stopDrawing", "challenge { revision }", challengeId=costly["id"])["challenge"]
    gwen.move("settleChallenge", challengeId=costly["id"], revision=stopped["revision"])
    table.open()

    press(gwen.page, "End session")
    expect(gwen.dialog).to_contain_text("The table still waits for Ada.")
    submit(gwen, "Not now")

    press(ada.page, "Write the Cost")
    ada.dialog.get_by_label("What is true now?").fill("The guards know my face")
    ada.dialog.get_by_role("switch", name="Pay it as a hostile Aspect").check()
    submit(ada, "Write it down")
    hostile = gwen.pane("Stage").get_by_role("listitem").filter(has_text="The guards know my face")
    expect(hostile.locator("[data-card]")).to_have_count(costly["reckoning"]["cost"])
    press(ada.page, "Put the Challenge away")

    framed = gwen.move("startChallenge", "challenge { id }", characterId=iris, terms=terms)["challenge"]["id"]
    choose(ada, "Use a Specialty", "Add 2 to the Attribute")
    press(mat(gwen, "Iris"), "Agree")
    expect(mat(ada, "Iris")).to_contain_text(re.compile(r"Rock\s2 Fair"))
    choose(gwen, "Actions for the Challenge", "Cancel the Challenge")
    submit(gwen, "Cancel the Challenge")
    expect(ada.page.locator(f"[data-entity='{framed}']")).to_have_count(0)

    deal_until(gwen, ada, iris, terms, suits=lambda seen: seen["gmPiles"])
    expect(hand(gwen, "Cards on The guards know my face")).to_have_count(costly["reckoning"]["cost"])
    ada.reload()
    press(mat(ada, "Iris"), "Concede")
    submit(ada, "Concede")
    expect(hand(ada)).to_have_count(4)
    ada.page.set_viewport_size({"width": 360, "height": 740})
    expect(hand(ada).last).to_be_in_viewport(ratio=0.95)
