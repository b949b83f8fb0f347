"""Keys, dice in chat, and sound."""

import re

from playwright.sync_api import expect

from tests.e2e import beyond, tourists

COUNT_TONES = """{
    window.tones = 0
    const start = OscillatorNode.prototype.start
    OscillatorNode.prototype.start = function (when) { window.tones++; start.call(this, when) }
}"""


def test_keys_play_a_roll_and_reach_the_chat_where_the_server_throws_dice_and_sound_is_off_until_wanted(new_table):
    table = new_table("BEYOND", players=("Ada",))
    gm, (ada,) = table.gm, table.players
    hero = beyond.make_hero(ada, "Wren")
    gm.move("startSession", confirmed=True)
    ada.context.add_init_script(COUNT_TONES)
    page = ada.open_table()
    keys, chat = page.keyboard, page.get_by_role("textbox", name="Message")

    keys.press("t")
    expect(ada.notices).to_contain_text("“Throw” is not yours to do just now.")
    trope = beyond.trope_ids(ada, hero)[0]
    roll = ada.move("presentRoll", "roll { id }", characterId=hero, attempt="Leap", tropeId=trope)["roll"]["id"]
    gm.move("agreeToRoll", rollId=roll, targetNumber=2)
    expect(beyond.roll_in_tray(ada).get_by_role("button", name="Throw")).to_be_visible()
    keys.press("t")
    die = beyond.die_shown(ada)
    keys.press("k")
    expect(beyond.roll_in_tray(ada)).to_have_attribute("data-verdict", beyond.verdict_of(die, 2))

    ada.move("markBruise", characterId=hero)
    expect(page.get_by_role("button", name="Undo my last move")).to_be_visible()
    keys.press("u")
    expect(ada.notices).to_contain_text("Undone")

    keys.press("c")
    expect(chat).to_be_focused()
    keys.type("/roll 2d6+1 to knot\n")
    thrown = ada.log.get_by_role("listitem").filter(has_text="Ada rolls 2d6+1, to knot")
    first, second, total = map(int, re.search(r"(\d) (\d) \+ 1 = (\d+)", thrown.inner_text()).groups())
    assert total == first + second + 1
    keys.type("/r 999d6\n")
    expect(ada.notices).to_contain_text("from 1 to 100 dice")
    expect(chat).to_have_value("/r 999d6")
    assert page.evaluate("tones") == 0

    keys.press("Escape")
    keys.press("?")
    expect(ada.dialog).to_contain_text("Keep the dieK")
    ada.dialog.get_by_role("switch", name="Single-key shortcuts").uncheck()
    ada.dialog.get_by_role("switch", name="Sound").check()
    ada.reload()
    tourists.press(ada.dialog, "Close")
    expect(ada.dialog).to_be_hidden()
    gm.move("say", text="Ahoy")
    page.wait_for_function("() => tones > 0")
    keys.press("n")
    assert "notes" not in page.evaluate("sessionStorage['ndt:navigation']")
    keys.press("Control+k")
    expect(ada.dialog.get_by_role("searchbox")).to_be_focused()


def test_keys_deal_the_challenge_that_is_meant_and_play_it(person):
    gm = person("Gwen")
    gm.take_seat("openReadyMadeCampaign", ruleset="TOURISTS")
    for open_one in gm.entities("Challenge"):
        gm.move("cancelChallenge", challengeId=open_one["id"])
    pcs = [each for each in gm.entities("Character", "name seatId") if each["seatId"]][:2]
    terms = {"objective": "Board", "attribute": "ROCK", "rank": 2}
    started = [gm.move("startChallenge", "challenge { id }", characterId=pc["id"], terms=terms) for pc in pcs]
    first, second = (each["challenge"]["id"] for each in started)
    keys = gm.open_table().keyboard

    keys.press("d")
    expect(gm.notices).to_contain_text("There is more than one.")
    expect(gm.page.locator("[data-move=dealChallenge]").first).to_be_focused()
    deal = tourists.mat(gm, pcs[1]["name"]).locator("[data-move=dealChallenge]")
    deal.focus()
    keys.press("d")
    expect(deal).to_have_count(0)
    assert [bool(tourists.challenge_of(gm, each)["gmPiles"]) for each in (first, second)] == [False, True]

    for each in (first, second):
        gm.move("cancelChallenge", challengeId=each)
    player, pc = tourists.seated_as(gm, pcs[0]["name"])
    tourists.deal_until(gm, player, pc, terms, lambda seen: seen["challengeState"] != "STOPPED")
    gm.page.goto(f"#/table/{gm.campaign_id}/{player.seat_id}")
    expect(tourists.mat(gm, pcs[0]["name"]).get_by_role("button", name="Draw", exact=True)).to_be_visible()
    keys.press("d")
    expect(gm.log).to_contain_text(f"{pcs[0]['name']} drew")
    keys.press("h")
    expect(gm.page.get_by_role("region", name="Your hand").locator(":focus")).to_have_count(1)
    keys.press("o")
    expect(gm.dialog).to_contain_text("oracle")
