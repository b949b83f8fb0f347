"""The embedded view on a television, at 1920 by 1080."""

import pytest
from playwright.sync_api import expect

from tests.e2e.axe import expect_no_violation
from tests.e2e.fights import ABBOT, FOES, HEROES, set_up_fight
from tests.e2e.tourists import make_tourist, press
from tests.harness.pictures import picture_file
from tests.live import until

pytestmark = pytest.mark.slow

WIDTH, HEIGHT = 1920, 1080


def switch_on(person, gm):
    television = person("Television")
    television.page.set_viewport_size({"width": WIDTH, "height": HEIGHT})
    television.page.goto(f"embed#{gm.move('createEmbedLink', 'secret', name='Television')['secret']}")
    television.wait_for_table()
    return television, television.page.get_by_role("region", name="Stage")


def share_of_screen(locator):
    box = locator.bounding_box()
    return box["width"] * box["height"] / (WIDTH * HEIGHT)


def test_it_shows_the_fogged_map_with_its_dots_the_die_and_a_handout_and_the_gm_steers_it(new_table, person):
    table = new_table("BEYOND", ("Ada", "Bo", "Cy"))
    gm, fight = table.gm, set_up_fight(table)
    for foe in FOES:
        gm.move("revealCharacter", characterId=fight.ids[foe])
    gm.move("fogMap", mapId=fight.map)
    corners = [{"x": x, "y": y} for x, y in ((0, 250), (900, 250), (900, 800), (0, 800))]
    gm.move("revealMapArea", mapId=fight.map, points=corners)
    gm.move("markBruise", characterId=fight.ids[HEROES[0]])
    television, stage = switch_on(person, gm)
    tokens = stage.locator("[data-token]")
    expect(tokens).to_have_count(7)
    expect(stage).not_to_contain_text(ABBOT)
    assert share_of_screen(stage.get_by_role("application")) > 0.7
    for token in tokens.all():
        expect(token).to_be_in_viewport()
        expect(token.locator("[data-dot]").first).to_be_visible()

    attempt = {"characterId": fight.ids[HEROES[0]], "attempt": "Cut the bell rope"}
    roll = table.players[0].move("presentRoll", "roll { id }", **attempt)["roll"]["id"]
    gm.move("agreeToRoll", rollId=roll, targetNumber=10)
    expect(stage).to_contain_text("Cut the bell rope")
    thrown = table.players[0].move("throwDie", "roll { dice { value } }", rollId=roll)["roll"]["dice"][0]["value"]
    expect(stage.get_by_role("img", name=f"The die shows {thrown}", exact=True)).to_be_visible()
    television.screenshot("television-fight")
    assert share_of_screen(stage.get_by_role("article")) < 0.15

    def token_width():
        return tokens.first.bounding_box()["width"]

    whole = token_width()
    board = gm.open_table().get_by_role("region", name="Map", exact=True)
    for _ in range(3):
        press(board, "Zoom in")
    for item, is_done in (
        ("Show this view on the television", lambda: token_width() > whole * 1.2),
        ("Let the television frame the map", lambda: token_width() < whole * 1.1),
    ):
        press(board, "Actions for the map Abbey crypt")
        gm.page.get_by_role("menuitem", name=item).click()
        until(is_done, item)
        television.reload()
        until(is_done, f"{item}, after a reload")

    note = gm.move("createNote", "note { id }", title="The ferryman’s bill", text="**Two coins**, one for each eye.")
    gm.move("showHandoutLarge", noteId=note["note"]["id"])
    expect(stage.get_by_role("region", name="Handout")).to_contain_text("Two coins")
    television.screenshot("television-handout")
    expect_no_violation(television.page)


def test_it_shows_the_scenes_picture_and_then_three_challenges_at_once(new_table, person):
    table = new_table("TOURISTS", ("Ada", "Bo", "Cy"))
    gm, names = table.gm, ("Iris", "Moth", "Bartholomew Featherstonehaugh")
    pcs = [
        make_tourist(player, name, "Reads every plaque", "Owes the ferryman")
        for player, name in zip(table.players, names, strict=True)
    ]
    gm.move("startSession")
    csrf = {"X-CSRFToken": next(each["value"] for each in gm.context.cookies() if "csrf" in each["name"])}
    sent = gm.context.request.post(
        f"pictures/?campaignId={gm.campaign_id}", data=picture_file((640, 360)), headers=csrf
    )
    words = {"name": "The ninth stair", "description": "It climbs for ever, and the handrail is warm."}
    scene = gm.move("prepareScene", "scene { id }", **words)["scene"]["id"]
    gm.move("setScenePicture", sceneId=scene, pictureId=sent.json()["picture"]["id"])
    gm.move("beginScene", sceneId=scene)
    television, stage = switch_on(person, gm)
    picture = stage.locator("img[src^='pictures/']").first
    expect(picture).to_have_js_property("naturalWidth", 640)
    assert share_of_screen(picture) > 0.7
    expect(stage).to_contain_text("Owes the ferryman")
    television.screenshot("television-scene")

    terms = {"attribute": "ROCK", "rank": 4}
    gm.move("startGroupChallenge", characterIds=pcs, against="The Warden", terms=terms, deal=True)
    for player, challenge in zip(table.players, gm.entities("Challenge"), strict=True):
        player.move("drawCard", challengeId=challenge["id"])
    challenges = [stage.get_by_role("region", name=f"Challenge of {name}") for name in names]
    for challenge in challenges:
        expect(challenge).to_contain_text("Cost")
        expect(challenge).to_be_in_viewport(ratio=1)
    assert sum(map(share_of_screen, challenges)) > 0.6
    assert stage.locator("[data-card]").first.bounding_box()["width"] > 100
    television.screenshot("television-challenges")
    expect_no_violation(television.page)
