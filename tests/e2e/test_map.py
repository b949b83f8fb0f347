import base64
import io
import json
import re

import pytest
from PIL import Image
from playwright.sync_api import expect


def png(size, colour="teal"):
    Image.new("RGB", size, colour).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def file_named(name, data):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": data}


def board_of(person):
    return person.pane("Stage").get_by_role("region", name="Map", exact=True)


def token(person, name):
    return board_of(person).get_by_role("button", name=re.compile(f"^{name},"))


def press(person, name):
    board_of(person).get_by_role("button", name=name, exact=True).click()


def on_screen(person, x, y):
    """Where a point of the 800-pixel map is on this person's page."""
    box = board_of(person).locator("[data-blank]").bounding_box()
    return box["x"] + x * box["width"] / 800, box["y"] + y * box["width"] / 800


def drag(person, start, end, drop=True):
    mouse = person.page.mouse
    mouse.move(*on_screen(person, *start))
    mouse.down()
    mouse.move(*on_screen(person, *end), steps=4)
    if drop:
        mouse.up()


def expect_drawn_at(locator, x, y):
    expect(locator).to_have_attribute("style", re.compile(rf"translate\({x}px, {y}px\)"))


@pytest.fixture
def on_the_quay(new_table):
    """A table that shows a blank map of 8 by 5 cells, with Ada's Wren at B2."""

    def seat(ruleset, screen="laptop"):
        table = new_table(ruleset, ["Ada"], screen=screen)
        gm, (ada,) = table.gm, table.players
        table.map = gm.move("prepareMap", "map { id }", name="Quay", columns=8, rows=5)["map"]["id"]
        gm.move("showMap", mapId=table.map)
        wren = ada.move("createCharacter", "character { id }", name="Wren")["character"]["id"]
        ada.move("placeToken", mapId=table.map, characterId=wren, x=150, y=150)
        return table, gm, ada

    return seat


def test_a_drag_is_seen_live_and_nothing_of_a_hidden_token_reaches_a_player(on_the_quay):
    table, gm, ada = on_the_quay("BEYOND")
    marker = gm.move("placeMarker", "mapToken { id }", mapId=table.map, name="Ambush", x=650, y=50, hidden=True)
    cave = gm.move("prepareMap", "map { id }", name="Smugglers")
    frames, requests = [], []
    ada.page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
    # Playwright would wait without end for the body of a request that never finished.
    ada.page.on("requestfinished", lambda request: "/assets/" in request.url or requests.append(request))
    table.open()

    expect(token(gm, "Ambush")).to_be_visible()
    drag(gm, (650, 50), (650, 350))
    expect(token(gm, "Ambush")).to_have_accessible_name("Ambush, hidden, at G4")

    drag(gm, (150, 150), (432, 232), drop=False)
    expect_drawn_at(token(ada, "Wren"), r"4[23]\d[.\d]*", r"2[23]\d[.\d]*")
    assert [(each["x"], each["y"]) for each in ada.entities("MapToken", "x y")] == [(150, 150)]
    gm.page.mouse.up()
    expect(token(ada, "Wren")).to_have_accessible_name(re.compile("at E3$"))
    expect_drawn_at(token(ada, "Wren"), 450, 250)

    received = "\n".join([*frames, *(request.response().text() for request in requests), ada.page.content()])
    assert "TokenDragged" in received
    for secret in ("Ambush", marker["mapToken"]["id"], "Smugglers", cave["map"]["id"]):
        assert secret not in received

    token(gm, "Ambush").click()
    gm.dialog.get_by_role("button", name="Reveal").click()
    expect(token(ada, "Ambush")).to_have_accessible_name("Ambush, at G4")
    gm.page.keyboard.press("Escape")

    gm.move("createBeyondNpcs", name="Gull", count=2)
    press(gm, "Add tokens")
    for name in ("Gull 1", "Gull 2"):
        gm.dialog.get_by_role("checkbox", name=name).check()
    gm.dialog.get_by_role("button", name="Put on the map").click()
    # Abreast, with a cell between them, wherever the middle of the view is rounded to.
    expect(token(ada, "Gull 2")).to_be_visible()
    first, second = [each for each in ada.entities("MapToken", "name x y") if each["name"].startswith("Gull")]
    assert (abs(first["x"] - second["x"]), first["y"]) == (200, second["y"])


def test_the_keyboard_moves_and_inspects_and_the_list_tells_all_that_is_drawn(on_the_quay):
    table, gm, ada = on_the_quay("TOURISTS")
    gm.move("placeMarker", mapId=table.map, name="Rope", x=650, y=250)
    table.open()
    keyboard = ada.page.keyboard
    board_of(ada).get_by_role("application").focus()
    for key in ("Tab", "ArrowRight", "ArrowRight", "ArrowDown"):
        keyboard.press(key)
    expect(token(gm, "Wren")).to_have_accessible_name("Wren, at D3")
    keyboard.press("Enter")
    expect(ada.page.get_by_role("dialog", name="Wren")).to_contain_text("At D3")
    keyboard.press("Escape")
    expect(token(ada, "Wren")).to_be_focused()
    keyboard.press("p")
    expect(gm.page.get_by_text("Ada points at D3.")).to_be_attached()

    press(ada, "Measure")
    drag(ada, (50, 50), (350, 450))
    expect(board_of(ada).get_by_role("status")).to_have_text("5 cells")

    press(ada, "Draw")
    drag(ada, (20, 20), (720, 420))
    press(ada, "Label")
    ada.page.mouse.click(*on_screen(ada, 550, 50))
    ada.dialog.get_by_label("Its words").fill("<b>Deep</b> water")
    keyboard.press("Enter")
    press(gm, "Show as a list")
    expect(board_of(gm).get_by_role("listitem")).to_contain_text(["Rope", "Wren", "<b>Deep</b> waterF1", "A lineA1–H5"])

    press(ada, "Eraser")
    ada.page.mouse.click(*on_screen(ada, 370, 220))
    expect(board_of(gm).get_by_role("listitem")).to_have_count(3)
    press(ada, "Show as a list")
    expect(board_of(ada).get_by_role("listitem").first).to_contain_text("At G3 · 3 cells from Wren")


def test_fingers_drag_a_token_pan_and_pinch(on_the_quay):
    _, _, ada = on_the_quay("TOURISTS", "phone")
    ada.open_table()
    touch = ada.context.new_cdp_session(ada.page)

    def swipe(*fingers):
        """Each finger is where it starts and where it ends, on the page."""
        for kind, share in (("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1)):
            points = [
                {"id": number, "x": x + (to_x - x) * share, "y": y + (to_y - y) * share}
                for number, ((x, y), (to_x, to_y)) in enumerate(fingers)
            ]
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def at(x, y):
        return on_screen(ada, x, y)

    token(ada, "Wren").scroll_into_view_if_needed()
    swipe((at(150, 150), at(350, 250)))
    expect(token(ada, "Wren")).to_have_accessible_name("Wren, at D3")

    target = at(200, 400)
    swipe((at(100, 400), target))
    assert at(100, 400) == pytest.approx(target, abs=2)

    # One of the two fingers is on the token, which must stay where it is.
    cell = at(100, 0)[0] - at(0, 0)[0]
    swipe((at(350, 250), at(400, 250)), (at(250, 250), at(200, 250)))
    assert at(100, 0)[0] - at(0, 0)[0] == pytest.approx(2 * cell, abs=2)
    token(ada, "Wren").tap()
    expect(ada.dialog).to_contain_text("At D3")


def test_a_gm_uploads_a_picture_aligns_its_grid_and_imports_a_universal_vtt_file(new_table):
    table = new_table("BEYOND", ["Ada"]).open()
    gm, (ada,) = table.gm, table.players

    def choose(name, data):
        gm.dialog.locator("input[type=file]").set_input_files(file_named(name, data))

    gm.binder("Maps").get_by_role("button", name="New map").click()
    choose("map.png", b"<svg/>")
    expect(gm.dialog.get_by_role("alert")).to_contain_text("An SVG file cannot be used")
    choose("old_cellar.jpg", png((1000, 600)))
    expect(gm.dialog).to_contain_text("1,000 by 600 pixels")
    gm.dialog.get_by_role("button", name="Prepare in secret").click()
    board_of(gm).get_by_label("Cells across").fill("10")
    board_of(gm).get_by_label("Shift right").fill("25")
    press(gm, "Save the grid")
    expect(board_of(gm).get_by_role("form")).to_be_hidden()
    (cellar,) = gm.entities("Map", "name cellSize offsetX background { fullUrl }")
    assert (cellar["name"], cellar["cellSize"], cellar["offsetX"]) == ("old cellar", 100, 25)
    assert ada.context.request.get(cellar["background"]["fullUrl"]).status == 404
    press(gm, "Show the table")
    expect(board_of(ada).locator("img")).to_have_js_property("naturalWidth", 1000)

    vtt = {"resolution": {"map_size": {"x": 6, "y": 4}}, "lights": [{}, {}]}
    gm.binder("Maps").get_by_role("button", name="New map").click()
    choose("Crypt.dd2vtt", json.dumps({**vtt, "image": base64.b64encode(png((420, 280))).decode()}).encode("utf-16"))
    expect(gm.dialog).to_contain_text("6 by 4 cells")
    expect(gm.dialog).to_contain_text("Not carried over: 2 lights.")
    gm.dialog.get_by_role("button", name="Prepare in secret").click()
    expect(board_of(gm).get_by_role("heading")).to_have_text("Crypt")
    assert gm.entities("Map", "cellSize")[1]["cellSize"] == 70
    expect(board_of(ada).get_by_role("heading")).to_have_text("old cellar")

    ada.move("createCharacter", name="Wren")
    ada.pane("Party").get_by_role("button", name="Actions for Wren").click()
    ada.page.get_by_role("menuitem", name="Portrait").click()
    ada.dialog.locator("input[type=file]").set_input_files(file_named("me.png", png((90, 120), "red")))
    expect(ada.dialog.get_by_role("button", name="Remove the portrait")).to_be_visible()
    ada.page.keyboard.press("Escape")
    press(ada, "Place Wren")
    press(gm, "Back to the table’s map")
    expect(token(gm, "Wren").locator("img")).to_have_js_property("naturalWidth", 90)
