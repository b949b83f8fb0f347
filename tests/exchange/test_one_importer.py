"""Ordinary files get the same right answer at the table, from the shell and in the admin site."""

from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from games.core.refusals import Refusal
from games.engine.callers import Caller
from games.engine.write.transaction import Actor
from games.exchange.kinds import Asked, Destination, read_file
from games.exchange.progress import no_progress
from games.features.maps.commands.maps import prepare_map
from games.models import Map
from tests.harness.pictures import browser_of

SAMPLES = Path(__file__).parent / "samples"
DECKS = {
    "deck-windows-1251.csv": [
        "Маяк | upright: Путь виден | reversed: Свет гаснет",
        "Паром | upright: Другой берег | reversed: Уносит течением",
        "Ключ | upright: Дверь открыта | reversed: Ржавчина",
    ],
    "deck-mac-roman.csv": [
        "L’épée | upright: Une clé • un cœur | reversed: Déjà perdue",
        "Le phare | upright: La route éclairée | reversed: Éteint",
    ],
    "wide-header.csv": [
        "The Ferry | upright: A crossing goes well",
        "The Lantern | upright: The way is plain",
        "The Old Key | upright: A door gives way",
    ],
    "titles-only.csv": ["The Ferry", "The Lantern", "The Old Key"],
    "roll-table.tsv": ["A bell with no tower", "A lantern, still warm", "Footprints that stop", "A dog who knows you"],
}

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def table(open_table):
    return open_table("TOURISTS")


def at_table(table, route, name):
    file = SimpleUploadedFile(name, (SAMPLES / name).read_bytes())
    return browser_of(table.gm).post(f"/{route}?campaignId={table.id}&preview", {"file": file}).json()


def by_content(name):
    """As the shell and the admin site read it."""
    return read_file(SAMPLES / name, Asked(no_progress))


def refusal_by_content(name):
    with pytest.raises(Refusal) as refused:
        by_content(name)
    return str(refused.value)


def test_a_deck_gives_the_same_cards_everywhere(table):
    for name, cards in DECKS.items():
        assert at_table(table, "files/deck/import", name)["cards"] == cards
        assert [card.describe() for card in by_content(name).sheet.cards] == cards


def test_a_guess_at_the_encoding_is_said():
    assert "The text is read as Windows-1251." in by_content("deck-windows-1251.csv").notes()[0]
    assert not any("is read as W" in note for note in by_content("wide-header.csv").notes())


def test_a_faulty_file_is_refused_for_its_true_cause_everywhere(table):
    for name, cause in (
        ("empty-character.json", "That file is empty."),
        ("character-with-comment.json", "That character file is damaged or cut short, at line 1."),
    ):
        assert at_table(table, "files/characters/preview", name)["errors"][0]["message"] == cause
        assert refusal_by_content(name) == cause
    cause = "In row 2, title: This holds a character that cannot be stored (U+0000)."
    assert at_table(table, "files/deck/import", "deck-with-nul.csv")["problem"] == cause
    assert refusal_by_content("deck-with-nul.csv") == cause
    for route in ("pictures/", "pictures/uvtt", "files/deck/import", "files/campaign/import"):
        assert at_table(table, route, "empty-character.json")["errors"][0]["code"] == "FILE_EMPTY"


def test_a_map_that_was_cropped_inside_a_cell_keeps_its_grid(table):
    read = at_table(table, "pictures/uvtt", "half-cell-crop.dd2vtt")
    grid = {
        "cell_size": read["map"]["cellSize"],
        "offset_x": read["map"]["offsetX"],
        "offset_y": read["map"]["offsetY"],
    }
    table.gm.do(prepare_map, name="Crop", picture_id=read["picture"]["id"], **grid)
    gm = Actor(Caller(table.gm.person.user.id), table.id)
    by_content("half-cell-crop.dd2vtt").bring_in(Destination(lambda: gm, no_progress))
    assert list(Map.objects.values_list("cell_size", "offset_x", "offset_y")) == [(50, 25, 25)] * 2


def test_an_avif_is_a_picture(table):
    assert at_table(table, "pictures/", "token.avif")["errors"] == []
