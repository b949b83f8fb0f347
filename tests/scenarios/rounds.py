from games.features.characters.commands import characters
from games.features.rounds import commands as rounds

RULESET = "TOURISTS"


def play(table, chance):
    gm, ann = table.gm, table.ann
    hero = ann.do(characters.create_character, name="Wren")
    gm.do(rounds.begin_round)
    gm.do(rounds.point_at_next, character_id=hero)
    ann.do(rounds.mark_acted, character_id=hero)
    gm.do(rounds.end_rounds)
    # Left under way, so that a download has a round in it.
    gm.do(rounds.begin_round)
    gm.do(rounds.mark_acted, character_id=hero)
    gm.do(rounds.point_at_next, character_id=hero)
