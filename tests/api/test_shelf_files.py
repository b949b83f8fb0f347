import asyncio
import json

import pytest
from django.test import Client

from games.features.shelf.exchange import character_file as characters
from games.models import Character
from tests.harness.character_files import as_file, beyond_document
from tests.harness.pictures import browser_of

pytestmark = pytest.mark.django_db(transaction=True)


def post(client, path, data):
    return client.post(f"/files/characters/{path}", data, content_type="application/octet-stream")


async def body_of(response):
    return b"".join([chunk async for chunk in response.streaming_content])


def test_a_file_is_previewed_added_once_and_downloaded_by_its_owner_alone(open_table):
    table = open_table("BEYOND")
    ann, file = browser_of(table.ann), as_file(beyond_document())
    *_, names, moth = post(ann, "preview", file).json()["character"]["summary"]
    assert (names, moth[:12]) == ("Minions: Moth", "Moth: Core: ")
    assert not Character.objects.exists()

    (added,) = {post(ann, "?requestId=1", file).json()["character"]["id"] for _ in range(2)}
    assert Character.objects.count() == 2
    response = ann.get(f"/files/characters/{added}")
    assert response["Content-Disposition"].startswith("attachment;")
    assert json.loads(asyncio.run(body_of(response)))["name"] == "Zoë “Wren” Müller"
    assert browser_of(table.gm).get(f"/files/characters/{added}").status_code == 404
    assert Client().get(f"/files/characters/{added}").status_code == 401


def test_a_refused_upload_says_why_and_stores_nothing(open_table, monkeypatch):
    table = open_table("BEYOND")
    ann, file = browser_of(table.ann), as_file(beyond_document())
    (error,) = post(ann, "", file.replace(b'"injurySlots": 3', b'"injurySlots": 0')).json()["errors"]
    assert (error["code"], error["field"]) == ("OUT_OF_RANGE", "sheet.injurySlots")
    assert post(Client(), "", file).status_code == 401
    assert post(browser_of(table.ann, enforce_csrf_checks=True), "", file).json()["errors"][0]["code"] == "CROSS_SITE"
    monkeypatch.setattr(characters, "MOST_BYTES", len(file) - 1)
    assert post(ann, "", file).status_code == 413
    assert not Character.objects.exists()
