"""A GM's vault, from its import to a player following its links, and a scene going on to another campaign."""

import zipfile

import pytest
from playwright.sync_api import expect

from tests.e2e.tourists import press
from tests.harness.pictures import picture_file

pytestmark = pytest.mark.slow

VAULT = {
    "People/The ferry.md": b"---\nname: Charon\n---\n> [!info] Aloud\n> See [[Old Mill|the mill]].\n\n![[mill.png]]",
    "Old Mill.md": b"- [x] It burned.",
    "art/mill.png": picture_file((320, 160)),
    "rules.pdf": b"%PDF",
    ".obsidian/app.json": b"{}",
}


def test_a_vault_is_imported_linked_to_a_secret_shown_and_taken_out_again(new_table, person, tmp_path):
    table = new_table("TOURISTS", players=())
    gm, ada = table.gm, person("Ada", "phone")
    ada.take_seat("joinCampaign", inviteCode=table.invite_code, displayName="Ada")
    quay = gm.move("prepareScene", "scene { id }", name="The quay", description="Fog, and tar.")["scene"]["id"]
    count = gm.move("createTouristNpc", "character { id }", name="Dracula", secret=True, sceneId=quay)["character"][
        "id"
    ]
    gm.move(
        "createObject", name="Dry dock key", description="Brass, and bent.", aspects=["Opens one door"], sceneId=quay
    )
    for name, data in VAULT.items():
        (path := tmp_path / "Vault" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    heard, answers = [], []
    ada.page.on("websocket", lambda socket: socket.on("framereceived", heard.append))
    ada.page.on("requestfinished", lambda request: request.url.endswith("/graphql") and answers.append(request))
    gm.open_table()
    ada.open_table()

    binder = gm.binder("Notes")
    press(binder, "Import…")
    gm.dialog.locator("input[webkitdirectory]").set_input_files(tmp_path / "Vault")
    expect(gm.dialog).to_contain_text("2 notes: Old Mill, The ferry")
    expect(gm.dialog).to_contain_text("Files that are not carried over: rules.pdf")
    press(gm.dialog, "Import")
    expect(gm.notices).to_contain_text("2 notes were added, in secret.")
    binder.locator("[data-line]", has_text="The ferry").click()
    expect(binder.get_by_role("img", name="A picture")).to_have_js_property("naturalWidth", 320)
    binder.get_by_role("link", name="the mill").click()
    expect(binder).to_contain_text("It burned.")
    mentions = binder.get_by_role("group", name="Mentioned in")
    mentions.get_by_role("link", name="The ferry").click()

    press(binder, "Edit")
    text, options, keys = binder.get_by_role("textbox", name="Text"), binder.get_by_role("option"), gm.page.keyboard
    text.press("Control+End")
    keys.type(" [[dr")
    expect(options).to_contain_text(["Dracula", "Dry dock key"])
    keys.press("Escape")
    expect(options).to_have_count(0)
    for _ in "[[dr":
        keys.press("Backspace")
    keys.type("[[dr")
    expect(options).to_have_count(2)
    keys.press("ArrowDown")
    keys.press("Enter")
    keys.type(" from ")
    press(binder, "Add a link")
    options.filter(has_text="Dracula").click()
    keys.press("ArrowLeft")
    keys.press("ArrowLeft")
    keys.type("|a pale man")
    assert text.input_value().endswith(" [[Dry dock key]] from [[Dracula|a pale man]]")
    press(binder, "Show…")
    press(gm.dialog, "Show it")

    ada.pane("Log").get_by_role("link", name="The ferry").click()
    letter = ada.dialog.get_by_role("article")
    expect(letter).to_contain_text("Dry dock key from a pale man")
    expect(letter.get_by_role("link")).to_have_text(["", "Dry dock key"])
    gm.move("renameCharacter", characterId=count, name="The Guest")
    gm.move("revealCharacter", characterId=count)
    letter.get_by_role("link", name="a pale man").click()
    expect(ada.dialog).to_have_accessible_name("The Guest")
    expect(ada.dialog.get_by_role("group", name="Mentioned in")).to_contain_text("The ferry")
    ada.page.keyboard.press("Escape")
    ada.choose("People and places")
    ada.dialog.get_by_role("searchbox").fill("key")
    press(ada.dialog, "Dry dock key")
    expect(ada.dialog).to_contain_text("Brass, and bent.")
    press(ada.dialog, "Put its Aspects on my board")
    expect(ada.pane("Stage")).to_contain_text("Opens one door")
    everything = "".join(map(str, (*heard, *(request.response().text() for request in answers))))
    assert "a pale man" in everything
    assert not [secret for secret in ("Dracula", "Charon", "Old Mill", "The quay") if secret in everything]

    sequel = gm.mutate("createCampaign", "campaign { id }", name="Sequel", ruleset="TOURISTS", displayName="Gwen")
    gm.move("beginGmNotes", subjectId=quay, text="[[The Guest]] waits.")
    press(binder, "Read")
    binder.get_by_role("link", name="a pale man").click()
    expect(mentions.get_by_role("link")).to_have_text(["The quay", "The ferry"])
    mentions.get_by_role("link", name="The quay").click()
    press(binder, "Actions for the scene The quay")
    gm.page.get_by_role("menuitem", name="Copy to another campaign…").click()
    expect(gm.dialog.get_by_label("To the campaign")).to_have_value(sequel["campaign"]["id"])
    press(gm.dialog, "Copy it")
    expect(gm.notices).to_contain_text("The quay is now in Sequel too.")
    listing = "query($id: ID!) { campaign(id: $id) { binder { items { name secret } } } }"
    copied = gm.graphql(listing, id=sequel["campaign"]["id"])["campaign"]["binder"]["items"]
    assert copied == [{"name": name, "secret": True} for name in ("The quay", "The Guest", "Dry dock key")]
    press(gm.binder("Notes"), "Import…")
    with gm.page.expect_download() as download:
        gm.dialog.get_by_role("link", name="Download the folder").click()
    exported = zipfile.ZipFile(download.value.path()).read("The Long Way Round/People/The ferry.md")
    assert exported.endswith(b"[[The Guest|a pale man]]")
