"""Races, the cost of a move, and random play."""

from functools import partial

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.core.refusals import ErrorCode
from games.engine.callers import Caller
from games.engine.write.transaction import Actor, run
from games.features.sessions import commands as sessions
from games.models import Role
from games.rulesets.tourists.commands import cast, compels, drawing, settling, tricks
from games.rulesets.tourists.rules.codes import TouristCode
from tests.harness.races import race
from tests.random_play.tourists import Play


def move(sitter, command, **given):
    return partial(run, command, Actor(Caller(sitter.person.user.id), sitter.table.id), **given)


def refusals(party, *moves):
    results = race(*moves)
    party.table.catch_up()
    return [result for result in results if isinstance(result, ErrorCode)]


@pytest.mark.django_db(transaction=True)
def test_the_same_card_played_twice_at_once_is_played_once(party):
    trick = party.trick_input(party.deal("rock-ruler"), party.wren, "excuse", "rock-ruler")
    compel = party.compel_input(party.wren, "excuse", party.moth)
    moves = move(party.ann, tricks.play_trick, **trick), move(party.ann, compels.offer_compel, **compel)
    assert refusals(party, *moves) == [TouristCode.CARD_NOT_YOURS]
    assert party.sleeve(party.wren) == {"paper-home", "triumph-20"}


@pytest.mark.django_db(transaction=True)
def test_of_an_answer_and_a_withdrawal_at_once_only_one_happens(party):
    at = {"compel_id": party.compel(party.wren, "excuse", party.moth)}
    moves = move(party.ben, compels.accept_compel, **at), move(party.ann, compels.withdraw_compel, **at)
    assert refusals(party, *moves) == [TouristCode.COMPEL_NOT_WAITING]
    accepted = at["compel_id"] in party.gm.entities
    assert ("excuse" in party.sleeve(party.moth), "excuse" in party.sleeve(party.wren)) == (accepted, not accepted)


@pytest.mark.django_db(transaction=True)
def test_of_a_last_trick_and_the_settling_at_once_only_one_happens(party):
    party.draw(challenge := party.deal("rock-ruler"), "rock-lover")
    party.stop(challenge)
    trick = move(party.ann, tricks.play_trick, **party.trick_input(challenge, party.wren, "excuse", "rock-ruler"))
    settle = move(party.gm, settling.settle_challenge, challenge_id=challenge, revision=party.gm[challenge].revision)
    assert len(refusals(party, trick, settle)) == 1
    assert (party.gm[challenge].challenge_state == "SETTLED") == ("excuse" in party.sleeve(party.wren))


def test_the_queries_of_a_move_and_its_frames_do_not_grow_with_viewers_characters_or_history(resting):
    party, table = resting, resting.table
    table.compare_with_fresh_reads = False

    def queries(act):
        with CaptureQueriesContext(connection) as captured:
            act()
        return len(captured)

    def a_session():
        counts = [queries(party.start_session)]
        party.gm.do(sessions.end_session)
        party.start_session()
        challenge = party.deal("")
        party.chance.will_pick(lambda card: card.suit is not None)
        counts.append(queries(lambda: party.ann.do(drawing.draw_card, challenge_id=challenge)))
        drawn = party.ann[challenge].player_piles[0].top.key
        counts.append(queries(lambda: party.trick(challenge, party.wren, "excuse", drawn)))
        counts.append(queries(lambda: party.settle(challenge)))
        counts.append(queries(lambda: party.compel(party.wren, "paper-home", party.moth)))
        party.gm.do(sessions.end_session, cancel_open_moves=True)
        return counts

    a_session()
    at_first = a_session()
    for number in range(3):
        table.join(f"Watcher {number}", Role.SPECTATOR)
        party.make_pc(table.join(f"Player {number}"), "Another")
        party.gm.do(cast.create_tourist_npc, name="An NPC", aspects=["Odd"])
    assert a_session() == at_first


def test_random_play_never_loses_doubles_or_reveals_a_card(transactional_db):
    play = Play(seed=1)
    kinds = {"settleChallenge", "playTrick", "acceptCompel", *play.SHARED_KINDS}
    play.run(300, including=kinds)
    assert set(play.made) >= kinds
