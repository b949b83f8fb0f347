"""A stranger on a phone finishes each guided scene by doing what its guide says. The cards and dice are real."""

import pytest
from playwright.sync_api import expect

from tests.e2e import axe
from tests.e2e.beyond import submit, tray
from tests.e2e.tourists import cards_on, hand, pick_aspect, press

pytestmark = pytest.mark.slow

MOST_STEPS = 150
# The move whose button each piece of advice asks for.
MOVES = {
    **dict.fromkeys(("dealt", "drawing", "costly", "draw-first", "unbeatable"), "drawCard"),
    **dict.fromkeys(("winning", "unopposed"), "stopDrawing"),
    **{"offered": "acceptCompel", "agreed": "throwDie", "enough": "keepDie", "short": "rerollDie"},
    **{"priced": "payForWish", "overturn": "overturnOne", "try-again": "tryAgain"},
}


def present_core_trope(visitor):
    visitor.dialog.get_by_role("radio", name="never lost a passenger").check()
    submit(visitor, "Present to the GM")


def obey(visitor, guide):
    stage, advice = visitor.pane("Stage"), guide["adviceKey"].partition(":")[2]
    if guide["continueLabel"]:
        press(visitor.page.get_by_role("region", name="Guide"), guide["continueLabel"])
    elif advice in MOVES:
        stage.locator(f"[data-move={MOVES[advice]}]").click()
    elif advice.startswith("trick"):
        hand(visitor).first.click()
        pick_aspect(visitor, "An umbrella for every apocalypse")
        cards_on(stage).first.click()
        submit(visitor, "Play the Trick")
    elif advice == "offer":
        hand(visitor).first.click()
        pick_aspect(visitor, "A runaway luggage trolley")
        press(stage.get_by_role("group", name="Compel"), "Auntie Meridian")
        visitor.dialog.get_by_role("textbox").fill("it scoops me up, and overtakes the train")
        submit(visitor, "Play the Compel")
    elif advice == "called":
        press(stage, "Present a trope")
        present_core_trope(visitor)
    elif advice == "ask":
        tray(visitor).get_by_role("button", name="Hero Point").click()
        visitor.dialog.get_by_role("textbox").fill("The crab owes me money")
        submit(visitor, "Ask the GM")
    else:
        assert advice in ("attack", "missed")
        press(tray(visitor), "Attack")
        present_core_trope(visitor)


def follow_the_guide(visitor, at_each_step=lambda key: None):
    panel = visitor.page.get_by_role("region", name="Guide")
    visitor.wait_for_table()
    visitor.campaign_id = visitor.page.url.rpartition("/")[2]
    for _ in range(MOST_STEPS):
        (guide,) = visitor.entities("Guide", "adviceKey continueLabel")
        expect(panel).to_have_attribute("data-advice", guide["adviceKey"])
        at_each_step(guide["adviceKey"])
        if guide["adviceKey"] == "closing:end":
            return
        log_before = visitor.log.text_content()
        obey(visitor, guide)
        if guide["continueLabel"]:
            expect(panel).not_to_have_attribute("data-advice", guide["adviceKey"])
        else:
            expect(visitor.log).not_to_have_text(log_before)
    raise AssertionError("The scene did not end.")


@pytest.mark.parametrize(("game", "midway"), [("N-Dimensional Tourists", "trick"), ("Beyond Destination", "reroll")])
def test_one_press_starts_a_guided_scene_that_ends_by_offering_to_run_a_game(person, game, midway):
    visitor, reloaded = person("Visitor", "phone"), []
    visitor.page.goto("")
    press(visitor.page, f"Try {game}")

    def reload_once(key):
        if key.startswith(midway) and not reloaded:
            reloaded.append(visitor.reload())
            axe.expect_no_violation(visitor.page)

    follow_the_guide(visitor, reload_once)
    assert reloaded
    press(visitor.page, "Run a game of your own")
    expect(visitor.dialog.get_by_role("radio", name=game)).to_be_checked()
    visitor.dialog.get_by_label("Campaign’s name").fill("My own")
    visitor.dialog.get_by_label("Your name").fill("Vi")
    press(visitor.dialog, "Open the table")
    expect(visitor.page.get_by_role("dialog", name="Invite")).to_be_visible()


def test_someone_who_may_not_create_campaigns_is_told_what_to_do_at_the_end(person, empty_server):
    visitor = person("Visitor", server=empty_server)
    visitor.take_seat("startGuidedScene", ruleset="BEYOND")
    page = visitor.open_table()
    press(page, "Begin")
    press(page, "Skip")
    press(visitor.dialog, "Skip")
    expect(page.get_by_role("img", name="Lesson 2 of 5")).to_be_visible()
    for _ in range(4):
        visitor.move("continueGuidedScene", adviceKey=visitor.entities("Guide", "adviceKey")[0]["adviceKey"])
    press(page, "Run a game of your own")
    expect(visitor.dialog).to_contain_text("Is this your server?")
    axe.expect_no_violation(page)
    press(visitor.dialog, "Try a ready-made campaign")
    expect(page.get_by_role("button", name="Your seat: The GM")).to_be_visible()
