from games.features.safety import commands as safety
from games.models import BoundaryKind

RULESET = "BEYOND"


def play(table, chance):
    table.ann.do(safety.add_boundary, kind=BoundaryKind.LINE, text="Harm to children")
    table.spectator.do(safety.add_boundary, kind=BoundaryKind.VEIL, text="Spiders")
    table.gm.do(safety.remove_boundary, boundary_id=table.gm.campaign("boundaries { id }")["boundaries"][1]["id"])
    table.ben.do(safety.flag_moment, note="Less gore")
    table.ann.do(safety.pause_table)
    table.gm.do(safety.resume_play)
    table.ben.do(safety.pause_table)
