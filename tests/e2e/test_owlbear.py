"""The Owlbear Rodeo extension with the real SDK, in frames of a stand-in room on another site on loopback."""

import json
import re
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.e2e import axe
from tests.e2e.beyond import button, make_hero
from tests.e2e.people import Person
from tests.e2e.server import Server
from tests.e2e.tourists import challenge_of, deal_until, make_tourist
from tests.harness.pictures import picture_file
from tests.live import until

pytestmark = pytest.mark.slow

REFUSING_STORAGE = """if (window !== top) {
    const refuse = () => { throw new DOMException('Access is denied.', 'SecurityError') }
    Object.defineProperty(window, 'localStorage', { get: refuse })
    Object.defineProperty(document, 'cookie', { get: refuse, set: refuse })
    Storage.prototype.setItem = refuse
}"""


class ServerUnderAPath(Server):
    @property
    def url(self):
        return f"{super().url}ndt/"


@pytest.fixture(scope="module")
def rooms_port():
    handler = partial(SimpleHTTPRequestHandler, directory=Path(__file__).parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as site:
        Thread(target=site.serve_forever, args=[0.01], daemon=True).start()
        yield site.server_port
        site.shutdown()


@pytest.fixture(scope="module")
def server(browser, rooms_port, tmp_path_factory):
    """Under a sub-path. To a browser, localhost is another site than 127.0.0.1, as Owlbear is."""
    server = ServerUnderAPath(tmp_path_factory.mktemp("owlbear"))
    server.origin_of_rooms = f"http://localhost:{rooms_port}"
    server.env |= {"NDT_OWLBEAR_ORIGINS": server.origin_of_rooms, "NDT_PUBLIC_URL": "http://127.0.0.1/ndt"}
    with server:
        owner = Person(browser, server, "Owner")
        owner.mutate("redeemLink", secret=server.owner_link.rpartition("/")[2])
        owner.mutate("setServerPolicy", anyoneMayCreate=True)
        owner.context.close()
        yield server


class Room:
    """One person's tab of the room."""

    def __init__(self, person, role="PLAYER", mode="DARK", origin=None, first=""):
        self.person, self.page = person, person.context.new_page()
        self.page.add_init_script(first)
        given = {"manifest": f"{person.server.url}owlbear/manifest.json", "role": role, "mode": mode, "user": role}
        self.page.goto(f"{origin or person.server.origin_of_rooms}/owlbear_room.html?{urlencode(given)}")
        self.popover = self.page.frame_locator("[name=popover]")
        self.dialog = self.popover.get_by_role("dialog").last

    def connect(self, code=None):
        code = code or self.person.move("createConnectCode", "code", name="Owlbear Rodeo", access="PLAY")["code"]
        self.popover.get_by_role("textbox").fill(code)
        self.popover.get_by_role("textbox").press("Enter")
        self.wait_for_table()
        return self

    def wait_for_table(self):
        expect(self.popover.locator("[data-connection=live]")).to_be_visible()

    def open_scene(self, items):
        self.page.evaluate("items => room.openScene(items)", items)

    def dots(self, token_id, state=None):
        return self.page.locator(f"circle[data-on={token_id}]" + (f"[data-name={state}]" if state else ""))

    def expect_accessible(self):
        axe.expect_no_violation(self.page.frame("popover"))


def token(token_id, name, x):
    picture = {"image": {"width": 300, "height": 300}, "grid": {"dpi": 300, "offset": {"x": 150, "y": 150}}}
    place = {"position": {"x": x, "y": 150}, "rotation": 0, "scale": {"x": 1, "y": 1}, "visible": True}
    kind = {"type": "IMAGE", "layer": "CHARACTER", "text": {"plainText": ""}, "metadata": {}}
    return {"id": token_id, "name": name, **picture, **place, **kind}


def tokens_of(person):
    return person.graphql("query($id: ID!) { apiTokens(campaignId: $id) { id } }", id=person.campaign_id)["apiTokens"]


def test_two_seats_connect_and_a_die_is_thrown_and_tokens_wear_the_health_that_each_may_see(new_table, server):
    table = new_table("BEYOND", ["Ada"])
    gm, (ada,) = table.gm, table.players
    iris = make_hero(ada, "Iris")
    gm.move("createBeyondNpcs", name="The Spy", secret=True, onStage=True)
    (spy,) = (each["id"] for each in gm.entities("Character", "secret") if each["secret"])
    gm.move("startSession", confirmed=True)
    secrets = set()
    for each in table.everyone:
        each.context.on("request", lambda request: secrets.update(re.findall(r"ndt_\w{48}", str(request.headers))))

    ada.open_table()
    ada.choose("Apps and streams")
    ada.dialog.get_by_role("tab", name="Owlbear Rodeo").click()
    expect(ada.dialog.get_by_label("The extension’s address")).to_have_value(re.compile("/ndt/owlbear/manifest.json$"))
    button(ada.dialog, "Get a code").click()
    code = ada.dialog.get_by_label("Connect code").input_value()
    axe.expect_no_violation(ada.page)
    ada.page.close()

    hers = Room(ada, mode="LIGHT")
    hers.popover.get_by_label("Connect code").fill("AAAA-AAAA")
    button(hers.popover, "Connect").click()
    expect(hers.popover.get_by_role("alert")).to_contain_text("This code is wrong")
    hers.expect_accessible()
    hers.connect(code.lower())
    expect(hers.popover.locator("html")).to_have_attribute("data-theme", "light")
    gms = Room(gm, "GM").connect()
    expect(gms.popover.locator("html")).to_have_attribute("data-theme", "dark")

    # The GM ties tokens: one by its name, and one from Owlbear's menu on the map.
    button(gms.popover, "Tokens").click()
    expect(gms.dialog).to_contain_text("No scene is open")
    gms.open_scene([token("hero", "iris", 150), token("cloak", "Cloaked figure", 375)])
    button(gms.dialog, "Tie 1 token by its name").click()
    expect(gms.dots("hero", "unhurt")).to_have_count(4)
    button(gms.dialog, "Close").click()
    gms.page.evaluate("room.pressMenu(['cloak'])")
    selected = gms.dialog.get_by_role("region", name="Selected on the map")
    selected.get_by_label("Cloaked figure").select_option(label="The Spy (secret)")
    expect(gms.dots("cloak").first).to_be_visible()
    gms.expect_accessible()
    button(gms.dialog, "Close").click()
    hers.open_scene(gms.page.evaluate("room.items"))
    expect(hers.dots("hero", "unhurt")).to_have_count(4)
    expect(hers.dots("cloak")).to_have_count(0)
    assert hers.page.evaluate("room.menus") == {}

    # A roll, from the trope to the die, in the two popovers.
    hers.popover.get_by_role("button", name="Never met a lock she liked").click()
    hers.dialog.get_by_role("textbox").first.fill("Pick the lock")
    hers.dialog.locator("[type=submit]").click()
    expect(gms.page.locator("output")).to_have_text("1")
    button(gms.popover, "Answer an attempt").click()
    gms.dialog.get_by_role("radio", name="Hard").first.check()
    button(gms.dialog, "Agree").click()
    hers.popover.get_by_role("article").get_by_role("button", name="Throw").click()
    shown = gms.popover.get_by_role("img", name="The die shows").get_attribute("aria-label")
    (roll,) = gm.entities("Roll", "dice { value }")
    assert [die["value"] for die in roll["dice"]] == [int(shown.split()[-1])]
    hers.expect_accessible()

    gm.move("markBruise", characterId=iris)
    for room in (hers, gms):
        expect(room.dots("hero", "bruised")).to_have_count(1)
    gm.move("markBruise", characterId=iris)
    expect(hers.dots("hero", "injured")).to_have_count(2)

    # Hidden health stays hidden once its character is revealed, also from a GM's seat in a player's role.
    gm.move("hideHealth", characterId=spy, hidden=True)
    gm.move("revealCharacter", characterId=spy)
    gm.move("clearBruise", characterId=iris)
    expect(hers.dots("hero", "bruised")).to_have_count(1)
    expect(hers.dots("cloak")).to_have_count(0)
    expect(gms.dots("cloak").first).to_be_visible()
    gms.page.evaluate("room.change({role: 'PLAYER'})")
    expect(gms.dots("cloak")).to_have_count(0)
    gm.move("hideHealth", characterId=spy, hidden=False)
    expect(hers.dots("cloak").first).to_be_visible()

    assert len(secrets) == 2
    told = json.dumps([room.page.evaluate("room.heard") for room in (hers, gms)])
    assert [text for text in (*secrets, code, spy, iris, "The Spy") if text in told] == []

    # The connection outlives a reload and the server's absence, and the dots fade while they may be out of date.
    scene = hers.page.evaluate("room.items")
    hers.page.reload()
    hers.wait_for_table()
    hers.open_scene(scene)
    expect(hers.dots("hero", "bruised")).to_have_attribute("opacity", "1")
    server.stop()
    expect(hers.popover.get_by_text("Connection lost")).to_be_visible()
    expect(hers.dots("hero", "bruised")).to_have_attribute("opacity", "0.4")
    server.start()
    hers.wait_for_table()
    gm.move("clearBruise", characterId=iris)
    expect(hers.dots("hero", "unhurt")).to_have_count(4)

    (listed,) = tokens_of(ada)
    ada.mutate("revokeApiToken", tokenId=listed["id"])
    expect(hers.popover.get_by_text("This connection was revoked")).to_be_visible()
    expect(hers.dots("hero")).to_have_count(0)
    hers.connect()
    expect(hers.dots("hero")).to_have_count(4)


def test_a_french_phone_that_refuses_storage_shows_the_hand_and_draws_a_card(new_table):
    table = new_table("TOURISTS", ["Ada"], screen="phone")
    gm, (ada,) = table.gm, table.players
    wren = make_tourist(ada, "Wren", "Reads every plaque", "Cannot pass a gift shop")
    gm.move("startSession", confirmed=True)
    csrf = {"X-CSRFToken": next(each["value"] for each in ada.context.cookies() if "csrf" in each["name"])}
    sent = ada.context.request.post(f"pictures/?campaignId={ada.campaign_id}", data=picture_file(), headers=csrf)
    ada.move("setPortrait", characterId=wren, pictureId=sent.json()["picture"]["id"])
    french = "Object.defineProperty(navigator, 'languages', {value: ['fr-FR']});"
    room = Room(ada, first=french + REFUSING_STORAGE).connect()
    expect(room.popover.get_by_text("Ce navigateur ne laisse rien enregistrer")).to_be_visible()
    expect(room.popover.get_by_role("region", name="Votre main").locator("[data-card]").first).to_be_visible()

    # The background page remembers the token for a popover that is loaded again.
    with room.page.expect_event("framenavigated"):
        room.page.evaluate("document.querySelector('[name=popover]').src += '&again'")
    room.wait_for_table()
    terms = {"objective": "Climb the lighthouse", "attribute": "ROCK", "rank": 3}
    dealt = deal_until(gm, ada, wren, terms, suits=lambda seen: seen["gmPiles"])
    expect(room.page.locator("output")).to_have_text("1")
    portrait = room.popover.locator("img[src^='pictures/']").first
    expect(portrait).not_to_have_js_property("naturalWidth", 0)
    room.expect_accessible()
    room.popover.get_by_role("region", name="Wren").get_by_role("button", name="Piocher").click()
    until(lambda: challenge_of(gm, dealt["id"])["challengeState"] != "DEALT", "the card")

    button(room.popover, "Menu de l’extension").click()
    room.popover.get_by_role("menuitem", name="Déconnecter").click()
    button(room.popover.get_by_role("alertdialog"), "Déconnecter").click()
    expect(room.popover.get_by_label("Code de connexion")).to_be_visible()
    until(lambda: not tokens_of(ada), "the token to be revoked")


def test_another_origin_cannot_frame_the_extension(person, rooms_port):
    ada = person("Ada")
    room = Room(ada, origin=f"http://127.0.0.1:{rooms_port}")

    def refusals():
        room.page.title()  # Lets Playwright deliver the console's messages.
        return len(ada.faults) == 2 and ada.faults

    assert all("frame-ancestors" in fault for fault in until(refusals, "both frames to be refused"))
    ada.faults.clear()
