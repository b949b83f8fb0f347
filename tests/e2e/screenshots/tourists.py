"""A Challenge in mid-play, in the ready-made campaign, as its player sees it."""

from copy import copy

from playwright.sync_api import expect

from tests.e2e.people import Person
from tests.e2e.screenshots import save
from tests.e2e.tourists import cards_on, deal_until, mat

TERMS = {
    "objective": "Get a look at the Clerk’s ledger",
    "means": "Citing the by-laws",
    "attribute": "PAPER",
    "reach": "Who signed Thursday out",
    "risk": "Filed as lost property",
    "rank": 3,
}


def seated_as(person, name):
    """The same browser, in the seat that plays that character."""
    pc = next(each for each in person.entities("Character", "name seatId") if each["name"] == name)
    player = copy(person)
    player.seat_id = pc["seatId"]
    return player, pc["id"]


def shows_the_rules(seen):
    piles = len(seen["gmPiles"]), len(seen["playerPiles"])
    return piles == (3, 4) and seen["challengeState"] == "DRAWING" and seen["reckoning"]["effect"] > 1


def take(browser, server):
    gm = Person(browser, server, "Visitor")
    gm.take_seat("openReadyMadeCampaign", ruleset="TOURISTS")
    player, pc = seated_as(gm, "Auntie Meridian")
    deal_until(gm, player, pc, TERMS, draws=lambda seen: len(seen["playerPiles"]) < 4, suits=shows_the_rules)

    phone = Person(browser, server, "Phone", "phone", "dark")
    phone.context.add_cookies(gm.context.cookies())
    for person, name in ((gm, "tourists"), (phone, "tourists-phone")):
        person.page.goto(f"#/table/{gm.campaign_id}/{player.seat_id}")
        expect(cards_on(mat(person, "Auntie Meridian")).locator("img")).to_have_count(7)
        save(person, name)
        person.context.close()
