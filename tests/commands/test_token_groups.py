import pytest

from games.core.refusals import Code
from games.engine.disclosure import DisclosureCode
from games.features.maps.commands.map_tokens import place_marker, place_token
from games.features.maps.commands.maps import align_grid, prepare_map, show_map
from games.features.maps.commands.token_groups import TokenPlaceInput, hide_tokens, move_tokens, reveal_tokens
from games.features.maps.entities import MapToken
from games.features.maps.rules import MapCode
from games.models import GridKind
from games.rulesets.beyond.commands.cast import create_beyond_npcs


@pytest.fixture
def table(open_table):
    table = open_table("BEYOND")
    table.map = table.gm.do(show_map, map_id=table.gm.do(prepare_map, name="Quay", columns=12, rows=8))
    return table


def marker(table, x, y, **given):
    return table.gm.do(place_marker, map_id=table.map, name="Crate", x=x, y=y, **given)


def places(sitter):
    return [(token.x, token.y) for token in sitter.sees(MapToken)]


def test_several_tokens_move_hide_and_appear_in_one_frame_or_not_at_all(table):
    gm, ann = table.gm, table.ann
    crate, spy = marker(table, 50, 50), gm.do(create_beyond_npcs, name="Spy", secret=True)
    both = [crate, gm.do(place_token, map_id=table.map, character_id=spy)]

    def at(*xs):
        return [TokenPlaceInput(token_id=token, x=x, y=250) for token, x in zip(both, xs, strict=True)]

    assert gm.refused(move_tokens, places=at(150, 5000)) is MapCode.OFF_THE_MAP
    assert gm.refused(hide_tokens, token_ids=[crate, "gone"]) is Code.NOT_FOUND
    assert gm.refused(hide_tokens, token_ids=[crate] * 101) is Code.WRONG_COUNT
    assert gm.refused(reveal_tokens, token_ids=both, may_reveal=[]) is DisclosureCode.WOULD_REVEAL
    assert places(ann) == [(50, 50)]

    frames = len(ann.frames)
    gm.do(reveal_tokens, token_ids=both)
    gm.do(move_tokens, places=at(150, 250))
    assert (places(ann), spy in ann.entities) == ([(150, 250), (250, 250)], True)
    gm.do(hide_tokens, token_ids=both)
    assert (places(ann), len(ann.frames)) == ([], frames + 3)


def test_tokens_settle_in_cells_of_their_own_when_the_grid_changes_and_hidden_ones_give_way(table):
    gm = table.gm
    marker(table, 50, 50, hidden=True)
    for x, y, cells in ((150, 50, 1), (150, 150, 1), (700, 500, 2)):
        marker(table, x, y, cells=cells)
    before, grid = places(gm), {"map_id": table.map, "grid_kind": GridKind.SQUARE}
    gm.do(align_grid, **grid, cell_size=90, keep_tokens=True)
    gm.do(align_grid, **grid, cell_size=90)
    gm.do(align_grid, map_id=table.map, grid_kind=GridKind.NONE, cell_size=70)
    assert places(gm) == before
    gm.do(align_grid, **grid, cell_size=200)
    assert places(gm) == [(100, 300), (100, 100), (300, 100), (800, 400)]
