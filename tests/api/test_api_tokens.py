"""Tokens, and the links to embedded views."""

import pytest
from django.apps import apps
from websockets.exceptions import ConnectionClosedError

from games.core.picture_urls import picture_url
from games.core.refusals import Code
from games.features.api_tokens.commands import TOKENS_PER_SEAT
from games.features.chat.commands import chat
from games.features.maps.commands import maps
from games.features.scenes import commands as scenes
from games.features.seats import commands as seats
from games.models import ApiToken, Invite, Role
from tests.harness import Person
from tests.harness.pictures import uploaded
from tests.live import Client, mutation

WHOSE = "{ me { id } currentApiToken { access campaignId seat { name } } }"
CHAT = "subscription($id: ID!) { tableChanged(campaignId: $id) { log { text } } }"


@pytest.fixture
def table(open_table):
    return open_table("BEYOND")


def everything_stored():
    return repr([list(model.objects.values()) for model in apps.get_app_config("games").get_models()])


def test_a_token_knows_its_seat_and_plays_it_but_is_not_its_user(table):
    bot = table.ann.program()
    mine = {"access": "PLAY", "campaignId": table.id, "seat": {"name": "Ann"}}
    assert bot.query(WHOSE) == {"me": None, "currentApiToken": mine}
    assert bot.succeed("say", "log { text }", campaign_id=table.id, text="Beep")["log"] == [{"text": "Ann: Beep"}]


def test_a_token_has_none_of_its_users_other_seats_or_campaigns(table):
    second = table.follow(table.gm.person, table.gm.do(seats.add_own_seat, name="Second"))
    other = table.gm.person.succeed("createCampaign", "campaign { id }", name="B", ruleset="BEYOND", display_name="G")
    bot, read = second.program(), "query($id: ID!, $seat: ID) { campaign(id: $id, asSeatId: $seat) { seat { id } } }"
    assert bot.query(read, id=table.id)["campaign"]["seat"]["id"] == second.id
    assert bot.query(read, id=table.id, seat=table.gm.id)["campaign"] is None
    assert bot.query(read, id=other["campaign"]["id"])["campaign"] is None
    assert bot.refused("say", campaign_id=table.id, as_seat_id=table.gm.id, text="Hi") == "NO_SEAT"


def test_a_token_cannot_get_another_seats_answer_by_repeating_its_request(table):
    bot = table.follow(table.gm.person, table.gm.do(seats.add_own_seat, name="Second")).program()
    request = {"campaign_id": table.id, "request_id": "1", "name": "The ambush"}
    table.gm.person.succeed("prepareScene", **request)
    assert bot.refused("prepareScene", **request) == "GM_ONLY"


def test_a_repeated_request_makes_no_second_token_and_no_secret_is_stored(table):
    request = {"campaign_id": table.id, "name": "Bot", "access": "READ", "request_id": "1"}
    first, again = (table.ann.person.succeed("createApiToken", "secret", **request)["secret"] for _ in range(2))
    assert ApiToken.objects.count() == 1
    assert Person(token=first).query_refused(WHOSE) == "API_TOKEN_INVALID"
    assert Person(token=again).query(WHOSE)["currentApiToken"]
    assert again[4:] not in everything_stored()


def test_a_person_lists_and_revokes_their_own_tokens_alone(table):
    bot, listing = table.ann.program(), "query($id: ID!) { apiTokens(campaignId: $id) { id lastUsedAt } }"
    assert table.gm.person.query(listing, id=table.id)["apiTokens"] == []
    assert table.ann.person.query(listing, id=table.id)["apiTokens"][0]["lastUsedAt"] is None
    bot.query(WHOSE)
    (token,) = table.ann.person.query(listing, id=table.id)["apiTokens"]
    assert token["lastUsedAt"]
    assert table.gm.person.refused("revokeApiToken", token_id=token["id"]) == "NOT_FOUND"
    table.ann.person.succeed("revokeApiToken", token_id=token["id"])
    assert bot.query_refused(WHOSE) == "API_TOKEN_INVALID"


def test_a_seat_has_so_many_tokens(table):
    for _ in range(TOKENS_PER_SEAT):
        table.ann.program()
    assert table.ann.person.refused("createApiToken", campaign_id=table.id, name="x", access="READ") == "LIMIT_REACHED"


def test_an_app_joins_with_no_cookie_and_a_retry_gets_a_fresh_token_for_the_same_seat(table):
    code = Invite.objects.get(campaign_id=table.id, role=Role.PLAYER).code
    app, request = Person(), {"invite_code": code, "display_name": "Zed", "request_id": "0123456789abcdef"}
    first, again = (app.succeed("joinCampaignWithApiToken", "secret campaign { seat { id } }", **request) for _ in "12")
    assert app.session.session_key is None
    assert first["campaign"] == again["campaign"]
    assert Person(token=first["secret"]).query_refused(WHOSE) == "API_TOKEN_INVALID"
    Person(token=again["secret"]).succeed("say", campaign_id=table.id, text="Hello")
    assert again["secret"][4:] not in everything_stored()


def test_an_embedded_view_sees_what_a_spectator_does_and_can_never_be_given_more(any_table):
    table = any_table
    made = table.gm.person.succeed("createEmbedLink", "seatId secret", campaign_id=table.id, name="Overlay")
    view, seat_id = Person(token=made["secret"]), made["seatId"]
    table.gm.do(scenes.prepare_scene, name="The ambush")
    table.gm.do(chat.whisper, seat_ids=[table.ann.id], text="Psst")
    selection = "entities { id } log { nodes { text } }"
    assert view.query(f'{{ campaign(id: "{table.id}") {{ {selection} }} }}')["campaign"] == table.spectator.campaign(
        selection
    )
    assert view.refused("say", campaign_id=table.id, text="Hi") == "API_TOKEN_READ_ONLY"

    assert table.gm.offers(seat_id) == {"removeSeat": None}
    assert table.gm.refused(seats.change_seat_role, seat_id=seat_id, role=Role.PLAYER) is Code.SEAT_IS_EMBEDDED
    assert table.gm.refused(seats.hand_on_gm_role, seat_id=seat_id) is Code.SEAT_IS_EMBEDDED
    assert table.gm.refused(chat.whisper, seat_ids=[seat_id], text="Psst") is Code.SEAT_IS_EMBEDDED
    assert table.gm.person.refused("createSeatLink", campaign_id=table.id, seat_id=seat_id) == "SEAT_IS_EMBEDDED"
    table.gm.do(seats.remove_seat, seat_id=seat_id)
    assert view.query_refused(WHOSE) == "API_TOKEN_INVALID"


@pytest.mark.django_db(transaction=True)
def test_a_picture_key_opens_its_seats_pictures_alone_and_ends_with_its_token(table, client):
    second = table.follow(table.gm.person, table.gm.do(seats.add_own_seat, name="Second"))
    secret = uploaded(table.gm)
    table.gm.do(maps.prepare_map, name="Cave", picture_id=secret)
    gm_bot, other_bot = table.gm.program("READ"), second.program("READ")
    key, other_key = (
        bot.query("{ t: currentApiToken { pictureKey } }")["t"]["pictureKey"] for bot in (gm_bot, other_bot)
    )

    def fetched(key):
        return client.get(f"/{picture_url(secret)}", {"key": key}).status_code

    assert [fetched(tried) for tried in (key, other_key, f"{key}0", "\0.")] == [200, 404, 404, 404]
    assert Person(token=key).query_refused(WHOSE) == "API_TOKEN_INVALID"
    upload = client.post(f"/pictures/?campaignId={table.id}", b"x", "image/png", **gm_bot.meta)
    assert upload.json()["errors"][0]["code"] == "API_TOKEN_READ_ONLY"
    ApiToken.objects.all().delete()
    assert fetched(key) == 404


def revoke(server, campaign_id, ann):
    (token,) = ann.query("query($id: ID!) { apiTokens(campaignId: $id) { id } }", id=campaign_id)["apiTokens"]
    ann.move("revokeApiToken", tokenId=token["id"])


def remove(server, campaign_id, ann):
    server.owner.move("removeSeat", campaignId=campaign_id, seatId=ann.seat_id)


def recover(server, campaign_id, ann):
    made = server.owner.move("createSeatLink", "link { secret }", campaignId=campaign_id, seatId=ann.seat_id)
    Client(server).move("redeemLink", secret=made["link"]["secret"])


@pytest.mark.parametrize("end", [revoke, remove, recover])
def test_a_token_that_ends_hears_no_later_move_and_its_sockets_close_even_idle_ones(server, end):
    campaign_id, code = server.campaign()
    ann = server.guest(code)
    bot = Client(server, ann.token(campaign_id))
    with bot.socket(origin=None) as following, bot.socket(origin=None) as idle:
        following.next(following.subscribe(CHAT, id=campaign_id))
        end(server, campaign_id, ann)
        server.owner.move("say", campaignId=campaign_id, text="Too late")
        heard = []
        for socket in (following, idle):
            with pytest.raises(ConnectionClosedError, match=r"4403.*API_TOKEN_INVALID"):
                heard.extend(socket.connection)
        assert "Too late" not in str(heard)
    assert bot.post(WHOSE).status_code == 401
    with pytest.raises(ConnectionClosedError, match="API_TOKEN_INVALID"), bot.socket():
        pass


def test_another_origin_works_with_a_token_even_if_the_browser_adds_a_cookie_and_never_with_the_cookie(server):
    campaign_id, code = server.campaign()
    ann, elsewhere = server.guest(code), {"Origin": "http://127.0.0.1:1"}
    bearer = {"Authorization": f"Bearer {server.guest(code, 'Ben').token(campaign_id)}"}
    preflight = Client(server).http.options("/graphql", headers=elsewhere)
    assert "Authorization" in preflight.headers["Access-Control-Allow-Headers"]

    said = ann.post(
        mutation("say", "log { text }"), {"input": {"campaignId": campaign_id, "text": "Hi"}}, elsewhere | bearer
    )
    assert said.json()["data"]["payload"]["log"] == [{"text": "Ben: Hi"}]
    for response in (preflight, said):
        assert response.headers["Access-Control-Allow-Origin"] == "*"
        assert "Access-Control-Allow-Credentials" not in response.headers
    with ann.socket(elsewhere["Origin"], bearer) as socket:
        assert socket.next(socket.subscribe("{ currentApiToken { seat { name } } }")) == {"seat": {"name": "Ben"}}

    by_cookie = ann.http.get("/graphql", params={"query": WHOSE}, headers=elsewhere)
    assert "Access-Control-Allow-Origin" not in by_cookie.headers
