import math

import pytest

from games.core.refusals import Code
from games.engine.pause import PauseCode
from games.engine.write.transaction import writing
from games.features.campaigns.commands.duplicating import duplicate_campaign
from games.features.maps.commands import fog
from games.features.maps.commands.maps import prepare_map, resize_map, show_map
from games.features.maps.entities import FloorPlan, FogTile
from games.features.maps.floor_plans import FloorPlanInput
from games.features.maps.fog import rules
from games.features.maps.fog.rules import FogCode
from games.features.maps.revealed import is_under_fog
from games.features.maps.rules import MapCode
from games.features.maps.state import MAPS
from games.features.safety.commands import pause_table
from games.models import FloorPlan as StoredPlan
from games.models import FogTile as StoredTile
from games.models import Map, Seat
from tests.harness.fog import TWO_ROOMS, box, points


@pytest.fixture
def table(open_table):
    """It shows a covered map of 5,000 by 3,000 pixels, which is six tiles."""
    table = open_table("BEYOND")
    made = table.gm.do(prepare_map, name="Crypt", columns=50, rows=30, fogged=True, floor_plan=TWO_ROOMS)
    table.on = {"map_id": table.gm.do(show_map, map_id=made)}
    return table


def revealed(table, *spots):
    state = table.feed.table
    return [not is_under_fog(state, state[MAPS][table.on["map_id"]], *spot) for spot in spots]


def test_a_change_sends_only_the_tiles_that_it_touches(table):
    table.gm.do(fog.reveal_map_area, points=box(1900, 100, 2200, 200), **table.on)
    assert {(tile.left, tile.revealed) for tile in table.spectator.sees(FogTile)} == {
        (0, "M1900 100 1900 200 2048 200 2048 100 1900 100"),
        (2048, "M2048 100 2048 200 2200 200 2200 100 2048 100"),
    }
    table.gm.do(fog.reveal_map_area, points=box(4900, 2900, 5000, 3000), **table.on)
    (corner,) = table.ann.frames[-1].upserts
    assert (corner.left, corner.top, corner.width, corner.height) == (4096, 2048, 904, 952)
    assert revealed(table, (5000, 3000), (2048, 100), (2048, 99)) == [True, True, False]
    table.gm.do(resize_map, columns=20, rows=10, **table.on)
    assert [(tile.width, tile.height) for tile in table.ann.sees(FogTile)] == [(2000, 1000)]


def test_undo_goes_back_a_change_at_a_time_and_never_uncovers_the_map(table):
    changes = [
        (fog.reveal_map_area, {"points": box(0, 0, 3000, 3000)}),
        (fog.cover_map_area, {"points": points((900, 900), (2500, 2500)), "brush_width": 300}),
        (fog.cover_map_room, {"x": 10, "y": 10}),
        (fog.fog_map, {}),
    ]
    seen = []
    for command, given in changes:
        seen.append(dict(table.ann.entities))
        # The second changes nothing, and so is not a step.
        for _ in range(2):
            table.gm.do(command, **given, **table.on)
    assert table.ann.sees(FogTile) == []
    while seen:
        table.gm.do(fog.undo_fog_change, **table.on)
        assert table.ann.entities == seen.pop()
    assert "undoFogChange" not in table.gm.offers(table.on["map_id"])
    assert table.gm.refused(fog.undo_fog_change, **table.on) == FogCode.NO_FOG_TO_UNDO


def test_only_the_latest_changes_are_kept(table, monkeypatch):
    monkeypatch.setattr(rules, "UNDO_STEPS", 2)
    for left in (0, 200, 400):
        table.gm.do(fog.reveal_map_area, points=box(left, 0, left + 100, 100), **table.on)
    for _ in range(2):
        table.gm.do(fog.undo_fog_change, **table.on)
    assert table.gm.refused(fog.undo_fog_change, **table.on) == FogCode.NO_FOG_TO_UNDO
    assert revealed(table, (50, 50), (250, 50)) == [True, False]


def star(corners, step):
    turns = (math.tau * step * corner / corners for corner in range(corners))
    return points(*((1500 + 500 * math.cos(turn), 1500 + 500 * math.sin(turn)) for turn in turns))


def test_a_polygon_that_crosses_itself_reveals_all_that_it_goes_round(table):
    table.gm.do(fog.reveal_map_area, points=points((0, 0), (400, 400), (400, 0), (0, 400)), **table.on)
    assert revealed(table, (50, 200), (350, 200), (200, 50)) == [True, True, False]
    table.gm.do(fog.reveal_map_area, points=star(5, 2), **table.on)
    assert revealed(table, (1500, 1500), (1950, 1500), (1100, 1500)) == [True, True, False]


def test_a_bad_shape_is_refused_with_its_cause(table, monkeypatch):
    def refusal(corners, **more):
        return table.gm.refused(fog.reveal_map_area, points=corners, **more, **table.on)

    assert refusal(points((0, 0), (9, 9))) == refusal(star(501, 1)) == Code.WRONG_COUNT
    assert refusal(points((0, 0), (5, 5), (9, 9))) == refusal(points(*[(7, 7)] * 3)) == FogCode.SHAPE_HAS_NO_AREA
    assert refusal(box(0, 0, 100, 3001)) == MapCode.OFF_THE_MAP
    assert refusal(star(499, 249)) == refusal(star(499, 249), brush_width=9) == FogCode.SHAPE_TOO_TANGLED
    assert refusal(points((5, 5)), brush_width=0) == Code.OUT_OF_RANGE
    for limit in ("POINTS_PER_TILE", "POINTS_PER_MAP"):
        with monkeypatch.context() as patch:
            patch.setattr(rules, limit, 20)
            assert refusal(star(30, 1)) == FogCode.FOG_TOO_DETAILED
    table.gm.do(fog.unfog_map, **table.on)
    assert refusal(box(0, 0, 9, 9)) == FogCode.MAP_NOT_FOGGED


def test_a_point_reveals_the_room_that_it_is_deeper_in_and_only_the_gm_sees_walls(table):
    table.gm.do(fog.reveal_map_room, x=103, y=100, **table.on)
    assert revealed(table, (50, 50), (190, 190)) == [False, True]
    assert table.gm.refused(fog.reveal_map_room, x=900, y=900, **table.on) == FogCode.NO_ROOM_THERE
    assert table.gm.the(FloorPlan).doors == "M100 80 100 120"
    assert table.ann.sees(FloorPlan) == table.spectator.sees(FloorPlan) == []


@pytest.mark.parametrize(
    "room",
    ["MULTIPOLYGON (((0 0, 9 9, 9 0, 0 9, 0 0)))", "MULTIPOLYGON (((0 0, 9 9)))", "GEOMETRYCOLLECTION (" * 9999, ""],
    ids=["crossed", "open", "nested", "empty"],
)
def test_a_floor_plan_with_a_bad_room_makes_no_map(table, room):
    plan = FloorPlanInput(walls="", doors="", rooms=[room])
    assert table.gm.refused(prepare_map, name="Cave", floor_plan=plan) == FogCode.BAD_OUTLINE


def test_a_pause_stops_revealing_and_not_covering(table):
    table.ann.do(pause_table)
    assert table.gm.refused(fog.reveal_map_area, points=box(0, 0, 9, 9), **table.on) == PauseCode.TABLE_PAUSED
    table.gm.do(fog.cover_map_area, points=box(0, 0, 9, 9), **table.on)


def test_a_duplicate_has_the_same_fog_and_walls(table):
    table.gm.do(fog.reveal_map_room, x=10, y=10, **table.on)
    with writing(table.id, lambda _: Seat.objects.get(pk=table.gm.id)) as move:
        copy = Map.objects.get(campaign=duplicate_campaign(move, "Again").campaign_id)
    assert copy.fogged
    assert StoredTile.objects.get(map=copy).revealed == StoredTile.objects.get(**table.on).revealed
    assert StoredPlan.objects.get(map=copy).rooms == TWO_ROOMS.rooms
