"""The shipped nginx configuration, over HTTPS on another port and under a sub-path, before two workers."""

import os
import re
import signal
from contextlib import ExitStack, contextmanager

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from tests.faults.tables import SCORES
from tests.harness.pictures import picture_file
from tests.live import PATIENCE, Client, Server, mutation, secret_in, until
from tests.services import Nginx

FRAMES = """subscription($id: ID!) { tableChanged(campaignId: $id) {
    log { id text } upserts { ... on Challenge { challengeState revision } }
} }"""
ONLINE = "subscription($id: ID!) { tableSignalled(campaignId: $id) { ... on WhoIsOnline { seatIds } } }"


class Seated:
    """Moves and follows on one socket, and so through one worker."""

    def __init__(self, socket, campaign_id):
        self.socket, self.campaign_id, self.log, self.challenge = socket, campaign_id, [], None
        self._frames = socket.subscribe(FRAMES, id=campaign_id)
        socket.next(self._frames)

    def move(self, move, selection="", /, **given):
        document = mutation(move, f"log {{ id }} {selection}")
        payload = self.socket.next(self.socket.subscribe(document, input={"campaignId": self.campaign_id, **given}))
        assert payload["errors"] == []
        return payload

    def hears(self, payload):
        while payload["log"][0]["id"] not in [entry["id"] for entry in self.log]:
            frame = self.socket.next(self._frames)
            self.log += frame["log"]
            self.challenge = next(filter(None, frame["upserts"]), self.challenge)


@contextmanager
def frozen(pid):
    os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(pid, signal.SIGCONT)


def workers(server, count):
    def serving():
        pids = [record["pid"] for record in server.records if record["message"] == "Serving"]
        return len(pids) == count and pids

    return until(serving, "the workers")


def browser(nginx):
    client = Client(nginx)
    client.http.headers["Origin"] = nginx.origin
    return client


def test_a_game_through_nginx_with_its_players_on_different_workers(tmp_path, shared):
    nginx = Nginx("/games/ndt")
    with ExitStack() as stack:
        server = stack.enter_context(Server(tmp_path, "--workers=2", f"--public-url={nginx.url}", env=shared))
        stack.enter_context(nginx.pass_to(server.port))
        first, second = workers(server, 2)

        gail, ann = browser(nginx), browser(nginx)
        page = gail.http.get("/")
        assert page.headers["Strict-Transport-Security"] == "max-age=31536000"
        assert gail.http.get(re.search(r'src="\.(/assets/[^"]+)"', page.text)[1]).status_code == 200
        plain = httpx.get(f"http://127.0.0.1:{nginx.plain_port}/games/ndt/", trust_env=False)
        assert plain.headers["Location"] == f"{nginx.url}/"
        assert f"{nginx.url}/#/link/" in server.output
        gail.move("redeemLink", secret=secret_in(server.output))
        session = next(cookie for cookie in gail.http.cookies.jar if cookie.name.startswith("ndt_session_"))
        assert (session.path, session.secure) == ("/games/ndt/", True)
        admin = gail.http.get("/admin/", follow_redirects=True)
        assert admin.url == f"{nginx.url}/admin/"
        assert gail.http.get(nginx.origin + re.search(r'href="([^"]+base\.css)"', admin.text)[1]).status_code == 200

        made = gail.move("createCampaign", "campaign { id inviteCode }", name="T", ruleset="TOURISTS", displayName="G")
        campaign_id = made["campaign"]["id"]
        ann.move("joinCampaign", inviteCode=made["campaign"]["inviteCode"], displayName="Ann")
        token = {"X-CSRFToken": ann.http.cookies["csrftoken"]}
        upload = ann.http.post(f"/pictures/?campaignId={campaign_id}", content=picture_file(), headers=token)
        assert ann.http.get(upload.json()["picture"]["url"]).headers["Content-Type"] == "image/webp"

        # A frozen worker accepts nothing, so the other one does.
        with frozen(second):
            gm = Seated(stack.enter_context(gail.socket(nginx.origin)), campaign_id)
        with frozen(first):
            player = Seated(stack.enter_context(ann.socket(nginx.origin)), campaign_id)
        online = gm.socket.subscribe(ONLINE, id=campaign_id)
        while len(gm.socket.next(online)["seatIds"]) < 2:
            pass

        pc = player.move("createCharacter", "character { id }", name="Wren")["character"]["id"]
        player.move("setAttributes", characterId=pc, **SCORES)
        player.move("addAspect", holderId=pc, text="Late", kind="WEAKNESS")
        player.move("finishTourist", characterId=pc)
        gm.move("prepareScene", name="The ambush", secret=True)
        player.hears(gm.move("startSession", confirmed=True))
        terms = {"attribute": "SERPENT", "rank": 1}
        started = gm.move("startChallenge", "challenge { id }", characterId=pc, terms=terms)
        challenge = {"challengeId": started["challenge"]["id"]}
        player.hears(gm.move("dealChallenge", **challenge))
        gm.hears(player.move("drawCard", **challenge))
        gm.hears(player.move("stopDrawing", **challenge))
        settled = gm.move("settleChallenge", **challenge, revision=gm.challenge["revision"])
        for each in (gm, player):
            each.hears(settled)
            assert each.challenge["challengeState"] == "SETTLED"
        assert "ambush" in str(gm.log)
        assert "ambush" not in str(player.log)

        os.kill(second, signal.SIGKILL)
        gm.hears(gm.move("say", text="Still here"))
        assert workers(server, 3)

        server.stop()
        assert server.process.returncode == 0
        with pytest.raises(ConnectionClosed) as closed:
            list(iter(lambda: gm.socket.connection.recv(PATIENCE), None))
        assert closed.value.rcvd.code == 1012
        assert campaign_id not in (nginx.folder / "ndt.log").read_text()
