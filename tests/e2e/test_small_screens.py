"""What must stay whole and readable at a phone's width."""

import re

from playwright.sync_api import expect

from tests.e2e.tourists import hand, make_tourist

# The words of each element whose last letter is covered by something else, or is off the screen.
CUT_SHORT = """(elements) => elements.filter((element) => {
    const text = document.createTreeWalker(element, NodeFilter.SHOW_TEXT).nextNode()
    const range = new Range()
    range.setStart(text, text.length - 1)
    range.setEnd(text, text.length)
    const { x, y, width, height } = range.getBoundingClientRect()
    return !element.contains(document.elementFromPoint(x + width / 2, y + height / 2))
}).map((element) => element.textContent)"""


def test_a_full_hand_several_waits_and_a_reopened_sheet_show_all_that_they_hold(new_table):
    table = new_table("TOURISTS", ["Ada"], screen="phone")
    gm, (ada,) = table.gm, table.players
    wren = make_tourist(ada, "Wren", "Quick", "Always late")
    ada.move("writeSheetText", characterId=wren, field="notes", text="Owes the clerk a favour.", revision=0)
    gm.move("setSleeveSize", characterId=wren, size=7)
    gm.move("startSession")
    challenge = gm.move("startChallenge", "challenge { id }", characterId=wren, terms={"attribute": "ROCK", "rank": 0})
    gm.move("dealChallenge", challengeId=challenge["challenge"]["id"])
    ada.move("createCharacter", name="Moss")

    page = ada.open_table()
    page.set_viewport_size({"width": 360, "height": 740})
    names = hand(ada).get_by_text(re.compile(r"\w")).and_(page.locator("span"))
    waits = page.get_by_role("region", name="What waits").get_by_role("button")
    expect(names).to_have_count(7)
    expect(waits).to_have_count(2)
    page.evaluate("document.fonts.ready")
    assert names.or_(waits).evaluate_all(CUT_SHORT) == []

    gm.move("endSession", cancelOpenMoves=True)
    gm.move("reopenTouristSheet", characterId=wren)
    ada.pane("Party").get_by_role("button", name="Wren").first.click()
    expect(ada.dialog.get_by_role("button", name="Next")).to_be_visible()
    expect(ada.dialog.get_by_label("Notes")).to_have_value("Owes the clerk a favour.")
