"""A secret scene of the ready-made campaign, in the admin site."""

from playwright.sync_api import expect

from tests.e2e.people import Person
from tests.e2e.screenshots import save


def take(browser, server):
    gm = Person(browser, server, "Visitor")
    gm.take_seat("openReadyMadeCampaign", ruleset="TOURISTS")
    scene = next(each for each in gm.entities("Scene", "secret") if each["secret"])
    gm.page.goto(f"admin/games/scene/{scene['id']}/change/")
    expect(gm.page.get_by_role("button", name="Reveal")).to_be_visible()
    save(gm, "admin")
    gm.context.close()
