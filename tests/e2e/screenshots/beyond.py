"""A fight on the ready-made campaign's map, as a player who must keep a die or reroll sees it."""

from copy import copy

from playwright.sync_api import expect

from tests.e2e.beyond import roll_in_tray, tries, trope_ids
from tests.e2e.people import Person
from tests.e2e.screenshots import save

BRUISES = {"Customs Crab 1": 2, "Customs Crab 3": 1, "Pip Undertow": 3, "Marrow Quill": 1}
HARD = 15


def take(browser, server):
    gm = Person(browser, server, "Visitor")
    gm.take_seat("openReadyMadeCampaign", ruleset="BEYOND")
    cast = {each["name"]: each for each in gm.entities("Character", "name seatId")}
    hero = cast["Marrow Quill"]["id"]
    player = copy(gm)
    player.seat_id = cast["Marrow Quill"]["seatId"]

    (opening,) = gm.entities("Roll")
    gm.move("refuseRoll", rollId=opening["id"], line="The crabs have heard that one before.")
    for suggestion in gm.entities("Suggestion"):
        gm.move("withdrawSuggestion", suggestionId=suggestion["id"])
    for name, count in BRUISES.items():
        gm.move("markBruise", characterId=cast[name]["id"], count=count)
    attack = {
        "characterId": hero,
        "attempt": "Lever the crab off Pip",
        "tropeId": trope_ids(player, hero)[0],
        "argument": "Pip is a passenger.",
        "targetId": cast["Customs Crab 2"]["id"],
    }
    for _ in tries((HARD - 2) / 20):
        roll = player.move("presentRoll", "roll { id }", **attack)["roll"]["id"]
        gm.move("agreeToRoll", rollId=roll, targetNumber=HARD)
        (die,) = player.move("throwDie", "roll { dice { value } }", rollId=roll)["roll"]["dice"]
        if 1 < die["value"] < HARD:
            break
        if HARD <= die["value"] < 20:
            gm.move("cancelRoll", rollId=roll)

    gm.page.goto(f"#/table/{gm.campaign_id}/{player.seat_id}")
    expect(roll_in_tray(gm)).to_contain_text("Keep the")
    expect(gm.page.locator("[data-down]")).to_be_visible()
    gm.page.get_by_role("button", name="Put the recap away").click()
    gm.page.mouse.move(0, 0)
    gm.page.get_by_role("region", name="Map", exact=True).scroll_into_view_if_needed()
    save(gm, "beyond")
    gm.context.close()
