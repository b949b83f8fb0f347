from games.features.maps.commands import maps
from games.features.television import commands

RULESET = "BEYOND"


def play(table, chance):
    map_id = table.gm.do(maps.prepare_map, name="Quay", columns=20, rows=20)
    table.gm.do(maps.show_map, map_id=map_id)
    table.gm.do(commands.steer_television, map_id=map_id, x=300, y=200, width=400, height=300)
    table.gm.do(commands.release_television, map_id=map_id)
