"""Three PCs against one thing, counted in presses. The cards are truly random, so the test holds for any deal."""

from playwright.sync_api import expect

from tests.e2e.axe import expect_no_violation
from tests.e2e.people import COUNT_PRESSES
from tests.e2e.tourists import hand, make_tourist, mat, pick_aspect, press, submit

NAMES = ("Iris", "Moth", "Bartholomew Featherstonehaugh")


def test_one_challenge_is_framed_and_dealt_for_three_in_seven_presses_and_followed_at_once(new_table, person):
    table = new_table("TOURISTS", players=("Ada", "Bo"))
    gwen, (ada, bo), cy = table.gm, table.players, person("Cy", "phone")
    cy.take_seat("joinCampaign", inviteCode=table.invite_code, displayName="Cy")
    for player, name in zip((cy, ada, bo), NAMES, strict=True):
        make_tourist(player, name, f"Friend of {player.name}", f"Owes {player.name}")
    gwen.move("createTouristNpc", name="The Warden of the Ninth Stair", aspects=["Never blinks"])
    gwen.move("startSession")
    for each in (gwen, cy):
        each.open_table()

    gwen.page.evaluate(COUNT_PRESSES)
    press(gwen.pane("Stage").get_by_role("region", name="Your hand"), "Challenge")
    gwen.page.get_by_role("menuitem", name="Several PCs").click()
    gwen.dialog.get_by_role("radio", name="The Warden").check()
    gwen.dialog.get_by_role("radio", name="3 Good").check()
    submit(gwen, "State the terms")
    group = gwen.page.get_by_role("region", name="Against The Warden")
    mat(cy, "Iris").get_by_role("radio", name="Rock").click()
    expect(group.get_by_role("button", name="Deal to 1 of 3")).to_be_visible()
    ids = {each["characterId"]: each["id"] for each in gwen.entities("Challenge", "characterId")}
    _, *others = ids.values()
    for player, challenge_id in zip((ada, bo), others, strict=True):
        player.move("reviseChallenge", challengeId=challenge_id, terms={"attribute": "ROCK"})
    press(group, "Deal to all")
    expect(group).to_contain_text("GM’s Sleeve: 3 of 3 left")
    assert gwen.page.evaluate("presses") <= 7

    press(mat(cy, "Iris"), "Draw")
    for player, challenge_id in zip((ada, bo), others, strict=True):
        player.move("drawCard", challengeId=challenge_id)
    for name in NAMES:
        expect(mat(gwen, name)).to_be_in_viewport(ratio=1)
    expect(mat(cy, "Moth")).to_contain_text("Cost")
    expect(mat(cy, "Moth").locator("[data-card]:visible")).to_have_count(0)
    for each in (gwen, cy):
        each.screenshot(f"group-{each.name}")
        expect_no_violation(each.page)

    # The GM's one Sleeve reaches any of the three. Only one Challenge can hold the Excuse, so two have cards to cover.
    gwen.reload()
    hand(gwen, "GM’s Sleeve for The Warden").first.click()
    pick_aspect(gwen, "Never blinks")
    group.locator("[data-choices] [data-card]").last.click()
    submit(gwen, "Play the Trick")
    expect(cy.page.get_by_role("region", name="Against The Warden")).to_contain_text("GM’s Sleeve: 2 of 3 left")

    press(mat(gwen, "Iris"), "Open the Challenge of Iris")
    expect(mat(gwen, "Iris").get_by_role("button", name="Settle")).to_be_visible()
    press(group, "Actions for the group")
    gwen.page.get_by_role("menuitem", name="Cancel them all").click()
    submit(gwen, "Cancel them all")
    expect(cy.page.get_by_role("region", name="Challenge of")).to_have_count(0)
