"""API tokens, webhooks, the embedded view, the explorer, and the example page on another origin."""

import re
import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import httpx
import pytest
from playwright.sync_api import expect

from tests.e2e.beyond import make_hero
from tests.live import until
from tests.receiver import Receiver


@pytest.fixture
def other_site(tmp_path):
    """Serves tmp_path from another origin."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as site:
        Thread(target=site.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{site.server_port}"
        site.shutdown()


def test_a_player_makes_a_token_that_plays_from_the_example_page_until_it_is_revoked(
    new_table, server, other_site, tmp_path
):
    table = new_table("BEYOND", ["Ada"], screen="phone")
    gm, (ada,) = table.gm, table.players
    iris = make_hero(ada, "Iris")
    gm.move("startSession", confirmed=True)
    ada.open_table()
    ada.choose("Apps and streams")
    ada.dialog.get_by_label("What is it for?").fill("My page")
    ada.dialog.get_by_role("radio", name="Play").check()
    ada.dialog.get_by_role("button", name="Make the token").click()
    secret = ada.page.get_by_role("textbox", name="API token").input_value()
    ada.dialog.get_by_role("button", name="Close").click()

    # In Ada's own browser, which adds her cookie to the socket.
    shutil.copy(Path(__file__).parents[2] / "docs" / "developers" / "examples" / "party.html", tmp_path)
    page = ada.context.new_page()
    page.goto(f"{other_site}/party.html")
    page.get_by_label("address").fill(server.url)
    page.get_by_label("API token").fill(secret)
    page.get_by_role("button", name="Follow the table").click()
    expect(page.get_by_role("listitem")).to_contain_text("Iris: ")
    gm.move("markBruise", characterId=iris)
    expect(page.get_by_role("listitem")).to_have_text(f"Iris: {gm.entities('Health', 'healthText')[0]['healthText']}")
    roll = ada.move("presentRoll", "roll { id }", characterId=iris, attempt="Leap", lockTropes=True)["roll"]["id"]
    gm.move("agreeToRoll", rollId=roll, targetNumber=4)
    page.get_by_role("button", name="Throw the die").click()
    until(lambda: gm.entities("Roll", "dice { value }")[0]["dice"], "the die")

    ada.page.bring_to_front()
    listed = ada.page.get_by_role("listitem", name="My page")
    expect(listed).to_contain_text("Plays")
    listed.get_by_role("button", name="Revoke").click()
    ada.page.get_by_role("alertdialog").get_by_role("button", name="Revoke").click()
    expect(listed).to_have_count(0)
    expect(page.get_by_role("status")).to_contain_text("API_TOKEN_INVALID")


def test_the_gm_adds_a_webhook_sees_it_fail_and_tries_again(new_table):
    gm = new_table("TOURISTS", []).open().gm
    gm.choose("Apps and streams")
    gm.dialog.get_by_role("tab", name="Webhooks").click()
    address, add = gm.dialog.get_by_label("Webhook’s address"), gm.dialog.get_by_role("button", name="Add the webhook")
    address.fill("not an address")
    add.click()
    expect(gm.dialog).to_contain_text("Give a whole web address")
    with Receiver() as receiver:
        receiver.answers.append((404, {}, b""))
        address.fill(receiver.url)
        add.click()
        listed = gm.dialog.get_by_role("listitem", name="Discord")
        expect(listed).to_contain_text("the webhook is gone")
        gm.page.keyboard.press("Escape")
        expect(gm.dialog).to_be_hidden()
        gm.reload()
        gm.page.get_by_role("button", name="A webhook is failing").click()
        listed.get_by_role("button", name="Try again now").click()
        expect(listed).to_contain_text("Working")
        listed.get_by_role("button", name="Remove").click()
        gm.page.get_by_role("alertdialog").get_by_role("button", name="Remove").click()
        expect(gm.page.get_by_role("listitem", name="Discord")).to_have_count(0)


@pytest.mark.parametrize("ruleset", ["TOURISTS", "BEYOND"])
def test_an_embedded_view_is_a_spectators_even_in_the_gms_browser_until_it_is_revoked(
    person, other_site, tmp_path, ruleset
):
    gm = person("Gwen")
    gm.take_seat("openReadyMadeCampaign", ruleset=ruleset)
    scene = gm.move("prepareScene", "scene { id }", name="The ambush")["scene"]["id"]
    gm.open_table()
    gm.choose("Apps and streams")
    gm.dialog.get_by_role("button", name="Make the link").click()
    gm.page.get_by_text("Transparent background").click()
    link = gm.page.get_by_role("textbox", name="Link for watching")
    expect(link).to_have_value(re.compile(r"/embed\?transparent#ndt_"))
    (tmp_path / "index.html").write_text(f'<iframe src="{link.input_value()}" width="1400" height="850"></iframe>')
    gm.dialog.get_by_role("button", name="Close").click()

    page = gm.context.new_page()
    page.goto(other_site)
    view = page.frame_locator("iframe")
    expect(view.get_by_role("list", name="Party").get_by_role("listitem").first).to_be_visible()
    expect(view.locator("html")).to_have_css("background-color", "rgba(0, 0, 0, 0)")
    gm.move("say", text="Welcome, viewers")
    expect(view.get_by_role("log").first).to_contain_text("Welcome, viewers")
    expect(view.locator("main")).not_to_contain_text("The ambush")
    gm.move("revealScene", sceneId=scene)
    expect(view.locator("main")).to_contain_text("The ambush")

    gm.page.bring_to_front()
    gm.page.get_by_role("listitem", name="Stream overlay").get_by_role("button", name="Revoke").click()
    gm.page.get_by_role("alertdialog").get_by_role("button", name="Revoke").click()
    expect(view.get_by_text("This link no longer works")).to_be_visible()


def test_no_other_page_may_be_framed(server):
    paths = ("", "index.html", "explorer", "explorer.html", "embed.html", "owlbear.html", "admin/login/", "embed")
    framing = {path: httpx.get(server.url + path, trust_env=False).headers.get("X-Frame-Options") for path in paths}
    assert framing == {**dict.fromkeys(paths, "DENY"), "embed": None}


def test_each_of_the_explorers_examples_works_and_it_loads_nothing_from_elsewhere(new_table, server):
    gm, asked = new_table("BEYOND", []).gm, []
    gm.page.on("request", lambda request: asked.append(request.url))
    gm.page.goto("graphql")
    for example, answer in {
        "WhoAmI": "The Long Way Round",
        "TheOdds": "criticalFailure",
        "ReadTable": '"__typename": "Table"',
        "SayHello": "Gwen: Hello from the API.",
        "FollowEvents": '"kind": "Said"',
        "MyCharacters": '"myCharactersChanged": [',
    }.items():
        gm.page.get_by_role("button", name=example).click()
        expect(gm.page.get_by_role("region", name="Query Editor")).to_contain_text(example)
        gm.page.get_by_role("button", name="Execute query").click()
        expect(gm.page.get_by_role("region", name="Result Window")).to_contain_text(answer)
    gm.page.get_by_role("button", name="Show Moves").click()
    beyond = gm.page.get_by_role("region", name="Beyond Destination")
    beyond.get_by_text("Hero Points", exact=True).click()
    beyond.get_by_role("button", name="giveRecap").click()
    expect(gm.page.get_by_role("region", name="Query Editor")).to_contain_text("move: giveRecap")
    gm.page.get_by_role("button", name="Execute query").click()
    expect(gm.page.get_by_role("region", name="Result Window")).to_contain_text('"move": {')
    gm.page.screenshot(path="/tmp/walk_shot.png")  # TEMP
    gm.page.set_viewport_size({"width": 390, "height": 844})  # TEMP
    gm.page.screenshot(path="/tmp/walk_shot2.png")  # TEMP
    gm.page.set_viewport_size({"width": 1440, "height": 900})  # TEMP
    token = gm.move("createApiToken", "secret", name="Reader", access="READ")["secret"]
    gm.page.get_by_role("button", name="Headers", exact=True).click()
    gm.page.get_by_role("region", name="Headers").locator(".CodeMirror:visible, .monaco-editor:visible").click()
    gm.page.keyboard.insert_text(f'{{"Authorization": "Bearer {token}"}}')
    expect(gm.page.get_by_text("Every tab uses this token.")).to_be_visible()
    gm.page.get_by_role("button", name="SayHello").click()
    expect(gm.page.get_by_role("region", name="Query Editor")).to_contain_text("SayHello")
    gm.page.get_by_role("button", name="Execute query").click()
    expect(gm.page.get_by_role("region", name="Result Window")).to_contain_text("API_TOKEN_READ_ONLY")
    gm.page.get_by_role("button", name="Show Documentation Explorer").click()
    expect(gm.page.get_by_role("region", name="Documentation Explorer")).to_contain_text("AcceptCompelInput")
    assert [url for url in asked if not url.startswith((server.url, "data:"))] == []
