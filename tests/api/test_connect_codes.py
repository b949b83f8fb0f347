"""Connect codes, and what the server gives Owlbear Rodeo."""

import os
import re
import subprocess
import sys

import pytest
from django.test import Client
from django.test.utils import override_script_prefix
from django.utils import timezone

from games.engine.write.idempotency import digest
from games.features import housekeeping
from games.features.api_tokens.commands import TOKENS_PER_SEAT
from games.features.api_tokens.connect_codes import LIFETIME
from games.features.seats import commands as seats
from games.models import ApiToken, ConnectCode
from tests.api.test_api_tokens import WHOSE, everything_stored
from tests.harness import Person

REQUEST_ID = "0123456789abcdef"


@pytest.fixture
def table(open_table):
    return open_table("BEYOND")


@pytest.fixture
def get_code(table):
    def get(sitter=table.ann, access="PLAY", **given):
        where = {"campaign_id": table.id, "as_seat_id": sitter.id}
        return sitter.person.succeed("createConnectCode", "code", name="App", access=access, **where, **given)["code"]

    return get


def redeem(code, **given):
    return Person().succeed("redeemConnectCode", "secret", code=code, **given)["secret"]


def is_refused(code, **given):
    return Person().refused("redeemConnectCode", code=code, **given) == "CONNECT_CODE_INVALID"


@pytest.mark.parametrize("access", ["READ", "PLAY"])
def test_a_code_gives_a_token_for_its_seat_once_and_neither_is_stored(table, get_code, access):
    code, app = get_code(access=access, request_id="1"), Person()
    assert re.fullmatch(r"[0-9A-HJKMNP-TV-Z]{4}-[0-9A-HJKMNP-TV-Z]{4}", code)
    stored = everything_stored()
    secret = app.succeed("redeemConnectCode", "secret", code=code, request_id=REQUEST_ID)["secret"]
    mine = {"access": access, "campaignId": table.id, "seat": {"name": "Ann"}}
    assert Person(token=secret).query(WHOSE) == {"me": None, "currentApiToken": mine}
    assert app.session.session_key is None
    assert is_refused(code)
    stored += everything_stored()
    bare = code.replace("-", "")
    assert [text for text in (code, bare, digest(bare), secret[4:], REQUEST_ID) if text in stored] == []


def test_a_code_may_be_typed_in_any_case_with_spaces_and_with_letters_for_digits(get_code):
    code = next(code for code in iter(get_code, None) if {"0", "1"} & set(code))
    assert redeem(f" {code.lower().replace('-', ' ').replace('0', 'o').replace('1', 'l')} ")


def test_a_repeated_redemption_gets_the_same_token_until_that_is_revoked(table, get_code):
    code = get_code()
    secret = redeem(code, request_id=REQUEST_ID)
    Person(token=secret).query(WHOSE)
    assert redeem(code, request_id=REQUEST_ID) == secret
    assert is_refused(code, request_id=REQUEST_ID[::-1])
    table.ann.person.succeed("revokeApiToken", token_id=ApiToken.objects.get().id)
    assert is_refused(code, request_id=REQUEST_ID)


def test_a_request_id_that_could_be_guessed_cannot_be_repeated(get_code):
    code = get_code()
    redeem(code, request_id="1")
    assert is_refused(code, request_id="1")


def test_a_new_code_replaces_the_seats_last_and_a_repeated_request_does_not(table, get_code):
    first, bens, second = get_code(request_id="1"), get_code(table.ben, request_id="1"), get_code(request_id="2")
    assert get_code(request_id="1") == first
    assert is_refused(first)
    assert redeem(second) != redeem(bens)
    assert is_refused(get_code(request_id="2"))


def test_a_code_and_its_repeat_expire(table, get_code, monkeypatch):
    used, unused = get_code(), get_code(table.ben)
    redeem(used, request_id=REQUEST_ID)
    later = timezone.now() + LIFETIME
    monkeypatch.setattr(timezone, "now", lambda: later)
    assert is_refused(unused)
    assert is_refused(used, request_id=REQUEST_ID)
    housekeeping.tidy()
    assert not ConnectCode.objects.exists()


def test_a_code_ends_when_its_seat_is_removed_or_changes_hands(table, get_code):
    anns, bens = get_code(), get_code(table.ben)
    table.gm.do(seats.remove_seat, seat_id=table.ann.id)
    link = table.gm.person.succeed("createSeatLink", "link { secret }", campaign_id=table.id, seat_id=table.ben.id)
    Person().succeed("redeemLink", secret=link["link"]["secret"])
    assert is_refused(anns)
    assert is_refused(bens)


def test_a_seat_with_no_room_for_a_token_gets_no_code_and_keeps_the_one_that_it_has(table, get_code):
    code = get_code()
    programs = [table.ann.program() for _ in range(TOKENS_PER_SEAT)]
    request = {"campaign_id": table.id, "name": "App", "access": "PLAY"}
    assert table.ann.person.refused("createConnectCode", **request) == "LIMIT_REACHED"
    assert Person().refused("redeemConnectCode", code=code) == "LIMIT_REACHED"
    programs[0].succeed("revokeCurrentApiToken", campaign_id=table.id)
    assert redeem(code)


def test_a_token_revokes_itself_and_no_other(table):
    app, other = table.ann.program(), table.ann.program()
    assert app.refused("revokeCurrentApiToken", campaign_id="a" * 16) == "NO_SEAT"
    app.succeed("revokeCurrentApiToken", campaign_id=table.id)
    assert app.query_refused(WHOSE) == "API_TOKEN_INVALID"
    assert other.query(WHOSE)["currentApiToken"]


@pytest.mark.parametrize("home", ["/", "/games/ndt/"])
def test_any_origin_may_read_the_manifest_whose_paths_are_under_the_servers_own(home):
    with override_script_prefix(home):
        answer = Client().get("/owlbear/manifest.json")
    manifest = answer.json()
    assert answer["Access-Control-Allow-Origin"] == "*"
    assert manifest["manifest_version"] == 1
    paths = [manifest["icon"], manifest["background_url"], manifest["action"]["icon"], manifest["action"]["popover"]]
    assert paths == [home + path for path in ("icon.svg", "owlbear-background", "owlbear/action.svg", "owlbear")]


@pytest.mark.parametrize("page", ["owlbear", "owlbear-background"])
@pytest.mark.parametrize("added", [[], ["https://tabletop.example", "http://localhost:3000"]])
def test_only_owlbear_and_the_owners_origins_may_frame_the_extension(settings, tmp_path, page, added):
    settings.SPA_DIR, settings.NDT_OWLBEAR_ORIGINS = tmp_path, added
    (tmp_path / f"{page}.html").write_text("<!doctype html>")
    answer = Client().get(f"/{page}")
    ancestors = answer["Content-Security-Policy"].partition("frame-ancestors ")[2]
    assert ancestors.split() == ["https://www.owlbear.rodeo", *added]
    assert "X-Frame-Options" not in answer
    assert not answer.cookies


@pytest.mark.parametrize("origin", ["*", "tabletop.example", "https://tabletop.example/room", "https://a; img-src *"])
def test_what_is_not_one_origin_stops_the_server(tmp_path, origin):
    env = {**os.environ, "NDT_DATA_DIR": str(tmp_path), "NDT_OWLBEAR_ORIGINS": f"https://good.example/, {origin}"}
    loading = [sys.executable, "-c", "import ndt_server.settings"]
    refusal = subprocess.run(loading, env=env, capture_output=True, text=True, check=False).stderr
    assert f"NDT_OWLBEAR_ORIGINS must list origins, such as https://tabletop.example, and {origin!r} is not" in refusal
