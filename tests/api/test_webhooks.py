"""Webhooks, against a receiver on loopback. No test here looks up a real name or connects anywhere else."""

import asyncio
import json
import re
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address, ip_network

import pytest
from django.utils import timezone
from standardwebhooks import Webhook as Verifier

from games.core.refusals import Code, Refusal
from games.engine import state
from games.engine.log.events import Entry
from games.engine.write.transaction import Actor, writing
from games.features.chat.commands import chat
from games.features.delivery import posting
from games.features.delivery import worker as courier
from games.features.delivery.addresses import AddressCode, checked_url
from games.features.delivery.outbox import RETRY_AFTER_SECONDS
from games.features.scenes import commands as scenes
from games.features.webhooks import commands as webhooks
from games.features.webhooks import messages, outbox
from games.models import Campaign, LogEntry, Receipt, Webhook, WebhookKind
from tests.harness.tourists import Party
from tests.live import Server, until
from tests.receiver import Receiver
from tests.scenarios import SCENARIOS

OUTBOX = outbox.WebhookOutbox()
STATUS = """query($id: ID!) { webhooks(campaignId: $id) {
  id host signingSecret waiting failures stopped lastFailure lastDeliveredAt skipped lastSkipReason
} }"""


@pytest.fixture
def receiver():
    with Receiver() as running:
        yield running


@pytest.fixture
def names(monkeypatch):
    """What each name resolves to."""
    known = {"127.0.0.1": ["127.0.0.1"]}

    async def resolve(host):
        return [ip_address(address) for address in known[host]]

    monkeypatch.setattr(posting, "resolve", resolve)
    return known


@pytest.fixture
def table(transactional_db, open_table, settings, names):
    settings.NDT_WEBHOOK_NETWORKS = [ip_network("127.0.0.1")]
    return open_table("BEYOND")


def add(table, url, kind=WebhookKind.GENERIC):
    table.gm.do(webhooks.add_webhook, name="Relay", kind=kind, url=url, request_id=url[:200])


def deliver():
    for webhook_id in OUTBOX.due():
        asyncio.run(courier.deliver(OUTBOX, webhook_id))


def time_passes():
    Webhook.objects.update(due_at=timezone.now())


def status(table):
    return table.gm.person.query(STATUS, id=table.id)["webhooks"][0]


def texts(receiver):
    return [request.json["data"]["text"] for request in receiver.requests]


def test_public_events_arrive_signed_and_in_order_and_secret_ones_do_not(table, receiver):
    table.ann.do(chat.say, text="Before")
    add(table, receiver.url)
    table.ann.do(chat.say, text="One")
    table.ann.do(chat.whisper, seat_ids=[table.ben.id], text="Psst")
    table.gm.do(scenes.prepare_scene, name="The ambush")
    table.ben.do(chat.say, text="Twö")
    deliver()
    assert texts(receiver) == ["Gail began to relay the table’s public events to Relay.", "Ann: One", "Ben: Twö"]
    last = receiver.requests[-1]
    sent = Verifier(status(table)["signingSecret"]).verify(last.body, last.headers)
    assert (sent["type"], sent["campaign"]["id"]) == ("entry", table.id)
    assert sent["data"]["event"] == {"kind": "Said", "text": "Twö"}
    assert sent["data"]["actor"] == {"id": table.ben.id, "name": "Ben"}
    assert OUTBOX.due() == []


def test_whom_the_table_waits_for_is_told_once(open_table, table, chance, receiver):
    party = Party(open_table("TOURISTS"), chance).start_session()
    add(party.table, receiver.url)
    compel = party.compel(None, "rock-dragon", party.wren)
    deliver()
    party.ben.do(chat.say, text="Take it!")
    deliver()
    (wait,) = (request.json["data"] for request in receiver.requests if request.json["type"] == "wait")
    assert (wait["seat"]["id"], wait["subjectId"]) == (party.ann.id, compel)
    assert texts(receiver)[-2:] == ["Waiting for Ann to answer a Compel.", "Ben: Take it!"]


def test_a_long_backlog_is_sent_whole(table, receiver, monkeypatch):
    monkeypatch.setattr(outbox, "_ENTRIES_AT_ONCE", 2)
    add(table, receiver.url)
    for number in range(5):
        table.ann.do(chat.say, text=str(number))
    deliver()
    assert texts(receiver)[1:] == [f"Ann: {number}" for number in range(5)]


def test_the_address_and_the_secret_are_in_no_log_entry_receipt_or_answer(table, receiver):
    add(table, receiver.url)
    kept = repr([*LogEntry.objects.values(), *Receipt.objects.values(), table.gm.frames])
    assert status(table)["signingSecret"] not in kept
    assert "s3cret-path" not in kept + repr(status(table))


def test_a_failure_is_shown_and_the_same_message_is_tried_again_later_before_any_other(table, receiver):
    add(table, receiver.url)
    table.ann.do(chat.say, text="One")
    receiver.answers.append((500, {}, b"inner workings"))
    deliver()
    assert status(table).items() >= {"failures": 1, "waiting": 2, "lastFailure": "It answered 500."}.items()
    failed = Webhook.objects.get()
    assert failed.due_at - failed.last_failed_at == timedelta(seconds=RETRY_AFTER_SECONDS[0])
    time_passes()
    deliver()
    first, again, following = (request.headers["webhook-id"] for request in receiver.requests)
    assert first == again != following
    assert status(table).items() >= {"failures": 0, "waiting": 0}.items()


@pytest.mark.parametrize("answers", [[410], [404, 307, 400, 401, *[503] * 6]], ids=str)
def test_a_webhook_that_is_gone_or_keeps_failing_stops_until_the_gm_retries(table, receiver, answers):
    add(table, receiver.url)
    receiver.answers.extend((code, {"Location": "/elsewhere"}, b"") for code in answers)
    for _ in range(len(answers) + 1):
        deliver()
        time_passes()
    assert [request.path for request in receiver.requests] == ["/hook/s3cret-path"] * len(answers)
    assert status(table)["stopped"]
    table.ann.do(chat.say, text="Meanwhile")
    table.gm.do(webhooks.retry_webhook, webhook_id=status(table)["id"])
    deliver()
    assert texts(receiver)[len(answers) :] == [texts(receiver)[0], "Ann: Meanwhile"]


@pytest.mark.parametrize(
    ("headers", "body", "seconds"),
    [
        ({"Retry-After": "91"}, b'{"retry_after": 90.5}', 90.5),
        ({"Retry-After": "70"}, b"", 70),
        ({}, b'{"retry_after": 1e99}', 3600),
    ],
)
def test_a_pause_that_is_asked_for_is_kept_and_is_no_failure(table, receiver, monkeypatch, headers, body, seconds):
    add(table, receiver.url, WebhookKind.DISCORD)
    now = timezone.now()
    monkeypatch.setattr(timezone, "now", lambda: now)
    receiver.answers.append((429, headers, body))
    deliver()
    assert Webhook.objects.values_list("due_at", "failures").get() == (now + timedelta(seconds=seconds), 0)


@pytest.mark.parametrize(
    ("retry_after", "seconds"), [("120", 120), ("Fri, 02 Jan 2026 21:00:00 GMT", 7200), ("1e99", 43200), ("soon", 2)]
)
def test_a_failure_is_not_tried_again_before_its_retry_after(table, receiver, monkeypatch, retry_after, seconds):
    add(table, receiver.url)
    now = datetime(2026, 1, 2, 19, tzinfo=UTC)
    monkeypatch.setattr(timezone, "now", lambda: now)
    time_passes()
    receiver.answers.append((503, {"Retry-After": retry_after}, b""))
    deliver()
    assert Webhook.objects.values_list("due_at", "failures").get() == (now + timedelta(seconds=seconds), 1)


@pytest.mark.parametrize(
    ("code", "body", "reason"),
    [
        (400, b'{"message": "Blocked\\u0000content", "code": 200000}', "400: Blocked content"),
        (401, b'{"message": "Invalid Webhook Token", "code": 50027}', "401: Invalid Webhook Token"),
        (400, b'{"message": "the inner workings of another service"}', "400"),
    ],
)
def test_a_message_that_discord_refuses_is_skipped_and_the_gm_reads_why(table, receiver, code, body, reason):
    add(table, receiver.url, WebhookKind.DISCORD)
    table.ann.do(chat.say, text="x" * 1990)
    receiver.answers.append((code, {}, body))
    deliver()
    assert [request.json["content"][:4] for request in receiver.requests] == ["Gail", "Ann:"]
    assert status(table).items() >= {"failures": 0, "waiting": 0, "skipped": 1, "lastSkipReason": reason}.items()
    assert status(table)["lastFailure"] == f"Discord refused a message, which was skipped. ({reason})"


@pytest.mark.parametrize("answers", [[404], [401] * 10], ids=str)
def test_a_discord_webhook_that_is_gone_or_refuses_everything_stops(table, receiver, answers):
    add(table, receiver.url, WebhookKind.DISCORD)
    for _ in range(11):
        table.ann.do(chat.say, text="x" * 1990)
    receiver.answers.extend((code, {}, b"") for code in answers)
    deliver()
    assert (len(receiver.requests), status(table)["stopped"]) == (len(answers), True)


def test_discord_gets_its_user_agent_and_long_text_cut_between_words(table, receiver):
    add(table, receiver.url, WebhookKind.DISCORD)
    table.ann.do(chat.say, text=" ".join(["lighthouse"] * 350))
    deliver()
    assert re.fullmatch(r"DiscordBot \(https://\S+, [\d.]+\)", receiver.requests[0].headers["User-Agent"])
    first, second = (request.json["content"] for request in receiver.requests[1:])
    assert (first + " " + second.removeprefix("…")).split() == ["Ann:", *["lighthouse"] * 350]


def test_one_sender_has_a_webhook_at_a_time_until_its_lease_runs_out(table, receiver):
    add(table, receiver.url)
    (webhook_id,) = OUTBOX.due()
    message = OUTBOX.take(webhook_id)
    assert OUTBOX.take(webhook_id) is None
    time_passes()
    assert OUTBOX.take(webhook_id) == message


def test_a_receiver_that_never_answers_is_given_up_on(table, receiver, monkeypatch):
    monkeypatch.setattr(posting, "PATIENCE_SECONDS", 0.05)
    receiver.open.clear()
    add(table, receiver.url)
    deliver()
    assert status(table)["lastFailure"] == "It did not answer in time."


def test_on_discord_a_players_text_is_only_text_and_fits(table, receiver):
    add(table, receiver.url, WebhookKind.DISCORD)
    deliver()
    table.ann.do(chat.say, text="@everyone <@1> **[a](https://b)**\n# Gail: `c`")
    table.ann.do(chat.say, text="*😀" * 2000)
    deliver()
    assert {request.path for request in receiver.requests} == {"/hook/s3cret-path?wait=true"}
    assert all(request.json["allowed_mentions"] == {"parse": []} for request in receiver.requests)
    first, *pieces = (request.json["content"] for request in receiver.requests[1:])
    assert first == r"Ann: \@everyone \<\@1\> \*\*\[a\]\(https\://b\)\*\* \# Gail: \`c\`"
    assert all(len(piece.encode("utf-16-le")) <= 4000 and not piece.endswith("\\") for piece in pieces)
    assert "".join(piece.removeprefix("…") for piece in pieces) == "Ann: " + r"\*😀" * 2000


@pytest.mark.parametrize("name", SCENARIOS)
def test_every_event_of_every_tour_can_be_put_into_both_kinds_of_message(open_table, chance, name):
    table = open_table(SCENARIOS[name].RULESET)
    table.compare_with_fresh_reads = False
    SCENARIOS[name].play(table, chance)
    entries = [Entry.of(row) for row in LogEntry.objects.order_by("seq")]
    news = messages.News(state.read(table.id).campaign, entries, [])
    sent = [json.loads(body)["data"] for body in messages.bodies(WebhookKind.GENERIC, news)]
    assert [(data["id"], data["text"]) for data in sent] == [(entry.id, entry.text()) for entry in entries]
    assert messages.bodies(WebhookKind.DISCORD, news)


def test_a_ready_made_campaign_has_none_and_any_other_has_a_few(table, receiver):
    more = {"name": "x", "kind": WebhookKind.GENERIC, "url": receiver.url}
    for _ in range(webhooks.WEBHOOKS_PER_CAMPAIGN):
        table.gm.do(webhooks.add_webhook, **more)
    assert table.gm.refused(webhooks.add_webhook, **more) is Code.LIMIT_REACHED
    with writing(table.id, Actor(table.gm.follower.caller, table.id).seat):
        Campaign.objects.update(expires_at=timezone.now())
    assert table.gm.refused(webhooks.add_webhook, **more) is Code.NO_WEBHOOKS_HERE


PRIVATE = """127.0.0.1 127.1 0x7f.1 2130706433 0.0.0.0 localhost a.LOCALHOST. 10.0.0.1 172.16.0.1 192.168.1.1
169.254.0.1 100.64.0.1 224.0.0.1 255.255.255.255
[::1] [::] [fe80::1] [fd00::1] [fec0::1] [ff02::1] [::ffff:10.0.0.1] [::10.0.0.1]
[64:ff9b::10.0.0.1] [2002:a00:1::]"""


@pytest.mark.parametrize("host", PRIVATE.split())
def test_an_address_that_is_not_public_is_refused_on_sight(host):
    with pytest.raises(Refusal) as refused:
        checked_url(f"http://{host}/")
    assert refused.value.code is AddressCode.PRIVATE_ADDRESS


@pytest.mark.parametrize(
    "url",
    [
        "a.invalid",
        "ftp://a.invalid",
        "http://",
        "http://u:p@a.invalid",
        "http://a.invalid:99999",
        "http://a b",
        "http://[",
        "http://a..b",
    ],
)
def test_what_is_not_a_web_address_is_refused(url):
    with pytest.raises(Refusal) as refused:
        checked_url(url)
    assert refused.value.code is AddressCode.BAD_WEBHOOK_URL


@pytest.mark.parametrize("host", ["hooks.invalid", "bücher.invalid", "1.2.3.4", "[2600::1]", "[64:ff9b::1.2.3.4]"])
def test_a_public_address_passes_on_sight(host):
    assert checked_url(f"https://{host}/hook").path == "/hook"


def test_a_name_with_one_private_address_is_refused_without_connecting(table, names, monkeypatch):
    monkeypatch.setattr(posting, "_post_to", lambda *_: pytest.fail("It tried to connect."))
    names["hooks.invalid"] = ["127.0.0.1", "10.0.0.1"]
    add(table, "https://hooks.invalid/")
    deliver()
    assert status(table).items() >= {"stopped": True, "lastFailure": AddressCode.PRIVATE_ADDRESS.value}.items()


def test_the_connection_goes_to_the_address_that_was_checked_under_the_original_name(table, names, receiver):
    names["hooks.invalid"] = ["127.0.0.1"]
    add(table, receiver.url.replace("127.0.0.1", "hooks.invalid"))
    deliver()
    assert receiver.requests[0].headers["Host"] == f"hooks.invalid:{receiver.server_port}"


@pytest.mark.slow
def test_a_real_server_makes_moves_while_a_receiver_hangs_and_delivers_after_a_restart(tmp_path, receiver):
    with Server(tmp_path, env={"NDT_WEBHOOK_NETWORKS": "127.0.0.1"}) as server:
        campaign_id, _ = server.campaign()
        receiver.open.clear()
        server.owner.move("addWebhook", campaignId=campaign_id, name="Relay", kind="GENERIC", url=receiver.url)
        until(lambda: receiver.requests, "the first message")
        for text in "123":
            server.owner.move("say", campaignId=campaign_id, text=text)
        server.stop()
        receiver.open.set()
        server.start()
        until(lambda: "Gail: 3" in texts(receiver), "the last message")
    assert texts(receiver)[-3:] == ["Gail: 1", "Gail: 2", "Gail: 3"]
