import pytest

from games.features.characters.commands.characters import create_character
from games.features.rounds.commands import RoundCode, begin_round, end_rounds, mark_acted, point_at_next
from games.features.rounds.view import Round
from games.features.scenes.commands import begin_scene, end_scene, prepare_scene
from games.features.undo.commands import undo_slip


@pytest.fixture
def table(open_table):
    return open_table("TOURISTS")


def test_a_new_round_clears_the_marks_and_undoing_it_brings_them_back(table):
    gm, ann = table.gm, table.ann
    wren, moth = (ann.do(create_character, name=name) for name in ("Wren", "Moth"))
    assert ann.refused(mark_acted, character_id=wren) is RoundCode.NO_ROUNDS

    def seen():
        return [(each.round_number, each.acted_ids, each.next_id) for each in table.spectator.sees(Round)]

    gm.do(begin_round)
    first = gm.log[-1].id
    ann.do(mark_acted, character_id=wren)
    gm.do(point_at_next, character_id=moth)
    gm.do(begin_round)
    assert seen() == [(2, [], None)]
    second = gm.log[-1].id
    assert gm.refused(undo_slip, entry_id=first) is RoundCode.ROUND_IS_OVER
    gm.do(undo_slip, entry_id=second)
    assert seen() == [(1, [wren], moth)]
    gm.do(mark_acted, character_id=wren, acted=False)
    gm.do(point_at_next)
    assert seen() == [(1, [], None)]
    gm.do(undo_slip, entry_id=first)
    assert seen() == []


def test_rounds_last_until_the_scene_changes(table):
    gm = table.gm
    quay, unused = (gm.do(prepare_scene, name=name) for name in ("Quay", "Unused"))
    for change, scene, lasts in ((begin_scene, quay, False), (end_scene, unused, True), (end_scene, quay, False)):
        gm.do(begin_round)
        gm.do(change, scene_id=scene)
        assert bool(table.ann.sees(Round)) is lasts
    assert gm.refused(end_rounds) is RoundCode.NO_ROUNDS
