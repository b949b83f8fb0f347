from games.rulesets.tourists.commands import own_spreads, spreads
from games.rulesets.tourists.models import SETTING_ID, SpreadYield

RULESET = "TOURISTS"


def play(table, chance):
    gm = table.gm
    kept, dropped = (gm.do(own_spreads.add_spread, name=name, questions=["Who?"]) for name in ("A heist", "Spare"))
    words = {"name": "A caper", "questions": ["Who?", "How?"], "yields": SpreadYield.NPC}
    gm.do(own_spreads.rewrite_spread, own_spread_id=kept, **words)
    gm.do(own_spreads.remove_spread, own_spread_id=dropped)
    gm.do(spreads.draw_spread, spread_id=kept, private=True)
    gm.do(spreads.make_npc_from_spread, entry_id=gm.log[-1].id, answers=["Nimble", ""], name="Fingers", secret=True)
    gm.do(spreads.draw_spread, spread_id="twist")
    twist = {"entry_id": gm.log[-1].id, "answers": ["A false floor", "", "Rising water"]}
    gm.do(spreads.make_scene_from_spread, **twist, name="The vault")
    gm.do(spreads.make_aspects_from_spread, **twist, holder_id=SETTING_ID)
