from games.rulesets.tourists.commands import voiding
from tests.harness.tourists import Party

RULESET = "TOURISTS"


def play(table, chance):
    party = Party(table, chance).start_session()
    challenge = party.deal("rock-ruler")
    table.gm.do(voiding.void_card, challenge_id=challenge, card_key="rock-ruler", reason="Dealt too soon")
