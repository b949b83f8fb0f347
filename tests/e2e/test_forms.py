"""An open form keeps its text when the table changes under it, says what happened, and changes no choice."""

import time

import pytest
from playwright.sync_api import expect

from tests.e2e import axe
from tests.e2e.beyond import TROPES, act_on, button, make_hero, roll_in_tray, roll_quickly_until, tray
from tests.e2e.tourists import cards_on, challenge_of, hand, make_tourist, mat, pick_aspect, press, submit


def warning(person):
    return person.dialog.get_by_role("alert")


def close(person):
    submit(person, "Close")


def seat_a_tourist(new_table, screen="laptop"):
    table = new_table("TOURISTS", ["Ada"], screen=screen)
    gm, (ada,) = table.gm, table.players
    iris = make_tourist(ada, "Iris", "Knows every ferryman", "Reads other people’s post")
    gm.move("startSession")
    ada.open_table()
    return gm, ada, iris


def test_a_challenges_forms_outlive_the_challenge(new_table):
    gm, ada, iris = seat_a_tourist(new_table)

    def start():
        terms = {"objective": "Slip past customs", "attribute": "UNKNOWN", "rank": 1}
        return gm.move("startChallenge", "challenge { id }", characterId=iris, terms=terms)["challenge"]["id"]

    cancelled = start()
    press(mat(ada, "Iris"), "Revise")
    ada.dialog.get_by_label("Means").fill("In a crate of eels")
    gm.move("cancelChallenge", challengeId=cancelled)
    expect(warning(ada)).to_contain_text("This Challenge is no longer at the table.")
    expect(warning(ada)).to_contain_text("The Challenge of Iris is cancelled.")
    button(ada.dialog, "State the terms").press("Enter")
    expect(ada.notices).to_contain_text("no longer at the table")
    assert gm.entities("Challenge") == []
    axe.expect_no_violation(ada.page)
    ada.reload()
    expect(ada.dialog).to_contain_text("In a crate of eels")
    close(ada)

    challenge = start()
    knack = ada.move("addAspect", "aspect { id }", holderId=iris, text="Built like a wall", kind="SPECIALTY")["aspect"]
    ada.move("proposeSpecialty", challengeId=challenge, aspectId=knack["id"], standIn="ROCK")
    expect(mat(ada, "Iris")).to_contain_text("Unknown 1")
    gm.move("answerSpecialty", challengeId=challenge, agreed=True)
    expect(mat(ada, "Iris")).to_contain_text("Rock 9")
    gm.move("dealChallenge", challengeId=challenge)
    ada.move("drawCard", challengeId=challenge)
    expect(ada.log).to_contain_text("Iris drew")

    hand(ada).first.click()
    pick_aspect(ada, "Knows every ferryman")
    cards_on(mat(ada, "Iris")).first.click()
    escaped = ada.dialog.get_by_label("What was escaped?")
    escaped.fill("The sniffer dog")
    escaped.press("Enter")
    expect(ada.dialog.get_by_label("What happened instead?")).to_be_focused()
    (offered,) = ada.entities("Challenge", "moves { name }")
    for ending in {"stopDrawing", "concedeChallenge"} & {move["name"] for move in offered["moves"]}:
        ada.move(ending, challengeId=challenge)
    if {"name": "settleChallenge"} in gm.entities("Challenge", "moves { name }")[0]["moves"]:
        gm.move("settleChallenge", challengeId=challenge, revision=challenge_of(gm, challenge)["revision"])
    expect(warning(ada)).to_contain_text("it is too late for a Trick")
    expect(escaped).to_have_value("The sniffer dog")
    close(ada)
    expect(ada.page.get_by_role("button", name="Put the card back")).to_have_count(0)

    press(ada.pane("Stage"), "Narrate")
    ada.dialog.get_by_label("What happened?").fill("The eels talk.")
    gm.move("putAwayChallenge", challengeId=challenge)
    expect(warning(ada)).to_contain_text("This Challenge has been put away.")
    expect(ada.dialog.get_by_label("What happened?")).to_have_value("The eels talk.")


def test_a_compel_belongs_to_its_card_and_an_aspect_to_its_holder(new_table):
    gm, ada, _ = seat_a_tourist(new_table)

    def compel(index):
        hand(ada).nth(index).click()
        pick_aspect(ada, "Knows every ferryman")
        press(ada.page.get_by_role("group", name="Compel", exact=True), "The setting")
        return ada.dialog.get_by_label("chances are that")

    compel(0).fill("the ferry waits")
    ada.dialog.get_by_role("radio", name="Reversed").check()
    close(ada)
    expect(compel(0)).to_have_value("the ferry waits")
    close(ada)
    expect(compel(1)).to_have_value("")
    expect(ada.dialog.get_by_role("radio", name="Reversed")).not_to_be_checked()

    crate = gm.move("createObject", "storyObject { id }", name="The crate")["storyObject"]["id"]
    gm.open_table()
    press(gm.pane("Stage"), "Add an Aspect")
    holder = gm.dialog.get_by_label("It sits on")
    gm.dialog.get_by_label("What is true now?").fill("Followed")
    holder.select_option(label="The crate")
    gm.dialog.get_by_role("switch", name="Keep it secret").check()
    gm.move("retireObject", objectId=crate)
    expect(warning(gm)).to_contain_text("The crate can no longer be chosen.")
    expect(holder.locator(":checked")).to_have_text("Choose…")
    holder.select_option(label="Iris")
    press(gm.dialog, "Write it down")
    expect(warning(gm)).to_contain_text("secret")
    assert "Followed" not in [aspect["text"] for aspect in gm.entities("Aspect", "text")]


@pytest.fixture
def heroes(new_table):
    table = new_table("BEYOND", ["Ada", "Bo"], screen="phone")
    gm, (ada, bo) = table.gm, table.players
    wren, moth = make_hero(ada, "Wren"), make_hero(bo, "Moth")
    gm.move("startSession", confirmed=True)
    return gm, ada, bo, wren, moth


def test_an_attack_keeps_its_target_and_the_slower_recap_its_words(heroes):
    gm, ada, bo, wren, moth = heroes
    ada.open_table()
    button(tray(ada), "Attack").click()
    target = ada.dialog.get_by_label("Target", exact=True)
    expect(target.locator(":checked")).to_have_text("Choose…")
    ada.page.go_back()
    expect(ada.dialog).to_be_hidden()

    ogre = gm.move("createBeyondNpcs", "character { id }", name="Ogre", injurySlots=1)["character"]["id"]
    expect(ada.page.locator("[data-pane=party]")).to_contain_text("Ogre")
    button(tray(ada), "Attack").click()
    expect(target).to_have_value(ogre)
    ada.dialog.get_by_label("What do they attempt?").fill("A boathook to the knee")
    for _ in range(2):
        gm.move("markBruise", characterId=ogre)
    for is_reloaded in (False, True):
        if is_reloaded:
            ada.reload()
        expect(warning(ada)).to_contain_text("Ogre has been knocked out.")
        expect(target.locator(":checked")).to_have_text("Choose…")
        expect(ada.dialog.get_by_label("What do they attempt?")).to_have_value("A boathook to the knee")
    button(ada.dialog, "Present to the GM").press("Enter")
    expect(ada.notices).to_contain_text("Choose another target")
    assert gm.entities("Roll") == []
    close(ada)

    ada.choose("Recaps")
    button(ada.dialog, "Give the recap").click()
    ada.dialog.get_by_label("What happened last time?").fill("We stole a ferry.")
    bo.move("giveRecap", characterId=moth, text="We borrowed a ferry.")
    expect(warning(ada)).to_contain_text("recap has already been given")
    expect(ada.dialog.get_by_label("What happened last time?")).to_have_value("We stole a ferry.")
    expect(ada.dialog.get_by_role("button")).to_have_text(["", "Give the recap"])
    close(ada)

    ada.move("writeJournalEntry", characterId=wren, title="The storm", text="Rowed all night.")
    act_on(ada, "Wren", "Propose a trope")
    ada.dialog.get_by_label("The trope").fill("Strong arms")
    ada.dialog.get_by_label("How was it earned?").fill("Rowing")
    ada.dialog.get_by_role("checkbox", name="The storm").check()
    close(ada)
    query = "query($id: ID!, $of: ID!) { campaign(id: $id) { journal(characterId: $of) { nodes { id } } } }"
    (entry,) = ada.graphql(query, id=ada.campaign_id, of=wren)["campaign"]["journal"]["nodes"]
    ada.move("removeJournalEntry", entryId=entry["id"])
    act_on(ada, "Wren", "Propose a trope")
    expect(ada.dialog).to_contain_text("The journal is empty so far.")
    submit(ada, "Propose it")
    assert gm.entities("TropeProposal", "citations { title }")[0]["citations"] == []


def test_paying_to_attack_someone_who_is_out_is_asked_about_first(heroes):
    gm, ada, _, wren, _ = heroes
    gm.move("setOption", key="quickRolls", enabled=True)
    ogre = gm.move("createBeyondNpcs", "character { id }", name="Ogre", injurySlots=1)["character"]["id"]
    roll_quickly_until(ada, wren, range(2, 20), attempt="Strike", targetId=ogre, targetNumber=20)
    for _ in range(2):
        gm.move("markBruise", characterId=ogre)
    ada.open_table()
    roll_in_tray(ada).get_by_role("button", name="Another try").click()
    expect(ada.dialog).to_contain_text("Ogre is already knocked out")
    submit(ada, "Not now")
    assert [
        sheet["heroPoints"]
        for sheet in gm.entities("BeyondSheet", "characterId heroPoints")
        if sheet["characterId"] == wren
    ] == [1]


def test_back_closes_one_layer_at_a_time_before_it_leaves_the_table(new_table):
    gm = new_table("TOURISTS", [], screen="phone").gm
    quay = gm.move("prepareMap", "map { id }", name="The quay", columns=12, rows=8)["map"]["id"]
    gm.move("showMap", mapId=quay)
    page = gm.page
    page.goto("")
    gm.open_table()
    press(page, "Make the map larger")
    gm.choose("Handouts and notes")
    press(gm.dialog, "New note")
    gm.dialog.get_by_label("Title").fill("A letter")
    dialogs = page.locator("[role=dialog]")
    for left in (1, 0):
        page.go_back()
        expect(dialogs).to_have_count(left)
    page.go_back()
    expect(page.get_by_role("button", name="Make the map larger")).to_be_visible()

    gm.choose("Handouts and notes")
    press(gm.dialog, "New note")
    expect(gm.dialog.get_by_label("Title")).to_have_value("A letter")
    for left in (1, 0):
        press(gm.dialog, "Close")
        expect(dialogs).to_have_count(left)
    page.go_back()
    expect(page.get_by_role("heading", name="The games")).to_be_visible()


def test_a_tourists_step_is_not_left_with_part_of_a_specialty(new_table):
    (ada,) = new_table("TOURISTS", ["Ada"], screen="phone").players
    ada.move("createCharacter", name="Iris")
    press(ada.open_table(), "Finish a character")
    sheet = ada.dialog
    press(sheet, "Attributes")
    for suit in ("Rock", "Paper"):
        five = sheet.get_by_role("group", name=suit).get_by_role("radio", name="5")
        five.click()
        expect(five).to_be_checked()
    expect(sheet.get_by_role("radio", checked=True)).to_have_count(1)

    press(sheet, "Specialties")
    sheet.get_by_label("Because I am").fill("a smuggler")
    sheet.get_by_label("whenever").fill("I cross a border")
    press(sheet, "Next")
    expect(warning(ada)).to_have_text("A Specialty needs all three parts.")
    expect(sheet.get_by_label("I can")).to_be_focused()
    sheet.get_by_label("I can").fill("vanish")
    press(sheet, "Next")
    expect(sheet.get_by_role("heading", name="Likeness")).to_be_visible()
    assert ada.entities("Aspect", "text")[0]["text"].endswith("I can vanish")


def test_a_trope_that_cannot_be_saved_holds_its_step_and_stays_in_view(new_table):
    table = new_table("BEYOND", ["Ada"])
    gm, (ada,) = table.gm, table.players
    make_hero(ada, "Wren")
    ada.open_table()
    act_on(ada, "Wren", "Open the sheet")
    sheet = ada.dialog
    press(sheet, "Reword or rerank")
    trope = sheet.get_by_label("Trope 2")
    for words, why in (("long " * 50, "at most 200 characters"), (TROPES[0], "already has the trope")):
        trope.fill(words)
        press(sheet, "Next")
        expect(sheet).to_contain_text("Something on this step is not saved.")
        expect(warning(ada)).to_contain_text(why)
        expect(trope).to_have_value(words)

    # The page's clock stands still, so the words are still unsent when the session starts.
    ada.page.clock.install(time=time.time())
    ada.page.clock.pause_at(time.time() + 60)
    trope.fill("Born in a lifeboat")
    gm.move("startSession", confirmed=True)
    expect(trope).to_be_hidden()
    ada.page.clock.resume()
    expect(warning(ada)).to_contain_text("The tropes locked before these words were saved:Born in a lifeboat")
    press(warning(ada), "Discard")
    expect(warning(ada)).to_be_hidden()


def test_a_character_at_the_door_is_declined_with_a_reason(new_table):
    table = new_table("BEYOND", ["Ada"])
    (ada,) = table.players
    wren = make_hero(ada, "Wren")
    ada.move("createMinion", name="Moth", coreTrope="Drawn to trouble", masterId=wren)
    elsewhere = new_table("BEYOND", [])
    ada.take_seat("joinCampaign", inviteCode=elsewhere.invite_code, displayName="Ada")
    ada.move("bringCharacter", characterId=wren)
    gm = elsewhere.gm
    door = gm.open_table().get_by_role("region", name="Wren waits to be admitted")
    expect(door).to_contain_text("Drawn to trouble")
    press(door, "Decline")
    gm.dialog.get_by_label("Why").fill("No minions here")
    submit(gm, "Decline")
    expect(gm.log).to_contain_text("No minions here")
