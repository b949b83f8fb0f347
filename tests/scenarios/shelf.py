from games.features.characters.commands.characters import create_character
from games.features.shelf import commands as shelf

RULESET = "TOURISTS"


def play(table, chance):
    gm, ann = table.gm, table.ann
    original = ann.do(create_character, name="Wren")
    for sitter, answer in ((ann, shelf.withdraw_character), (gm, shelf.decline_character), (gm, shelf.admit_character)):
        sitter.do(answer, admission_id=ann.do(shelf.bring_character, character_id=original))
