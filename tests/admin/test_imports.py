"""Each kind of file is previewed, and only then imported."""

import io
import json
import os
import re
import zipfile
from pathlib import Path

from django.urls import reverse

from games.core.images import PictureCode
from games.exchange import waiting_files
from games.features.archives.exchange.export import export_campaign
from games.features.shelf.commands import shelf_of
from games.models import Campaign, Map, Placement, Seat, User
from games.rulesets.tourists.models import OracleDeck
from tests.admin.desks import Desk, address, in_french, upload
from tests.harness import Person
from tests.harness.notes import titles
from tests.harness.pictures import picture_file

KITCHEN = "Nimi;Pysty\nThe Kettle;Patience, warmth and good company\n"


def preview(desk, name, data):
    return desk.get(f"{reverse('admin:import')}?campaign={desk.table.id}").submit(file=upload(name, data))


def test_a_deck_is_previewed_corrected_and_imported_once(table, desk):
    page = preview(desk, "kitchen.csv", KITCHEN.encode())
    assert "A sheet of 2 cards" in page
    assert "--columns" not in page
    page = page.submit(header="yes")
    assert "A sheet of 1 card" in page
    assert not OracleDeck.objects.exists()
    page.submit("agreed")
    assert "Choose a file" in page.submit("agreed")
    assert table.ann.story[-1] == "Gail gave the oracle the deck Kitchen."
    assert "Patience, warmth" in desk.open(OracleDeck, OracleDeck.objects.get().id)


def test_a_map_arrives_in_secret(table, desk):
    data = {"format": 0.3, "resolution": {"map_size": {"x": 12, "y": 8}, "pixels_per_grid": 70}}
    preview(desk, "Cellar.dd2vtt", json.dumps(data).encode()).submit("agreed")
    row = Map.objects.get(name="Cellar")
    assert (row.id in table.gm.entities, row.id in table.ann.entities) == (True, False)


def test_a_zip_of_notes_is_previewed_and_arrives_in_secret(table, desk):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("Vault/Old Mill.md", "It burned.")
    page = preview(desk, "vault.zip", file.getvalue())
    assert "1 note: Old Mill" in page
    assert "1 note was added, in secret." in page.submit("agreed")
    assert (titles(table.gm), titles(table.ann)) == (["Old Mill"], [])


def test_a_character_goes_to_the_shelf_and_an_archive_becomes_a_campaign(party, desk):
    gail = party.gm.person.user
    wren = desk.get(f"{address(Placement)}{Placement.objects.get(character=party.wren).id}/file/").html
    assert "Wren is on your shelf" in preview(desk, "wren.json", wren.encode()).submit("agreed")
    assert shelf_of(gail.id).get().name == "Wren"

    export_campaign(party.table.id, file := io.BytesIO(), Seat.objects.get(pk=party.gm.id))
    page = preview(desk, "campaign.zip", file.getvalue())
    assert not page.controls.names & {"campaign", "columns", "header"}
    User.objects.update(may_create_campaigns=False)
    assert "Nothing was imported" in page.submit("agreed")
    User.objects.update(may_create_campaigns=True)
    done = page.submit("agreed")
    copy = Campaign.objects.exclude(pk=party.table.id).get()
    assert desk.open(Campaign, copy.id).status == 200
    reloaded = desk.get(done.url)
    assert f"The campaign {copy.name} is here." in reloaded
    assert copy.id not in re.sub("<[^>]*>", "", reloaded.html)
    Person().succeed("redeemLink", secret=re.search(r"Ann</dt>.*?#/link/([\w-]+)", reloaded.html)[1])


def test_a_faulty_file_is_refused_with_its_cause(desk):
    assert "not a kind of file that can be imported" in preview(desk, "noise.bin", bytes(range(256)))
    assert "Nothing was imported" in preview(desk, "cut.zip", b"PK\x03\x04" + bytes(40))


def test_a_visitor_with_only_a_ready_made_campaign_uploads_nothing(db):
    visitor = Person()
    visitor.succeed("openReadyMadeCampaign", ruleset="TOURISTS")
    page = Desk(visitor).post(reverse("admin:import"), {"file": upload("kitchen.csv", KITCHEN.encode())})
    assert PictureCode.NO_UPLOADS_HERE.value in page
    assert "kitchen" not in page
    assert in_french(PictureCode.NO_UPLOADS_HERE) in Desk(visitor).get(page.url, HTTP_ACCEPT_LANGUAGE="fr")


def test_a_previewed_file_is_its_senders_alone_and_is_not_kept_long(table):
    gail, ann = table.gm.person.user, table.ann.person.user
    ticket = waiting_files.keep(gail, "../deck.csv", [b"cards"])
    assert waiting_files.find(ann, ticket) is None
    path = waiting_files.find(gail, ticket)
    waiting_files.tidy()
    assert (path.name, path.read_bytes()) == ("deck.csv", b"cards")
    os.utime(path.parents[1], (0, 0))
    waiting_files.tidy()
    assert waiting_files.find(gail, ticket) is None


def test_a_deck_goes_only_into_a_campaign_that_the_gm_chose_and_that_has_a_deck(table, desk):
    made = table.gm.person.succeed("createCampaign", "campaign { id }", name="Afar", ruleset="BEYOND", display_name="G")
    page = desk.get(reverse("admin:import")).submit(file=upload("kitchen.csv", KITCHEN.encode()))
    page = page.submit("agreed")
    assert "Choose the campaign that this file is for." in page
    page = page.submit(campaign=made["campaign"]["id"])
    assert "That file is for a campaign of N-Dimensional Tourists, and Afar is not one." in page
    assert "A sheet of" not in page
    assert not OracleDeck.objects.exists()
    page = page.submit(campaign=table.id)
    assert "It will go into this campaign: <bdi>Test</bdi>" in page
    page.submit("agreed")
    assert OracleDeck.objects.get().campaign_id == table.id


def test_a_form_that_is_refused_keeps_its_file(table, desk):
    page = desk.new(Map).refused(file=upload("cellar.png", picture_file()))
    assert "Use cellar.png, which you chose before" in page
    page = page.refused(name="x" * 81)
    page.save(name="Cellar")
    assert Map.objects.get().picture.width == 64

    page.save(name="Blank", file_kept=False)
    assert Map.objects.get(name="Blank").picture is None
    assert "no longer kept" in page.refused(name="Late", file_kept="gone")
    assert "chose before" not in desk.new(Map).refused(name="Wrong", file=upload("a.png", b"not a picture"))


def test_new_map_takes_a_universal_vtt_file(table, desk):
    data = (Path(__file__).parents[1] / "exchange/samples/half-cell-crop.dd2vtt").read_bytes()
    desk.new(Map).save(name="Crop", file=upload("crop.dd2vtt", data))
    assert Map.objects.values_list("width", "cell_size", "offset_x").get() == (300, 50, 25)
