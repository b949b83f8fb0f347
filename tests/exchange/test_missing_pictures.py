"""An export goes on without a picture that the storage has lost, says so, and can be imported."""

import io
from pathlib import Path

import pytest
from django.core.files.storage import default_storage

from games.features.archives.exchange.export import export_campaign
from games.features.archives.exchange.reader import Archive
from games.features.characters.commands.characters import create_character
from games.features.maps.commands.maps import prepare_map
from games.features.notes.commands import create_note
from games.features.pictures.commands import set_portrait
from games.features.shelf.exchange import character_file
from games.models import Character, Map, Note, Picture
from games.rulesets.tourists.exchange import deck_export
from games.rulesets.tourists.exchange.deck_import import DeckFile, match_sheet
from games.rulesets.tourists.models import OwnFace
from tests.exchange.archives import imported, unpacked
from tests.harness.pictures import uploaded


@pytest.fixture
def table(open_table):
    return open_table("TOURISTS")


def lost(sitter, remains=None):
    path = Path(default_storage.path((picture := Picture.objects.get(pk=uploaded(sitter))).file_name()))
    path.unlink() if remains is None else path.write_bytes(path.read_bytes()[:remains])
    return picture.id


def test_a_campaign(table):
    table.gm.do(prepare_map, name="Cellar", picture_id=lost(table.gm))
    table.gm.do(prepare_map, name="Quay", picture_id=uploaded(table.gm))
    table.gm.do(create_note, title="Letter", text=f"![seal](pictures/{lost(table.gm, remains=40)}/full)")
    file = io.BytesIO()
    assert export_campaign(table.id, file, None) == ["Cellar", "Letter"]
    assert any("had lost these" in line and "Cellar" in line for line in Archive(file).preview())
    copy = imported(file.getvalue()).gm.campaign_id
    assert {row.name: bool(row.picture) for row in Map.objects.filter(campaign=copy)} == {"Cellar": False, "Quay": True}
    assert not Note.objects.get(campaign=copy).pictures.exists()


def test_a_character(table):
    hero = table.ann.do(create_character, name="Wren")
    table.ann.do(set_portrait, character_id=hero, picture_id=lost(table.ann, remains=0))
    found = character_file.read(character_file.write(Character.objects.get(pk=hero)))
    assert found.summary[-1] == "The server had lost these pictures, so they are not in the file: Wren."
    assert found.encode_portraits() == [None]


def test_a_deck(table):
    OwnFace.objects.create(campaign_id=table.id, key="excuse", title="Pardon", picture_id=lost(table.gm))
    deck_export.write_zip(table.id, file := io.BytesIO())
    assert "Pardon" in unpacked(file.getvalue())["missing-pictures.txt"].decode()
    assert len(DeckFile("Deck", *match_sheet(io.BytesIO(file.getvalue()))).sheet.cards) == 67
