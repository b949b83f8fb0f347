"""Web Push and Discord pings, against a receiver on loopback. No test here connects anywhere else."""

import asyncio
from datetime import timedelta
from ipaddress import ip_network

import pytest
from django.utils import timezone

from games.core.languages import speaking
from games.engine.write.transaction import Actor, writing
from games.features.chat.commands import chat, dice
from games.features.delivery import worker
from games.features.notifications import keys, subscriptions
from games.features.notifications.outbox import PushOutbox
from games.features.scenes import commands as scenes
from games.features.seats import commands as seats
from games.features.sessions import commands as sessions
from games.features.webhooks import commands as webhooks
from games.features.webhooks.outbox import WebhookOutbox
from games.models import Campaign, OpenTab, PushMessage, PushSubscription, WebhookKind, new_id
from tests.harness import Person
from tests.harness.tourists import Party
from tests.live import Server, until
from tests.push_service import Device, encoded, verified_claims
from tests.receiver import Receiver

SETTINGS = """query($id: ID!) { notificationSettings(campaignId: $id) {
  pushKey pushRefusal { code } pushEndpoint pushFailure hasDiscordWebhook discordUserId
} }"""
ANNS_ID, BENS_ID = "80351110224678912", "1180351110224678913"


@pytest.fixture
def receiver():
    with Receiver() as running:
        yield running


@pytest.fixture
def table(transactional_db, open_table, settings):
    settings.NDT_WEBHOOK_NETWORKS = [ip_network("127.0.0.1")]
    table = open_table("TOURISTS")
    table.compare_with_fresh_reads = False
    return table


@pytest.fixture
def party(table, chance):
    return Party(table, chance).start_session()


@pytest.fixture
def subscribe(table, receiver):
    """Returns a function that delivers what is due, and gives the texts that this device has had."""

    def subscribe(sitter, person=None):
        device = Device(f"{receiver.url}/{new_id()}")
        (person or sitter.person).succeed("subscribeToPush", campaign_id=table.id, **device.subscription)

        def told():
            deliver()
            return [push["body"] for push in device.pushes(receiver)]

        told.device = device
        return told

    return subscribe


def deliver():
    for outbox in (PushOutbox(), WebhookOutbox()):
        for recipient_id in outbox.due():
            asyncio.run(worker.deliver(outbox, recipient_id))


def time_passes():
    PushSubscription.objects.update(due_at=timezone.now())


def whisper(sitter, listener):
    sitter.do(chat.whisper, seat_ids=[listener.id], text="The butler did it")


def settings_of(sitter):
    return sitter.person.query(SETTINGS, id=sitter.table.id)["notificationSettings"]


def report(person, table, tab_id="one", staying=True):
    return person.succeed("reportAtTable", "subscribed", campaign_id=table.id, tab_id=tab_id, staying=staying)


def hand_seat_to(person, table, sitter):
    link = table.gm.person.succeed("createSeatLink", "link { secret }", campaign_id=table.id, seat_id=sitter.id)["link"]
    person.succeed("redeemLink", secret=link["secret"], display_name="Zed")


def test_a_push_is_encrypted_and_signed_as_push_services_ask(table, subscribe, receiver):
    table.ann.person.meta["HTTP_HOST"] = "table.example.org:8443"
    told = subscribe(table.ann)
    whisper(table.ben, table.ann)
    deliver()
    assert told.device.pushes(receiver) == [
        {
            "title": "Test",
            "body": "Ben whispered to you.",
            "lang": "en",
            "tag": f"{table.ann.id} WHISPER",
            "url": f"#/table/{table.id}/{table.ann.id}",
        }
    ]
    (request,) = receiver.requests
    claims = verified_claims(request, settings_of(table.ann)["pushKey"])
    assert (claims["aud"], claims["sub"]) == (f"http://127.0.0.1:{receiver.server_port}", "https://table.example.org")
    assert timezone.now().timestamp() < claims["exp"] < (timezone.now() + timedelta(days=1)).timestamp()
    assert (request.headers["Content-Encoding"], request.headers.get("Topic")) == ("aes128gcm", None)
    assert 0 < int(request.headers["TTL"]) <= 24 * 3600


@pytest.mark.parametrize("host", ["localhost", "ndt.localhost", "den.local", "192.168.1.5", "[::1]", "den", ""])
def test_the_contact_is_never_one_that_apple_refuses(host, settings):
    assert keys.contact(host) == "mailto:ndt@example.com"
    settings.NDT_PUSH_CONTACT = "host@example.org"
    assert keys.contact(host) == "mailto:host@example.org"


def test_each_is_told_once_of_a_session_a_whisper_and_their_move_and_of_nothing_else(table, chance, subscribe):
    party = Party(table, chance)
    whisper(table.ben, table.ann)
    ann, gail, sam = map(subscribe, (table.ann, table.gm, table.spectator))
    with speaking("fr"):
        ben = subscribe(table.ben)
    party.start_session()
    table.gm.do(scenes.prepare_scene, name="The ambush")
    table.ben.do(dice.roll_dice, text="d6")
    deliver()
    table.ann.do(dice.roll_dice, text="d6", seat_ids=[table.ben.id])
    party.compel(None, "rock-dragon", party.wren, party.moth, recipient_id=party.wren)
    deliver()
    table.gm.do(chat.say, text="Take it!")
    assert ann() == ["Session 1 has begun.", "Your move: answer a Compel."]
    assert ben() == [
        "La séance 1 a commencé.",
        "Ann vous a murmuré quelque chose.",
        "À vous\u00a0: répondre à une Contrainte.",
    ]
    assert (gail(), sam(), PushOutbox().due()) == ([], ["Session 1 has begun."], [])


def test_a_turn_that_goes_away_and_comes_back_between_two_looks_is_told(party, subscribe):
    challenge = party.deal("rock-ruler")
    ann = subscribe(party.ann)
    party.ann.do(chat.say, text="Wait")
    assert ann() == []
    party.draw(challenge, "paper-ruler")
    party.gm.do(chat.say, text="Go on")
    assert [text.partition(":")[0] for text in ann()] == ["Your move"]


def test_someone_with_two_seats_is_told_which_and_not_of_their_own_whisper(table, subscribe):
    other = table.follow(table.gm.person, table.gm.do(seats.add_own_seat, name="Pip"))
    gail = subscribe(table.gm)
    whisper(table.gm, other)
    assert gail() == []
    whisper(table.ann, other)
    assert gail() == ["As Pip: Ann whispered to you."]


def test_no_device_is_told_of_what_they_saw_at_the_table_on_any(party, subscribe):
    table, laptop = party.table, Person(party.ann.person.user)
    assert not report(laptop, table)["subscribed"]
    phone = subscribe(party.ann)
    assert report(laptop, table)["subscribed"]
    report(party.ann.person, table, "two")
    report(party.ann.person, table, "two", staying=False)
    whisper(party.ben, party.ann)
    party.compel(None, "rock-dragon", party.wren)
    assert phone() == []
    report(laptop, table, staying=False)
    party.gm.do(chat.say, text="Still there?")
    assert phone() == []
    whisper(party.gm, party.ann)
    assert phone() == ["Gail whispered to you."]


def test_what_came_after_a_tab_went_silent_is_told_when_its_report_expires(table, subscribe):
    ann = subscribe(table.ann)
    report(table.ann.person, table)
    whisper(table.ben, table.ann)
    assert ann() == []
    OpenTab.objects.update(expires_at=timezone.now())
    assert ann() == ["Ben whispered to you."]


def sign_out(table):
    table.ann.person.succeed("signOut", abandon_guest=True)


def change_the_password_elsewhere(table):
    elsewhere = Person(table.ann.person.user)
    elsewhere.succeed("setPassword", username="ann", password="a long password")
    elsewhere.succeed("setPassword", username="ann", password="a longer password", current_password="a long password")


WAYS_OUT = {
    "signs out": sign_out,
    "changes the password elsewhere": change_the_password_elsewhere,
    "is removed": lambda table: table.gm.do(seats.remove_seat, seat_id=table.ann.id),
    "loses the seat to another": lambda table: hand_seat_to(Person(), table, table.ann),
    "unsubscribes": lambda table: table.ann.person.succeed("unsubscribeFromPush", campaign_id=table.id),
}


@pytest.mark.parametrize("way", WAYS_OUT)
def test_nothing_more_reaches_someone_who_has_gone_even_if_it_was_queued(table, subscribe, receiver, way):
    subscribe(table.ann)
    receiver.answers.append((503, {}, b""))
    whisper(table.ben, table.ann)
    deliver()
    assert (len(receiver.requests), PushMessage.objects.count()) == (1, 1)
    WAYS_OUT[way](table)
    time_passes()
    deliver()
    assert (len(receiver.requests), PushSubscription.objects.count()) == (1, 0)


def test_the_browser_that_changes_the_password_keeps_its_pushes(table, subscribe):
    ann = subscribe(table.ann)
    table.ann.person.succeed("setPassword", username="ann", password="a long password")
    table.ann.person.succeed(
        "setPassword", username="ann", password="one more word", current_password="a long password"
    )
    whisper(table.ben, table.ann)
    assert ann() == ["Ben whispered to you."]


def test_what_is_no_longer_true_or_is_a_day_old_is_not_tried_again(table, chance, subscribe, receiver):
    party = Party(table, chance)
    subscribe(table.ann)
    party.start_session()
    party.compel(None, "rock-dragon", party.wren)
    whisper(table.ben, table.ann)
    receiver.answers.append((503, {}, b""))
    deliver()
    assert (PushMessage.objects.count(), settings_of(table.ann)["pushFailure"]) == (3, "It answered 503.")
    table.gm.do(sessions.end_session, cancel_open_moves=True)
    PushMessage.objects.filter(topic="WHISPER").update(happened_at=timezone.now() - timedelta(days=1))
    time_passes()
    deliver()
    assert (len(receiver.requests), PushMessage.objects.count()) == (1, 0)


@pytest.mark.parametrize("answers", [[404], [410], [403] * 10], ids=str)
def test_a_subscription_that_is_gone_or_keeps_failing_is_dropped(table, subscribe, receiver, answers):
    subscribe(table.ann)
    receiver.answers.extend((status, {}, b"") for status in answers)
    whisper(table.ben, table.ann)
    for _ in answers:
        assert settings_of(table.ann)["pushEndpoint"]
        time_passes()
        deliver()
    assert (len(receiver.requests), settings_of(table.ann)["pushEndpoint"]) == (len(answers), None)


def test_a_429_is_waited_out_and_only_the_latest_of_a_topic_is_then_sent(table, subscribe, receiver, monkeypatch):
    ann = subscribe(table.ann)
    whisper(table.ben, table.ann)
    now = timezone.now()
    monkeypatch.setattr(timezone, "now", lambda: now)
    receiver.answers.append((429, {"Retry-After": "7200"}, b""))
    deliver()
    assert PushSubscription.objects.values_list("due_at", "failures").get() == (now + timedelta(hours=2), 0)
    whisper(table.gm, table.ann)
    assert ann()[1:] == []
    time_passes()
    assert ann()[1:] == ["Gail whispered to you."]


def test_a_bad_subscription_is_refused_with_its_cause(table, receiver):
    good = {"campaign_id": table.id, **Device(receiver.url).subscription}
    for field, value, code in (
        ("endpoint", "https://10.0.0.1/push", "PRIVATE_ADDRESS"),
        ("endpoint", "push.invalid/1", "BAD_PUSH_ENDPOINT"),
        ("p256dh", encoded(b"\4" + bytes(64)), "BAD_PUSH_KEY"),
        ("p256dh", "é", "BAD_PUSH_KEY"),
        ("auth", encoded(bytes(15)), "BAD_PUSH_KEY"),
    ):
        (error,) = table.ann.person.send("subscribeToPush", **good | {field: value})["errors"]
        assert (error["code"], error["field"]) == (code, field)
    with writing(table.id, Actor(table.gm.follower.caller, table.id).seat):
        Campaign.objects.update(expires_at=timezone.now())
    assert table.ann.person.refused("subscribeToPush", **good) == settings_of(table.ann)["pushRefusal"]["code"]
    assert not PushSubscription.objects.exists()


def test_the_address_is_checked_again_when_it_is_used(table, subscribe, settings):
    ann = subscribe(table.ann)
    settings.NDT_WEBHOOK_NETWORKS = []
    whisper(table.ben, table.ann)
    assert (ann(), PushSubscription.objects.count()) == ([], 0)


def test_a_browser_has_one_subscription_and_the_oldest_browser_makes_room(table, subscribe, monkeypatch):
    monkeypatch.setattr(subscriptions, "DEVICES_PER_CAMPAIGN", 2)
    second, third = Person(table.ann.person.user), Person(table.ann.person.user)
    devices = [subscribe(table.ann, person) for person in (table.ann.person, second, third, third)]
    whisper(table.ben, table.ann)
    assert [len(told()) for told in devices] == [0, 1, 0, 1]


def test_a_late_repeat_of_subscribing_does_not_undo_unsubscribing(table, receiver):
    given = {"campaign_id": table.id, "request_id": "once", **Device(receiver.url).subscription}
    table.ann.person.succeed("subscribeToPush", **given)
    table.ann.person.succeed("unsubscribeFromPush", campaign_id=table.id)
    table.ann.person.succeed("subscribeToPush", **given)
    assert settings_of(table.ann)["pushEndpoint"] is None


def test_after_a_temporary_address_changes_a_push_leads_to_the_new_one(table, subscribe, receiver, settings):
    table.ann.person.meta["HTTP_HOST"] = "last-week.trycloudflare.com"
    old = subscribe(table.ann)
    settings.NDT_SHARE_URL = "https://tonight.trycloudflare.com/"
    whisper(table.ben, table.ann)
    deliver()
    assert old.device.pushes(receiver)[0]["url"] == f"{settings.NDT_SHARE_URL}#/table/{table.id}/{table.ann.id}"
    new = subscribe(table.ann, Person(table.ann.person.user))
    whisper(table.ben, table.ann)
    assert (len(old()), len(new())) == (1, 1)


def test_discord_may_ping_only_the_player_who_asked_and_is_waited_for(party, receiver):
    table = party.table
    table.gm.do(webhooks.add_webhook, name="Channel", kind=WebhookKind.DISCORD, url=receiver.url)
    assert table.ann.person.refused("setDiscordPing", campaign_id=table.id, discord_user_id="&1") == "BAD_DISCORD_ID"
    table.ann.person.succeed("setDiscordPing", campaign_id=table.id, discord_user_id=f" {ANNS_ID} ")
    table.ben.person.succeed("setDiscordPing", campaign_id=table.id, discord_user_id=BENS_ID)
    assert settings_of(table.ann).items() >= {"hasDiscordWebhook": True, "discordUserId": ANNS_ID}.items()
    table.ben.do(chat.say, text=f"<@{ANNS_ID}>")
    deliver()
    table.ann.do(chat.say, text=f"<@{BENS_ID}> @everyone")
    party.compel(None, "rock-dragon", party.wren)
    deliver()
    chatter, waiting = (request.json for request in receiver.requests)
    assert chatter["allowed_mentions"] == {"parse": []}
    assert waiting["allowed_mentions"] == {"parse": [], "users": [ANNS_ID]}
    assert waiting["content"].endswith(f"> Waiting for Ann to answer a Compel. <@{ANNS_ID}>")


def test_a_discord_ping_ends_when_it_is_stopped_or_the_seat_changes_hands(party, receiver):
    table = party.table
    table.gm.do(webhooks.add_webhook, name="Channel", kind=WebhookKind.DISCORD, url=receiver.url)
    for sitter, user_id in ((table.ann, ANNS_ID), (table.ben, BENS_ID), (table.ben, None)):
        sitter.person.succeed("setDiscordPing", campaign_id=table.id, discord_user_id=user_id)
    party.compel(None, "rock-dragon", party.wren, party.moth, recipient_id=party.wren)
    hand_seat_to(Person(), table, table.ann)
    deliver()
    (request,) = receiver.requests
    assert (request.json["content"].count("Waiting for"), request.json["allowed_mentions"]) == (2, {"parse": []})


@pytest.mark.slow
def test_moves_go_on_while_the_service_hangs_and_a_restored_server_sends_with_the_same_key(tmp_path, receiver):
    device, backup, allowed = Device(receiver.url), tmp_path / "backup.zip", {"NDT_WEBHOOK_NETWORKS": "127.0.0.1"}
    with Server(tmp_path, env=allowed) as server:
        campaign_id, code = server.campaign()
        ann = server.guest(code)
        key = ann.query(SETTINGS, id=campaign_id)["notificationSettings"]["pushKey"]
        ann.move("subscribeToPush", campaignId=campaign_id, **device.subscription)
        receiver.open.clear()
        server.owner.move("whisper", campaignId=campaign_id, seatIds=[ann.seat_id], text="Psst")
        until(lambda: receiver.requests, "the first attempt")
        server.owner.move("startSession", campaignId=campaign_id, confirmed=True)
    receiver.open.set()
    assert server.ndt("backup", backup).returncode == 0
    (elsewhere := tmp_path / "elsewhere").mkdir()
    restored = Server(elsewhere, env=allowed)
    assert restored.ndt("restore", backup).returncode == 0
    with restored:
        until(lambda: len(receiver.requests) == 3, "both pushes")
    assert [push["body"] for push in device.pushes(receiver)[1:]] == ["Gail whispered to you.", "Session 1 has begun."]
    assert verified_claims(receiver.requests[-1], key)
    assert "s3cret" not in server.output + restored.output
