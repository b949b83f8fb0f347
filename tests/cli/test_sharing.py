"""`ndt serve --share`, with stand-in programs and a TLS proxy on loopback."""

import os
import re
from ipaddress import ip_address
from queue import SimpleQueue
from types import SimpleNamespace

import psutil
import pytest
from click.testing import CliRunner

from ndt_server.cli import main, sharing
from ndt_server.cli.addresses import Listening
from ndt_server.tunnels import process, supervisor
from ndt_server.tunnels.providers import PROVIDERS
from ndt_server.tunnels.supervisor import Supervisor, installed
from tests.live import PATIENCE, Client, Server, secret_in, until
from tests.tunnel.service import VISITOR_HEADER, TunnelService

pytestmark = pytest.mark.never_on_postgresql

SERVER = "{ server { shareUrl shareUrlLasts tunnelUploadLimitMb } }"
WRONG_INVITE = '{ invitePreview(inviteCode: "wrong") { campaignId } }'


@pytest.fixture
def service(tmp_path, monkeypatch):
    monkeypatch.setattr(supervisor, "FIRST_PAUSE_SECONDS", 0)
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    with TunnelService(tmp_path, *PROVIDERS) as service:
        monkeypatch.setenv("PATH", service.env["PATH"])
        yield service


def visitor(service, address="192.0.2.1"):
    client = Client(SimpleNamespace(url=f"https://127.0.0.1:{service.port}", tls=service.tls))
    origin = service.url.rstrip("/")
    client.http.headers.update({"Host": origin.removeprefix("https://"), "Origin": origin, VISITOR_HEADER: address})
    return client


def has_ended(run):
    try:
        return psutil.Process(run["pid"]).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_quick_tunnel_lets_friends_in_and_comes_back_at_a_new_address_with_a_way_in_for_the_owner(service, tmp_path):
    env = {"NDT_RATE_SCALE": "0.1", "FORWARDED_ALLOW_IPS": "10.0.0.1"}
    with Server(tmp_path, "--share", "cloudflared", env=env) as server:
        assert service.runs[0]["arguments"][-3:] == ["--no-autoupdate", "--url", server.url]
        assert f"\n  {service.url}\n" in server.output
        assert "█▀" in server.output
        assert "This address will not last" in server.output
        assert "has changed" not in server.output

        campaign_id, code = server.campaign()
        shared = {"shareUrl": service.url, "shareUrlLasts": False}
        assert server.owner.query(SERVER)["server"] == {**shared, "tunnelUploadLimitMb": None}
        assert not any(cookie.secure for cookie in server.owner.http.cookies.jar)
        ann = visitor(service)
        ann.move("joinCampaign", inviteCode=code, displayName="Ann")
        ann.move("say", campaignId=campaign_id, text="Hello")
        assert ann.query(SERVER)["server"] == {**shared, "tunnelUploadLimitMb": 100}
        assert {cookie.secure for cookie in ann.http.cookies.jar} == {True}
        over_http = {"Host": ann.http.headers["Host"], "X-Forwarded-Proto": "http"}
        assert Client(server).http.get("/embed?a=b", headers=over_http).headers["Location"] == f"{service.url}embed?a=b"

        guesser = visitor(service, "192.0.2.2")
        for number in range(5):
            guesser.http.headers["X-Forwarded-For"] = f"198.51.100.{number}"
            guesser.query(WRONG_INVITE)
        assert guesser.post(WRONG_INVITE).json()["errors"][0]["extensions"]["code"] == "RATE_LIMITED"
        assert ann.query(WRONG_INVITE) == server.owner.query(WRONG_INVITE) == {"invitePreview": None}

        first_url, service.hostname = service.url, "second.tunnel.test"
        service.drop()
        link = until(lambda: re.search(rf"{service.url}#/link/\S+", server.output), "the new address")[0]
        assert f"The address has changed. It was {first_url}" in server.output
        assert server.owner.query(SERVER)["server"]["shareUrl"] == service.url
        owners_phone = visitor(service)
        me = owners_phone.move("redeemLink", "me { isOwner campaigns { id } }", secret=secret_in(link))["me"]
        assert me == {"isOwner": True, "campaigns": [{"id": campaign_id}]}
        assert Client(server).http.get("/", headers={"Host": "first.tunnel.test"}).status_code == 400
        assert service.url in server.ndt("gm-link", campaign_id).stdout
    assert server.process.returncode == 0
    assert [has_ended(run) for run in service.runs] == [True, True]
    assert server.output.count("The tunnel is down") == 1


def test_tailscale_comes_first_and_lasts_and_a_killed_server_leaves_no_tunnel_open(service, tmp_path):
    with Server(tmp_path, "--share", "--no-owner-link") as server:
        assert [(run["name"], run["arguments"]) for run in service.runs] == [
            ("tailscale", ["funnel", str(server.port)])
        ]
        assert "This address will last" in server.output
        assert visitor(service).query(SERVER)["server"]["shareUrlLasts"]
        owner_id = Client(server).move("redeemLink", "me { id }", secret=secret_in(server.ndt("owner-link").stdout))
        server.stop(kill=True)
        until(lambda: has_ended(service.runs[0]), "the tunnel to end")

        service.hostname = "renamed.tunnel.test"
        server.start()
        assert "The address has changed" in server.output
        assert "#/link/" not in server.output
        secret = secret_in(server.ndt("owner-link", "--sign-in").stdout)
        assert visitor(service).move("redeemLink", "me { id }", secret=secret) == owner_id


def test_when_tailscale_fails_it_says_why_and_tries_cloudflared_without_a_named_tunnels_settings(service, tmp_path):
    (tmp_path / ".cloudflared").mkdir()
    (tmp_path / ".cloudflared" / "config.yaml").touch()
    service.says["tailscale"], service.failing, said = "Access denied: serve config denied", {"tailscale"}, []
    with Supervisor(installed("auto"), 8000, said.append) as tunnel:
        assert (tunnel.open(), tunnel.provider.name) == (service.url, "cloudflared")
    assert "Access denied: serve config denied\nRun `sudo tailscale set --operator=$USER`" in said[1]
    assert service.runs[1]["arguments"][1:3] == ["--config", os.devnull]


def test_the_page_for_tailscales_consent_is_shown_and_not_taken_for_the_address(service):
    page, said = "https://login.tailscale.com/f/funnel?node=n1", []
    service.says["tailscale"] = f"Funnel is not enabled on your tailnet.\nTo enable, visit:\n\n    {page}\n\nSuccess."
    with Supervisor(installed("tailscale"), 8000, said.append) as tunnel:
        assert tunnel.open() == service.url
    assert page in said[1]


def test_a_program_that_gives_no_address_is_quoted_and_ended(service, monkeypatch):
    error = 'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host'
    service.says["cloudflared"], service.failing, service.silent = error, {"cloudflared"}, {"ngrok"}
    with pytest.raises(process.TunnelError, match=f"stopped before it gave an address. It said:\n  {error}\nCheck"):
        Supervisor(installed("cloudflared"), 8000, print).open()
    monkeypatch.setattr(process, "ADDRESS_WITHIN_SECONDS", 0)
    silent = process.TunnelProcess(PROVIDERS["ngrok"], PROVIDERS["ngrok"].find(), 8000)
    until(lambda: len(service.runs) == 2, "the program to start")
    with pytest.raises(process.TunnelError, match="gave no address in time"):
        silent.address(print)
    assert has_ended(service.runs[1])


def test_a_tunnel_that_dies_is_tried_until_it_is_back(service):
    reopened = SimpleQueue()
    with Supervisor(installed("ngrok"), 8000, print) as tunnel:
        tunnel.open()
        tunnel.keep_open(reopened.put)
        service.failing = {"ngrok"}
        service.drop()
        until(lambda: len(service.runs) >= 3, "two more tries")
        service.failing = set()
        assert reopened.get(timeout=PATIENCE) == service.url
    assert all(map(has_ended, service.runs))


@pytest.mark.parametrize(
    ("platform", "flags", "said"),
    [
        ("win32", [], ["winget install --id Tailscale.Tailscale", "winget install --id Cloudflare.cloudflared"]),
        ("darwin", [], ["https://tailscale.com/download/mac", "brew install cloudflared"]),
        ("linux", [], ["https://tailscale.com/install.sh", "https://pkg.cloudflare.com/"]),
        ("win32", ["ngrok"], ["ngrok is not installed", "https://ngrok.com/download"]),
        ("linux", ["--public-url=https://table.example"], ["Leave out --public-url"]),
    ],
)
def test_with_no_program_it_stops_and_says_how_to_install_one(monkeypatch, tmp_path, platform, flags, said):
    monkeypatch.setattr("ndt_server.tunnels.providers.sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr("shutil.which", lambda name: None)
    result = CliRunner().invoke(main, ["serve", f"--data-dir={tmp_path / 'data'}", "--share", *flags])
    assert result.exit_code
    assert [words for words in said if words not in result.output] == []
    assert not (tmp_path / "data").exists()


def test_a_server_on_another_address_also_listens_where_the_tunnel_connects(monkeypatch):
    monkeypatch.setenv("FORWARDED_ALLOW_IPS", "")
    sockets = []
    port = sharing.port_for_tunnel(Listening(ip_address("192.168.1.20"), 8000), sockets)
    with sockets[0] as added:
        assert added.getsockname() == ("127.0.0.1", port)
