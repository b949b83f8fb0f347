"""A group plays through a stand-in tunnel, stops, and returns at another host name."""

import re
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests import live
from tests.e2e.axe import expect_no_violation
from tests.e2e.beyond import make_hero
from tests.e2e.tourists import press
from tests.tunnel.service import TunnelService

pytestmark = pytest.mark.slow

PASSWORD = "a long password"
GRAPHQL = """async body => {
    const token = document.cookie.match(/csrftoken=([^;]*)/)?.[1] ?? ''
    const headers = { 'Content-Type': 'application/json', 'X-CSRFToken': token }
    return (await (await fetch('graphql', { method: 'POST', headers, body: JSON.stringify(body) })).json()).data
}"""


def through_the_page(person):
    """Only the browser knows that the tunnel's host names are on loopback."""
    person.graphql = lambda query, **variables: person.page.evaluate(GRAPHQL, {"query": query, "variables": variables})
    return person


def say(person, text):
    field = person.pane("Log").get_by_role("textbox")
    field.fill(text)
    field.press("Enter")


def invite_link(gm, service):
    gm.choose("Invite people")
    field = gm.dialog.get_by_role("textbox", name="Invite link")
    expect(field).to_have_value(re.compile(rf"^{service.url}#/join/"))
    expect(gm.dialog).to_contain_text("This link works anywhere, until the server stops.")
    link = field.input_value()
    press(gm.dialog, "Close")
    return link


def ask_in_french(player):
    press(player.page, "J’ai déjà joué ici")
    player.dialog.get_by_role("radio", name=player.name).check()
    expect_no_violation(player.page)
    press(player.dialog, "Demander au MJ")


def test_a_group_plays_through_a_tunnel_and_gets_every_seat_back_at_another_host_name(person, tmp_path):
    with (
        TunnelService(tmp_path, "cloudflared") as service,
        live.Server(tmp_path, "--share=cloudflared", env=service.env) as server,
    ):
        gm = person("Gwen", server=SimpleNamespace(url=f"{server.url}/"))
        gm.mutate("redeemLink", secret=live.secret_in(server.output), displayName="Gwen")
        gm.take_seat("createCampaign", name="The Long Way Round", ruleset="BEYOND", displayName="Gwen")
        gm.open_table()
        link = invite_link(gm, service)
        ada, bo = (through_the_page(person(name, "phone", server=service, secure=True)) for name in ("Ada", "Bo"))
        heroes = {}
        for player, hero in ((ada, "Wren"), (bo, "Moss")):
            player.page.goto(link)
            player.page.get_by_role("textbox", name="Your name").fill(player.name)
            press(player.page, "Sit down")
            player.wait_for_table()
            expect(player.page.get_by_role("region", name="Keep your seat")).to_be_hidden()
            player.campaign_id = gm.campaign_id
            heroes[player] = make_hero(player, hero)
        gm.move("startSession", confirmed=True)
        bo.move("whisper", seatIds=[gm.seat_id], text="I hid the key.")

        # Each is offered a password once. The host, at the local address, needs none.
        press(bo.page.get_by_role("region", name="Keep your seat"), "Add a password")
        form = bo.dialog.locator("form")
        expect(form.locator("[name=username][autocomplete=username]")).to_have_value("Bo")
        form.locator("[type=password][autocomplete=new-password]").fill(PASSWORD)
        expect_no_violation(bo.page)
        press(form, "Save the password")
        expect(bo.notices).to_contain_text("Your password is set.")
        expect_no_violation(ada.page)
        press(ada.page.get_by_role("region", name="Keep your seat"), "No, thanks")
        expect(gm.page.get_by_role("region", name="Keep your seat")).to_be_hidden()

        # The tunnel stops. A move waits, and a reload shows the sheet.
        bo.page.evaluate("navigator.serviceWorker.ready")
        service.failing = {"cloudflared"}
        service.drop()
        expect(ada.page.locator("[data-connection=live]")).to_be_hidden()
        with ada.page.expect_response(lambda response: response.status == 530):
            ada.page.get_by_role("navigation", name="Panes").get_by_role("button", name="Log").click()
            ada.page.locator("[data-pane=log]").get_by_role("textbox").fill("Still there?")
            ada.page.keyboard.press("Enter")
        for service.status_when_down in (530, 404):
            bo.page.reload()
            expect(bo.page.get_by_role("heading", name="Moss")).to_be_visible()
        service.failing = set()
        expect(gm.log).to_contain_text("Ada: Still there?")
        ada.reload()
        say(ada, "Until next week.")
        expect(gm.log).to_contain_text("Ada: Until next week.")
        expect(ada.page.get_by_role("region", name="Keep your seat")).to_be_hidden()

        server.stop()
        first_url, service.hostname = service.url, "second.tunnel.test"
        server.start()
        assert f"The address has changed. It was {first_url}" in server.output
        gm.wait_for_table()
        link = invite_link(gm, service)

        # The owner comes back on another device, by the printed link.
        owner = person("Gwen again", server=service, secure=True)
        owner.page.goto(re.search(rf"{service.url}#/link/\S+", server.output)[0])
        press(owner.page, "Sign in")
        owner.page.get_by_role("link", name="The Long Way Round").click()
        owner.wait_for_table()

        bo.page.goto(link)
        press(bo.page, "I have played here before")
        press(bo.dialog, "Sign in")
        bo.dialog.get_by_label("Sign-in name").fill("Bo")
        bo.dialog.get_by_label("Password", exact=True).fill(PASSWORD)
        press(bo.dialog, "Sign in")
        expect(bo.log).to_contain_text("I hid the key.")

        # Ada has no password, and reads French. The GM declines once, and then gives her the seat.
        ada.context.add_init_script("""localStorage.setItem('ndt:language', '"fr"')""")
        ada.page.goto(link)
        request, ticket = owner.page.get_by_role("region", name="for the seat of Ada"), ada.page.get_by_role("main")
        ask_in_french(ada)
        expect(ticket).to_contain_text(re.search(r"\d{4}", request.inner_text())[0])
        expect_no_violation(ada.page)
        expect_no_violation(owner.page)
        press(request, "Decline")
        expect(ticket).to_contain_text("Gwen ne vous a pas donné cette place.")
        ask_in_french(ada)
        press(request, "Give the seat")
        ada.wait_for_table()

        assert [seat["name"] for seat in gm.entities("Seat", "name")] == ["Gwen", "Ada", "Bo"]
        for player, hero in heroes.items():
            player.move("renameCharacter", characterId=hero, name=f"{player.name}’s own")
            expect(owner.pane("Party")).to_contain_text(f"{player.name}’s own")
        assert ada.page.url.startswith(service.url)

        gm.page.goto(f"http://unknown.test:{server.port}/")
        expect(gm.page.get_by_role("main")).to_contain_text(f"ndt serve --public-url http://unknown.test:{server.port}")
        expect_no_violation(gm.page)
