"""Viewing as a player, and the campaign at a glance."""

import pytest
from playwright.sync_api import expect

from tests.e2e.beyond import make_hero
from tests.e2e.tourists import make_tourist, press

pytestmark = pytest.mark.slow


def test_the_gm_views_the_table_as_a_player_and_then_the_suits_drawn(new_table):
    table = new_table("TOURISTS", ["Ada"])
    gm, (ada,) = table.gm, table.players
    make_tourist(ada, "Wren", "Quick", "Always late")
    gm.move("startSession")
    eel = gm.move("createTouristNpc", "character { id }", name="Eel", aspects=["Slippery"], secret=True, onStage=True)
    ada.move("whisper", seatIds=[gm.seat_id], text="Between us")
    for private in (False, False, False, True):
        gm.move("askOracle", count=5, private=private)
    page = gm.open_table()
    expect(page.locator("body")).to_contain_text("Slippery")

    gm.choose("View as a player")

    press(gm.dialog, "View as Ada")
    banner = page.get_by_role("region", name="Preview")
    expect(banner).to_contain_text("As Ada sees it.")
    expect(gm.log).to_contain_text("Wren is dealt 3 cards.")
    for secret in ("Eel", "Slippery", "Between us"):
        expect(page.locator("body")).not_to_contain_text(secret)
    expect(page.get_by_role("group", name="Sleeve of")).to_have_count(0)
    expect(page.get_by_role("textbox")).to_have_count(0)
    press(page, "Search")
    gm.dialog.get_by_role("searchbox").fill("e")
    expect(gm.dialog.get_by_role("list", name="What was found")).to_contain_text("Wren")
    expect(gm.dialog).not_to_contain_text("Eel")
    press(gm.dialog, "Close")
    gm.move("revealCharacter", characterId=eel["character"]["id"])
    expect(gm.pane("Stage")).to_contain_text("Slippery")

    def see_luck(cards):
        gm.choose("The campaign at a glance")
        gm.dialog.get_by_role("tab", name="Luck").click()
        expect(gm.dialog.get_by_role("region", name="Gwen")).to_contain_text(f"Cards drawn: {cards}")

    see_luck(15)
    press(gm.dialog, "Close")
    banner.get_by_role("link", name="Back to the GM").click()
    expect(gm.log).to_contain_text("Between us")
    see_luck(20)


def test_on_a_phone_the_gm_uses_the_timeline_the_dice_plots_and_a_preview_of_the_map(new_table):
    table = new_table("BEYOND", ["Ada"], screen="phone", theme="dark")
    gm, (ada,) = table.gm, table.players
    wren = make_hero(ada, "Wren")
    gm.move("setOption", key="quickRolls", enabled=True)
    for name in ("The quay", "The night ferry"):
        gm.move("startSession", confirmed=True)
        gm.move(
            "beginScene", sceneId=gm.move("prepareScene", "scene { id }", name=name, description="Fog.")["scene"]["id"]
        )
        for _ in range(6):
            ada.move("quickRoll", characterId=wren, attempt="Leap", targetNumber=10)
        gm.move("endSession")
    board = gm.move("prepareMap", "map { id }", name="Deck")["map"]["id"]
    gm.move("placeToken", mapId=board, characterId=wren)
    gm.move("placeMarker", mapId=board, name="Trapdoor", hidden=True)
    gm.move("showMap", mapId=board)
    gm.open_table()

    gm.choose("The campaign at a glance")
    second = gm.page.get_by_role("region", name="Session 2")
    expect(second.get_by_role("listitem")).to_contain_text(["The quay", "The night ferry"])
    press(second, "Write a recap")
    gm.dialog.get_by_label("What happened before it?").fill("Wren fell in.")
    press(gm.dialog, "Save")
    expect(second).to_contain_text("Wren fell in.")

    gm.dialog.get_by_role("tab", name="Luck").click()
    dice = gm.dialog.get_by_role("region", name="Ada")
    expect(dice).to_contain_text("against 10.5 by chance")
    gm.dialog.get_by_role("radio", name="Session 2").check()
    expect(dice).to_contain_text("Dice thrown: 6")
    dice.get_by_text("The numbers").click()
    expect(dice.get_by_role("rowheader")).to_have_count(20)
    assert sum(map(int, dice.locator("td:nth-of-type(1)").all_inner_texts())) == 6

    press(gm.dialog, "Close")
    trapdoor = gm.page.get_by_role("button", name="Trapdoor,")
    expect(trapdoor).to_be_visible()
    gm.choose("View as a player")
    press(gm.dialog, "View as Ada")
    expect(gm.page.get_by_role("region", name="Preview")).to_be_visible()
    expect(gm.page.get_by_role("button", name="Wren,")).to_be_visible()
    expect(trapdoor).to_have_count(0)
