"""A cookie works from our own pages alone, on HTTP and on the socket."""

import pytest
from websockets.exceptions import ConnectionClosedError

from tests.live import Client, Server, mutation

ME = "{ me { displayName } }"


@pytest.fixture
def campaign(server):
    return server.campaign()


@pytest.fixture
def ann(server, campaign):
    return server.guest(campaign[1])


def test_a_request_with_no_cookie_needs_no_csrf_token(server):
    assert Client(server).post(ME, headers={}).json() == {"data": {"me": None}}


def test_a_guest_gets_a_long_lived_cookie_that_scripts_cannot_read(server, campaign):
    given = {"input": {"inviteCode": campaign[1], "displayName": "Ann"}}
    response = Client(server).post(mutation("joinCampaign"), given, headers={})
    cookie = next(value for value in response.headers.get_list("set-cookie") if value.startswith("ndt_session_"))
    assert "HttpOnly" in cookie
    assert "SameSite=Lax" in cookie
    assert f"Max-Age={400 * 86400}" in cookie


@pytest.mark.parametrize("headers", [{}, {"X-CSRFToken": "a" * 32}])
def test_a_cookie_without_its_csrf_token_is_refused(ann, headers):
    response = ann.post(ME, headers=headers)
    assert response.status_code == 403
    assert response.json()["errors"][0]["extensions"]["code"] == "CROSS_SITE"


def test_a_cookie_from_another_origin_is_refused_even_with_the_token(ann):
    headers = {"X-CSRFToken": ann.http.cookies["csrftoken"], "Origin": "http://127.0.0.1:1"}
    assert ann.post(ME, headers=headers).status_code == 403


def test_a_link_cannot_make_a_move(ann, campaign):
    move = f'mutation {{ say(input: {{campaignId: "{campaign[0]}", text: "x"}}) {{ errors {{ code }} }} }}'
    assert ann.http.get("/graphql", params={"query": move}).status_code in (400, 405)


def test_a_plain_form_cannot_sign_a_stranger_in(server):
    body = '{"query": "{ me { id } }"}'
    response = Client(server).http.post("/graphql", content=body, headers={"Content-Type": "text/plain"})
    assert response.status_code in (400, 415)


@pytest.mark.parametrize("origin", [None, "http://127.0.0.1:1", "null"])
def test_a_socket_with_a_cookie_must_come_from_our_own_page(ann, origin):
    with pytest.raises(ConnectionClosedError, match=r"4403.*CROSS_SITE"), ann.socket(origin):
        pass


def test_a_socket_with_no_cookie_needs_no_origin(server):
    with Client(server).socket(origin=None) as socket:
        assert socket.next(socket.subscribe(ME)) is None


def test_a_socket_knows_its_cookie(ann):
    with ann.socket() as socket:
        assert socket.next(socket.subscribe(ME)) == {"displayName": "Ann"}


def test_a_stranger_cannot_become_a_guest_on_a_socket_which_cannot_keep_the_cookie(server, campaign):
    with Client(server).socket() as socket:
        joining = socket.subscribe(mutation("joinCampaign"), input={"inviteCode": campaign[1], "displayName": "X"})
        assert socket.next(joining)["errors"][0]["code"] == "NEEDS_HTTP"


def test_a_server_on_loopback_answers_to_no_other_name(server):
    assert Client(server).http.get("/healthz", headers={"Host": "rebound.example"}).status_code == 400


def session_cookies(client):
    return {name: value for name, value in client.http.cookies.items() if "session" in name}


def in_the_same_browser(client, server):
    there = Client(server)
    there.http.cookies = client.http.cookies.jar
    return there


def test_two_installations_on_one_host_keep_their_own_guests(server, ann, tmp_path):
    def admin_csrf_cookies():
        return {name: value for name, value in ann.http.cookies.items() if name.startswith("ndt_csrf_")}

    first = session_cookies(ann) | admin_csrf_cookies()
    with Server(tmp_path) as other:
        there = in_the_same_browser(ann, other)
        assert there.query(ME) == {"me": None}
        there.move("joinCampaign", inviteCode=other.campaign()[1], displayName="Bea")
        for client, name in ((ann, "Ann"), (there, "Bea")):
            assert client.query(ME) == {"me": {"displayName": name}}
            with client.socket() as socket:
                assert socket.next(socket.subscribe(ME)) == {"displayName": name}
        there.move("signOut", abandonGuest=True)
        assert there.query(ME) == {"me": None}
    assert first.items() <= (session_cookies(ann) | admin_csrf_cookies()).items()
    assert session_cookies(ann).keys() <= first.keys()
    assert ann.query(ME) == {"me": {"displayName": "Ann"}}


@pytest.mark.parametrize("earlier", ["sessionid", "{family}_000000"])
def test_a_cookie_from_the_first_release_or_from_before_a_move_is_taken_over(server, ann, earlier):
    ((name, key),) = session_cookies(ann).items()
    earlier = earlier.format(family=name.rpartition("_")[0])
    old = Client(server)
    for cookie, value in {earlier: key, name: "unknown0" * 4, "csrftoken": "a" * 32}.items():
        old.http.cookies.set(cookie, value, "127.0.0.1")
    assert old.post(ME, headers={}).status_code == 403
    with old.socket() as socket:
        assert socket.next(socket.subscribe(ME)) == {"displayName": "Ann"}
    assert old.query(ME) == {"me": {"displayName": "Ann"}}
    assert session_cookies(old) == {earlier: key, name: key}
    old.move("signOut", abandonGuest=True)
    assert old.query(ME) == {"me": None}


def test_a_cookie_that_the_database_does_not_know_is_kept_for_when_it_is_restored(server, ann):
    unknown = dict.fromkeys((*session_cookies(ann), "sessionid"), "unknown0" * 4)
    for name, value in unknown.items():
        ann.http.cookies.set(name, value, "127.0.0.1")
    assert ann.query(ME) == {"me": None}
    assert session_cookies(ann) == unknown
