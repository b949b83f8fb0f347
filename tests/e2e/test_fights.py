"""Three PCs on phones against five foes. The dice are real, and nobody can be knocked out in one round."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.e2e.beyond import button, die_shown, member, roll_in_tray, submit, tray, verdict_of
from tests.e2e.fights import ABBOT, FOES, HEROES, MONKS, set_up_fight
from tests.e2e.test_map import board_of, token

pytestmark = pytest.mark.slow

COUNT_PRESSES = """
window.presses = 0
for (const kind of ['pointerdown', 'keydown', 'beforeinput']) addEventListener(kind, () => presses++, true)
"""
# What is drawn for a token besides its face, that lies on the middle of any token's face.
COVERED_FACES = """(board) => {
    const tokens = [...board.querySelectorAll('[data-token]')]
    const marks = tokens.flatMap((token) => [...token.querySelectorAll('[data-dot]'), token.lastElementChild])
    return tokens.filter((token) => {
        const { x, y, width } = token.getBoundingClientRect()
        return marks.map((mark) => mark.getBoundingClientRect()).some((box) => box.width
            && box.right > x + width * 0.3 && box.left < x + width * 0.7
            && box.bottom > y + width * 0.3 && box.top < y + width * 0.7)
    }).map((token) => token.title)
}"""


@contextmanager
def presses(person, exactly):
    """Counts what the page itself hears: each click, tap or drag, and each key or edit of a field."""
    before = person.page.evaluate("presses")
    yield
    assert person.page.evaluate("presses") - before == exactly


def expect_map_to_fill_half(person):
    window, screen = board_of(person).get_by_role("application"), person.page.viewport_size
    expect(window).to_be_in_viewport(ratio=0.99)
    box = window.bounding_box()
    assert box["width"] * box["height"] >= screen["width"] * screen["height"] / 2


def middle_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(person, start, end):
    mouse = person.page.mouse
    mouse.move(*start)
    mouse.down()
    mouse.move(*end, steps=3)
    mouse.up()


def round_counter(person):
    return person.page.get_by_role("region", name="What waits").get_by_role("button", name=re.compile(r"^Round \d"))


def bruises(gm):
    return {health["characterId"]: health["bruises"] for health in gm.entities("Health", "characterId bruises")}


def finish_roll(player):
    """Keeps the first die. Returns whether it hit."""
    die = die_shown(player)
    if die not in (1, 20):
        roll_in_tray(player).get_by_role("button", name=f"Keep the {die}").tap()
    expect(roll_in_tray(player)).to_have_attribute("data-verdict", verdict_of(die, 10))
    return die >= 10


def test_a_round_of_three_against_five_takes_few_presses_on_a_map_that_fills_the_stage(new_table, person):
    table = new_table("BEYOND", [])
    gm, table.players = table.gm, [person(name, "phone") for name in ("Ada", "Bo", "Cy")]
    for player in table.players:
        player.take_seat("joinCampaign", inviteCode=table.invite_code, displayName=player.name)
    fight = set_up_fight(table)
    for each in table.everyone:
        each.context.add_init_script(COUNT_PRESSES)
    table.open()
    ada = table.players[0]

    # Revealing five foes: at most 2.
    with presses(gm, 2):
        button(board_of(gm), "Reveal 5 foes").click()
        expect(gm.dialog).to_contain_text(ABBOT)
        button(gm.dialog, "Show them").click()
    expect(token(ada, ABBOT)).to_be_visible()

    # The GM's whole round: at most 12, here with two targets changed and the foes moved up.
    with presses(gm, 9):
        button(gm.page, "Count rounds").click()
        for player, foe in zip(table.players, MONKS, strict=False):
            # A player's attack, up to the first die: at most 3, with no field and none of the GM's.
            with presses(player, 3):
                token(player, foe).tap()
                button(player.dialog, re.compile("^Raised on the night ferry")).tap()
                expect(roll_in_tray(player)).to_contain_text("Needs 10")
                expect_map_to_fill_half(player)
                roll_in_tray(player).get_by_role("button", name="Throw").tap()
            assert finish_roll(player) == bruises(gm)[fight.ids[foe]]
            expect_map_to_fill_half(player)
        expect(round_counter(gm)).to_contain_text("3/8")

        button(board_of(gm), "Select").click()
        button(board_of(gm), "All foes").click()
        x, y = middle_of(token(gm, ABBOT))
        drag(gm, (x, y), (x, y + token(gm, ABBOT).bounding_box()["height"]))
        expect(token(ada, MONKS[0])).to_have_accessible_name(re.compile("at B5$"))
        button(board_of(gm), "All attack").click()
        for foe in MONKS[1:3]:
            gm.dialog.get_by_role("group", name=foe).get_by_role("radio", name=HEROES[2]).check()
        submit(gm, "Throw for 5 attacks")
        attacks = tray(ada).get_by_role("article", name="5 attacks").get_by_role("listitem")
        expect(attacks).to_contain_text([re.compile(f"{foe}.*(ccess|miss|failure)") for foe in FOES])
        expect(attacks.nth(1)).to_contain_text(HEROES[2])
        expect(round_counter(ada)).to_contain_text("8/8")
        button(gm.page, "New round").click()
    expect(round_counter(ada)).to_contain_text("Round 2")
    hits = attacks.filter(has_text="ccess").count()
    assert sum(bruises(gm)[fight.ids[hero]] for hero in HEROES) == hits
    for each in (gm, ada):
        expect_map_to_fill_half(each)
        assert board_of(each).evaluate(COVERED_FACES) == []
    gm.pane("GM")
    expect_map_to_fill_half(gm)
    gm.pane("Party")

    # The GM attacks with one NPC, to the verdict: at most 3.
    button(board_of(gm), "Stop selecting").click()
    with presses(gm, 2):
        token(gm, ABBOT).click()
        button(gm.dialog, re.compile(f"^{HEROES[0]}")).click()
        expect(tray(ada).get_by_role("article", name=f"The roll of {ABBOT}")).to_have_attribute("data-state", "FINAL")

    # The same attack again needs no token, even after a reload.
    token(gm, HEROES[0]).click()
    button(gm.dialog, "Next to act").click()
    ada.reload()
    expect(token(ada, HEROES[0])).to_have_accessible_name(re.compile("Next to act"))
    with presses(ada, 3):
        button(tray(ada), "Attack").tap()
        button(ada.dialog, "Present, ready to throw").tap()
        expect(roll_in_tray(ada)).to_contain_text(re.compile(f"{MONKS[0]}.*Raised on the night ferry"))
        roll_in_tray(ada).get_by_role("button", name="Throw").tap()
    expect(token(gm, HEROES[0])).to_have_accessible_name(re.compile("Has acted"))

    # With Shift, a box and a click select without the tool. The keyboard moves them all, and one press undoes that.
    gm.page.keyboard.down("Shift")
    (left, row), cell = middle_of(token(gm, MONKS[0])), token(gm, ABBOT).bounding_box()["height"]
    drag(gm, (left - cell, row - cell / 4), (left + 2.2 * cell, row + cell / 4))
    token(gm, ABBOT).click()
    gm.page.keyboard.up("Shift")
    selection = board_of(gm).get_by_role("group", name="Selection")
    expect(selection).to_contain_text("3 tokens")
    token(gm, ABBOT).press("ArrowUp")
    expect(token(ada, MONKS[1])).to_have_accessible_name(re.compile("at D4$"))
    button(gm.page, "Undo my last move").click()
    for foe, place in ((MONKS[0], "B5"), (MONKS[1], "D5"), (ABBOT, "E3")):
        expect(token(ada, foe)).to_have_accessible_name(re.compile(f"at {place}$"))

    # The form never swaps a target who has fallen for another.
    button(selection, "All attack").click()
    gm.move("markBruise", characterId=fight.ids[HEROES[2]], count=8)
    expect(gm.dialog).to_contain_text(f"Choose another target for {MONKS[1]}.")
    gm.page.keyboard.press("Escape")

    button(selection, "Number to hit them").click()
    gm.dialog.get_by_role("radio", name="Hard").check()
    submit(gm, "Keep this number")
    expect(member(gm, MONKS[1])).to_contain_text("Hit on 15")
    button(selection, "Hide").click()
    expect(board_of(ada).locator("[data-token]")).to_have_count(5)

    with presses(gm, 1):
        button(gm.pane("Party"), "Rest the party").click()
    for hero in HEROES:
        expect(token(ada, hero)).to_have_accessible_name(re.compile("Unhurt"))
