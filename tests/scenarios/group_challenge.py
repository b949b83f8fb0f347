from games.rulesets.tourists.commands import groups
from games.rulesets.tourists.commands.framing import ChallengeTerms
from games.rulesets.tourists.rules.cards import Suit
from tests.harness.tourists import Party

RULESET = "TOURISTS"


def play(table, chance):
    party = Party(table, chance).start_session()
    terms = ChallengeTerms(attribute=Suit.ROCK, rank=1, important=True)
    both = [party.wren, party.moth]
    group = table.gm.do(groups.start_group_challenge, character_ids=both, against="The Warden", terms=terms)
    table.gm.do(groups.deal_group_challenge, challenge_group_id=group)
    table.gm.do(groups.cancel_group_challenge, challenge_group_id=group)
