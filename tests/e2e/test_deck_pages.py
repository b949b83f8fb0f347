"""The two pages of N-Dimensional Tourists that need no sign-in."""

import re

from playwright.sync_api import expect


def test_the_deck_shows_every_card_and_prints_six_to_a_sheet(person):
    page = person("Cy").page
    page.goto("")
    page.get_by_role("link", name="The deck").click()
    expect(page.get_by_role("row", name="Rock beats Blades Serpent")).to_be_visible()
    cards = page.get_by_role("main").get_by_role("listitem")
    expect(cards).to_have_count(67)
    expect(cards.first).to_contain_text("The Granite Verdict")
    page.wait_for_function("() => [...document.images].every((image) => image.naturalWidth > 0)")

    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 12

    page.get_by_text("With the cards that a GM may add").click()
    expect(cards).to_have_count(82)


def test_the_reckoner_explains_a_challenge_played_with_physical_cards(person, screen):
    page = person("Cy", screen).page
    page.goto("#/tourists/reckoner")
    pad = page.get_by_role("region", name="Name a card")
    gm_side = page.get_by_role("group", name="The GM’s cards")
    outcome, effect, cost = (page.get_by_role("group", name=name, exact=True) for name in ("Outcome", "Effect", "Cost"))

    def name(suit, card):
        pad.get_by_role("radio", name=suit).click()
        pad.get_by_role("button", name=card, exact=True).click()

    page.get_by_role("spinbutton").press("Home")
    name("Serpent", "Home of Serpent")
    name("Triumphs", "Triumph VII")
    gm_side.get_by_role("button", name="Home of Serpent:").click()
    expect(cost).to_contain_text("1 reversed − Attribute 0 = 1")
    expect(gm_side).to_contain_text(re.compile("Needs.*Rock.*Blades.*a Triumph above VII"))
    expect(page.get_by_role("group", name="Odds of the next draw")).to_contain_text("22% wins")

    pad.get_by_role("radio", name="The player draws").click()
    name("Rock", "Home of Rock")
    expect(outcome).to_contain_text("Failure1 of 2 beaten")
    name("Triumphs", "Triumph IX")
    expect(outcome).to_contain_text("Success")

    page.reload()
    expect(effect).to_contain_text("Home × 2")
    page.get_by_role("button", name="Take off Triumph IX").click()
    expect(outcome).to_contain_text("Failure")
    page.get_by_role("button", name="Clear the table").click()
    expect(gm_side).not_to_contain_text("Needs")
    page.get_by_role("button", name="Undo").click()
    expect(outcome).to_contain_text("1 of 2 beaten")
