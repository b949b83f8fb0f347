"""Web Push, from the switch to the table that the notification opens. The push service is a stand-in on loopback."""

import json

import pytest
from playwright.sync_api import expect

from tests.e2e import chromium
from tests.e2e.axe import expect_no_violation
from tests.e2e.people import Person
from tests.live import until
from tests.push_service import Device, encoded, verified_claims
from tests.receiver import Receiver

# The real `subscribe` would call the browser's maker.
SUBSCRIBE_AT_THE_STAND_IN = """({ endpoint, ...keys }) => {
    PushManager.prototype.subscribe = async (options) => {
        sessionStorage.serverKey = JSON.stringify([...options.applicationServerKey])
        return { toJSON: () => ({ endpoint, keys }) }
    }
}"""
SHOWN = "async () => (await registration.getNotifications()).map(({ title, body }) => [title, body])"
# No test can press the system's notification, so the worker is handed the event that the press would make.
PRESS = """async () => {
    const [notification] = await registration.getNotifications()
    const event = new NotificationEvent('notificationclick', { notification })
    await new Promise((waitUntil) => dispatchEvent(Object.assign(event, { waitUntil })))
}"""


@pytest.fixture
def ada(browser, server):
    whole = chromium.whole_browser(browser)
    ada = Person(whole, server, "Ada", "phone", secure=True)
    yield ada
    whole.close()
    assert not ada.faults


def reporting(page, *, staying):
    def is_it(response):
        body = response.request.post_data or ""
        return f'"staying":{json.dumps(staying)}' in body and '"subscribed":true' in response.text().replace(" ", "")

    return page.expect_response(is_it)


def test_a_push_that_the_stand_in_decrypted_opens_the_right_table(new_table, ada):
    other, table = (new_table("BEYOND", players=(), name=name) for name in ("Elsewhere", "The Long Way Round"))
    for each in (other, table):
        ada.take_seat("joinCampaign", inviteCode=each.invite_code, displayName="Ada")
    ada.move("createCharacter", name="Wren")
    page, gm = ada.page, table.gm
    with Receiver() as service, Receiver() as discord:
        gm.move("addWebhook", name="Channel", kind="DISCORD", url=discord.url)
        device = Device(service.url)
        ada.context.add_init_script(f"({SUBSCRIBE_AT_THE_STAND_IN})({json.dumps(device.subscription)})")
        ada.context.grant_permissions(["notifications"])
        ada.open_table()

        page.get_by_role("button", name="Tell me when it begins").click()
        with reporting(page, staying=True):
            ada.dialog.get_by_role("switch", name="Notify me on this device").click()
        expect(ada.dialog.get_by_role("switch")).to_be_checked()
        ada.dialog.get_by_label("Your Discord user ID").fill("ada#1234")
        ada.dialog.get_by_role("button", name="Ping me").click()
        expect(ada.dialog).to_contain_text("It is not your Discord name.")
        expect_no_violation(page)
        ada.dialog.get_by_label("Your Discord user ID").fill("80351110224678912")
        ada.dialog.get_by_role("button", name="Ping me").click()
        expect(ada.dialog).to_contain_text("User 80351110224678912 is pinged")
        page.set_viewport_size({"width": 1440, "height": 900})
        page.keyboard.press("Escape")
        expect(page.get_by_role("button", name="Tell me when it begins")).to_have_count(0)

        gm.move("whisper", seatIds=[ada.seat_id], text="While you are here")
        expect(ada.log).to_contain_text("While you are here")
        with reporting(page, staying=False):
            ada.choose("All my campaigns")
        gm.move("startSession", confirmed=True)
        first = until(lambda: service.requests, "the push")[0]

    assert verified_claims(first, encoded(bytes(page.evaluate("JSON.parse(sessionStorage.serverKey)"))))
    tools, registrations = ada.context.new_cdp_session(page), []
    tools.on("ServiceWorker.workerRegistrationUpdated", lambda event: registrations.extend(event["registrations"]))
    tools.send("ServiceWorker.enable")
    until(lambda: page.evaluate("true") and registrations, "the service worker's registration")
    push = {"registrationId": registrations[0]["registrationId"], "data": device.decrypt(first.body)}
    tools.send("ServiceWorker.deliverPushMessage", {"origin": ada.server.url, **push})
    worker = ada.context.service_workers[-1]
    shown = until(lambda: worker.evaluate(SHOWN), "the notification")
    assert shown == [["The Long Way Round", "Session 1 has begun."]]

    worker.evaluate(PRESS)
    ada.wait_for_table()
    assert page.url == f"{ada.server.url}#/table/{gm.campaign_id}/{ada.seat_id}"
    expect(page.get_by_role("heading", name="The Long Way Round")).to_be_visible()
