"""N-Dimensional Tourists in the browser. The cards are truly random, so each test holds for any deal."""

import re

from playwright.sync_api import expect

from tests.e2e.people import SCREENS
from tests.e2e.tourists import cards_on, deal_until, hand, make_tourist, mat, pick_aspect, press, submit

LABEL_FITS = """(name) => name.offsetWidth >= 50 &&
    name.getBoundingClientRect().right <= name.closest('[role=group]').getBoundingClientRect().right + 1"""


def open_a_campaign(gm, server):
    gm.page.goto(server.owner_link)
    gm.page.get_by_label("Your name").fill(gm.name)
    press(gm.page, "Become the owner")
    expect(gm.page.get_by_role("heading", level=2)).to_have_text(["The games", "My characters"])
    press(gm.page, "Create a campaign")
    gm.page.get_by_label("Campaign’s name").fill("The Long Way Round")
    gm.page.get_by_role("radio", name="N-Dimensional Tourists").check()
    press(gm.page, "Open the table")
    invite = gm.dialog.get_by_label("Invite link").input_value()
    submit(gm, "Close")
    return invite


def join_and_name(player, invite, name):
    player.page.goto(invite)
    player.page.get_by_label("Your name").fill(player.name)
    press(player.page, "Sit down")
    press(player.page, "Make your character")
    player.dialog.get_by_label("Character’s name").fill(name)
    press(player.dialog, "Begin")


def finish_creation(player, weakness):
    sheet = player.dialog
    expect(sheet.get_by_role("button", name="Next")).to_be_in_viewport()
    press(sheet, "Next")
    press(sheet, "Let the deck decide")
    expect(sheet.get_by_role("button", name="Attributes, done")).to_be_visible()
    # Taking another Attribute's number exchanges the two.
    for suit in ("Rock", "Paper"):
        five = sheet.get_by_role("group", name=suit).get_by_role("radio", name="5")
        five.click()
        expect(five).to_be_checked()
    expect(sheet.get_by_role("radio", name="5", checked=True)).to_have_count(1)
    press(sheet, "Next")
    # It is added on leaving the step, with no press on Add.
    sheet.get_by_label("A Weakness").fill(weakness)
    press(sheet, "Likeness")
    expect(sheet.get_by_role("button", name="Aspects, done")).to_be_visible()
    submit(player, "Finish")


def test_from_an_empty_server_to_a_settled_challenge_with_a_trick_and_a_compel(empty_server, person, screen):
    gwen, ada, bo = (person(name, screen, server=empty_server) for name in ("Gwen", "Ada", "Bo"))
    invite = open_a_campaign(gwen, empty_server)
    join_and_name(ada, invite, "Iris")
    press(ada.dialog, "Draw your past")
    expect(ada.dialog.get_by_role("group", name="Past").locator("[data-card]")).to_be_visible()
    join_and_name(bo, invite, "Moth")  # He is asked for a character although the table waits for hers.
    finish_creation(ada, "Reads other people’s post")
    finish_creation(bo, "Drawn to every lamp")
    press(gwen.page, "Start the session")
    expect(hand(ada)).to_have_count(3)

    # The GM's Compel makes life harder, so its card goes to Moth.
    press(gwen.pane("Party"), "Compel Moth")
    hand(gwen, "Tray").first.click()
    pick_aspect(gwen, "Drawn to every lamp")
    gwen.dialog.get_by_label("chances are that").fill("the lighthouse has noticed you")
    submit(gwen, "Offer the Compel")
    compel = bo.pane("Stage").get_by_role("region", name="Compel on Moth")
    expect(compel).to_contain_text("Since “Drawn to every lamp”, chances are that the lighthouse has noticed you")
    expect(ada.page.get_by_role("region", name="Compel on Moth").get_by_role("button", name="Accept")).to_have_count(0)
    press(compel, "Accept")
    expect(hand(bo)).to_have_count(4)
    press(compel, "Keep as an Aspect")
    expect(ada.page.get_by_role("group", name="Moth", exact=True)).to_contain_text("The lighthouse has noticed you")

    press(ada.page.get_by_role("region", name="Your hand"), "Challenge")
    ada.dialog.get_by_label("Objective").fill("Slip past customs")
    ada.dialog.get_by_role("radio", name="Serpent").check()
    submit(ada, "State the terms")
    press(gwen.page, "Set the Rank")
    gwen.dialog.get_by_label("Risk").fill("Your luggage is seized")
    gwen.dialog.get_by_role("radio", name=re.compile(r"3 Good \d+%")).check()
    submit(gwen, "State the terms")
    expect(mat(gwen, "Iris")).to_contain_text("3 Good")
    press(gwen.page.get_by_role("region", name="What waits"), "Deal")
    for each in (gwen, ada, bo):
        expect(mat(each, "Iris").get_by_text("No card drawn")).to_be_in_viewport()
    press(mat(ada, "Iris"), "Draw")
    expect(ada.log).to_contain_text("Iris drew")

    # Bo's words outlive another's move, a reload, and the server's death.
    played = hand(bo).first.get_attribute("data-card")
    hand(bo).first.click()
    pick_aspect(bo, "Reads other people’s post")
    expect(bo.log).to_contain_text("Iris drew")
    cards_on(mat(bo, "Iris")).first.click()
    instead = bo.dialog.get_by_label("What happened instead?")
    instead.fill("The officer finds a letter to himself")
    challenge = mat(ada, "Iris")
    if challenge.get_by_role("button", name="Stop", exact=True).count():  # Unless she drew the Excuse.
        press(challenge, "Stop")
    expect(bo.page.get_by_text("Any last Tricks?")).to_be_attached()
    expect(instead).to_be_focused()
    bo.reload()
    empty_server.restart()
    expect(instead).to_have_value("The officer finds a letter to himself")
    expect(bo.dialog.get_by_role("region", name="If you play it")).to_be_visible()
    expect(bo.dialog.get_by_role("complementary", name="Aspects in force")).to_be_in_viewport()
    foretold = bo.dialog.get_by_role("status", name="The reckoning").locator("strong").all_inner_texts()
    submit(bo, "Play the Trick")
    expect(hand(bo)).to_have_count(3)

    expect(cards_on(mat(gwen, "Iris")).first).to_have_attribute("data-card", played)
    press(gwen.page.get_by_role("region", name="What waits"), "Settle a Challenge")
    expect(mat(gwen, "Iris")).to_have_css("outline-style", "solid")
    press(mat(gwen, "Iris"), "Settle")
    ended = ada.page.get_by_role("region", name=re.compile("Iris (succeeded|failed)"))
    expect(ended.get_by_role("status", name="The reckoning").locator("strong")).to_have_text(foretold)
    expect(ended.get_by_text("Slip past customs")).to_be_in_viewport()
    press(ended, "Narrate")
    ada.dialog.get_by_label("What happened?").fill("He is still reading when the ferry leaves.")
    submit(ada, "Tell the table")
    for each in (gwen, ada, bo):
        expect(each.log).to_contain_text("He is still reading when the ferry leaves.")
        expect(each.log).to_contain_text("The officer finds a letter to himself")
        assert each.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_an_advantage_won_in_one_challenge_is_spent_in_another(new_table):
    table = new_table("TOURISTS")
    gwen, (ada, bo) = table.gm, table.players
    iris = make_tourist(ada, "Iris", "Knows every timetable", "Reads other people’s post")
    moth = make_tourist(bo, "Moth", "Light as dust", "Drawn to every lamp")
    gwen.move("startSession")
    terms = {"objective": "Climb the lighthouse", "attribute": "ROCK", "rank": 3, "gmSleeveSize": 1}
    climb = deal_until(gwen, bo, moth, terms, suits=lambda seen: len(seen["gmPiles"]) == 3)
    # Rank 0 cannot fail, and the first pair of one figure makes an Advantage of two cards.
    terms = {"objective": "Find the keeper’s keys", "attribute": "ROCK", "rank": 0, "forAdvantage": True}
    deal_until(
        gwen,
        ada,
        iris,
        terms,
        draws=lambda seen: seen["reckoning"]["effect"] < 2,
        suits=lambda seen: seen["challengeState"] == "DRAWING",
    )
    table.open()

    ada.page.set_viewport_size(SCREENS["phone"]["viewport"])
    press(ada.page, "Waiting for 1 other")
    expect(ada.dialog).to_contain_text("Waiting for Bo to draw or concede")
    ada.page.keyboard.press("Escape")
    ada.page.set_viewport_size(SCREENS["laptop"]["viewport"])

    expect(mat(bo, "Moth")).to_contain_text("3 still to beat")
    press(mat(bo, "Moth"), "Draw")
    expect(ada.log).to_contain_text("Moth drew")
    press(mat(ada, "Iris"), "Stop")
    expect(mat(gwen, "Iris")).to_contain_text("Any last Tricks?")
    press(mat(gwen, "Iris"), "Settle")
    press(ada.page, "Name the Advantage")
    ada.dialog.get_by_label("What is true now?").fill("A ring of brass keys")
    submit(ada, "Write it down")

    # Iris spends both of its cards in Moth's Challenge, in one Trick.
    keys = hand(ada, "Cards on A ring of brass keys")
    expect(keys).to_have_count(2)
    for screen in ("phone", "laptop"):
        ada.page.set_viewport_size(SCREENS[screen]["viewport"])
        name = ada.page.get_by_role("group", name="Cards on A ring").locator("bdi", has_text="A ring of brass keys")
        expect(name).to_be_visible()
        assert name.evaluate(LABEL_FITS), f"The label runs out of its hand, or hides its name, on a {screen}"
    first, second = (card.get_attribute("data-card") for card in keys.all())
    keys.first.click()
    cards_on(mat(ada, "Moth"), "GM").first.click()
    ada.dialog.get_by_label("Also spend").select_option(climb["gmPiles"][1]["top"]["key"])
    submit(ada, "Play the Trick")
    expect(keys).to_have_count(0)
    gm_side = cards_on(mat(gwen, "Moth"), "GM")
    expect(gm_side.nth(0)).to_have_attribute("data-card", first)
    expect(gm_side.nth(1)).to_have_attribute("data-card", second)

    # The GM covers the cover, by dragging, and then pays that card to Moth.
    secret = hand(gwen, "GM’s Sleeve against Moth")
    paid = secret.get_attribute("data-card")
    expect(bo.page.locator(f"main [data-card='{paid}']")).to_have_count(0)
    secret.drag_to(gm_side.first)
    pick_aspect(gwen, "Drawn to every lamp")
    gwen.dialog.get_by_role("radio", name="Reversed").check()
    submit(gwen, "Play the Trick")
    press(mat(bo, "Moth"), "Look under the 2 covers")
    expect(bo.dialog.get_by_role("listitem")).to_contain_text(["by Gwen", "A ring of brass keys", "At the bottom"])
    bo.page.keyboard.press("Escape")
    expect(bo.dialog).to_be_hidden()
    if mat(bo, "Moth").get_by_role("button", name="Stop", exact=True).count():  # Unless he drew the Excuse.
        press(mat(bo, "Moth"), "Stop")
    expect(mat(gwen, "Moth")).to_contain_text("Any last Tricks?")
    press(mat(gwen, "Moth"), "Settle")
    expect(hand(bo)).to_have_count(4)
    expect(hand(bo).and_(bo.page.locator(f"[data-card='{paid}']"))).to_be_visible()


def test_one_person_plays_the_ready_made_campaign_from_two_seats(person):
    alone = person("Visitor")
    page = alone.page
    page.goto("")
    page.get_by_role("article", name="N-Dimensional Tourists").get_by_role("button", name="ready-made").click()
    baron = page.get_by_role("group", name="The Baron of Long Weekends")
    press(alone.pane("GM"), "The scene in play")
    press(alone.pane("GM"), "Reveal The Baron of Long Weekends")
    press(alone.dialog, "Show them")
    expect(baron.get_by_role("heading")).not_to_contain_text("Secret")
    expect(baron).to_contain_text("Monday is next")

    press(page, "Oracle")
    alone.dialog.get_by_role("radio", name="3").check()
    submit(alone, "Ask")
    expect(page.get_by_role("region", name="The oracle’s answer").locator("[data-card]")).to_have_count(3)

    # By keyboard: each choice hands the focus on to the next.
    press(alone.pane("Party"), "Compel Almost")
    expect(hand(alone, "Tray").first).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Shelves that go up into the clouds", exact=True)).to_be_focused()
    page.keyboard.press("Enter")
    alone.dialog.get_by_label("chances are that").fill("your ticket is on the top shelf")
    submit(alone, "Offer the Compel")

    page.get_by_role("button", name="answer a Compel").click()
    expect(hand(alone, "Sleeve of Almost")).to_have_count(3)
    expect(baron).to_contain_text("Collects days")
    expect(baron).not_to_contain_text("Monday is next")
    press(page.get_by_role("region", name="Compel on Almost"), "Reject")
    expect(page.get_by_role("region", name="Compel on Almost")).to_be_hidden()
    expect(hand(alone)).to_have_count(3)
    page.get_by_role("button", name="Your seat").click()
    page.get_by_role("menuitem", name="The GM").click()
    expect(baron).to_contain_text("Monday is next")

    press(page, "Oracle")
    submit(alone, "Ask")
    spread = page.get_by_role("region", name="The oracle’s answer")
    expect(spread).to_be_in_viewport()
    press(page, "End session")
    submit(alone, "End the session")
    expect(spread).to_be_hidden()
