"""Two servers, as on two machines, with one PostgreSQL, one Redis and one volume of pictures."""

import psycopg
import pytest

from ndt_server.claims import Lock
from tests.harness.pictures import picture_file
from tests.live import Client, Server, mutation, until
from tests.receiver import Receiver
from tests.services import Redis


@pytest.fixture(scope="module")
def pair(tmp_path_factory, postgres, redis):
    env = {
        "DATABASE_URL": postgres.new_database(),
        "REDIS_URL": redis.url,
        "NDT_SECRET_KEY": "the-same-on-both",
        "NDT_MEDIA_DIR": str(tmp_path_factory.mktemp("volume")),
        "NDT_RATE_SCALE": "1",
        "NDT_WEBHOOK_NETWORKS": "127.0.0.1",
    }
    with (
        Server(tmp_path_factory.mktemp("one"), env=env) as one,
        Server(tmp_path_factory.mktemp("two"), "--no-owner-link", env=env) as two,
    ):
        assert one.owner
        yield one, two


def moved_to(server, client):
    there = Client(server)
    there.http.cookies.update(client.http.cookies)
    return there


def health(server):
    return Client(server).http.get("/healthz").json()


def claimants(server):
    with psycopg.connect(server.env["DATABASE_URL"]) as connection:
        return connection.execute(
            "SELECT count(*) FROM pg_locks JOIN pg_database ON database = oid"
            " WHERE datname = current_database() AND locktype = 'advisory' AND classid::bigint = %s",
            [int(Lock.PICTURES)],
        ).fetchone()[0]


def test_a_picture_uploaded_to_one_is_served_by_the_other(pair):
    one, two = pair
    campaign_id, _ = one.campaign()
    token = {"X-CSRFToken": one.owner.http.cookies["csrftoken"]}
    upload = one.owner.http.post(f"/pictures/?campaignId={campaign_id}", content=picture_file(), headers=token)
    assert moved_to(two, one.owner).http.get(upload.json()["picture"]["url"]).content.startswith(b"RIFF")


def test_an_allowance_is_for_all_servers_together(pair):
    def refusal(server):
        answer = Client(server).post(mutation("joinCampaign"), {"input": {"inviteCode": "wrong", "displayName": "Eve"}})
        return answer.json()["data"]["payload"]["errors"][0]["code"]

    assert [refusal(pair[number % 2]) for number in range(52)] == ["INVITE_INVALID"] * 50 + ["RATE_LIMITED"] * 2


def test_a_webhook_gets_each_message_once_and_in_order(pair):
    one, two = pair
    campaign_id, _ = one.campaign()
    owners, lines = [one.owner, moved_to(two, one.owner)], [str(number) for number in range(30)]
    with Receiver() as receiver:
        one.owner.move("addWebhook", campaignId=campaign_id, name="Relay", kind="GENERIC", url=receiver.url)
        for number, text in enumerate(lines):
            owners[number % 2].move("say", campaignId=campaign_id, text=text)
        until(lambda: any(b"Gail: 29" in request.body for request in receiver.requests), "the last message")
    assert [request.json["data"]["event"]["text"] for request in receiver.requests[1:]] == lines
    assert "s3cret" not in one.output + two.output


def test_the_admin_sites_pages_leave_no_connections_open(pair):
    def connections():
        with psycopg.connect(pair[0].env["DATABASE_URL"]) as connection:
            return connection.execute(
                "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()"
            ).fetchone()[0]

    for _ in range(40):
        assert pair[0].owner.http.get("/admin/").status_code == 200
    assert connections() <= 20


def test_play_goes_on_without_redis_and_resumes_after_postgresql(pair, postgres, redis):
    one, two = pair
    campaign_id, _ = one.campaign()
    with moved_to(two, one.owner).socket() as socket:
        frames = socket.subscribe(
            "subscription($id: ID!) { tableChanged(campaignId: $id) { log { text } } }", id=campaign_id
        )
        socket.next(frames)
        redis.stop()
        try:
            one.owner.move("say", campaignId=campaign_id, text="Without Redis")
            assert socket.next(frames) == {"log": [{"text": "Gail: Without Redis"}]}
            assert health(one) == {"ok": False, "database": True, "channelLayer": False}
        finally:
            redis.start()
        until(lambda: health(one)["ok"], "Redis")

    said = {"input": {"campaignId": campaign_id, "text": "Later", "requestId": "later"}}
    postgres.stop()
    try:
        answer = one.owner.post(mutation("say"), said)
        assert (answer.status_code, answer.json()["errors"][0]["extensions"]["code"]) == (503, "UNAVAILABLE")
        assert health(two) == {"ok": False, "database": False, "channelLayer": True}
    finally:
        postgres.start()
    one.owner.move("say", **said["input"])
    assert health(two)["ok"]
    until(lambda: claimants(one) == 2, "both to take their locks again")


def test_a_full_database_gives_a_clear_error(pair):
    one, _ = pair
    campaign_id, _ = one.campaign()
    with psycopg.connect(one.env["DATABASE_URL"], autocommit=True) as connection:
        connection.execute(
            "CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';"
            "CREATE TRIGGER no_room BEFORE INSERT ON games_logentry EXECUTE FUNCTION no_room()"
        )
        answer = one.owner.post(mutation("say"), {"input": {"campaignId": campaign_id, "text": "Hello"}})
        connection.execute("DROP FUNCTION no_room CASCADE")
    assert answer.json()["errors"][0]["extensions"]["code"] == "DISK_FULL"


@pytest.mark.parametrize(
    ("differing", "advice"),
    [
        ({"REDIS_URL": "another"}, "Give every server the same REDIS_URL"),
        ({"NDT_SECRET_KEY": ""}, "Give every server the same NDT_SECRET_KEY"),
        ({"NDT_MEDIA_DIR": ""}, "keeps its pictures somewhere else"),
    ],
)
def test_a_server_that_would_split_the_table_is_refused(pair, tmp_path, differing, advice):
    with Redis() as another:
        env = {**pair[0].env, **{name: value and another.url for name, value in differing.items()}}
        result = Server(tmp_path, env=env).ndt("serve", "--port=0")
    assert result.returncode == 1
    assert advice in result.stderr


def test_a_second_server_is_refused_when_neither_has_redis(tmp_path, postgres):
    with Server(tmp_path, env={"DATABASE_URL": postgres.new_database()}) as server:
        assert "the two do not share a Redis" in server.ndt("serve", "--port=0").stderr


def test_workers_end_with_a_killed_server(tmp_path, shared):
    with Server(tmp_path, "--workers=2", env=shared) as server:
        until(lambda: server.output.count('"Serving"') == 2, "the workers")
        server.stop(kill=True)
        until(lambda: server.output.count('"Stopped"') == 2, "the workers to stop")
