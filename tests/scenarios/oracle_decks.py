from games.rulesets.tourists.commands import deck, oracle_decks

RULESET = "TOURISTS"


def play(table, chance):
    cards = [{"title": "The Kettle", "upright_reading": "Wait.", "reversed_reading": "Scald."}, {"title": "The Key"}]
    kept, dropped = (table.gm.do(oracle_decks.add_oracle_deck, name=name, cards=cards) for name in ("Kitchen", "Spare"))
    table.ann.do(oracle_decks.ask_oracle_deck, oracle_deck_id=kept, question="Now?", count=3)
    table.gm.do(oracle_decks.remove_oracle_deck, oracle_deck_id=dropped)
    table.gm.do(deck.rewrite_deck, cards=[{"card_key": "rock-ruler", "title": "Granite"}, {"card_key": "rock-child"}])
