from games.rulesets.tourists.commands import deck
from tests.harness.pictures import uploaded

RULESET = "TOURISTS"


def play(table, chance):
    gm = table.gm
    gm.do(deck.reword_card, card_key="rock-home", title="Gran’s Kitchen", upright_reading="There is soup.")
    gm.do(deck.set_card_picture, card_key="rock-home", picture_id=uploaded(gm))
    gm.do(deck.restore_card, card_key="rock-home")
    gm.do(deck.add_card_to_deck, card_key="added-triumph-1", triumph=7)
    gm.do(deck.remove_card_from_deck, card_key="added-triumph-1")
