import base64
import json
import random

import pytest

from games.core import images as imaging
from games.core.images import PictureCode
from games.core.refusals import Code, Refusal
from games.engine.write.transaction import writing
from games.features.maps.commands.maps import prepare_map
from games.features.maps.entities import Map
from games.features.maps.exchange import uvtt
from games.features.maps.exchange.map_import import import_map
from games.features.maps.exchange.uvtt import UvttCode
from games.models import Picture, Seat
from tests.harness.pictures import browser_of, picture_file

PICTURE = picture_file((200, 150))
IMAGE = base64.b64encode(PICTURE).decode()


def document(**changes):
    resolution = {"map_origin": {"x": 2, "y": 1}, "map_size": {"x": 4, "y": 3}, "pixels_per_grid": 50}
    walls = [[{"x": 3, "y": 2}, {"x": 4, "y": 2}]] * 2
    whole = {
        "format": 0.3,
        "by": "Zoé",
        "resolution": resolution,
        "line_of_sight": walls,
        "portals": [],
        "lights": [{}],
    }
    return {**whole, "image": IMAGE, **changes}


def saved(**changes):
    return json.dumps(document(**changes)).encode()


def sized(x, y):
    return {"resolution": {"map_size": {"x": x, "y": y}}}


def refusal_of(data):
    with pytest.raises(Refusal) as refused:
        uvtt.read(data).encode_picture()
    return refused.value


def test_the_preview_gives_the_size_in_cells_and_what_is_not_carried_over():
    assert uvtt.read(saved()).preview() == [
        "A Universal VTT map of 4 by 3 cells.",
        "Picture: 200 by 150 pixels.",
        "Kept: 2 walls.",
        "Not carried over: 1 light.",
    ]
    assert "another shape" in uvtt.read(saved(**sized(4, 9))).not_carried_over[-1]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32", "cp1252"])
def test_any_ordinary_encoding_and_line_end_reads_the_same(encoding):
    text = "\r\n" + json.dumps(document(), indent="\t", ensure_ascii=False).replace("\n", "\r\n")
    assert uvtt.read(text.encode(encoding)) == uvtt.read(saved())


@pytest.mark.parametrize(
    "data",
    [
        saved(image=f"data:image/png;base64,{IMAGE}"),
        saved(image=base64.encodebytes(PICTURE).decode()),
        saved(image=base64.urlsafe_b64encode(PICTURE).decode().rstrip("=")),
        saved(format="1.0", resolution={"map_origin": {"x": "2", "y": 1.0}, "map_size": {"x": "4", "y": 3.0}}),
        saved().replace(b'"resolution"', b'"Resolution"').replace(b'"map_size"', b'"MAP_SIZE"').replace(b'"x"', b'"X"'),
    ],
    ids=["data address", "wrapped", "unpadded", "numbers as text", "letter case"],
)
def test_other_spellings_read_the_same(data):
    assert uvtt.read(data) == uvtt.read(saved())


def test_the_grid_follows_a_picture_that_had_to_be_shrunk():
    found = uvtt.read(saved(image=base64.b64encode(picture_file((10_240, 256))).decode(), **sized(40, 1)))
    assert found.cell_size_on(found.encode_picture()) == 8192 / 40


@pytest.mark.parametrize(
    ("data", "code", "words"),
    [
        (b"", Code.FILE_EMPTY, "is empty"),
        (PICTURE, UvttCode.NOT_A_MAP_FILE, "not a Universal VTT"),
        (b'{"name": "Wren"}', UvttCode.NOT_A_MAP_FILE, "not a Universal VTT"),
        (b'{"map_size":' + b"[" * 200_000, UvttCode.NOT_A_MAP_FILE, "not a Universal VTT"),
        (b'{"map_size":[' + b"0," * uvtt.MOST_VALUES, UvttCode.MAP_FILE_TOO_HEAVY, "values"),
        (saved()[:-50], UvttCode.MAP_FILE_DAMAGED, "cut short"),
        (saved(format=2.5), UvttCode.MAP_FILE_TOO_NEW, "version 2.5"),
        (saved(resolution=None), UvttCode.MAP_FILE_BAD_FIELD, "resolution must be"),
        (saved(**sized(4, 0)), UvttCode.MAP_FILE_BAD_FIELD, "resolution.map_size.y"),
        (saved(**sized(float("nan"), 3)), UvttCode.MAP_FILE_BAD_FIELD, "resolution.map_size.x"),
        (saved(image="not base64!"), UvttCode.MAP_FILE_BAD_FIELD, "image must be"),
        (saved(image=IMAGE[:120]), PictureCode.PICTURE_DAMAGED, "cut short"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(data, code, words):
    refusal = refusal_of(data)
    assert refusal.code == code
    assert words in str(refusal)


def test_a_mangled_file_is_read_or_refused_and_never_crashes():
    chance, outcomes = random.Random(5), set()
    oddities = [None, True, -1, 1e308, 10**400, "", "x", "\ud800", "data:", [], [[]], {}, {"x": {}}, float("inf")]

    def mangled(value):
        if chance.random() < 0.08:
            return chance.choice(oddities)
        if isinstance(value, list):
            return list(map(mangled, value))
        return {key: mangled(part) for key, part in value.items()} if isinstance(value, dict) else value

    for _ in range(1500):
        data = bytearray(json.dumps(mangled(document())).encode(chance.choice(["utf-8", "utf-16"])))
        for _ in range(chance.choice([0, 0, 1, 4])):
            at = chance.randrange(len(data) + 1)
            data[at : at + chance.randrange(3)] = chance.randbytes(chance.randrange(3))
        try:
            outcomes.add(uvtt.read(bytes(data)).preview() and "read")
        except Refusal as refusal:
            outcomes.add(refusal.code)
    assert outcomes >= {"read", *UvttCode} - {UvttCode.MAP_FILE_TOO_HEAVY}


@pytest.mark.parametrize(
    ("image", "expected"), [(IMAGE, (200, 150, 50)), (None, (400, 300, 100))], ids=["picture", "none"]
)
def test_an_import_is_a_secret_map_whose_grid_is_not_shifted_by_the_origin(open_table, image, expected):
    table, found = open_table("TOURISTS"), uvtt.read(saved(image=image))
    with writing(table.id, lambda _: Seat.objects.get(pk=table.gm.id)) as move:
        import_map(move, "Crypt", found, found.encode_picture())
    table.catch_up()
    made = table.gm.the(Map)
    assert (made.width, made.height, made.cell_size, made.offset_x, made.offset_y) == (*expected, 0, 0)
    assert table.ann.sees(Map) == []


@pytest.mark.django_db(transaction=True)
def test_an_upload_only_previews_and_a_refused_one_leaves_nothing(open_table, monkeypatch):
    table = open_table("BEYOND")

    def post(sitter, data):
        return browser_of(sitter).post(f"/pictures/uvtt?campaignId={table.id}", data, "application/json").json()

    assert post(table.ann, saved())["errors"][0]["code"] == "GM_ONLY"
    assert post(table.gm, saved(image=IMAGE[:120]))["errors"][0]["code"] == "PICTURE_DAMAGED"
    assert not Picture.objects.exists()

    preview = post(table.gm, saved())
    grid = {"columns": 4, "rows": 3, "cellSize": 50, "offsetX": 0, "offsetY": 0}
    assert preview["map"] == {**grid, "notCarriedOver": ["1 light"]}
    assert (preview["kept"], preview["floorPlan"]["rooms"]) == (["2 walls"], [])
    table.catch_up()
    assert table.gm.sees(Map) == []
    assert (
        table.gm[table.gm.do(prepare_map, name="Crypt", picture_id=preview["picture"]["id"], cell_size=50)].width == 200
    )

    monkeypatch.setattr(imaging, "MOST_PIXELS", 100)
    assert post(table.gm, saved())["errors"][0]["code"] == "PICTURE_TOO_LARGE"
