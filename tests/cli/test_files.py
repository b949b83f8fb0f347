"""Campaigns go from one server to another, by the shell and by the browser."""

import re

import pytest

from tests.exchange.archives import unpacked
from tests.live import Client, Server, secret_in


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("home")) as server:
        yield server


def test_export_import_and_export_again_gives_the_same_content(home, tmp_path):
    campaign_id, code = home.campaign("BEYOND")
    home.guest(code).move("createCharacter", campaignId=campaign_id, name="Wren")
    first, second, away = tmp_path / "first.zip", tmp_path / "second.zip", Server(tmp_path)
    assert home.ndt("export", campaign_id, first).returncode == 0

    preview = away.ndt("import", first, "--preview")
    assert "A campaign of Beyond Destination: Test" in preview.stdout
    assert "Characters: 1" in preview.stdout
    assert not away.data_dir.exists()

    told = away.ndt("import", first).stdout
    assert re.findall(r"  (\w+) \(", told) == ["Gail", "Ann"]
    assert secret_in(told)
    away.ndt("export", campaign_id, second)
    assert unpacked(second.read_bytes()) == unpacked(first.read_bytes())


@pytest.mark.never_on_postgresql
def test_a_wrong_kind_of_file_gets_one_clear_line(tmp_path):
    (wrong := tmp_path / "campaign.zip").write_bytes(b"%PDF-1.7\n\0\1\2" * 50)
    result = Server(tmp_path).ndt("import", wrong, "--preview")
    assert result.returncode == 1
    assert result.stderr.startswith("Error: That is not a kind of file")


def test_a_gm_downloads_a_campaign_and_imports_it_once_however_often_they_press(home):
    campaign_id, code = home.campaign()
    ann, gm = home.guest(code), home.owner
    assert ann.http.get("/files/campaign", params={"campaignId": campaign_id}).status_code == 403
    assert Client(home).http.get("/files/campaign", params={"campaignId": campaign_id}).status_code == 401
    download = gm.http.get("/files/campaign", params={"campaignId": campaign_id})
    assert download.headers["content-disposition"] == 'attachment; filename="test.ndt.zip"'

    def upload(client, token=True, **params):
        headers = {"X-CSRFToken": client.http.cookies["csrftoken"]} if token else {}
        return client.http.post(
            "/files/campaign/import", params=params, content=download.content, headers=headers
        ).json()

    assert upload(gm, token=False)["errors"][0]["code"] == "CROSS_SITE"
    assert upload(ann)["errors"][0]["code"] == "MAY_NOT_CREATE"
    assert "campaignId" not in upload(gm, preview="1")
    first, again = upload(gm, requestId="1"), upload(gm, requestId="1")
    assert first["campaignId"] == again["campaignId"] != campaign_id
    assert [link["seatName"] for link in first["links"]] == ["Ann"]


def test_a_character_a_deck_and_the_story_go_out_and_the_kinds_are_told_by_content(home, tmp_path):
    campaign_id, code = home.campaign()
    made = home.guest(code).move("createCharacter", "character { id }", campaignId=campaign_id, name="Wren")
    home.ndt("export", campaign_id, tmp_path / "wren.json", "--character", made["character"]["id"])
    home.ndt("export", campaign_id, tmp_path / "deck.xlsx")
    home.ndt("export", campaign_id, tmp_path / "story.md")
    assert "Ann brought Wren into the story." in (tmp_path / "story.md").read_text()
    for name, said in (("wren.json", "Wren is on the GM’s shelf."), ("deck.xlsx", "A sheet of 67 cards")):
        assert said in home.ndt("import", (tmp_path / name).rename(tmp_path / "file"), "--campaign", campaign_id).stdout
