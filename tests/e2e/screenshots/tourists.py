"""A Challenge in mid-play, in the ready-made campaign, as its player sees it."""

from playwright.sync_api import expect

from tests.e2e.people import Person
from tests.e2e.screenshots import save
from tests.e2e.tourists import cards_on, deal_until, mat, seated_as

TERMS = {
    "objective": "Get a look at the Clerk’s ledger",
    "means": "Citing the by-laws",
    "attribute": "PAPER",
    "reach": "Who signed Thursday out",
    "risk": "Filed as lost property",
    "rank": 3,
}


def shows_the_rules(seen):
    piles = len(seen["gmPiles"]), len(seen["playerPiles"])
    return piles == (3, 4) and seen["challengeState"] == "DRAWING" and seen["reckoning"]["effect"] > 1


def lend_a_hand(gm, challenge):
    ally, pc = seated_as(gm, "Sir Clank of Platform Nine")
    sleeve = next(each for each in ally.entities("Sleeve", "characterId cards { key }") if each["characterId"] == pc)
    aspect = next(each for each in ally.entities("Aspect", "text") if "umbrellas" in each["text"])
    ally.move(
        "playTrick",
        challengeId=challenge["id"],
        characterId=pc,
        aspectId=aspect["id"],
        cover={"cardKey": sleeve["cards"][0]["key"], "coveredKey": challenge["gmPiles"][-1]["top"]["key"]},
        escaped="The Clerk was about to lock the ledger away",
        instead="He has to go and dig out a customer",
        how="I leaned on the bottom umbrella, very slightly",
    )
    gm.move("say", text="The avalanche lasts a full minute. The glacier applauds.")


def take(browser, server):
    gm = Person(browser, server, "Visitor")
    gm.take_seat("openReadyMadeCampaign", ruleset="TOURISTS")
    player, pc = seated_as(gm, "Auntie Meridian")
    challenge = deal_until(
        gm, player, pc, TERMS, draws=lambda seen: len(seen["playerPiles"]) < 4, suits=shows_the_rules
    )
    lend_a_hand(gm, challenge)

    phone = Person(browser, server, "Phone", "phone", "dark")
    phone.context.add_cookies(gm.context.cookies())
    for person, name in ((gm, "tourists"), (phone, "tourists-phone")):
        person.page.goto(f"#/table/{gm.campaign_id}/{player.seat_id}")
        expect(cards_on(mat(person, "Auntie Meridian")).locator("img:first-child")).to_have_count(7)
        save(person, name)
        person.context.close()
