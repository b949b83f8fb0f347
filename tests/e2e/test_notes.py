"""A handout, from its writing to its being found."""

from playwright.sync_api import expect

from tests.e2e.tourists import press
from tests.harness.pictures import picture_file

LETTER = """# Дорогая Ада
Come **alone** to the [quay](https://quay.invalid/), and not [here](#/link/secret).
<script>alert(1)</script> ![A spy](https://elsewhere.invalid/spy.png)"""


def test_a_handout_is_written_shown_to_one_player_found_by_search_and_taken_back(new_table, person):
    table = new_table("TOURISTS", players=("Bo",))
    gm, (bo,), ada = table.gm, table.players, person("Ada", "phone")
    ada.take_seat("joinCampaign", inviteCode=table.invite_code, displayName="Ada")
    wren = ada.move("createCharacter", "character { id }", name="Wren")["character"]["id"]
    ada.move("writeSheetText", characterId=wren, field="notes", text="Дорога домой", revision=0)
    bo.move("whisper", seatIds=[gm.seat_id], text="Дорогой обман")
    gm.move("startSession")
    bo.move("say", text="ДОРОГА is long")
    bo.move("say", text="And wet.")
    asked = []
    ada.page.on("request", lambda request: asked.append(request.url))
    gm.open_table()
    ada.open_table()

    press(gm.page, "Handouts and notes")
    press(gm.dialog, "New note")
    gm.dialog.get_by_label("Title").fill("The clerk’s letter")
    press(gm.dialog, "Begin")
    text = gm.dialog.get_by_role("textbox", name="Text")
    text.fill(LETTER)
    seal = {"name": "seal.png", "mimeType": "image/png", "buffer": picture_file((320, 160))}
    gm.dialog.locator("input[type=file]").set_input_files(seal)
    gm.page.wait_for_function("field => field.selectionStart < field.selectionEnd", arg=text.element_handle())
    gm.page.keyboard.type("The seal")
    press(gm.dialog, "Show…")
    gm.dialog.get_by_role("radio", name="Some").check()
    gm.dialog.get_by_role("checkbox", name="Ada").check()
    press(gm.dialog, "Show it")
    expect(gm.dialog).to_contain_text("Shown to Ada")

    expect(ada.notices).to_contain_text("Gwen showed The clerk’s letter in private.")
    ada.pane("Log").get_by_role("link", name="The clerk’s letter").click()
    letter = ada.dialog.get_by_role("article")
    expect(letter.get_by_role("heading")).to_have_text("Дорогая Ада")
    expect(letter.get_by_role("img")).to_have_accessible_name("The seal")
    expect(letter.get_by_role("img")).to_have_js_property("naturalWidth", 320)
    expect(letter).to_contain_text("<script>alert(1)</script> A spy")
    expect(letter.get_by_role("link")).to_have_text(["quay", ""])
    picture = letter.get_by_role("img").get_attribute("src")
    assert bo.context.request.get(picture).status == 404
    text.press("Control+End")
    gm.page.keyboard.type("Burn this.")
    expect(letter).to_contain_text("Burn this.")
    assert all(url.startswith(ada.server.url) for url in asked)

    press(ada.dialog, "All notes")
    expect(ada.dialog.get_by_role("button", name="The clerk’s letter")).to_contain_text("From the GM")
    press(ada.dialog, "Search")
    ada.dialog.get_by_role("searchbox").fill("дорог")
    hits = ada.dialog.get_by_role("list", name="What was found").locator("> li")
    expect(hits).to_contain_text(["The clerk’s letter", "Дорога домой", "Bo: ДОРОГА is long"])
    expect(hits.locator("mark")).to_have_text(["Дорог", "Дорог", "ДОРОГ"])
    ada.dialog.get_by_label("Session").select_option("Session 1")
    expect(hits).to_have_count(1)
    hits.get_by_role("button").click()
    expect(hits).to_contain_text("And wet.")
    ada.dialog.get_by_label("Session").select_option("Any")
    ada.dialog.get_by_label("Character").select_option("Wren")
    expect(hits).to_have_text(["SheetsWrenДорога домой"])
    ada.dialog.get_by_label("Character").select_option("Any")
    ada.dialog.get_by_label("Kind").select_option("Notes")
    hits.get_by_role("button", name="The clerk’s letter").click()
    expect(letter).to_be_visible()

    press(gm.dialog, "Show…")
    gm.dialog.get_by_role("radio", name="Only me").check()
    press(gm.dialog, "Keep it to myself")
    expect(ada.dialog).to_contain_text("no longer shown to you")
