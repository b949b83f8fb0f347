"""Beyond Destination in a browser. The server's dice are real, so whatever is written here holds for any dice."""

import math
import time

from playwright.sync_api import expect

TROPES = [
    "Never met a lock she liked",
    "Raised on the night ferry",
    "Quick with a boathook",
    "Owes everyone a favour",
    "Sings when frightened",
    "Keeps her mother’s maps",
]


def tries(chance):
    """Count enough tries that something with this chance fails to come less than once in ten billion runs."""
    yield from range(math.ceil(math.log(1e-10) / math.log(1 - chance)))
    raise AssertionError(f"A chance of {chance} never came.")


def make_hero(player, name, tropes=TROPES):
    """A finished character, by the API. The tropes are ranked in their order."""
    hero = player.move("createCharacter", "character { id }", name=name)["character"]["id"]
    for position, text in enumerate(tropes):
        player.move("writeTrope", characterId=hero, position=position, text=text)
    core, *others = trope_ids(player, hero)
    player.move("rankTropes", characterId=hero, coreId=core, majorIds=others[:2])
    return hero


def trope_ids(person, character_id):
    sheets = person.entities("BeyondSheet", "characterId tropes { id }")
    return [trope["id"] for sheet in sheets if sheet["characterId"] == character_id for trope in sheet["tropes"]]


def button(place, name):
    return place.get_by_role("button", name=name, exact=isinstance(name, str) or None)


def tray(person):
    return person.pane("Stage").get_by_role("region", name="Dice tray")


def roll_in_tray(person):
    return tray(person).get_by_role("article")


def member(person, name):
    return person.pane("Party").get_by_role("listitem", name=name, exact=True)


def act_on(person, name, item):
    button(member(person, name), f"Actions for {name}").click()
    person.page.get_by_role("menuitem", name=item).click()


def submit(person, action):
    """Press a dialog's main button, and wait until the move is made and the dialog has gone."""
    pressed = button(person.page.get_by_role("dialog"), action)
    pressed.click()
    expect(pressed).to_have_count(0)


def open_answer(gm):
    gm.page.get_by_role("region", name="What waits").get_by_role("button", name="Answer an attempt").first.click()
    return gm.dialog


def agree(gm, difficulty):
    open_answer(gm).get_by_role("radio", name=difficulty).check()
    submit(gm, "Agree")


def die_shown(person):
    """The number on the die in the tray, once there is one."""
    die = roll_in_tray(person).get_by_role("img", name="The die shows")
    return int(die.get_attribute("aria-label").split()[-1])


def throw(player):
    roll_in_tray(player).get_by_role("button", name="Throw").click()
    return die_shown(player)


def keep(player, die):
    """For a roll with rerolls left, which a 1 or a 20 has ended already."""
    if die not in (1, 20):
        roll_in_tray(player).get_by_role("button", name=f"Keep the {die}").click()
    expect(roll_in_tray(player)).to_have_attribute("data-verdict", verdict_of(die, 2))


def verdict_of(die, target_number):
    return {1: "CRITICAL_FAILURE", 20: "CRITICAL_SUCCESS"}.get(die, "SUCCESS" if die >= target_number else "FAILURE")


def roll_quickly_until(player, hero, wanted, **roll):
    """Make quick rolls with no trope, by the API, until the die is one of those wanted."""
    for thrown in tries(len(wanted) / 20):
        if thrown >= 20:
            time.sleep(0.1)  # A long run of bad luck must stay within the server's limit on moves.
        made = player.move("quickRoll", "roll { dice { value } }", characterId=hero, **roll)["roll"]
        if made["dice"][0]["value"] in wanted:
            break
