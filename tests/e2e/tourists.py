"""Playing N-Dimensional Tourists by its screens, and quick set-up through the API."""

from copy import copy

from playwright.sync_api import expect


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def mat(person, name):
    return person.pane("Stage").get_by_role("region", name=f"Challenge of {name}")


def hand(person, group="Sleeve of"):
    return person.pane("Stage").get_by_role("group", name=group).locator("[data-card]")


def cards_on(challenge, side=None):
    """The cards that count, on "GM" or "player" side or on both."""
    rows = challenge.get_by_role("group", name=f"The {side}’s cards" if side else "’s cards")
    return rows.locator("[data-card][data-size=sm]")


def pick_aspect(person, text):
    press(person.pane("Stage").get_by_role("region", name="Aspects"), text)


def submit(person, button):
    """Press a dialog's button, and see the dialog close."""
    press(person.dialog, button)
    expect(person.dialog).to_be_hidden()


def make_tourist(player, name, aspect, weakness, score=9):
    pc = player.move("createCharacter", "character { id }", name=name)["character"]["id"]
    player.move("setAttributes", characterId=pc, rock=score, paper=4, blades=3, serpent=2, unknown=1)
    player.move("addAspect", holderId=pc, text=aspect)
    player.move("addAspect", holderId=pc, text=weakness, kind="WEAKNESS")
    player.move("finishTourist", characterId=pc)
    return pc


def seated_as(person, name):
    """The same browser, in the seat that plays that character."""
    pc = next(each for each in person.entities("Character", "name seatId") if each["name"] == name)
    player = copy(person)
    player.seat_id = pc["seatId"]
    return player, pc["id"]


def challenge_of(person, challenge_id):
    card = "top { key figure reversed }"
    select = (
        f"challengeState revision reckoning {{ success effect cost }} gmPiles {{ {card} }} playerPiles {{ {card} }}"
    )
    return next(each for each in person.entities("Challenge", select) if each["id"] == challenge_id)


def deal_until(gm, player, pc, terms, suits, draws=lambda _: False):
    """Deal, draw while `draws` says so, and cancel and start afresh until the Challenge `suits`.

    The server's cards are truly random, so this is how a test gets the layout that it needs.
    """
    for _ in range(2000):
        started = gm.move("startChallenge", "challenge { id }", characterId=pc, terms=terms)["challenge"]["id"]
        gm.move("dealChallenge", challengeId=started)
        while (seen := challenge_of(gm, started))["challengeState"] != "STOPPED" and draws(seen):
            player.move("drawCard", challengeId=started)
        if suits(seen):
            return seen
        gm.move("cancelChallenge", challengeId=started)
    raise AssertionError("No deal suited.")
