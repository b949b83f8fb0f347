import ipaddress
import re
import socket
from types import SimpleNamespace
from unittest.mock import MagicMock

import httpx
import pytest

from ndt_server.cli import addresses, last_address
from ndt_server.cli.addresses import Listening, checked_url
from ndt_server.cli.serve import advice
from tests.live import Client, Server, secret_in

LOG = "query($id: ID!) { campaign(id: $id) { seat { role } log { nodes { text } } } }"
LOCAL = "http://127.0.0.1:8000/"


@pytest.fixture
def network(monkeypatch, tmp_path):
    """Stands in for this computer's routes and adapters."""

    def arrange(default_route, adapters, in_container=False):
        sockets = MagicMock()
        probe = sockets.socket.return_value.__enter__.return_value
        probe.connect.side_effect = None if default_route else OSError("Network is unreachable")
        probe.getsockname.return_value = (default_route, 50_000)
        found = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in adapters.items()]
        monkeypatch.setattr(addresses, "socket", sockets)
        monkeypatch.setattr(addresses, "_CONTAINER_MARKS", [tmp_path] if in_container else [])
        monkeypatch.setattr("ifaddr.get_adapters", lambda: found)

    return arrange


def listening(ip):
    return Listening(ipaddress.ip_address(ip), 8000)


def test_one_command_serves_everything_and_a_killed_server_carries_on_where_it_was(tmp_path):
    with Server(tmp_path, first_start=True) as server:
        http = Client(server).http
        assert "Only this computer can reach it" in server.output
        assert (server.data_dir / "secret-key").stat().st_mode & 0o077 == 0
        assert http.get("/healthz").json() == {"ok": True, "database": True, "channelLayer": True}
        script = http.get(re.search(r'<script[^>]* src="\.?(/assets/[^"]+)"', http.get("/").text)[1])
        assert script.headers["Cache-Control"] == "max-age=31536000, public, immutable"
        assert http.get("/index.html").headers["X-Frame-Options"] == "DENY"
        assert "immutable" not in http.get("/index.html").headers["Cache-Control"]
        assert http.get("/admin/", follow_redirects=True).status_code == 200
        assert http.get("/static/admin/css/base.css").status_code == 200
        assert "DEBUG" not in http.get("/no-such-page").text

        campaign_id, code = server.campaign()
        ann = server.guest(code)
        said = {"campaignId": campaign_id, "text": "Once", "requestId": "one"}
        ann.move("say", **said)
        server.stop(kill=True)
        server.start()
        assert "#/link/" not in server.output
        ann.move("say", **said)
        assert [entry["text"] for entry in ann.query(LOG, id=campaign_id)["campaign"]["log"]["nodes"][2:]] == [
            "Ann: Once"
        ]

        assert campaign_id in server.ndt("campaigns").stdout
        new_browser = Client(server)
        new_browser.move("redeemLink", secret=secret_in(server.ndt("gm-link", campaign_id).stdout))
        assert new_browser.query(LOG, id=campaign_id)["campaign"]["seat"]["role"] == "GM"
        assert server.owner.query(LOG, id=campaign_id)["campaign"] is None
        new_browser.move("redeemLink", secret=secret_in(server.ndt("owner-link").stdout))
        assert new_browser.query("{ me { isOwner } }")["me"]["isOwner"]


def test_behind_https_at_an_accented_name_invites_carry_the_public_address_and_cookies_are_secure(tmp_path):
    host = "xn--tabl-epa.example"
    with Server(tmp_path, "--public-url=https://tablé.example") as server:
        assert Client(server).query("{ server { shareUrl } }")["server"]["shareUrl"] == f"https://{host}/"
        assert f"https://{host}/#/link/" in server.output
        page = httpx.get(server.url, headers={"Host": host}, trust_env=False)
        assert page.status_code == 200
        assert "Secure" in page.headers["set-cookie"]


@pytest.mark.never_on_postgresql
def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = Server(tmp_path).ndt("serve", f"--port={port}")
    assert result.returncode == 1
    assert f"Cannot listen on 127.0.0.1, port {port}" in result.stderr


@pytest.mark.never_on_postgresql
def test_other_commands_do_not_make_a_data_folder_by_mistake(tmp_path):
    result = Server(tmp_path).ndt("campaigns")
    assert "There is no data folder" in result.stderr
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize(
    ("ip", "public_url", "warned"),
    [
        ("127.0.0.1", None, False),
        ("127.0.0.1", "https://table.example/", False),
        ("127.0.0.1", "http://table.example/", True),
        ("192.168.1.20", None, True),
        ("0.0.0.0", None, True),
    ],
)
def test_plain_http_beyond_loopback_gets_a_warning(network, ip, public_url, warned):
    network("192.168.1.20", {})
    assert any(line.startswith("Warning") for line in advice(listening(ip), public_url)) == warned


@pytest.mark.parametrize(
    ("default_route", "adapters", "in_container", "url"),
    [
        ("10.0.0.7", {"Ethernet 2": "192.168.56.1", "Wi-Fi": "10.0.0.7"}, False, "http://10.0.0.7:8000/"),
        ("172.20.10.2", {"bridge100": "192.168.64.1", "en0": "172.20.10.2"}, False, "http://172.20.10.2:8000/"),
        (None, {"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "10.0.0.7"}, False, "http://10.0.0.7:8000/"),
        (None, {"VirtualBox Host-Only Ethernet Adapter": "192.168.56.1", "lo": "127.0.0.1"}, False, None),
        ("172.17.0.2", {"eth0": "172.17.0.2"}, True, None),
        ("192.168.1.20", {"eth0": "192.168.1.20"}, True, "http://192.168.1.20:8000/"),
    ],
)
def test_friends_are_given_the_address_of_the_default_route(network, default_route, adapters, in_container, url):
    network(default_route, adapters, in_container)
    assert listening("0.0.0.0").network_url == url
    assert (url or "--public-url") in advice(listening("0.0.0.0"), None)[0]
    assert listening("127.0.0.1").network_url is None


@pytest.mark.parametrize(
    ("noted", "now", "earlier"),
    [
        (None, (LOCAL, "https://a.test/"), None),
        (LOCAL, (LOCAL, "http://10.0.0.7:8000/"), None),
        ("https://tablé.test/", ("https://xn--tabl-epa.test/",) * 2, None),
        ("https://a.test/", (LOCAL, "https://b.test/"), "https://a.test/"),
        (f"{LOCAL}\n{LOCAL}", ("http://127.0.0.1:9000/",) * 2, None),
        (f"{LOCAL}\nhttp://10.0.0.7:8000/", (LOCAL, "http://10.0.0.8:8000/"), "http://10.0.0.7:8000/"),
    ],
)
def test_the_address_has_changed_when_its_host_name_has(tmp_path, noted, now, earlier):
    if noted:
        (tmp_path / "address").write_text(noted, encoding="utf-8")
    assert last_address.note(tmp_path, last_address.Addresses(*now)) == earlier
    assert last_address.read(tmp_path) == last_address.Addresses(*now)


@pytest.mark.parametrize(
    ("given", "url"),
    [
        ("https://Tablé.example", "https://xn--tabl-epa.example/"),
        ("https://straße.example:8443/ndt", "https://xn--strae-oqa.example:8443/ndt/"),
        ("http://[::1]:8000", "http://[::1]:8000/"),
    ],
)
def test_a_public_url_is_spelt_as_browsers_send_it(given, url):
    assert checked_url(None, None, given) == url


@pytest.mark.parametrize(
    ("headers", "said"),
    [
        ({"Host": "table.example", "X-Forwarded-For": "192.0.2.1"}, "ndt serve --public-url https://table.example<"),
        ({"Host": "laptop.local:8000"}, "ndt serve --public-url http://laptop.local:8000<"),
        ({"Host": "<b>; rm"}, "ndt serve --public-url https://table.example.org<"),
        ({"Host": "table.example", "Accept-Language": "fr"}, "NDT ne connaît pas cette adresse"),
    ],
)
def test_an_unknown_host_name_gets_a_page_that_explains_public_url(client, headers, said):
    page = client.get("/", headers=headers)
    assert page.status_code == 400
    assert said in page.text
