import ipaddress
import re
import socket

import httpx
import pytest

from ndt_server.cli.addresses import Listening
from ndt_server.cli.serve import advice
from tests.live import Client, Server, secret_in

LOG = "query($id: ID!) { campaign(id: $id) { seat { role } log { nodes { text } } } }"


def listening(ip):
    return Listening(ipaddress.ip_address(ip), 8000)


def test_one_command_serves_everything_and_a_killed_server_carries_on_where_it_was(tmp_path):
    with Server(tmp_path) as server:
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


def test_behind_https_invites_carry_the_public_address_and_cookies_are_secure(tmp_path):
    with Server(tmp_path, "--public-url=https://table.example") as server:
        assert Client(server).query("{ server { shareUrl } }")["server"]["shareUrl"] == "https://table.example/"
        assert "https://table.example/#/link/" in server.output
        page = httpx.get(server.url, headers={"Host": "table.example"}, trust_env=False)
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
def test_plain_http_beyond_loopback_gets_a_warning(ip, public_url, warned):
    assert any(line.startswith("Warning") for line in advice(listening(ip), public_url)) == warned


def test_friends_are_given_the_home_networks_address(monkeypatch):
    def adapter(name, ip):
        return type("Adapter", (), {"nice_name": name, "ips": [type("Ip", (), {"ip": ip})]})

    adapters = [adapter("lo", "127.0.0.1"), adapter("docker0", "172.17.0.1"), adapter("wlan0", "10.0.0.7")]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert listening("0.0.0.0").network_url == "http://10.0.0.7:8000/"
    assert listening("127.0.0.1").network_url is None
