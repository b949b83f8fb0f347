import base64
import io
import json

from PIL import Image
from playwright.sync_api import expect

from tests.e2e.axe import expect_no_violation
from tests.e2e.connections import FAULTY_SOCKETS
from tests.e2e.test_map import file_named, press, token

# Three rooms side by side, each of 4 by 6 cells. Red appears nowhere else on a page.
SIZE = (600, 300)
GREEN, BLUE, RED = (0, 200, 0), (0, 0, 255), (255, 0, 0)

# Notes every picture that the map ever holds, even for less than a frame.
WATCH_PICTURES = """
    window.pictures = new Set()
    new MutationObserver(() => {
        for (const image of document.querySelectorAll('[role=application] img')) pictures.add(image.src)
    }).observe(document, { subtree: true, childList: true, attributeFilter: ['src'] })
"""


def crypt():
    picture = Image.new("RGB", SIZE)
    for number, colour in enumerate((GREEN, BLUE, RED)):
        picture.paste(colour, (200 * number, 0, 200 * number + 200, 300))
    picture.save(file := io.BytesIO(), "PNG")
    walls = [[{"x": x, "y": 0}, {"x": x, "y": 6}] for x in (4, 8)]
    whole = {"resolution": {"map_size": {"x": 12, "y": 6}}, "line_of_sight": walls}
    return json.dumps({**whole, "image": base64.b64encode(file.getvalue()).decode()}).encode()


def on_screen(page, x, y):
    box = page.locator("[data-fog=veil], [data-fog=cover]").bounding_box()
    return box["x"] + x * box["width"] / SIZE[0], box["y"] + y * box["width"] / SIZE[0]


def colours_on(page):
    """Which of the rooms' colours the map shows, once its tiles have loaded."""
    expect(page.locator("[data-fog=cover]")).to_be_visible()
    page.wait_for_function("() => [...document.querySelectorAll('[data-fog=tiles] img')].every((it) => it.complete)")
    shot = Image.open(io.BytesIO(page.get_by_role("application").screenshot())).convert("RGB")
    seen = [colour for count, colour in shot.getcolors(shot.width * shot.height) if count > 50]
    return {room for room in (GREEN, BLUE, RED) for it in seen if max(map(abs, map(int.__sub__, it, room))) < 12}


def test_a_room_is_revealed_in_two_presses_and_nobody_else_is_ever_sent_the_rest(new_table, person):
    table = new_table("BEYOND", ["Ada"])
    gm, (ada,) = table.gm, table.players
    gm.open_table()
    gm.binder("Maps").get_by_role("button", name="New map").click()
    gm.dialog.locator("input[type=file]").set_input_files(file_named("Crypt.dd2vtt", crypt()))
    expect(gm.dialog).to_contain_text("Kept: 2 walls and 3 rooms.")
    gm.dialog.get_by_role("button", name="Prepare in secret").click()
    press(gm, "Show the table")
    (made,) = gm.entities("Map")
    gm.move("placeMarker", mapId=made["id"], name="Altar", x=25, y=25)
    ada.context.add_init_script(f"{FAULTY_SOCKETS};{WATCH_PICTURES}")
    ada.open_table()
    assert colours_on(ada.page) == set()
    expect(token(ada, "Altar")).to_have_count(0)

    # The first tiles fail. That leaves fog, and they are asked for again.
    ada.page.route("**/pictures/fog/**", lambda route: route.abort())
    gm.page.evaluate("window.presses = 0; addEventListener('pointerdown', () => presses++, true)")
    with ada.page.expect_event("requestfailed"):
        press(gm, "Fog")
        gm.page.mouse.click(*on_screen(gm.page, 100, 150))
    expect(token(ada, "Altar")).to_be_visible()
    assert gm.page.evaluate("presses") == 2
    assert colours_on(ada.page) == set()
    ada.page.unroute_all()
    expect(ada.page.locator("[data-fog=tiles] img").last).to_have_js_property("naturalWidth", 512)
    assert colours_on(ada.page) == {GREEN}
    expect_no_violation(gm.page)

    with ada.page.expect_websocket():
        ada.page.evaluate("sockets.forEach((socket) => socket.close(3000))")
    ada.wait_for_table()
    assert colours_on(ada.page) == {GREEN}
    assert all("/pictures/fog/" in url for url in ada.page.evaluate("[...pictures]"))
    watcher = person("Television")
    watcher.context.add_init_script(WATCH_PICTURES)
    watcher.page.goto(f"embed#{gm.move('createEmbedLink', 'secret', name='Television')['secret']}")
    assert colours_on(watcher.page) == {GREEN}
    assert all("/pictures/fog/" in url for url in watcher.page.evaluate("[...pictures]"))

    # The GM's own browser has the whole picture, and may fetch it.
    press(gm, "More actions for the fog")
    gm.page.get_by_role("menuitem", name="View as a player").click()
    assert colours_on(gm.page) == {GREEN}


def test_boxes_polygons_and_the_brush_work_by_touch_and_by_keyboard(new_table):
    gm = new_table("TOURISTS", [], screen="phone").gm
    gm.move("showMap", mapId=gm.move("prepareMap", "map { id }", name="Quay", columns=6, rows=3)["map"]["id"])
    page = gm.open_table()
    press(gm, "Fog")
    press(gm, "Cover the map with fog")
    veil, touch = page.locator("[data-fog=veil] path"), gm.context.new_cdp_session(page)

    def tap(*spots):
        for spot in spots:
            page.touchscreen.tap(*on_screen(page, *spot))

    def swipe(*spots):
        for number, (x, y) in enumerate([on_screen(page, *spot) for spot in spots]):
            kind = "touchMove" if number else "touchStart"
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def keys(*names):
        for name in names:
            page.get_by_role("application").press(name)

    def expect_revealed(*cells):
        """By column and row, from 0."""
        is_so = """(wanted) => {
            const path = document.querySelector('[data-fog=veil] path')
            const cells = [0, 1, 2, 3, 4, 5].flatMap((x) => [0, 1, 2].map((y) => [x, y]))
            const open = cells.filter(([x, y]) => !path.isPointInFill(new DOMPoint(x * 100 + 50, y * 100 + 50)))
            return JSON.stringify(open) === wanted
        }"""
        page.wait_for_function(is_so, arg=json.dumps(sorted(cells), separators=(",", ":")))

    expect(veil).to_be_visible()
    swipe((10, 10), (100, 60), (190, 110))
    expect_revealed((0, 0), (1, 0))
    press(gm, "Polygon")
    tap((450, 100), (590, 290), (310, 290), (450, 100))
    both = [(0, 0), (1, 0), (3, 2), (4, 1), (4, 2), (5, 2)]
    expect_revealed(*both)
    press(gm, "Cover")
    press(gm, "Brush")
    swipe((170, 50), (300, 100), (430, 120))
    expect_revealed((0, 0), (3, 2), (4, 2), (5, 2))
    press(gm, "Undo the last change of the fog")
    expect_revealed(*both)

    press(gm, "Box")
    keys(*["ArrowLeft"] * 3, "ArrowUp", "ArrowUp", "Enter", *["ArrowRight"] * 4, "ArrowDown", "ArrowDown", "Enter")
    expect_revealed((5, 2))
    press(gm, "Reveal")
    press(gm, "Brush")
    press(gm, "Width of the brush in cells: 1")
    keys("Enter", "ArrowLeft", "ArrowUp", "Enter")
    expect_revealed((3, 1), (3, 2), (4, 2), (5, 2))
    keys("Control+z")
    expect_revealed((5, 2))
