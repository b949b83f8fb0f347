from playwright.sync_api import expect

from tests.e2e.tourists import make_tourist, mat, press


def test_a_player_uses_every_safety_tool_unseen_and_the_gm_resumes(new_table, server):
    table = new_table("TOURISTS", ["Ada"], screen="phone")
    gm, (ada,) = table.gm, table.players
    wren = make_tourist(ada, "Wren", "Quick", "Always late")
    gm.move("startSession")
    terms = {"attribute": "ROCK", "rank": 0}
    challenge = gm.move("startChallenge", "challenge { id }", characterId=wren, terms=terms)["challenge"]["id"]
    gm.move("dealChallenge", challengeId=challenge)
    table.open()
    draw = mat(ada, "Wren").get_by_role("button", name="Draw", exact=True)
    expect(draw).to_be_enabled()

    press(ada.page, "Safety tools")
    expect(ada.dialog).to_contain_text("the others may guess")
    ada.dialog.get_by_role("radio", name="A veil").check()
    ada.dialog.get_by_label("What is it about?").fill("Spiders")
    press(ada.dialog, "Add it")
    expect(ada.dialog.get_by_role("listitem")).to_have_text("VeilSpiders")
    ada.dialog.get_by_label("What should change?").fill("Less gore")
    press(ada.dialog, "Raise a flag")
    flagged = gm.page.get_by_role("region", name="Flagged")
    expect(flagged).to_contain_text("Less gore")

    press(ada.page, "Safety tools")
    press(ada.dialog, "Pause the table")
    for person in table.everyone:
        expect(person.page.get_by_role("region", name="Paused")).to_be_visible()
    expect(draw).to_be_disabled()
    expect(ada.page.get_by_role("button", name="Resume play")).to_have_count(0)
    expect(gm.log.get_by_role("listitem", include_hidden=True).last).to_have_text("Someone paused the table.")
    assert "Less gore" not in ada.page.evaluate("JSON.stringify([localStorage, sessionStorage])")
    assert ada.seat_id not in server.output

    press(flagged, "Dismiss")
    press(gm.page, "Resume play")
    expect(draw).to_be_enabled()
    press(gm.page, "Safety tools")
    press(gm.dialog, "Remove “Spiders”")
    press(gm.page.get_by_role("alertdialog"), "Remove")
    expect(gm.dialog).to_contain_text("None yet")
    expect(ada.log).to_contain_text("Gwen removed the veil “Spiders”.")


def test_a_flag_and_a_spread_reach_someone_who_was_away_and_stay_until_dismissed(new_table):
    table = new_table("TOURISTS", ["Ada"], screen="phone")
    gm, (ada,) = table.gm, table.players
    gm.move("flagMoment")
    gm.move("askOracle", question="Who sent the parcel?", count=2)
    gm.move("askOracle", question="Is it a trap?", private=True)
    # Both leave the snapshot's 50 entries.
    for line in range(50):
        gm.move("say", text=f"Line {line}")

    page = ada.open_table()
    flagged, spread = (page.get_by_role("region", name=name) for name in ("Flagged", "The oracle’s answer"))
    expect(spread).to_contain_text("Who sent the parcel?")
    expect(spread.locator("[data-card]")).to_have_count(2)
    press(flagged, "Dismiss")
    press(spread, "Clear the spread")
    expect(flagged.or_(spread)).to_have_count(0)

    page.goto("about:blank")
    gm.move("flagMoment")
    gm.move("whisper", seatIds=[ada.seat_id], text="Are you all right?")
    ada.open_table()
    expect(flagged).to_contain_text("Someone flagged this moment")
    expect(ada.notices).to_contain_text("Gwen whispers to you.")
    gm.move("flagMoment", note="Less gore")
    expect(flagged).to_contain_text("2 flags ask the table to steer away from what is happening. Less gore")
    expect(spread).to_have_count(0)
