from games.features.maps.commands import map_tokens as tokens
from games.features.maps.commands import maps
from games.features.sessions import commands as sessions
from games.features.undo import commands as undo
from games.rulesets.beyond.commands import health, undoing
from tests.harness.beyond import make_hero, thrown

RULESET = "BEYOND"


def play(table, chance):
    gm, ann, wren = table.gm, table.ann, make_hero(table.ann, "Wren")
    gm.do(sessions.start_session, confirmed=True)
    ann.do(health.mark_bruise, character_id=wren)
    ann.do(undo.undo_slip, entry_id=ann.log[-1].id)
    gm.do(undoing.void_die, roll_id=thrown(ann, wren), reason="Wrong trope")
    board = gm.do(maps.prepare_map, name="Quay")
    gm.do(maps.show_map, map_id=board)
    token = ann.do(tokens.place_token, map_id=board, character_id=wren)
    ann.do(tokens.move_token, token_id=token, x=50, y=50)
    ann.do(undo.undo_token_move, token_id=token)
