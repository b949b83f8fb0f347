import pytest
from shapely import box

from games.core.refusals import Refusal
from games.features.maps.commands import fog
from games.features.maps.commands.maps import prepare_map
from games.features.maps.exchange import uvtt
from games.features.maps.floor_plans import check_floor_plan
from games.features.maps.fog import rooms, rules
from tests.exchange.archives import exported, imported, rows_of, with_rows
from tests.exchange.test_uvtt import saved
from tests.harness.fog import TWO_ROOMS


def line(*pairs):
    return [{"x": x, "y": y} for x, y in pairs]


# The map is 4 by 3 cells from (2, 1). A hut fills its left three columns, with a door in the wall that divides it.
HUT = {
    "line_of_sight": [
        line((2, 1), (5, 1), (5, 4), (2, 4), (2, 1.1)),
        line((3, 1.2), (3, 2)),
        line((3, 3), (3, 3.85)),
    ],
    "objects_line_of_sight": [line((4, 2), (4.6, 2), (4.6, 2.6), (4, 2.6), (4, 2))],
    "portals": [{"bounds": line((3, 2), (3, 3)), "closed": True}],
}


def test_walls_that_do_not_quite_meet_make_rooms_and_an_object_makes_none():
    found = uvtt.read(saved(**HUT))
    assert found.walls.kept() == ["3 walls", "1 outline of an object", "1 door or window", "3 rooms"]
    plan = found.floor_plan_on(found.encode_picture())
    check_floor_plan(plan.walls, plan.doors, plan.rooms)
    assert plan.doors == "MULTILINESTRING ((50 50, 50 100))"
    across = [rooms.room_at(plan.rooms, x, 65).intersection(box(0, 60, 200, 70)).bounds[::2] for x in (20, 115, 180)]
    assert across == [(0, 55), (45, 155), (145, 200)]


@pytest.mark.parametrize(
    "wall", [None, [], line((1, 1)), line((1, 1), ("a", 2)), line((1, 1), (float("nan"), 2)), line((1, 1), (1e30, 2))]
)
def test_a_wall_that_cannot_be_read_is_listed_and_the_rest_are_kept(wall):
    found = uvtt.read(saved(**{**HUT, "line_of_sight": [*HUT["line_of_sight"], wall]}))
    assert found.not_carried_over[0] == "1 wall that could not be read"
    assert len(found.walls.rooms) == 3


@pytest.mark.parametrize(
    ("limit", "most", "words"),
    [("WALL_POINTS", 9, "too many or too tangled"), ("WALL_CROSSINGS", 0, "too tangled"), ("ROOMS", 2, "the rooms")],
)
def test_a_map_over_a_limit_comes_without_its_rooms(monkeypatch, limit, most, words):
    monkeypatch.setattr(rules, limit, most)
    found = uvtt.read(saved(**{**HUT, "line_of_sight": [*HUT["line_of_sight"], line((4.8, 2), (5.2, 2))]}))
    assert words in found.not_carried_over[0]
    assert found.walls.rooms == []


@pytest.mark.parametrize(("name", "column"), [("games.fogtile", "revealed"), ("games.floorplan", "walls")])
def test_an_archive_with_a_bad_outline_is_refused(open_table, name, column):
    table = open_table("BEYOND")
    map_id = table.gm.do(prepare_map, name="Crypt", fogged=True, floor_plan=TWO_ROOMS)
    table.gm.do(fog.reveal_map_room, map_id=map_id, x=9, y=9)
    files = exported(table.id)
    with pytest.raises(Refusal, match=f"{column}.*well-known text"):
        imported(with_rows(files, name, [{**row, column: "POINT (1 1)"} for row in rows_of(files, name)]))
