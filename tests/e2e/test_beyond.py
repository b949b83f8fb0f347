"""Whole games of Beyond Destination: from an empty server, on a map, and ready-made."""

import re

from playwright.sync_api import expect

from tests.e2e.beyond import (
    TROPES,
    agree,
    button,
    die_shown,
    keep,
    make_hero,
    member,
    open_answer,
    roll_in_tray,
    roll_quickly_until,
    submit,
    throw,
    tray,
    tries,
    verdict_of,
)


def create_campaign(gm):
    gm.page.goto(gm.server.owner_link)
    gm.page.get_by_label("Your name").fill(gm.name)
    gm.page.get_by_role("button", name="Become the owner").click()
    gm.page.get_by_role("button", name="Create a campaign").click()
    gm.page.get_by_label("Campaign’s name").fill("The Night Ferry")
    gm.page.get_by_role("radio", name="Beyond Destination").check()
    gm.page.get_by_role("button", name="Open the table").click()
    link = gm.dialog.get_by_label("Invite link").input_value()
    button(gm.dialog, "Close").click()
    return link


def join_and_write(player, link, name):
    page = player.page
    page.goto(link)
    page.get_by_label("Your name").fill(player.name)
    page.get_by_role("button", name="Sit down").click()
    page.get_by_role("button", name="Make your character").click()
    page.get_by_label("Character’s name").fill(name)
    button(page, "Begin").click()
    for number, trope in enumerate(TROPES, 1):
        page.get_by_label(f"Trope {number}").fill(trope)


def rank_and_finish(player):
    button(player.dialog, "Next").click()
    expect(player.dialog).to_contain_text("Does their story turn on it?")
    for trope, rank in zip(TROPES, ("Core", "Major", "Major"), strict=False):
        player.dialog.get_by_role("group", name=trope).get_by_role("radio", name=rank).check()
    button(player.dialog, "Ready").click()
    expect(player.dialog).to_contain_text("lock for good when the first session starts")
    submit(player, "To the table")


def test_from_an_empty_server_to_a_knockout_by_the_screens_alone(empty_server, person, screen):
    gm, ada, bo = (person(name, screen, server=empty_server) for name in ("Gwen", "Ada", "Bo"))
    link = create_campaign(gm)
    join_and_write(ada, link, "Wren")
    ada.reload()
    expect(ada.page.get_by_label("Trope 6")).to_have_value(TROPES[5])
    rank_and_finish(ada)
    join_and_write(bo, link, "Osprey")
    rank_and_finish(bo)

    button(gm.pane("Party"), "New NPCs").click()
    gm.dialog.get_by_label("Name", exact=True).fill("Toll Ogre")
    button(gm.dialog, "Lower Injury slots").click()
    submit(gm, "Make the character")
    button(gm.page, "Start the session").click()
    expect(gm.dialog).to_contain_text("This locks the tropes of Wren, Osprey for good")
    button(gm.dialog, "Start the session").click()
    expect(member(ada, "Wren")).to_contain_text("1 Hero Point")

    for _ in tries(18 / 20):
        button(ada.pane("Stage"), f"Present {TROPES[0]}").click()
        ada.dialog.get_by_label("What do they attempt?").fill("Pick the toll gate’s lock")
        ada.dialog.get_by_label("Why does it fit?").fill("It is a lock, and she dislikes it.")
        submit(ada, "Present to the GM")
        expect(open_answer(gm)).to_contain_text("It is a lock, and she dislikes it.")
        gm.dialog.get_by_role("radio", name="Moderate").check()
        submit(gm, "Agree")
        if (die := throw(ada)) not in (1, 20):
            break

    ada.reload()
    empty_server.restart()
    # With two rerolls after this one, 10 or more comes 0.55 * (1 + 0.4 + 0.16) of the time.
    ada.wait_for_table()
    reroll = roll_in_tray(ada).get_by_role("button", name=re.compile("^Reroll"))
    expect(reroll).to_contain_text("85.8% to succeed 7.8% to end on a 1")
    assert [die_shown(each) for each in (gm, ada, bo)] == [die] * 3
    expect(roll_in_tray(bo).get_by_role("button", name="Keep")).to_have_count(0)
    roll_in_tray(ada).get_by_role("button", name=f"Keep the {die}").click()
    for each in (gm, ada, bo):
        expect(roll_in_tray(each)).to_have_attribute("data-verdict", verdict_of(die, 10))

    for health in ("1 bruise, 1 injury slot", "Knocked out"):
        for _ in tries(19 / 20):
            button(tray(bo), "Attack").click()
            bo.dialog.get_by_role("radio", name=TROPES[2]).check()
            submit(bo, "Present to the GM")
            agree(gm, "Mundane")
            keep(bo, die := throw(bo))
            if die != 1:
                break
        expect(member(ada, "Toll Ogre").get_by_role("img", name=f"Health of Toll Ogre: {health}")).to_be_visible()
    for each in (gm, ada, bo):
        expect(each.log).to_contain_text("Toll Ogre is knocked out!")


def token(person, name):
    board = person.pane("Stage").get_by_role("region", name="Map", exact=True)
    return board.get_by_role("button", name=re.compile(f"^{name},"))


def test_a_fight_on_a_map_with_a_minion_a_hidden_enemy_an_overturned_one_and_a_knockout(new_table):
    table = new_table("BEYOND", ["Ada"])
    gm, (ada,) = table.gm, table.players
    wren = make_hero(ada, "Wren")
    moth = ada.move("createMinion", "character { id }", masterId=wren, name="Moth", coreTrope="Bites ankles")
    eel = gm.move("createBeyondNpcs", "character { id }", name="Eel", injurySlots=1, secret=True, healthHidden=True)
    quay = gm.move("prepareMap", "map { id }", name="Quay", columns=8, rows=5)["map"]["id"]
    gm.move("showMap", mapId=quay)
    gm.move("placeToken", mapId=quay, characterId=wren, x=150, y=250)
    gm.move("placeToken", mapId=quay, characterId=moth["character"]["id"], x=350, y=250)
    gm.move("placeToken", mapId=quay, characterId=eel["character"]["id"], x=550, y=250, hidden=True)
    gm.move("startSession", confirmed=True)
    gm.move("setOption", key="quickRolls", enabled=True)
    roll_quickly_until(ada, wren, [1], attempt="Leap to the barge", targetNumber=10)
    gm.move("setOption", key="quickRolls", enabled=False)
    table.open()

    expect(token(ada, "Moth")).to_be_visible()
    expect(ada.page.locator("body")).not_to_contain_text("Eel")
    expect(roll_in_tray(gm)).to_contain_text("Critical failure")
    roll_in_tray(ada).get_by_role("button", name="Overturn the 1").click()
    expect(roll_in_tray(gm).get_by_role("group", name="Earlier throws").locator("s")).to_have_text("1")
    expect(member(ada, "Wren")).to_contain_text("0 Hero Points")

    token(gm, "Eel").click()
    button(gm.page.get_by_role("dialog", name="Eel"), "Reveal").click()
    expect(gm.page.get_by_role("alertdialog")).to_contain_text("Character Eel")
    button(gm.page.get_by_role("alertdialog"), "Show them").click()
    expect(gm.page.get_by_role("alertdialog")).to_be_hidden()
    gm.page.keyboard.press("Escape")
    expect(token(ada, "Eel")).to_have_accessible_name(re.compile("Health hidden"))
    token(ada, "Wren").click()
    button(ada.page.get_by_role("dialog", name="Wren"), "Mark a bruise on Wren").first.click()
    ada.page.keyboard.press("Escape")
    expect(token(gm, "Wren").locator("[data-dot=bruised]")).to_have_count(1)

    token(gm, "Eel").click()
    button(gm.page.get_by_role("dialog", name="Eel"), "Make an attack").click()
    expect(gm.page.get_by_role("dialog", name="Eel attacks").get_by_label("Target", exact=True)).to_have_value(wren)
    button(gm.dialog, "Close").click()

    for attacker, trope in (("Moth", "Bites ankles"), ("Wren", TROPES[2])):
        expect(token(ada, "Eel")).not_to_have_attribute("data-down", "true")
        for _ in tries(19 / 20):
            token(ada, "Eel").click()
            button(ada.page.get_by_role("dialog", name="Eel"), "Attack them").click()
            ada.dialog.get_by_role("radio", name=attacker, exact=True).check()
            ada.dialog.get_by_role("radio", name=trope).check()
            submit(ada, "Present to the GM")
            agree(gm, "Mundane")
            keep(ada, die := throw(ada))
            if die != 1:
                break

    expect(token(gm, "Eel").locator("[data-dot=injured]")).to_have_count(2)
    expect(token(ada, "Eel")).to_have_accessible_name(re.compile("Knocked out"))
    expect(token(ada, "Eel")).to_have_attribute("data-down", "true")
    expect(token(ada, "Eel").locator("[data-dot]")).to_have_count(0)
    expect(ada.log).not_to_contain_text("Eel takes a bruise")


def test_the_ready_made_campaign_opens_on_a_roll_that_one_person_can_play_out(person):
    visitor = person("Visitor", "phone")
    page = visitor.page
    page.goto("")
    page.get_by_role("article", name="Beyond Destination").get_by_role("button", name="ready-made").click()
    expect(token(visitor, "Marrow Quill")).to_be_visible()
    agree(visitor, "Mundane")
    page.get_by_role("button", name="As Player 1: throw the die").click()
    expect(button(roll_in_tray(visitor), re.compile("^Throw"))).to_be_visible()
    button(page.get_by_role("region", name="What waits"), "Throw the die").click()
    keep(visitor, die := die_shown(visitor))
    # Once it waits for nothing, the roll leaves a phone's room to the map.
    expect(roll_in_tray(visitor).get_by_role("button", name=re.compile("^(Core|Major|Minor)$"))).to_have_count(0)
    expect(visitor.log).to_contain_text(f"Marrow Quill throws {die}")
