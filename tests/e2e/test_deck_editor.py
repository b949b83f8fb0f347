"""The GM changes the campaign's deck, and a player's screen follows."""

import re

from playwright.sync_api import expect

from tests.harness.pictures import picture_file


def test_the_gm_rewords_pictures_restores_adds_and_takes_out_cards(new_table):
    table = new_table("TOURISTS", ["Ada"], screen="phone").open()
    gm, (ada,) = table.gm, table.players
    for person in (gm, ada):
        person.choose("This campaign’s deck")
    seen = ada.dialog.locator("[data-card=rock-home]")

    gm.dialog.get_by_label("Find a card").fill("hearth")
    gm.dialog.get_by_role("button", name="Home of Rock").click()
    gm.dialog.get_by_label("Title").fill("Gran’s Kitchen" * 6)
    gm.dialog.get_by_role("button", name="Save the words").click()
    expect(gm.dialog.get_by_role("alert")).to_contain_text("at most 80")
    gm.dialog.get_by_label("Title").fill("Gran’s Hearth")
    picture = {"name": "kitchen.png", "mimeType": "image/png", "buffer": picture_file((300, 400))}
    gm.dialog.locator("input[type=file]").set_input_files(picture)
    expect(seen.locator("img").first).to_have_attribute("src", re.compile("^pictures/"))
    expect(seen.locator("img").first).to_have_js_property("naturalWidth", 300)
    gm.dialog.get_by_role("button", name="Save the words").click()
    expect(seen).to_contain_text("Gran’s Hearth")

    gm.dialog.get_by_role("button", name="Home of Rock").click()
    gm.dialog.get_by_role("button", name="Restore the card").click()
    gm.dialog.get_by_role("button", name="Restore", exact=True).click()
    expect(seen).to_contain_text("The Ancestral Hearth")
    gm.page.get_by_role("dialog", name="Home of Rock").get_by_role("button", name="Cancel").click()

    gm.dialog.get_by_role("button", name="Add cards").click()
    market = gm.dialog.get_by_role("listitem", name="The Night Market")
    market.get_by_label("Number").fill("7")
    market.get_by_role("button", name="Add", exact=True).click()
    added = ada.dialog.get_by_role("button", name="Triumph VII: The Night Market")
    expect(added).to_be_visible()
    market.get_by_role("button", name="Take out").click()
    expect(added).to_have_count(0)
    expect(ada.dialog.get_by_role("button", name="Add cards")).to_have_count(0)
    ada.dialog.get_by_label("Find a card").fill("no such words")
    expect(ada.dialog.get_by_role("button", name="Print")).to_be_disabled()
