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


def test_a_player_is_told_what_a_new_link_leaves_behind_and_keeps_their_notes(new_table, person):
    table = new_table("BEYOND", ["Ada"])
    gm, (ada,) = table.gm, table.players
    ada.move("createNote", title="Suspects", text="The ferryman.")
    ada.open_table()
    ada.choose("Story and downloads")
    assert b"The ferryman." in downloaded(ada, "Download my notes")
    ada.screenshot("files-my-notes-at-the-table")

    secret = gm.move("createSeatLink", "link { secret }", seatId=ada.seat_id)["link"]["secret"]
    phone = person("Phone", "phone")
    phone.page.goto(f"#/link/{secret}")
    expect(phone.page.get_by_text("comes without its earlier whispers and private notes")).to_be_visible()
    phone.screenshot("files-link-warning")
    phone.page.get_by_role("button", name="Take the seat").click()
    phone.wait_for_table()

    ada.page.goto("#/")
    notes = ada.page.get_by_role("listitem", name="The Long Way Round")
    with ada.page.expect_download() as download:
        notes.get_by_role("link", name="Download").click()
    assert download.value.path().read_text() == "# Suspects\n\nThe ferryman.\n"
    ada.screenshot("files-my-notes")
    notes.get_by_role("button", name="Delete").click()
    ada.page.get_by_role("alertdialog").get_by_role("button", name="Delete").click()
    expect(notes).to_be_hidden()
