from games.features.characters.commands import characters
from games.features.pictures import commands as pictures
from tests.harness.pictures import uploaded

RULESET = "BEYOND"


def play(table, chance):
    hero = table.ann.do(characters.create_character, name="Wren")
    table.ann.do(pictures.set_portrait, character_id=hero, picture_id=uploaded(table.ann))
    table.ann.do(pictures.set_portrait, character_id=hero, picture_id=None)
