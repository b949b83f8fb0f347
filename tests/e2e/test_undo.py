from playwright.sync_api import expect

from tests.e2e.beyond import make_hero, roll_in_tray
from tests.e2e.tourists import deal_until, make_tourist, mat, press


def line(person, text):
    return person.pane("Log").get_by_role("listitem").filter(has_text=text).first


def test_slips_are_undone_in_one_press_and_the_gm_voids_a_die(new_table):
    table = new_table("BEYOND", ["Ada"])
    gm, (ada,) = table.gm, table.players
    wren = make_hero(ada, "Wren")
    gm.move("startSession", confirmed=True)
    board = gm.move("prepareMap", "map { id }", name="Quay")["map"]["id"]
    gm.move("showMap", mapId=board)
    ada.move("placeToken", mapId=board, characterId=wren)
    table.open()

    ada.move("markBruise", characterId=wren)
    press(ada.page, "Undo my last move")
    expect(gm.log).to_contain_text("Ada undid this: Wren takes a bruise.")
    expect(gm.log.get_by_role("deletion")).to_have_text("Wren takes a bruise.")

    token = ada.page.get_by_role("region", name="Map", exact=True).get_by_role("button", name="Wren,")
    stood = token.get_attribute("style")
    token.press("ArrowRight")
    ada.page.get_by_role("button", name="Undo my last move").wait_for()
    ada.page.keyboard.press("u")
    expect(gm.log).to_contain_text("Ada undid the last move of Wren on the map.")
    expect(token).to_have_attribute("style", stood)

    ada.move("addInjurySlot", characterId=wren)
    ada.move("addInjurySlot", characterId=wren)
    press(line(gm, "3 injury slots"), "Undo")
    expect(gm.notices).to_contain_text("Undo the later change first.")

    roll = ada.move("presentRoll", "roll { id }", characterId=wren, attempt="Leap")["roll"]["id"]
    gm.move("agreeToRoll", rollId=roll, targetNumber=10)
    ada.move("throwDie", rollId=roll)
    expect(roll_in_tray(ada).get_by_role("img", name="The die shows")).to_be_visible()
    press(roll_in_tray(gm), "More for this roll")
    gm.page.get_by_role("menuitem", name="Void the last die").click()
    gm.dialog.get_by_label("Why?").fill("I meant 5")
    press(gm.dialog, "Void it")
    expect(line(ada, "Gwen voids")).to_contain_text("I meant 5")
    expect(roll_in_tray(ada).get_by_role("button", name="Throw")).to_be_visible()


def test_on_a_phone_the_gm_undoes_and_voids_and_a_player_goes_back_to_earlier_text(new_table):
    table = new_table("TOURISTS", ["Ada"], screen="phone")
    gm, (ada,) = table.gm, table.players
    wren = make_tourist(ada, "Wren", "Quick", "Always late")
    ada.move("writeSheetText", characterId=wren, field="notes", text="Owes the ferryman a coin.", revision=0)
    gm.move("startSession")
    eel = gm.move("createTouristNpc", "character { id }", name="Eel", aspects=["Slippery"])["character"]["id"]
    deal_until(gm, ada, wren, {"attribute": "ROCK", "rank": 1}, lambda seen: seen["gmPiles"])
    table.open()

    gm.move("retireCharacter", characterId=eel)
    aspects = ada.pane("Stage").get_by_role("region", name="Aspects")
    expect(aspects).not_to_contain_text("Slippery")
    press(line(gm, "Eel left the story"), "Undo")
    expect(aspects).to_contain_text("Slippery")

    press(mat(gm, "Wren"), "Actions for the Challenge")
    gm.page.get_by_role("menuitem", name="Void a card").click()
    press(gm.dialog, "Void it")
    expect(ada.log).to_contain_text("In its place comes")

    ada.pane("Party").get_by_role("button", name="Wren").first.click()
    notes = ada.page.get_by_role("textbox", name="Notes")
    notes.fill("asdf")
    press(ada.page, "Earlier text")
    expect(ada.dialog.get_by_role("listitem")).to_contain_text("Owes the ferryman a coin.")
    press(ada.dialog, "Go back to this")
    expect(notes).to_have_value("Owes the ferryman a coin.")
