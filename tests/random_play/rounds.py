"""Random moves with rounds, which both games share."""

from games.engine.entities import Character
from games.features.rounds.view import Round
from games.models import Presence

WEIGHTS = {"beginRound": 0.6, "endRounds": 0.1, "markActed": 0.4, "pointAtNext": 0.4}


def arguments(play, sitter, name):
    """Input that is good whenever the offer is legal. None passes the move over."""
    present = sitter.sees(Character, presence=Presence.PRESENT)
    own = [each.id for each in present if sitter is play.gm or each.seat_id == sitter.id]
    match name:
        case "markActed":
            return {"character_id": play.random.choice(own), "acted": play.sometimes(0.7)} if own else None
        case "pointAtNext":
            return {"character_id": play.random.choice([None, *own])}
    return {}


def check(play):
    """Everyone sees the GM's round, less the secret characters."""
    gm = play.gm
    public = {each.id for each in gm.sees(Character, secret=False)}
    expected = [
        (
            it.round_number,
            [each for each in it.acted_ids if each in public],
            it.next_id if it.next_id in public else None,
        )
        for it in gm.sees(Round)
    ]
    for sitter in play.sitters:
        if sitter is not gm:
            assert [(it.round_number, it.acted_ids, it.next_id) for it in sitter.sees(Round)] == expected
