"""The admin site, in the browser."""

import re

from playwright.sync_api import expect

from tests.e2e.people import SCREENS


def open_admin(gm):
    """In one press from the table."""
    with gm.context.expect_page() as opened:
        gm.open_table().get_by_role("link", name="Admin site").click()
    return opened.value


def test_a_gm_prepares_a_secret_scene_reveals_it_and_a_player_sees_it_arrive(new_table):
    table = new_table("TOURISTS", ["Ada"])
    gm, (ada,) = table.gm, table.players
    ada.open_table()
    expect(ada.page.get_by_role("link", name="Admin site")).to_have_count(0)

    admin = open_admin(gm)
    admin.get_by_role("link", name="Scenes").click()
    admin.get_by_role("link", name="New scene").click()
    admin.get_by_label("Name").fill("The drowned library")
    admin.get_by_label("New Aspects").fill("Shelves under water")
    admin.get_by_label("New secret Aspects").fill("The librarian still lives")
    expect(admin.get_by_label("Secret", exact=True)).to_be_checked()
    admin.get_by_role("button", name="Save", exact=True).click()
    expect(admin.get_by_role("heading", name="The drowned library")).to_be_visible()
    expect(gm.log).to_contain_text("prepared the scene The drowned library")
    # Enter saves, although Reveal is the first button on the page.
    admin.get_by_label("Aspect 1", exact=True).fill("Shelves under water, all of them")
    admin.get_by_label("Aspect 1", exact=True).press("Enter")
    expect(gm.log).to_contain_text("all of them")

    # Frames come in order, so once Ada has this, she has all that she will get of the scene.
    gm.move("say", text="Ready?")
    expect(ada.log).to_contain_text("Ready?")
    assert "library" not in ada.page.content()

    admin.get_by_role("link", name="Scenes").click()
    admin.get_by_role("row", name="The drowned library").get_by_role("checkbox").check()
    admin.get_by_label("Action:").select_option("Reveal")
    admin.get_by_role("button", name="Go").click()
    expect(admin.get_by_role("alert")).to_contain_text("Shelves under water")
    admin.get_by_role("button", name="Reveal").click()
    expect(admin.get_by_role("row", name="The drowned library")).to_contain_text("Revealed")
    expect(ada.log).to_contain_text("revealed the scene The drowned library")
    expect(ada.pane("Stage")).to_contain_text("Shelves under water")
    assert "librarian" not in ada.page.content()

    colours = "['--page', '--accent'].map((name) => getComputedStyle(document.body).getPropertyValue(name))"
    for theme in ("dark", "light"):
        for page in (admin, gm.page):
            page.emulate_media(color_scheme=theme)
            expect(page.locator("html")).to_have_attribute("data-theme", theme)
        assert admin.evaluate(colours) == gm.page.evaluate(colours)
    for page in (admin, gm.page):
        page.set_viewport_size(SCREENS["phone"]["viewport"])
    expect(gm.page.get_by_role("link", name="Admin site")).to_be_in_viewport()
    assert admin.evaluate("document.documentElement.scrollWidth <= innerWidth")
    admin.get_by_role("link", name="Aspects", exact=True).click()
    expect(admin.locator(".field-state .badge", has_text="Secret")).to_be_in_viewport(ratio=1)


def test_the_table_says_that_its_campaign_was_archived_and_then_deleted(new_table):
    table = new_table("BEYOND", ["Ada"])
    gm, (ada,) = table.gm, table.players
    ada.open_table()
    admin = open_admin(gm)
    admin.goto("admin/games/campaign/")
    admin.get_by_role("row", name="The Long Way Round").get_by_role("checkbox").check()
    admin.get_by_label("Action:").select_option("Archive")
    admin.get_by_role("button", name="Go").click()
    for person in table.everyone:
        expect(person.page.get_by_role("region", name="What waits")).to_contain_text("This campaign is archived.")
    expect(gm.page.get_by_role("button", name=re.compile("Start( the)? session"))).to_have_count(0)

    admin.goto(f"admin/games/campaign/{gm.campaign_id}/delete/")
    admin.get_by_role("button", name="Delete for good").click()
    expect(ada.page.get_by_text("This campaign is gone")).to_be_visible()
    ada.page.reload()
    expect(ada.page.get_by_text("This campaign is gone")).to_be_visible()
