import errno
import io
import os
from datetime import timedelta

import pytest
from django.core.files.storage import FileSystemStorage, default_storage
from django.db import connection, transaction
from django.test import Client
from django.utils import timezone
from PIL import Image

from games.core import images as imaging
from games.core.refusals import Code
from games.features.campaigns.commands.campaigns import delete_campaign
from games.features.characters.commands.characters import copy_character, create_character
from games.features.pictures import commands as pictures
from games.features.pictures.commands import set_portrait, tidy_pictures
from games.features.seats.commands import remove_seat
from games.models import Campaign, Character, Picture
from tests.harness.pictures import browser_of, picture_file, uploaded

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def table(open_table):
    return open_table("BEYOND")


def post(sitter, data, **options):
    return browser_of(sitter, **options).post(f"/pictures/?campaignId={sitter.table.id}", data, "image/png")


def refusal_of(response):
    return response.status_code, response.json()["errors"][0]["code"]


def can_fetch(sitter, picture_id):
    return browser_of(sitter).get(f"/pictures/{picture_id}/small").status_code == 200


def with_portrait(sitter):
    hero, picture = sitter.do(create_character, name="Wren"), uploaded(sitter)
    sitter.do(set_portrait, character_id=hero, picture_id=picture)
    return hero, picture


def test_an_upload_is_its_uploaders_alone_until_something_shows_it(table):
    picture = post(table.ann, picture_file((1200, 600))).json()["picture"]
    assert [can_fetch(sitter, picture["id"]) for sitter in (table.ann, table.gm, table.ben)] == [True, False, False]

    hero = table.ann.do(create_character, name="Wren")
    table.ann.do(set_portrait, character_id=hero, picture_id=picture["id"])
    served = browser_of(table.spectator).get(f"/{table.spectator[hero].portrait_url}")
    assert served["Content-Type"] == "image/webp"
    assert Image.open(io.BytesIO(served.content)).size == (512, 256)


def test_a_form_can_carry_the_file(table):
    sent = browser_of(table.gm).post(f"/pictures/?campaignId={table.id}", {"file": io.BytesIO(picture_file())})
    assert sent.json()["picture"]["width"] == 64


def test_a_portrait_is_refused_to_strangers_other_tables_and_a_removed_seat(table, open_table):
    _, picture = with_portrait(table.ann)
    assert can_fetch(table.ben, picture)
    table.gm.do(remove_seat, seat_id=table.ben.id)
    assert not can_fetch(table.ben, picture)
    assert not can_fetch(open_table("BEYOND").gm, picture)
    refused, missing = Client().get(f"/pictures/{picture}/full"), Client().get(f"/pictures/{'a' * 16}/full")
    assert (refused.status_code, refused.content, refused.headers) == (404, missing.content, missing.headers)


def test_nobody_can_wear_a_picture_that_they_cannot_see_or_dress_anothers_character(table):
    hero = table.ann.do(create_character, name="Wren")
    assert table.ann.refused(set_portrait, character_id=hero, picture_id=uploaded(table.gm)) == Code.NOT_FOUND
    assert table.gm.refused(set_portrait, character_id=hero, picture_id=uploaded(table.gm)) == Code.NOT_YOUR_CHARACTER


def test_a_portrait_is_kept_by_a_copy_and_outlives_the_campaign(table):
    hero, picture = with_portrait(table.ann)
    copy_character(Character.objects.get(pk=hero), table.ben.person.user)
    delete_campaign(Campaign.objects.get(pk=table.id))
    Picture.objects.update(created_at=timezone.now() - timedelta(days=30))
    tidy_pictures()
    assert [can_fetch(sitter, picture) for sitter in (table.ann, table.ben, table.gm)] == [True, True, False]


def test_only_a_seat_that_plays_uploads_and_only_from_this_site(table):
    data = picture_file()
    assert refusal_of(post(table.spectator, data)) == (403, "SPECTATORS_WATCH")
    assert refusal_of(post(table.ann, data, enforce_csrf_checks=True)) == (403, "CROSS_SITE")
    assert refusal_of(Client().post(f"/pictures/?campaignId={table.id}", data, "image/png")) == (401, "NOT_SIGNED_IN")
    assert refusal_of(browser_of(table.ann).post("/pictures/?campaignId=other", data, "image/png")) == (403, "NO_SEAT")
    Campaign.objects.update(expires_at=timezone.now() + timedelta(days=1))
    assert refusal_of(post(table.gm, data)) == (403, "NO_UPLOADS_HERE")
    assert not Picture.objects.exists()


def test_a_heavy_file_and_an_svg_are_refused_with_their_causes(table, monkeypatch):
    assert refusal_of(post(table.gm, b"<svg xmlns='http://www.w3.org/2000/svg'/>")) == (400, "PICTURE_IS_SVG")
    monkeypatch.setattr(imaging, "MOST_BYTES", 20)
    assert refusal_of(post(table.gm, picture_file())) == (413, "PICTURE_TOO_HEAVY")


def test_one_player_cannot_fill_the_campaigns_quota_and_unused_pictures_make_room(table, settings):
    settings.NDT_PICTURE_QUOTA_MB = 60
    Picture.objects.filter(pk=uploaded(table.ann)).update(byte_count=50 * imaging.MEGABYTE)
    assert refusal_of(post(table.ann, picture_file())) == (413, "PICTURE_QUOTA")
    Picture.objects.filter(pk=uploaded(table.gm)).update(byte_count=10 * imaging.MEGABYTE)
    assert refusal_of(post(table.gm, picture_file())) == (413, "PICTURE_QUOTA")
    Picture.objects.update(created_at=timezone.now() - timedelta(hours=1))
    assert post(table.ann, picture_file()).status_code == 200


def test_tidying_deletes_old_unused_pictures_and_undone_uploads_but_no_file_that_it_never_knew(table, monkeypatch):
    _, shown = with_portrait(table.ann)
    old = Picture.objects.get(pk=uploaded(table.gm))
    Picture.objects.update(created_at=timezone.now() - timedelta(days=2))
    fresh = uploaded(table.gm)
    with transaction.atomic():
        undone = Picture.objects.get(pk=uploaded(table.gm))
        transaction.set_rollback(True)
    unknown = default_storage.save("pictures/unknown-full.webp", io.BytesIO(b"another database's"))
    os.utime(default_storage.path(unknown), (0, 0))
    tidy_pictures()
    assert set(Picture.objects.values_list("pk", flat=True)) == {shown, fresh}
    assert not default_storage.exists(old.file_name())
    assert default_storage.exists(undone.file_name())

    monkeypatch.setattr(pictures, "_LONGEST_TRANSACTION", timedelta(days=-1))
    tidy_pictures()
    assert not default_storage.exists(undone.file_name())
    assert default_storage.exists(unknown)
    assert can_fetch(table.ben, shown)


def test_an_upload_to_storage_that_cannot_be_written_is_refused_with_a_code(table, monkeypatch):
    def read_only(*arguments):
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr(FileSystemStorage, "_save", read_only)
    assert refusal_of(post(table.gm, picture_file())) == (507, "PICTURE_NOT_STORED")
    assert not Picture.objects.exists()


def test_an_upload_to_a_campaign_that_is_deleted_meanwhile_is_refused_with_a_code(table, monkeypatch):
    encode = imaging.encode

    def delete_and_encode(data, **options):
        delete_campaign(Campaign.objects.get())
        connection.close()
        return encode(data, **options)

    monkeypatch.setattr(imaging, "encode", delete_and_encode)
    assert refusal_of(post(table.gm, picture_file())) == (403, "NO_SEAT")
    assert not Picture.objects.exists()


def test_every_other_failure_of_a_file_route_has_a_code(table, monkeypatch):
    browser, address = browser_of(table.gm), f"/pictures/?campaignId={table.id}"
    assert refusal_of(browser.get("/files/nothing")) == (404, "NO_SUCH_FILE")
    assert refusal_of(browser.get("/pictures/nothing/full")) == (404, "NO_SUCH_FILE")
    assert refusal_of(browser.get(address)) == (405, "WRONG_METHOD")
    assert refusal_of(browser.post(address, b"x", "multipart/form-data")) == (400, "FORM_UNREADABLE")
    monkeypatch.setattr(imaging, "measure", lambda data: 1 / 0)
    assert refusal_of(post(table.gm, picture_file())) == (500, "INTERNAL")
