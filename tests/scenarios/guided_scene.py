from games.engine.table.state import SEATS
from games.engine.write.transaction import writing
from games.features.guided_scenes.commands import continue_guided_scene, open_scene
from games.features.guided_scenes.lessons import scenes_by_game
from games.features.guided_scenes.view import GUIDE_ID

RULESET = "TOURISTS"


def play(table, chance):
    """At an ordinary table, so that the other seats can try to read and move the guide."""
    with writing(table.id, lambda state: state.gm) as move:
        open_scene(scenes_by_game()[RULESET], move, move.table[SEATS][table.ann.id])
    table.catch_up()
    for _ in range(2):
        table.ann.do(continue_guided_scene, advice_key=table.ann[GUIDE_ID].advice_key)
