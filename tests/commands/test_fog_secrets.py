"""Twin games that differ only under the fog. tests/api/test_fogged_pictures.py does the same for their pictures."""

import pytest

from games.core.refusals import Code
from games.features.characters.commands.characters import create_character
from games.features.maps import rules
from games.features.maps.commands import fog
from games.features.maps.commands import map_tokens as tokens
from games.features.maps.commands.drawings import draw_on_map, erase_drawing
from games.features.maps.commands.maps import align_grid, prepare_map, show_map
from games.features.maps.entities import Drawing, MapToken
from games.features.undo.commands import undo_token_move
from games.models import DrawingKind, GridKind, LogEntry
from tests.commands.test_map_secrets import signals_heard  # noqa: F401
from tests.harness.fog import TWO_ROOMS, box, points
from tests.harness.pictures import uploaded


def fogged(table, **more):
    """The left 500 pixels are revealed."""
    table.on = {"map_id": table.gm.do(prepare_map, name="Crypt", fogged=True, **more)}
    table.gm.do(fog.reveal_map_area, points=box(0, 0, 500, 1600), **table.on)
    table.gm.do(show_map, **table.on)
    return table


@pytest.fixture
def table(open_table):
    return fogged(open_table("BEYOND"))


def draw(table, kind, *spots, **more):
    return table.gm.do(draw_on_map, drawing_kind=kind, points=points(*spots), **more, **table.on)


def fill_the_fog(table):
    gm = table.gm
    for y in (50, 150, 250):
        lurker = gm.do(tokens.place_marker, name="Lurker", x=550, y=y, picture_id=uploaded(gm), **table.on)
    gm.do(tokens.move_token, token_id=lurker, x=900, y=900)
    gm.do(undo_token_move, token_id=lurker)
    gm.do(tokens.reveal_token, token_id=gm.do(tokens.hide_token, token_id=lurker))
    draw(table, DrawingKind.LABEL, (900, 900), lettering="The key is here")
    draw(table, DrawingKind.ELLIPSE, (600, 100), (2300, 900), filled=True)


def test_games_that_differ_only_under_the_fog_look_alike(open_table, monkeypatch):
    monkeypatch.setattr(rules, "TOKENS_PER_MAP", 4)
    heard = []
    for is_full in (True, False):
        table = fogged(open_table("BEYOND"), floor_plan=TWO_ROOMS if is_full else None)
        if is_full:
            fill_the_fog(table)
        # Each of these runs on under the fog, to another place in each game.
        detour = [(900, 300), (2300, 50), (700, 600)] if is_full else [(600, 300), (501, 600)]
        draw(table, DrawingKind.LINE, (100, 300), *detour, (100, 600))
        draw(table, DrawingKind.LINE, (200, 1000), (1100, 1300) if is_full else (500, 1100))
        draw(table, DrawingKind.BOX, (400, 700), (2400 if is_full else 600, 900), filled=True)
        thief = table.gm.do(tokens.place_marker, name="Thief", x=450, y=50, **table.on)
        if is_full:
            table.gm.do(tokens.move_token, token_id=thief, x=501, y=50)
        else:
            table.gm.do(tokens.remove_token, token_id=thief)
        # These would step aside, or find the map full, if what is under the fog counted.
        wren = table.ann.do(create_character, name="Wren")
        table.ann.do(tokens.place_token, character_id=wren, x=550, y=150, **table.on)
        with monkeypatch.context() as patch:
            patch.setattr(rules, "DRAWINGS_PER_MAP", 4)
            table.ann.do(draw_on_map, drawing_kind=DrawingKind.LINE, points=points((9, 9), (90, 9)), **table.on)
        table.gm.do(align_grid, grid_kind=GridKind.SQUARE, cell_size=400, offset_x=200, **table.on)
        found = table.ann.campaign('search(text: "Lurker") { __typename }')
        # Webhooks and the story are made of the public entries.
        public = LogEntry.objects.filter(campaign=table.id, public=True).count()
        heard.append([found, public, *(each.everything_heard() for each in (table.ann, table.spectator))])
    assert heard[0] == heard[1]


def test_a_drawing_is_cut_at_the_fog_and_is_whole_again_once_revealed(table):
    wall = draw(table, DrawingKind.BOX, (400, 700), (900, 900), filled=True)
    cut = table.ann[wall]
    assert cut.clipped.strokes == "M500 700 400 700 400 900 500 900"
    assert cut.clipped.fill == "M400 700 400 900 500 900 500 700 400 700"
    assert (cut.drawing_kind, cut.points) == (DrawingKind.LINE, "500,700 400,700 400,900 500,900")
    table.gm.do(fog.reveal_map_area, points=box(0, 0, 1000, 1000), **table.on)
    assert (table.ann[wall].clipped, table.ann[wall].points) == (None, "400,700 900,900")


def test_a_drawing_that_crosses_the_fogs_edge_too_often_is_left_out(table):
    most, more = (draw(table, DrawingKind.LINE, *((400 + y % 2 * 200, y) for y in range(n))) for n in (101, 102))
    assert (most in table.ann.entities, more in table.ann.entities) == (True, False)


def test_what_is_under_the_fog_is_refused_as_what_does_not_exist_until_it_is_revealed(table):
    fill_the_fog(table)
    token, label = table.gm.sees(MapToken, under_fog=True)[0], table.gm.the(Drawing, lettering="The key is here")
    assert table.ann.refused(tokens.move_token, token_id=token.id, x=1, y=1) == Code.NOT_FOUND
    assert table.ann.refused(erase_drawing, drawing_id=label.id) == Code.NOT_FOUND
    table.gm.do(fog.unfog_map, **table.on)
    assert (len(table.ann.sees(MapToken)), len(table.ann.sees(Drawing))) == (3, 2)


def test_a_token_put_on_a_taken_cell_stays_under_the_fog(table):
    for _ in range(6):
        table.gm.do(tokens.place_marker, name="Rat", x=550, y=550, **table.on)
    assert len({(token.x, token.y) for token in table.gm.sees(MapToken)}) == 6
    assert table.ann.sees(MapToken) == []


def test_drags_and_pings_in_the_fog_reach_only_the_gm_but_the_party_is_always_seen(table, signals_heard):  # noqa: F811
    def heard(sitter, name, x, **subject):
        return signals_heard(table, lambda: sitter.person.succeed(name, campaign_id=table.id, x=x, y=50, **subject))

    seen, unseen = (table.gm.do(tokens.place_marker, name="Rat", x=x, y=50, **table.on) for x in (50, 950))
    wren = table.ann.do(create_character, name="Wren")
    own = table.ann.do(tokens.place_token, character_id=wren, x=1950, y=50, **table.on)
    all_three, gm_alone = [1, 1, 1], [1, 0, 0]
    assert [heard(table.gm, "dragToken", x, token_id=seen) for x in (400, 600)] == [all_three, gm_alone]
    assert [heard(table.gm, "dragToken", x, token_id=unseen) for x in (400, 600)] == [gm_alone, gm_alone]
    assert heard(table.ann, "dragToken", 600, token_id=own) == all_three
    assert [heard(table.gm, "pingMap", x, **table.on) for x in (400, 600)] == [all_three, gm_alone]
