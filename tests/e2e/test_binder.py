"""A campaign that is run from the binder. Whatever must never leave it holds the word in KEPT."""

import pytest
from playwright.sync_api import expect

from tests.e2e import axe
from tests.e2e.binder import add_handout, make_npc, prepare_scene, upload

pytestmark = pytest.mark.slow

KEPT = "zanzibar"


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def overhear(person):
    """Returns the way to read all that the browser has been sent: every socket message, and every answer of the API."""
    messages, answers = [], []
    person.page.on("websocket", lambda socket: socket.on("framereceived", lambda message: messages.append(message)))
    person.page.on("requestfinished", lambda request: answers.append(request))

    def everything():
        bodies = [request.response().text() for request in answers if request.url.endswith("/graphql")]
        return "\n".join([*messages, *bodies, *(request.url for request in answers), person.page.content()])

    return everything


def prepare_three_sessions(gm, ruleset):
    """Returns the ids of what is not played tonight."""
    pier = prepare_scene(gm, "The pier", "Session 1", f"Start with the fog. {KEPT}")
    gm.move("setScenePicture", sceneId=pier, pictureId=upload(gm))
    make_npc(gm, ruleset, "The Ferryman", "Counts heads", sceneId=pier)
    gm.move("addTrack", sceneId=pier, name="The tide", boxes=4)
    gm.move("addTrack", sceneId=pier, name=f"Suspicion {KEPT}", secret=True)
    add_handout(gm, pier, "A wet letter", f"Come **alone**. %%{KEPT}%%")
    inn = prepare_scene(gm, "The inn", "Session 1", f"The ale is watered. {KEPT}")
    make_npc(gm, ruleset, "The Landlady", "Hears everything", sceneId=inn, secret=True)
    kept = []
    for number in (2, 3):
        kept.append(later := prepare_scene(gm, f"Vault {number} {KEPT}", f"Session {number} {KEPT}", KEPT))
        kept.append(picture := upload(gm, "red"))
        gm.move("setScenePicture", sceneId=later, pictureId=picture)
        kept.append(make_npc(gm, ruleset, f"Warden {number} {KEPT}", KEPT, sceneId=later, secret=True))
        kept.append(add_handout(gm, later, f"Plan {KEPT}", KEPT))
        kept.append(gm.move("prepareMap", "map { id }", name=f"Cellar {KEPT}", sceneId=later)["map"]["id"])
    return kept


@pytest.mark.parametrize(("ruleset", "screen"), [("TOURISTS", "laptop"), ("BEYOND", "phone")])
def test_an_evening_is_run_from_the_binder_and_no_player_gets_any_of_it(new_table, ruleset, screen):
    table = new_table(ruleset, ["Ada"], screen)
    gm, ada = table.everyone
    kept, heard = prepare_three_sessions(gm, ruleset), overhear(ada)
    table.open()

    # One more scene, with notes and someone from a later session.
    binder = gm.binder("Scenes")
    press(binder, "New scene")
    gm.dialog.get_by_label("Where are we?").fill("The lighthouse")
    gm.dialog.get_by_label("Session or arc").fill("Session 1")
    press(gm.dialog, "Prepare in secret")
    press(binder, "Write notes")
    binder.get_by_label("Text").fill(f"The lamp is out. {KEPT}")
    press(binder, "Add to the cast")
    gm.dialog.get_by_role("searchbox").fill("warden 2")
    expect(gm.dialog.get_by_role("checkbox")).to_have_count(1)
    gm.dialog.get_by_role("checkbox").check()
    press(gm.dialog, "Add to the scene")
    expect(binder.get_by_role("region", name="Cast")).to_contain_text("Warden 2")
    expect(gm.pane("Party")).not_to_contain_text("Warden")

    press(gm.binder("Scenes"), "Begin The pier")
    stage = ada.pane("Stage")
    expect(stage.get_by_role("region", name="Scene").locator("img")).to_have_js_property("naturalWidth", 320)
    expect(gm.pane("GM")).to_contain_text("Start with the fog.")
    press(binder.get_by_role("group", name="The tide: 0 of 4"), "Box 2")
    expect(stage.get_by_role("img", name="The tide: 2 of 4")).to_be_visible()
    expect(ada.pane("Party")).to_contain_text("The Ferryman")
    press(binder, "Put A wet letter on the stage")
    expect(stage.get_by_role("region", name="Handout").locator("strong")).to_be_visible()
    for person in table.everyone:
        axe.expect_no_violation(person.page)

    press(binder, "Begin The inn")
    expect(gm.pane("GM")).to_contain_text("The ale is watered.")
    expect(stage.get_by_role("heading", name="The inn")).to_be_visible()
    for gone in ("A wet letter", "The tide", "Counts heads"):
        expect(stage).not_to_contain_text(gone)
    press(binder, "Reveal them all")
    press(gm.dialog, "Show them")
    expect(ada.pane("Party")).to_contain_text("The Landlady")
    expect(ada.pane("Party")).not_to_contain_text("The Ferryman")

    # Someone who is off stage is found by typing, and their notes outlast a reload.
    binder.get_by_role("searchbox").fill("FERRY")
    press(binder, "The Ferryman NPC")
    expect(binder).to_contain_text("Counts heads")
    press(binder, "Write notes")
    binder.get_by_label("Text").fill(f"He is the thief. {KEPT}")
    press(binder, "Read")
    expect(binder.get_by_role("article")).to_contain_text("He is the thief.")
    gm.reload()
    expect(binder.get_by_role("article")).to_contain_text("He is the thief.")

    if screen == "laptop":
        with gm.page.expect_popup() as opened:
            press(binder, "Open in a window of its own")
        binder = opened.value.get_by_role("main")
    press(binder, "The scene in play")
    press(binder, "Begin The lighthouse")
    expect(ada.pane("Stage").get_by_role("heading", name="The lighthouse")).to_be_visible()
    expect(gm.pane("Party")).to_contain_text("Warden 2")
    expect(ada.pane("Party")).not_to_contain_text("The Landlady")

    everything = heard()
    assert "Counts heads" in everything
    assert [secret for secret in (KEPT, "Session 1", *kept) if secret in everything] == []
