"""Reading needs no database: only the tests that store something have one."""

import json
import random
import re

import pytest
from django.conf import settings

from games.core.refusals import Refusal
from games.features.shelf.exchange import character_file as characters
from games.models import Character, Picture
from tests.factories import GuestFactory
from tests.harness.character_files import as_file, beyond_document, tourists_document

DOCUMENTS = [beyond_document, tourists_document]


def refusal_of(data):
    with pytest.raises(Refusal) as caught:
        characters.read(data).encode_portraits()
    return caught.value.code.name, caught.value.field


def add(data, user=None):
    found = characters.read(data)
    return characters.add_to_shelf(user or GuestFactory(), found, found.encode_portraits())


def changed(document, path, value):
    *parents, last = (int(key) if key.isdecimal() else key for key in path.split("."))
    inner = document
    for key in parents:
        inner = inner[key]
    inner[last] = value
    return document


def test_a_preview_tells_what_the_file_holds():
    lines = characters.read(as_file(beyond_document())).preview()
    assert lines[0] == "Zoë “Wren” Müller, a character for Beyond Destination"
    assert {"Core: Trope 0", "Earned: Strong arms", "Injury slots: 3", "Minions: Moth"} <= set(lines)
    assert "Weakness: Cannot say goodbye" in characters.read(as_file(tourists_document())).preview()


def test_the_example_in_the_manual_is_a_sound_file():
    manual = (settings.BASE_DIR / "docs" / "developers" / "file-formats.md").read_text(encoding="utf-8")
    assert characters.read(re.search(r"```json\n(.*?)```", manual, re.DOTALL)[1].encode()).minions


@pytest.mark.parametrize("document", DOCUMENTS)
def test_a_download_that_is_added_and_downloaded_again_is_the_same_file(db, document):
    first = characters.write(add(as_file(document())))
    assert characters.write(add(first)) == first


def test_every_part_of_a_file_is_kept(db):
    given = beyond_document()
    kept = json.loads(characters.write(add(as_file(given))))
    assert [kept[part] for part in ("name", "texts", "sheet")] == [given[part] for part in ("name", "texts", "sheet")]
    assert kept["minions"][0]["sheet"]["tropes"] == given["minions"][0]["sheet"]["tropes"]
    assert Picture.objects.get().width == 64


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"], ids=["LF", "CRLF"])
def test_a_file_saved_in_any_ordinary_way_reads_the_same(encoding, line_end):
    plain = as_file(beyond_document())
    saved = plain.decode().replace("\n", line_end).encode(encoding)
    assert characters.recognises(saved)
    expected, found = characters.read(plain), characters.read(saved)
    if encoding == "cp1252":
        assert re.match(r"The text is read as \S+\. If its letters look wrong", found.summary.pop())
    assert found == expected


@pytest.mark.parametrize(
    ("path", "value", "code", "field"),
    [
        ("version", 3, "CHARACTER_FILE_TOO_NEW", None),
        ("version", True, "WRONG_KIND_OF_VALUE", None),
        ("game", "CHESS", "WRONG_KIND_OF_VALUE", None),
        ("name", " ", "REQUIRED", None),
        ("sheet", [], "WRONG_KIND_OF_VALUE", None),
        ("texts.age", "x" * 201, "TOO_LONG", None),
        ("texts.shoe", "9", "UNKNOWN_SHEET_FIELD", "texts"),
        ("sheet.style", "MINION", "WRONG_KIND_OF_VALUE", None),
        ("sheet.injurySlots", 0, "OUT_OF_RANGE", None),
        ("sheet.tropes.3.text", "a\x00", "BAD_CHARACTER", None),
        ("sheet.tropes.3.rank", "CORE", "BAD_RANKING", "sheet.tropes"),
        ("sheet.tropes", [], "WRONG_COUNT", None),
        ("sheet.locked", False, "TROPES_NOT_LOCKED", "sheet.earnedTropes"),
        ("sheet.spells", [{"name": "Hush"}] * 301, "WRONG_COUNT", None),
        ("sheet.journal.0.writtenAt", "yesterday", "WRONG_KIND_OF_VALUE", None),
        ("minions.0.sheet.tropes.0.rank", "MINOR", "WRONG_KIND_OF_VALUE", None),
        ("minions.0.sheet.spells", [{"name": "Hush"}], "NOT_ON_THIS_SHEET", None),
        ("minions.0.portrait", "aGVsbG8=", "NOT_A_PICTURE", None),
        ("portrait", "not base64!", "WRONG_KIND_OF_VALUE", None),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_refusal_names_the_field_at_fault(path, value, code, field):
    assert refusal_of(as_file(changed(beyond_document(), path, value))) == (code, field or path)


def test_a_tourists_file_names_its_field_too_and_has_no_minions():
    assert refusal_of(as_file(changed(tourists_document(), "sheet.attributes.rock", 99)))[1] == "sheet.attributes.rock"
    assert refusal_of(as_file({**tourists_document(), "minions": beyond_document()["minions"]}))[1] == "minions.0.sheet"


@pytest.mark.parametrize("data", [b"[]", b'{"format": "other"}', b'["ndt-character"]', b"\x89PNG\r\n", b"\xff\xfe{"])
def test_a_foreign_file_is_refused(data):
    assert refusal_of(data) == ("NOT_A_CHARACTER_FILE", "file")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_truncated_file_is_refused_wherever_it_was_cut(encoding):
    whole = as_file(beyond_document(), encoding)
    assert {refusal_of(whole[:end]) for end in range(70, len(whole), 7)} == {("CHARACTER_FILE_DAMAGED", "file")}


def test_a_file_that_is_too_large_or_too_deep_is_refused():
    start = b'{"format": "ndt-character", "x": '
    assert refusal_of(b" " * (characters.MOST_BYTES + 1))[0] == "CHARACTER_FILE_TOO_HEAVY"
    assert refusal_of(start + b"[" * 100_000)[0] == "CHARACTER_FILE_DAMAGED"
    assert refusal_of(start + b"[" + b"[]," * 600_000 + b"1]}")[0] == "LIMIT_REACHED"


def test_adding_is_all_or_nothing(db):
    found = characters.read(as_file(beyond_document()))
    found.minions[0].sheet["injurySlots"] = 0
    with pytest.raises(Refusal):
        characters.add_to_shelf(GuestFactory(), found, found.encode_portraits())
    assert Character.objects.count() == Picture.objects.count() == 0


def paths_in(value, path=""):
    parts = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, part in parts:
        yield f"{path}{key}"
        yield from paths_in(part, f"{path}{key}.")


ODD_VALUES = [
    *(None, True, False, 0, -1, 3, 2**70, 1.5, float("nan"), [], [None], [[]], [{}], {}, {"text": {}}),
    *("", "x" * 30_000, "\ud800", "\x00", "CORE", "minion", "0001-01-01T00:00+23:00", "9999-12-31T23:59", "🎲"),
]


@pytest.mark.parametrize("document", DOCUMENTS)
def test_a_mangled_file_is_refused_or_else_can_be_stored_and_read_back(db, document):
    user, stored = GuestFactory(), 0
    for seed in range(250):
        chance, mangled = random.Random(seed), document()
        changed(mangled, chance.choice(list(paths_in(mangled))), chance.choice(ODD_VALUES))
        data = bytearray(json.dumps(mangled).encode())
        for _ in range(chance.choice([0, 0, 0, 1, 4])):
            data[chance.randrange(len(data))] = chance.randrange(256)
        try:
            found = characters.read(bytes(data))
            portraits = found.encode_portraits()
        except Refusal as refusal:
            field = refusal.field
        else:
            field, stored = "none", stored + 1
            assert characters.read(characters.write(characters.add_to_shelf(user, found, portraits))), f"Seed {seed}"
        assert field, f"Seed {seed}"
    assert 5 < stored < 200
