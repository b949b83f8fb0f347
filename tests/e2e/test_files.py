"""Decks, the story and whole campaigns, in and out by the screens."""

from playwright.sync_api import expect

KITCHEN = "Nimi;Pysty\nThe Kettle;Patience, warmth and good company\n"


def downloaded(person, link):
    with person.page.expect_download() as download:
        person.dialog.get_by_role("link", name=link).click()
    return download.value.path().read_bytes()


def test_a_gm_imports_a_deck_reads_the_story_and_moves_the_campaign(new_table):
    table = new_table("TOURISTS", ["Ada"])
    gm = table.gm
    gm.open_table()

    gm.choose("This campaign’s deck")
    gm.dialog.get_by_role("button", name="Spreadsheet").click()
    assert downloaded(gm, "CSV").decode("utf-8-sig").startswith("suit,figure,triumph")
    gm.choose_file("Choose a spreadsheet", "Kitchen.csv", KITCHEN.encode())
    expect(gm.dialog).to_contain_text("A sheet of 2 cards")
    gm.dialog.get_by_text("The first row names the columns").click()
    expect(gm.dialog).to_contain_text("A sheet of 1 card")
    gm.screenshot("files-deck-preview")
    gm.dialog.get_by_role("button", name="Import", exact=True).click()
    expect(gm.log).to_contain_text("gave the oracle the deck Kitchen")

    gm.reload()
    gm.dialog.get_by_role("button", name="Close").click()
    gm.page.get_by_role("button", name="Oracle", exact=True).click()
    gm.dialog.get_by_role("radio", name="Kitchen").check()
    gm.dialog.get_by_role("button", name="Ask", exact=True).click()
    expect(gm.page.get_by_role("region", name="The oracle’s answer")).to_contain_text("Patience, warmth")

    gm.choose("Story and downloads")
    gm.screenshot("files-downloads")
    assert "The Kettle: Patience, warmth" in downloaded(gm, "Download Markdown").decode()
    with gm.context.expect_page() as story:
        gm.dialog.get_by_role("link", name="Read or print").click()
    expect(story.value.get_by_role("main")).to_contain_text("The Kettle")
    archive = downloaded(gm, "Download the campaign")

    gm.page.goto("#/")
    gm.choose_file("Import a campaign", "campaign.zip", archive)
    expect(gm.dialog).to_contain_text("It is a GM’s download")
    gm.dialog.get_by_role("button", name="Import", exact=True).click()
    expect(gm.dialog.get_by_label("Link for Ada")).to_be_visible()
    gm.screenshot("files-imported")
    gm.dialog.get_by_role("link", name="Go to the table").click()
    expect(gm.log).to_contain_text("The Kettle")
    assert gm.campaign_id not in gm.page.url
