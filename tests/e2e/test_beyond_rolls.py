"""The other paths of a roll, and Hero Points."""

import re

import pytest
from playwright.sync_api import expect

from tests.e2e.beyond import (
    TROPES,
    act_on,
    button,
    die_shown,
    make_hero,
    member,
    open_answer,
    roll_in_tray,
    roll_quickly_until,
    submit,
    throw,
    tray,
    tries,
    trope_ids,
    verdict_of,
)


@pytest.fixture
def playing(new_table):
    """A session in which Ada, on a phone, plays Wren."""
    table = new_table("BEYOND", ["Ada"], screen="phone")
    gm, (ada,) = table.gm, table.players
    wren = make_hero(ada, "Wren")
    gm.move("startSession", confirmed=True)
    table.open()
    return gm, ada, wren


def from_roll_menu(gm, item):
    button(roll_in_tray(gm), "More for this roll").click()
    gm.page.get_by_role("menuitem", name=item).click()


def test_the_gm_calls_for_a_roll_and_answers_attempts_in_every_way(playing):
    gm, ada, wren = playing
    button(tray(gm), "Call for a roll").click()
    gm.dialog.get_by_label("What do they face?").fill("The deck tilts")
    submit(gm, "Call for it")
    button(roll_in_tray(ada), "Present a trope").click()
    ada.dialog.get_by_role("radio", name=TROPES[1]).check()
    ada.dialog.get_by_label("Why does it fit?").fill("She learnt to walk on one")
    gm.move("awardHeroPoint", characterId=wren, reason="SPOTTED_A_GAP")
    ada.reload()
    expect(ada.dialog.get_by_label("Why does it fit?")).to_have_value("She learnt to walk on one")
    submit(ada, "Present to the GM")
    expect(open_answer(gm)).to_contain_text("would have taught them")
    submit(gm, "No roll needed")
    expect(roll_in_tray(ada)).to_contain_text("It simply happens.")

    def present(attempt):
        return ada.move("presentRoll", characterId=wren, attempt=attempt, tropeId=trope_ids(ada, wren)[0])

    present("Drink the sea")
    open_answer(gm).get_by_label("A line of your own").fill("Not all of it.")
    submit(gm, "Refuse")
    expect(roll_in_tray(ada)).to_contain_text(re.compile("Not all of it.*Refused"))

    present("Outstare the moon")
    open_answer(gm).get_by_role("switch", name="The trope fits").uncheck()
    gm.dialog.get_by_role("radio", name="Impossible", exact=True).check()
    submit(gm, "Agree")
    expect(roll_in_tray(ada)).to_contain_text(re.compile("does not fit.*Impossible.*5% to succeed"))
    button(roll_in_tray(ada), "Withdraw").click()
    expect(gm.log).to_contain_text("Wren thinks better of it")

    for _ in tries(18 / 20):
        present("Bluff the purser")
        open_answer(gm).get_by_role("switch", name="Hide the number").check()
        button(gm.dialog, "Raise Target Number").click()
        submit(gm, "Agree")
        if (die := throw(ada)) not in (1, 20):
            break
    expect(roll_in_tray(ada)).to_contain_text("going badly" if die <= 8 else "going well" if die >= 14 else "hard to")
    expect(roll_in_tray(ada)).not_to_contain_text("%")
    from_roll_menu(gm, "Add a line")
    gm.dialog.get_by_label("What do you tell them?").fill("He squints.")
    submit(gm, "Say it")
    from_roll_menu(gm, "Stop the hints")
    from_roll_menu(gm, "Reveal the number")
    expect(roll_in_tray(ada)).to_contain_text(re.compile("He squints.*Needs 11"))
    roll_in_tray(ada).get_by_role("button", name=re.compile("^Reroll")).press("Enter")
    expect(roll_in_tray(gm).get_by_role("group", name="Earlier throws")).to_have_text(str(die))


def test_those_who_answer_one_call_begin_with_the_same_hidden_number(playing):
    gm, ada, wren = playing
    for hero in (wren, make_hero(ada, "Osprey")):
        call = gm.move("callForRoll", "roll { id }", characterIds=[hero], call="The deck tilts")["roll"]["id"]
        ada.move("answerRollCall", rollId=call, lockTropes=True)
    gm.move("agreeToRoll", rollId=call, targetNumber=15, hideNumber=True)
    expect(gm.log).to_contain_text("needs 15")
    expect(open_answer(gm).get_by_role("radio", name="Hard")).to_be_checked()
    expect(gm.dialog.get_by_role("switch", name="Hide the number")).to_be_checked()


def test_a_hidden_number_is_revealed_from_the_log_after_its_character_has_rolled_again(playing):
    gm, ada, wren = playing
    roll = ada.move("presentRoll", "roll { id }", characterId=wren, attempt="Jump")["roll"]["id"]
    for number in (12, 15):
        gm.move("agreeToRoll", rollId=roll, targetNumber=number, hideNumber=True)
    ada.move("throwDie", rollId=roll)
    ada.move("presentRoll", characterId=wren, attempt="Climb")
    for line in range(50):
        gm.move("say", text=f"Line {line}")

    gm.reload()
    button(gm.pane("Log"), "Read earlier").click()
    gm.log.get_by_role("listitem").filter(has_text="Jump").get_by_role("button", name="steps").click()
    reveal = button(gm.log, "Reveal the number")
    reveal.click()
    expect(ada.log).to_contain_text("Gwen reveals that Wren needed 15 or more.")
    expect(reveal).to_have_count(0)


def test_a_quick_attack_waits_for_the_gm_and_a_private_roll_stays_private(playing):
    gm, ada, _ = playing
    gm.move("setOption", key="quickRolls", enabled=True)
    button(gm.pane("Party"), "New NPCs").click()
    gm.dialog.get_by_label("Name", exact=True).fill("Gull")
    button(gm.dialog, "Raise How many").click()
    submit(gm, "Make all 2")

    for thrown in tries(19 / 20):
        act_on(ada, "Gull 2", "Attack them")
        ada.dialog.get_by_label("What do they attempt?").fill(f"Swat number {thrown}")
        ada.dialog.get_by_role("radio", name="Mundane").check()
        submit(ada, "Throw for 2")
        expect(roll_in_tray(ada)).to_contain_text(f"Swat number {thrown}")
        if die_shown(ada) != 1:
            break
    expect(member(ada, "Gull 2").locator("[data-dot=bruised]")).to_have_count(0)
    button(tray(ada), "Attack").click()
    expect(ada.dialog.get_by_label("Target", exact=True).locator(":checked")).to_have_text("Gull 2")
    button(ada.dialog, "Close").click()
    button(roll_in_tray(gm), "Yes, a bruise").click()
    expect(member(ada, "Gull 2").locator("[data-dot=bruised]")).to_have_count(1)

    button(tray(gm), "Roll").click()
    gm.dialog.get_by_label("What do they attempt?").fill("Steal the sandwich")
    gm.dialog.get_by_role("switch", name="Roll in private").check()
    submit(gm, "Throw for 10")
    expect(roll_in_tray(gm)).to_contain_text("Steal the sandwich")
    expect(roll_in_tray(gm)).to_have_attribute("data-verdict", verdict_of(die_shown(gm), 10))
    act_on(gm, "Gull 2", "Hide health")
    expect(member(ada, "Gull 2")).to_contain_text("Health hidden")
    expect(ada.page.locator("body")).not_to_contain_text("sandwich")

    act_on(ada, "Wren", "Remove an injury slot")
    for lit in (1, 2):
        button(member(ada, "Wren"), "Mark a bruise on Wren").first.click()
        expect(button(member(ada, "Wren"), "Take a bruise off Wren")).to_have_count(lit)
    expect(ada.pane("Stage").get_by_role("group", name="Health of Wren: Knocked out")).to_be_visible()
    button(tray(ada), "Attempt").click(force=True)
    expect(ada.notices).to_contain_text("Wren is knocked out, and cannot act.")
    button(member(gm, "Wren"), "Take a bruise off Wren").first.click()
    expect(ada.log).to_contain_text("Wren comes round.")


def test_hero_points_are_given_for_a_recap_and_for_wits_and_buy_a_wish_and_another_try(playing):
    gm, ada, wren = playing
    gm.move("endSession")
    expect(ada.pane("Stage")).to_contain_text("Once the GM starts a session, press a trope")
    gm.move("showMap", mapId=gm.move("prepareMap", "map { id }", name="Quay", columns=8, rows=5)["map"]["id"])
    gm.move("startSession")
    expect(ada.page.locator("[aria-label=Recap] ~ [aria-label=Map]")).to_be_visible()
    button(ada.pane("Stage"), "Give the recap").click()
    ada.dialog.get_by_label("What happened last time?").fill("We missed the ferry.")
    submit(ada, "Give the recap")
    expect(gm.pane("Stage").get_by_role("region", name="Recap")).to_contain_text("We missed the ferry.")
    member(gm, "Wren").get_by_role("button", name="Award a Hero Point to Wren").click()
    gm.page.get_by_role("menuitem", name="Read the foreshadowing").click()

    button(tray(ada), "Wren: 3 Hero Points").click()
    expect(ada.dialog).to_contain_text("For giving the recap")
    ada.dialog.get_by_label("What do you ask for?").fill("Let the ferry turn back")
    submit(ada, "Ask the GM")
    button(gm.pane("Stage"), "Raise Price").click()
    button(gm.pane("Stage"), "Name the price").click()
    button(ada.pane("Stage"), "Pay 2 Hero Points").click()
    expect(gm.log).to_contain_text("Wren pays 2 Hero Points, and it is so")

    gm.move("setOption", key="quickRolls", enabled=True)
    roll_quickly_until(ada, wren, range(2, 20), attempt="Swim after it", targetNumber=20)
    ada.reload()
    roll_in_tray(ada).get_by_role("button", name="Another try").click()
    expect(gm.log).to_contain_text("Wren spends a Hero Point on another try")
    expect(button(tray(ada), "Wren: 0 Hero Points")).to_be_visible()
