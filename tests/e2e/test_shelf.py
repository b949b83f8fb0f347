import json

from playwright.sync_api import expect

from tests.harness.character_files import as_file, beyond_document


def test_a_character_comes_from_a_file_is_admitted_and_goes_home_with_its_player(new_table, screen):
    table = new_table("BEYOND", ["Ada"], screen=screen, theme="dark" if screen == "phone" else "light")
    gm, (ada,) = table.gm, table.players
    document = beyond_document()
    name = document["name"]

    ada.page.goto("#/")
    shelf = ada.page.get_by_role("region", name="My characters")
    ada.choose_file("Add from a file", "wren.json", as_file(document).replace(b'"injurySlots": 3', b'"injurySlots": 0'))
    expect(ada.dialog).to_contain_text("At sheet.injurySlots: This must be from 1 to 20.")
    ada.dialog.get_by_role("button", name="Close").click()
    ada.choose_file("Add from a file", "wren.json", as_file(document, "utf-16"))
    expect(ada.dialog).to_contain_text("Strong arms")
    ada.screenshot(f"shelf-preview-{screen}")
    ada.dialog.get_by_role("button", name="Add to my shelf").click()
    expect(shelf.get_by_role("listitem")).to_contain_text("At no table")

    table.open()
    ada.pane("Party").get_by_role("button", name="Bring a character").click()
    expect(ada.dialog).to_contain_text("Strong arms")
    ada.screenshot(f"shelf-bring-{screen}")
    ada.dialog.get_by_role("button", name="Ask the GM").click()
    door = gm.pane("Stage").get_by_role("region", name=f"{name} waits to be admitted")
    expect(door).to_contain_text("Moth")
    gm.screenshot(f"shelf-door-{screen}")
    door.get_by_role("button", name="Admit").click()
    expect(ada.pane("Party")).to_contain_text("Moth")

    gm.move("removeSeat", seatId=ada.seat_id)
    ada.page.goto("#/")
    expect(shelf.get_by_role("listitem")).to_have_count(2)
    shelf.scroll_into_view_if_needed()
    ada.screenshot(f"shelf-home-{screen}")
    shelf.get_by_role("button", name=name).first.click()
    with ada.page.expect_download() as download:
        ada.dialog.get_by_role("link", name="Download").click()
    assert json.loads(download.value.path().read_bytes())["sheet"] == document["sheet"]
    ada.screenshot(f"shelf-open-{screen}")
    ada.dialog.get_by_role("button", name="Remove").click()
    ada.page.get_by_role("alertdialog").get_by_role("button", name="Remove").click()
    expect(shelf.get_by_role("listitem")).to_have_count(1)
