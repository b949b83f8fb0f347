import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.core.refusals import Code
from games.features.characters.commands.attendance import mark_present, retire_character
from games.features.characters.commands.characters import create_character
from games.features.maps import rules
from games.features.maps.commands.drawings import MapPointInput, clear_drawings, draw_on_map, erase_drawing
from games.features.maps.commands.map_tokens import (
    describe_marker,
    move_token,
    place_marker,
    place_token,
    remove_token,
    resize_token,
)
from games.features.maps.commands.maps import align_grid, describe_map, open_map, prepare_map, resize_map, show_map
from games.features.maps.entities import Drawing, Map, MapToken
from games.features.maps.rules import MapCode
from games.features.scenes.commands import begin_scene, end_scene, prepare_scene
from games.models import DrawingKind, GridKind, Ink
from tests.harness.pictures import uploaded


@pytest.fixture
def table(open_table):
    table = open_table("BEYOND")
    table.map = table.gm.do(show_map, map_id=table.gm.do(prepare_map, name="Quay", columns=9, rows=9))
    table.hero = table.ann.do(create_character, name="Wren")
    table.token = table.ann.do(place_token, map_id=table.map, character_id=table.hero)
    return table


def place_of(sitter, token):
    return sitter[token].x, sitter[token].y


def line(table, *spots, kind=DrawingKind.LINE):
    points = [MapPointInput(x=x, y=y) for x, y in spots or [(0, 0), (10.4, 20.6)]]
    return {"map_id": table.map, "drawing_kind": kind, "points": points}


def test_a_map_is_secret_until_it_is_shown_and_one_is_shown_at_a_time(any_table):
    gm, ann = any_table.gm, any_table.ann
    quay, cave = gm.do(prepare_map, name="Quay"), gm.do(prepare_map, name="Cave", picture_id=uploaded(gm, (960, 480)))
    assert ann.sees(Map) == []
    gm.do(show_map, map_id=quay)
    assert (ann.the(Map).name, ann[quay].background) == ("Quay", None)
    gm.do(show_map, map_id=cave)
    assert (ann.the(Map).name, ann[cave].width, ann[cave].height) == ("Cave", 960, 480)
    assert gm[quay].secret
    assert ann.refused(show_map, map_id=quay) == Code.GM_ONLY
    assert gm.refused(resize_map, map_id=cave, columns=3, rows=3) == MapCode.MAP_HAS_A_PICTURE


def test_a_scenes_map_comes_and_goes_with_the_scene(table):
    scene = table.gm.do(prepare_scene, name="Below")
    table.gm.do(describe_map, map_id=table.map, name="Quay", scene_id=scene)
    assert table.ann[table.map].scene_id is None, "The scene is secret"
    cave = table.gm.do(prepare_map, name="Cave", scene_id=scene)
    assert table.gm[table.map].scene_id is None
    table.gm.do(begin_scene, scene_id=scene)
    assert table.ann.the(Map).id == cave
    table.gm.do(end_scene, scene_id=scene)
    assert table.ann.sees(Map) == []


def test_the_gm_sees_the_contents_of_the_shown_map_and_of_the_one_that_is_open(table):
    cave = table.gm.do(prepare_map, name="Cave")
    table.gm.do(place_marker, map_id=cave, name="Bats")
    table.gm.do(prepare_map, name="Attic")
    assert [token.name for token in table.gm.sees(MapToken)] == ["Wren"]
    table.gm.do(open_map, map_id=cave)
    assert {token.name for token in table.gm.sees(MapToken)} == {"Wren", "Bats"}


def test_the_grid_has_a_size_and_an_offset_and_new_tokens_stand_on_it(table):
    table.gm.do(align_grid, map_id=table.map, grid_kind=GridKind.SQUARE, cell_size=70, offset_x=80, offset_y=-10)
    assert (table.ben[table.map].offset_x, table.ben[table.map].offset_y) == (10, 60)
    assert place_of(table.gm, table.gm.do(place_marker, map_id=table.map, name="Rope", x=50, y=100)) == (45, 95)


def test_owners_move_their_tokens_and_the_gm_any_and_the_story_does_not_tell_of_it(table):
    story = table.gm.story
    table.ann.do(move_token, token_id=table.token, x=50, y=150)
    assert place_of(table.spectator, table.token) == (50, 150)
    table.gm.do(move_token, token_id=table.token, x=12.5, y=0)
    assert place_of(table.ann, table.token) == (12.5, 0)
    assert table.gm.story == story
    assert table.ben.offers(table.token) == {}
    assert table.ben.refused(move_token, token_id=table.token, x=1, y=1) == MapCode.NOT_YOUR_TOKEN
    assert table.ben.refused(remove_token, token_id=table.token) == MapCode.NOT_YOUR_TOKEN
    assert table.spectator.refused(move_token, token_id=table.token, x=1, y=1) == Code.SPECTATORS_WATCH
    assert table.ann.refused(move_token, token_id=table.token, x=901, y=1) == MapCode.OFF_THE_MAP


def test_a_character_stands_on_a_map_once_and_a_new_token_takes_a_free_cell(table):
    again = {"map_id": table.map, "character_id": table.hero}
    assert table.gm.refused(place_token, **again) == MapCode.ALREADY_ON_THE_MAP
    assert table.ben.refused(place_token, **again) == Code.NOT_YOUR_CHARACTER
    assert table.gm.refused(describe_marker, token_id=table.token, name="X", ink=Ink.RED) == MapCode.NOT_A_MARKER
    assert place_of(table.gm, table.token) == (450, 450)
    assert place_of(table.gm, table.gm.do(place_marker, map_id=table.map, name="Rope")) == (350, 450)


def test_a_token_two_cells_wide_sits_on_a_corner_and_none_falls_off_a_shrinking_map(table):
    table.ann.do(resize_token, token_id=table.token, cells=2)
    assert [value % 100 for value in place_of(table.ben, table.token)] == [0, 0]
    table.gm.do(resize_map, map_id=table.map, columns=3, rows=2)
    assert place_of(table.ben, table.token) == (250, 150)


def test_a_retired_characters_token_waits_for_their_return(table):
    table.ann.do(retire_character, character_id=table.hero)
    assert table.gm.sees(MapToken) == []
    table.ann.do(mark_present, character_id=table.hero)
    assert table.ben.the(MapToken).id == table.token


def test_players_erase_their_own_drawings_and_the_gm_any(table):
    anns, gms = table.ann.do(draw_on_map, **line(table)), table.gm.do(draw_on_map, **line(table))
    assert table.spectator[anns].points == "0,0 10,21"
    assert table.ben.refused(erase_drawing, drawing_id=anns) == MapCode.NOT_YOUR_DRAWING
    table.gm.do(clear_drawings, map_id=table.map, keep_own=True)
    assert table.ann.the(Drawing).id == gms


def test_drawings_are_held_to_their_limits(table, monkeypatch):
    ann = table.ann
    assert ann.refused(draw_on_map, **line(table, *[(1, 1)] * 501)) == Code.WRONG_COUNT
    assert ann.refused(draw_on_map, **line(table, (1, 1), kind=DrawingKind.BOX)) == Code.WRONG_COUNT
    assert ann.refused(draw_on_map, **line(table, (1, 1), (1, 901))) == MapCode.OFF_THE_MAP
    assert ann.refused(draw_on_map, **line(table, (1, 1), kind=DrawingKind.LABEL), lettering=" ") == Code.REQUIRED
    assert ann.refused(draw_on_map, **line(table), hidden=True) == Code.GM_ONLY
    monkeypatch.setattr(rules, "DRAWINGS_PER_PLAYER", 1)
    ann.do(draw_on_map, **line(table))
    assert ann.refused(draw_on_map, **line(table)) == Code.LIMIT_REACHED
    table.ben.do(draw_on_map, **line(table))


def test_a_drag_needs_the_right_to_move_and_only_checks_that_the_cached_table_is_current(table):
    drag = {"campaign_id": table.id, "token_id": table.token, "x": 5, "y": 5}
    assert table.ben.person.refused("dragToken", **drag) == "NOT_YOUR_TOKEN"
    ping = {"campaign_id": table.id, "map_id": table.map, "x": 5, "y": 5}
    assert table.spectator.person.refused("pingMap", **ping) == "SPECTATORS_WATCH"
    with CaptureQueriesContext(connection) as queries:
        table.ann.person.succeed("dragToken", **drag)
    tables = [query["sql"].split(" FROM ")[1].split()[0] for query in queries]
    assert tables == ['"games_user"', '"games_campaign"']
