"""What a newcomer meets: a ready-made character, and the pages that teach the game."""

import re

import pytest
from playwright.sync_api import expect

from tests.e2e.axe import expect_no_violation
from tests.e2e.people import COUNT_PRESSES
from tests.harness.character_files import as_file, beyond_document

MOST_PRESSES = 5
LOADED = "performance.getEntriesByType('resource').map((it) => it.name)"


def first_challenge(ada):
    ada.page.get_by_role("button", name="Challenge", exact=True).tap()
    ada.dialog.get_by_role("radio", name="Unknown").tap()
    ada.dialog.get_by_role("button", name="State the terms").tap()


def first_attempt(ada):
    ada.page.get_by_role("button", name="Attempt", exact=True).tap()
    expect(ada.dialog).to_contain_text("This first roll locks their tropes for good.")
    ada.dialog.get_by_role("radio", name="Twenty years with a spear").tap()
    ada.dialog.get_by_role("button", name="Present to the GM").tap()


@pytest.mark.parametrize(
    ("ruleset", "name", "first_move", "logged"),
    [
        ("TOURISTS", "Nell Tomorrow", first_challenge, "Nell Tomorrow faces a Challenge"),
        ("BEYOND", "Ilse Marrow", first_attempt, "Twenty years with a spear"),
    ],
    ids=["TOURISTS", "BEYOND"],
)
def test_from_the_invite_to_a_first_move_is_five_presses_and_a_name(
    new_table, person, ruleset, name, first_move, logged
):
    table = new_table(ruleset, players=()).open()
    gm, ada = table.gm, person("Ada", "phone")
    gm.move("startSession")
    gm.page.get_by_role("button", name="Invite your players").click()
    gm.dialog.get_by_role("button", name="Offer the game’s characters").click()
    expect(gm.dialog).to_contain_text("6 characters are on offer.")

    ada.context.add_init_script(COUNT_PRESSES)
    ada.page.goto(f"#/join/{table.invite_code}")
    expect(ada.page.get_by_label("Your name")).to_be_focused()
    ada.page.keyboard.type("Ada")
    ada.page.get_by_role("button", name="Sit down").tap()
    take = ada.page.get_by_role("button", name=f"Take {name}")
    expect(take).to_be_in_viewport()
    expect_no_violation(ada.page)
    take.tap()
    first_move(ada)
    expect(gm.log).to_contain_text(logged)
    assert ada.page.evaluate("window.presses") == MOST_PRESSES

    gm.dialog.get_by_role("button", name="See the list").click()
    expect(gm.dialog.get_by_role("listitem", name=name)).to_contain_text("Taken")
    expect_no_violation(gm.page)


def test_the_gm_offers_a_character_from_a_file(new_table):
    table = new_table("BEYOND", ["Ada"]).open()
    gm, (ada,), document = table.gm, table.players, beyond_document()
    gm.choose("Ready-made characters")
    gm.dialog.get_by_role("button", name="Offer one of my own").click()
    gm.choose_file("Add from a file", "wren.json", as_file(document))
    gm.dialog.get_by_role("button", name="Add to my shelf").click()
    gm.dialog.get_by_label("Who they are, in a line").fill("A child of the ferry")
    expect_no_violation(gm.page)
    gm.dialog.get_by_role("button", name="Offer a copy").click()
    expect(ada.pane("Stage")).to_contain_text("A child of the ferry")
    ada.page.get_by_role("button", name=f"Take {document['name']}").click()
    expect(gm.pane("Party")).to_contain_text("Moth")


def test_how_to_play_is_in_the_menu_and_leads_to_the_manual_which_loads_only_then(new_table):
    (ada,) = new_table("BEYOND", ["Ada"], screen="phone").players
    ada.open_table()
    with ada.context.expect_page() as opened:
        ada.choose("How to play")
    page = ada.page = opened.value
    expect(page.get_by_role("heading", name="For the GM")).to_be_visible()
    expect_no_violation(page)
    assert not any("ManualPage" in url for url in page.evaluate(LOADED))

    page.get_by_role("link", name="The full rules").click()
    page.wait_for_function("() => document.querySelector('article img')?.naturalWidth")
    expect_no_violation(page)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.get_by_role("link", name="ready-made character").click()
    expect(page.get_by_role("heading", name="Taking a ready-made character")).to_be_in_viewport()
    page.get_by_role("link", name="Contents").click()
    expect(page.get_by_role("link", name="Running a campaign")).to_be_visible()
    expect_no_violation(page)


@pytest.mark.parametrize(("locale", "heading"), [("en-GB", "For the GM"), ("fr-FR", "Pour le MJ")])
def test_how_to_play_is_one_sheet_in_each_language(browser, server, locale, heading):
    with browser.new_context(base_url=server.url, locale=locale, viewport={"width": 1440, "height": 900}) as context:
        page = context.new_page()
        for game, rule in (("tourists", "Serpent"), ("beyond", "tropes")):
            page.goto(f"#/{game}/how-to-play")
            expect(page.get_by_role("article")).to_contain_text(rule)
            expect(page.get_by_role("heading", name=heading)).to_be_visible()
            page.evaluate("document.fonts.ready")
            for paper in ("A4", "Letter"):
                printed = page.pdf(
                    format=paper,
                    margin=dict.fromkeys(("top", "right", "bottom", "left"), "12mm"),
                )
                assert len(re.findall(rb"/Type /Page\b", printed)) == 1, (game, paper)
