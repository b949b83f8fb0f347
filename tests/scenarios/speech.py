from games.features.characters.commands import characters
from games.features.chat.commands import speech

RULESET = "BEYOND"


def play(table, chance):
    gm, ann = table.gm, table.ann
    wren = ann.do(characters.create_character, name="Wren")
    gm.do(speech.narrate, text="The ferry is *late*.")
    ann.do(speech.speak_as, character_id=wren, text="Is it **coming**?")
    gm.do(speech.speak_as, name="A voice", text="No.", seat_ids=[ann.id])
    ann.do(speech.emote, character_id=wren, text="sits down")
    table.spectator.do(speech.emote, text="applauds")
