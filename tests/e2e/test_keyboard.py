"""An evening of each game by keyboard alone, with what a screen reader is told, and axe on the dialogs on the way."""

import re

import pytest
from playwright.sync_api import expect

from tests.e2e import axe, beyond, tourists
from tests.e2e.keyboard import Keyboard

pytestmark = pytest.mark.slow


def join_and_name(person, table, name):
    keys, page = Keyboard(person), person.page
    page.goto(f"#/join/{table.invite_code}")
    keys.write(page.get_by_label("Your name"), f"{person.name}\n")
    keys.press(page, "Make your character")
    keys.write(page.get_by_label("Character’s name"), f"{name}\n")
    expect(page.get_by_role("list", name="Steps")).to_be_visible()
    axe.expect_no_violation(page)
    return keys


def go_on(keys, person):
    keys.press(person.dialog, "Next")
    axe.expect_no_violation(person.page)


def make_a_tourist(player, ada):
    go_on(player, ada)
    player.press(ada.dialog, "Let the deck decide")
    expect(ada.dialog.get_by_role("button", name="Attributes, done")).to_be_visible()
    go_on(player, ada)
    player.write(ada.dialog.get_by_label("A Weakness"), "Reads other people’s post")
    player.press(ada.dialog, "Add the Weakness")
    expect(ada.dialog.get_by_role("button", name="Aspects, done")).to_be_visible()
    player.press(ada.dialog, "Likeness")
    axe.expect_no_violation(ada.page)
    player.press(ada.dialog, "Finish")
    expect(ada.dialog).to_be_hidden()


def play_a_card(keys, person, group):
    keys.reach(tourists.hand(person, group).first)
    keys.keys.press("Enter")
    keys.press(person.pane("Stage").get_by_role("region", name="Aspects"), re.compile("^Reads other people’s post$"))


def test_a_tourist_a_compel_and_a_challenge_with_a_trick_and_the_draw_is_announced(new_table, person):
    table = new_table("TOURISTS", []).open()
    gwen, ada = table.gm, person("Ada")
    gm, player = Keyboard(gwen), join_and_name(ada, table, "Iris")
    make_a_tourist(player, ada)
    gm.press(gwen.page, "Start the session")
    expect(tourists.hand(ada)).to_have_count(3)

    gm.press(gwen.pane("Party"), "Compel Iris")
    play_a_card(gm, gwen, "Tray")
    gm.write(gwen.dialog.get_by_label("chances are that"), "a letter bites")
    axe.expect_no_violation(gwen.page)
    gm.press(gwen.dialog, "Offer the Compel")
    player.hears("a letter bites")
    player.press(ada.pane("Stage").get_by_role("region", name="Compel on Iris"), "Accept")
    expect(tourists.hand(ada)).to_have_count(4)
    player.press(ada.pane("Stage"), "Keep in other words")
    expect(ada.dialog).to_be_visible()
    axe.expect_no_violation(ada.page)
    player.keys.press("Escape")

    (iris,) = gwen.entities("Character")
    gwen.move("startChallenge", characterId=iris["id"], terms={"objective": "Board", "attribute": "PAPER", "rank": 2})
    mat = tourists.mat(ada, "Iris")
    gm.press(tourists.mat(gwen, "Iris"), "Deal")
    player.press(mat, re.compile("^Draw$"))
    gm.hears("Iris drew")
    expect(ada.log).to_contain_text("Iris drew")
    play_a_card(player, ada, "Sleeve of")
    player.reach(tourists.cards_on(mat).first)
    player.keys.press("Enter")
    player.write(ada.dialog.get_by_label("What happened instead?"), "A whistle")
    axe.expect_no_violation(ada.page)
    player.press(ada.dialog, "Play the Trick")
    gm.hears("A whistle")
    expect(ada.dialog).to_be_hidden()
    player.press(mat, "Look under")
    expect(ada.dialog).to_contain_text("At the bottom")
    axe.expect_no_violation(ada.page)
    player.keys.press("Escape")
    expect(ada.dialog).to_be_hidden()
    if mat.get_by_role("button", name="Stop", exact=True).count():  # Unless she drew the Excuse.
        player.press(mat, re.compile("^Stop$"))
    expect(gwen.page.get_by_text("Any last Tricks?")).to_be_attached()
    gm.press(tourists.mat(gwen, "Iris"), "Settle")
    player.hears(re.compile("Iris (succeed|fail)"))
    player.press(ada.pane("Stage"), "Narrate")
    player.write(ada.dialog.get_by_label("What happened?"), "All aboard")
    axe.expect_no_violation(ada.page)
    player.press(ada.dialog, "Tell the table")
    gm.hears("All aboard")


def make_a_hero(player, ada):
    # Enter goes on to the next trope.
    player.write(ada.dialog.get_by_label("Trope 1"), "\n".join(beyond.TROPES))
    player.press(ada.dialog, "Next")
    for trope, rank in zip(beyond.TROPES, ("Core", "Major", "Major"), strict=False):
        player.choose(ada.dialog.get_by_role("group", name=trope).get_by_role("radio", name=rank))
    expect(ada.dialog.get_by_role("button", name="Rank them, done")).to_be_visible()
    axe.expect_no_violation(ada.page)
    for _ in range(3):
        go_on(player, ada)
    player.press(ada.dialog, "To the table")
    expect(ada.dialog).to_be_hidden()


def test_a_hero_a_reroll_a_bruise_and_a_step_on_the_map_and_each_throw_is_announced(new_table, person):
    table = new_table("BEYOND", []).open()
    gwen, ada = table.gm, person("Ada")
    gm, player = Keyboard(gwen), join_and_name(ada, table, "Wren")
    make_a_hero(player, ada)
    gwen.move("startSession", confirmed=True)

    roll = beyond.roll_in_tray(ada)
    for attempt in beyond.tries(18 / 20):
        player.press(ada.pane("Stage"), f"Present {beyond.TROPES[0]}")
        player.write(ada.dialog.get_by_label("What do they attempt?"), f"Pick lock {attempt}")
        axe.expect_no_violation(ada.page)
        player.press(ada.dialog, "Present to the GM")
        gm.hears("The table waits for you to answer an attempt")
        gm.press(gwen.page.get_by_role("region", name="What waits"), "Answer an attempt")
        gm.choose(gwen.dialog.get_by_role("radio", name="Easy"))
        gm.press(gwen.dialog, re.compile("^Agree$"))
        player.press(roll, "Throw")
        gm.hears(f"Wren throws {(die := beyond.die_shown(ada))}")
        if die not in (1, 20):
            break
    axe.expect_no_violation(ada.page)
    player.press(roll, re.compile("^Reroll"))
    expect(roll.get_by_role("group", name="Earlier throws")).to_be_visible()
    gm.hears(f"Wren rerolls, and throws {(die := beyond.die_shown(ada))}")
    if die not in (1, 20):
        player.press(roll, f"Keep the {die}")
    expect(beyond.roll_in_tray(gwen)).to_have_attribute("data-verdict", beyond.verdict_of(die, 5))

    gm.press(beyond.member(gwen, "Wren"), "Mark a bruise on Wren")
    player.hears("Wren takes a bruise")
    gwen.move("showMap", mapId=gwen.move("prepareMap", "map { id }", name="Quay", columns=7, rows=5)["map"]["id"])
    player.press(ada.pane("Stage"), "Place Wren")
    player.reach(ada.page.get_by_role("button", name=re.compile("^Wren, .* at D3$")))
    player.keys.press("ArrowRight")
    expect(gwen.page.get_by_role("button", name=re.compile("^Wren, .* at E3$"))).to_be_visible()


def test_escape_closes_only_the_top_dialog_when_the_focus_is_nowhere(new_table):
    gwen = new_table("TOURISTS", players=()).gm
    gwen.open_table()
    gwen.choose("Settings")
    gwen.dialog.get_by_role("tab", name="You").click()
    tourists.press(gwen.dialog, "Add a password")
    dialogs = gwen.page.locator("[role=dialog]")
    expect(dialogs).to_have_count(2)
    for left in (1, 0):
        gwen.page.locator("body").dispatch_event("keydown", {"key": "Escape"})
        expect(dialogs).to_have_count(left)
