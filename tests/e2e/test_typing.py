"""A sheet's text is saved as it is typed, and nothing else disturbs it."""

from playwright.sync_api import expect


def test_a_sheet_keeps_its_caret_through_moves_and_offers_both_versions_in_a_conflict(person):
    ada = person("Ada")
    ada.take_seat("openReadyMadeCampaign", ruleset="TOURISTS")
    gm_seat = ada.seat_id
    pc = next(character for character in ada.entities("Character", "name seatId") if character["seatId"])
    ada.seat_id = pc["seatId"]
    ada.page.goto(f"#/table/{ada.campaign_id}/{ada.seat_id}")
    ada.pane("Party").get_by_role("button", name=f"Open the sheet of {pc['name']}").click()
    notes, saved = ada.dialog.get_by_role("textbox", name="Notes"), ada.dialog.get_by_text("Saved", exact=True)

    def stored():
        query = """query($id: ID!, $pc: ID!) {
            campaign(id: $id) { sheetTexts(characterId: $pc) { field text revision } }
        }"""
        texts = ada.graphql(query, id=ada.campaign_id, pc=pc["id"])["campaign"]["sheetTexts"]
        return next(text for text in texts if text["field"] == "notes")

    notes.fill("Owes the clerk")
    notes.press("Home")
    ada.move("say", asSeatId=gm_seat, text="Meanwhile, a whistle.")
    expect(ada.log).to_contain_text("a whistle")
    expect(saved).to_be_visible()
    ada.page.keyboard.type("P.S. ")
    expect(notes).to_have_value("P.S. Owes the clerk")
    expect(saved).to_be_visible()
    assert stored()["text"] == "P.S. Owes the clerk"

    ada.move("writeSheetText", characterId=pc["id"], field="notes", text="Paid", revision=stored()["revision"])
    ada.page.keyboard.type("Still ")
    expect(ada.dialog.get_by_role("alert")).to_contain_text("Paid")
    ada.reload()
    expect(notes).to_have_value("P.S. Still Owes the clerk")
    ada.dialog.get_by_role("button", name="Keep both").click()
    notes.focus()
    expect(saved).to_be_visible()
    assert stored()["text"] == "Paid\n\nP.S. Still Owes the clerk"
