import pytest

from games.core.refusals import Code
from games.engine.entities import Wait
from games.features.characters.commands import attendance as presence
from games.features.rounds.commands import begin_round
from games.features.rounds.view import Round
from games.features.sessions import commands as sessions
from games.rulesets.tourists.commands import aftermath, framing
from games.rulesets.tourists.commands.aspects import add_aspect, retire_aspect
from games.rulesets.tourists.commands.cast import create_tourist_npc
from games.rulesets.tourists.commands.drawing import deal_challenge, draw_card, stop_drawing
from games.rulesets.tourists.commands.framing import ChallengeTerms, revise_challenge, start_challenge
from games.rulesets.tourists.commands.settling import cancel_challenge, concede_challenge, settle_challenge
from games.rulesets.tourists.entities import Challenge
from games.rulesets.tourists.models import AspectKind
from games.rulesets.tourists.rules.cards import Suit
from games.rulesets.tourists.rules.codes import TouristCode
from tests.harness.tourists import ANN_HOLDS, BEN_HOLDS, keys

FOUR_REVERSED = "~rock-ruler ~rock-lover ~rock-home ~rock-seeker"


def result(party, challenge):
    reckoning = party.spectator[challenge].reckoning
    return reckoning.success, reckoning.effect, reckoning.cost


def test_a_challenge_needs_a_running_session(resting):
    assert resting.ann.refused(start_challenge, character_id=resting.wren) is Code.NO_SESSION


def test_only_pcs_face_challenges_one_each_and_several_may_be_open_on_the_one_deck(party):
    npc = party.gm.do(create_tourist_npc, name="The ferryman")
    assert party.gm.refused(start_challenge, character_id=npc) is TouristCode.NOT_A_TOURIST
    assert party.ben.refused(start_challenge, character_id=party.wren) is Code.NOT_YOUR_CHARACTER
    wrens, moths = party.deal("rock-ruler"), party.deal("rock-lover", party.moth)
    assert party.ann.refused(start_challenge, character_id=party.wren) is TouristCode.CHALLENGE_ALREADY_OPEN
    party.draw(moths, "blades-ruler")
    party.draw(wrens, "paper-ruler")
    assert (result(party, wrens), result(party, moths), party.count()) == ((True, 2, 0), (False, 0, 0), 57)


def test_either_side_starts_and_both_revise_the_terms_until_the_gm_deals(party):
    gm, ann = party.gm, party.ann
    challenge = ann.do(start_challenge, character_id=party.wren, terms=ChallengeTerms(objective="Cross"))
    at = {"challenge_id": challenge}
    assert gm.refused(deal_challenge, **at) is TouristCode.ATTRIBUTE_NOT_STATED
    ann.do(revise_challenge, **at, terms=ChallengeTerms(means="Swimming", attribute=Suit.BLADES))
    assert gm.refused(deal_challenge, **at) is TouristCode.RANK_NOT_STATED
    assert ann.refused(revise_challenge, **at, terms=ChallengeTerms(rank=0)) is TouristCode.TERM_IS_THE_GMS
    assert party.ben.refused(revise_challenge, **at, terms=ChallengeTerms(means="")) is Code.NOT_YOUR_CHARACTER
    assert gm.refused(revise_challenge, **at, terms=ChallengeTerms(rank=10)) is Code.OUT_OF_RANGE
    seen = gm[challenge].revision
    gm.do(revise_challenge, **at, terms=ChallengeTerms(reach="Dry land", risk="A cold", rank=2))
    assert gm.refused(deal_challenge, **at, revision=seen) is Code.STALE
    party.will_turn_up("rock-ruler ~triumph-2")
    gm.do(deal_challenge, **at)
    assert party.ben.story[-1] == (
        "Wren tries “Cross”, by “Swimming”, with Blades 3 against Rank 2 (Fair). The Reach: “Dry land”."
        " The Risk: “A cold”. Gail dealt Ruler of Rock and Triumph II (reversed)."
    )
    assert ann.refused(revise_challenge, **at, terms=ChallengeTerms(means="")) is TouristCode.CHALLENGE_ALREADY_DEALT


def test_each_state_offers_what_the_rules_allow_and_says_whom_the_table_waits_for(party):
    def state():
        legal = [{name for name, why in s.offers(challenge).items() if why is None} for s in (party.ann, party.gm)]
        (wait,) = party.spectator.sees(Wait)
        return party.ann[challenge].challenge_state, *legal, party.ann[wait.seat_id].name

    cancel, after = {"cancelChallenge"}, {"narrateChallenge", "writeOutcomeAspect", "putAwayChallenge"}
    challenge = party.frame(gm_sleeve_size=1)
    assert state() == ("FRAMING", {"reviseChallenge"}, {"reviseChallenge", "dealChallenge", *cancel}, "Gail")
    party.will_turn_up("rock-ruler")
    party.will_deal("triumph-5")
    party.gm.do(deal_challenge, challenge_id=challenge)
    cancel.add("voidCard")
    assert state() == ("DEALT", {"drawCard", "concedeChallenge", "playTrick"}, {"playTrick", *cancel}, "Ann")
    party.draw(challenge, "paper-ruler")
    assert state() == ("DRAWING", {"drawCard", "stopDrawing", "playTrick"}, {"playTrick", *cancel}, "Ann")
    party.stop(challenge)
    assert state() == ("STOPPED", {"playTrick"}, {"playTrick", "settleChallenge", *cancel}, "Gail")
    party.settle(challenge)
    assert state() == ("SETTLED", after, after, "Ann")
    assert party.spectator.offers(challenge) == party.ben.offers(challenge) == {}


def test_the_excuse_is_set_aside_and_no_more_are_dealt(party):
    party.next_session(ann="paper-home triumph-20 triumph-21")
    challenge = party.ann[party.deal("rock-ruler ~excuse", rank=5)]
    assert (keys(pile.top for pile in challenge.gm_piles), challenge.excuse_set_aside) == ("rock-ruler", "GM")
    assert challenge.reckoning.running_cost == -2


def test_conceding_fails_costs_nothing_and_earns_one_card(party):
    challenge = party.deal(FOUR_REVERSED)
    party.will_deal("rock-ruler")
    party.ann.do(concede_challenge, challenge_id=challenge)
    assert (party.ann[challenge].challenge_state, party.count()) == ("CONCEDED", 60)
    assert party.sleeve(party.wren) == {*ANN_HOLDS.split(), "rock-ruler"}
    assert (
        party.ann.refused(aftermath.write_cost_aspect, challenge_id=challenge, text="A") is TouristCode.NO_COST_TO_PAY
    )
    assert party.ann.refused(draw_card, challenge_id=challenge) is TouristCode.CHALLENGE_OVER


def test_conceding_or_being_settled_counts_as_acting_in_a_round(party):
    party.gm.do(begin_round)
    conceded = party.deal(FOUR_REVERSED)
    assert party.ann.the(Round).acted_ids == []
    party.ann.do(concede_challenge, challenge_id=conceded)
    settled = party.deal("", party.moth)
    party.ben.do(draw_card, challenge_id=settled)
    party.ben.do(stop_drawing, challenge_id=settled)
    party.gm.do(settle_challenge, challenge_id=settled, revision=party.gm[settled].revision)
    assert party.ann.the(Round).acted_ids == [party.wren, party.moth]


def test_nobody_concedes_after_the_first_draw(party):
    party.draw(challenge := party.deal("rock-ruler"), "rock-lover")
    assert party.ann.refused(concede_challenge, challenge_id=challenge) is TouristCode.TOO_LATE_TO_CONCEDE


def test_to_stop_before_the_first_draw_is_to_concede_and_players_get_their_tricks_back(party):
    challenge = party.deal("rock-ruler", gm_sleeve="triumph-5 triumph-6")
    party.trick(challenge, party.moth, "blades-home", "rock-ruler")
    party.trick(challenge, None, "triumph-5", "blades-home")
    party.will_deal("triumph-1")
    party.stop(challenge)
    assert party.ann[challenge].challenge_state == "CONCEDED"
    assert party.sleeve(party.moth) == set(BEN_HOLDS.split())
    assert party.sleeve(party.wren) == {*ANN_HOLDS.split(), "triumph-1"}
    assert party.count() == 60


@pytest.mark.parametrize(("dealt", "rank"), [("", 0), ("excuse", 4)])
def test_with_no_gm_card_the_challenge_cannot_fail_and_there_is_nothing_to_concede(resting, dealt, rank):
    party = resting.start_session(ann="paper-home triumph-20 triumph-21")
    challenge = party.deal(dealt, rank=rank)
    assert party.ann.refused(concede_challenge, challenge_id=challenge) is TouristCode.NOTHING_TO_CONCEDE
    party.settle(challenge)
    assert (result(party, challenge), len(party.sleeve(party.wren))) == ((True, 1, 0), 3)


def test_the_player_may_draw_on_while_winning_for_a_greater_effect(party):
    party.draw(challenge := party.deal("rock-ruler"), "triumph-1")
    assert result(party, challenge) == (True, 1, 0)
    party.draw(challenge, "blades-ruler serpent-ruler")
    assert result(party, challenge) == (True, 3, 0)


def test_drawing_the_excuse_ends_the_drawing_for_good(resting):
    party = resting.start_session(ann="paper-home triumph-20 triumph-21")
    party.draw(challenge := party.deal("rock-ruler"), "~excuse")
    assert (party.ann[challenge].challenge_state, party.ann[challenge].player_piles) == ("STOPPED", [])
    party.trick(challenge, party.wren, "paper-home", "rock-ruler")
    assert party.ann.refused(draw_card, challenge_id=challenge) is TouristCode.EXCUSE_DRAWN


def test_a_wipe_out_stops_the_drawing_and_does_not_undo_a_success(party):
    party.draw(challenge := party.deal(FOUR_REVERSED, attribute=Suit.UNKNOWN), "~triumph-1")
    assert party.ann.refused(draw_card, challenge_id=challenge) is TouristCode.WIPED_OUT
    party.settle(challenge)
    assert party.ben.story[-1] == "Wren succeeds, with Effect 1 and Cost 5. It is a Wipe Out."


def test_the_first_draw_is_always_allowed(party):
    challenge = party.deal(f"{FOUR_REVERSED} ~rock-dragon ~rock-builder", attribute=Suit.UNKNOWN)
    party.draw(challenge, "paper-ruler")
    assert (party.ann[challenge].challenge_state, result(party, challenge)) == ("STOPPED", (True, 2, 5))


def test_nobody_draws_while_a_trick_holds_the_cost_at_five(party):
    party.draw(challenge := party.deal(FOUR_REVERSED, attribute=Suit.UNKNOWN), "rock-dragon")
    party.trick(challenge, party.moth, "~blades-home", "rock-dragon")
    assert party.ann.refused(draw_card, challenge_id=challenge) is TouristCode.WIPED_OUT
    party.trick(challenge, party.wren, "paper-home", "blades-home")
    party.draw(challenge, "triumph-1")


def test_after_the_stop_the_player_draws_on_only_if_a_trick_has_been_played_since(party):
    challenge = party.deal("rock-ruler")
    party.trick(challenge, party.moth, "blades-home", "rock-ruler")
    party.draw(challenge, "rock-lover")
    party.stop(challenge)
    assert party.ann.refused(draw_card, challenge_id=challenge) is TouristCode.CHALLENGE_STOPPED
    party.trick(challenge, party.wren, "paper-home", "rock-lover")
    party.draw(challenge, "triumph-1 triumph-2")
    party.stop(challenge)
    assert party.ann.refused(draw_card, challenge_id=challenge) is TouristCode.CHALLENGE_STOPPED


def test_the_gm_settles_only_after_the_stop_and_never_a_trick_unseen(party):
    party.draw(challenge := party.deal("rock-ruler"), "rock-lover")
    at = {"challenge_id": challenge, "revision": party.gm[challenge].revision}
    assert party.gm.refused(settle_challenge, **at) is TouristCode.CHALLENGE_NOT_STOPPED
    party.stop(challenge)
    at["revision"] = party.gm[challenge].revision
    assert party.ann.refused(settle_challenge, **at) is Code.GM_ONLY
    party.trick(challenge, party.wren, "paper-home", "rock-lover")
    assert party.gm.refused(settle_challenge, **at) is Code.STALE


def test_neither_the_gm_nor_an_ally_draws_stops_or_concedes_for_a_player(party):
    challenge = party.deal("rock-ruler")
    for command in (draw_card, stop_drawing, concede_challenge):
        assert party.gm.refused(command, challenge_id=challenge) is Code.PLAYERS_ONLY
        assert party.ben.refused(command, challenge_id=challenge) is Code.NOT_YOUR_CHARACTER


def test_the_cost_is_paid_on_failure_too_and_the_outcome_and_the_cost_each_become_an_aspect(party):
    ann, challenge = party.ann, party.play_out(FOUR_REVERSED, "rock-dragon")
    at = {"challenge_id": challenge}
    assert (result(party, challenge), party.count()) == ((False, 0, 2), 61)
    assert (
        ann.refused(aftermath.write_outcome_aspect, **at, text="A", holder_id=party.moth)
        is TouristCode.ASPECT_NOT_YOURS_TO_ADD
    )
    outcome = ann.do(aftermath.write_outcome_aspect, **at, text="The gate is shut", holder_id="setting")
    assert ann.refused(aftermath.write_outcome_aspect, **at, text="Again") is TouristCode.ASPECT_ALREADY_WRITTEN
    assert ann.refused(aftermath.write_cost_aspect, **at, text="A", hostile=True) is TouristCode.NOT_FOR_AN_ADVANTAGE
    cost = party.gm.do(aftermath.write_cost_aspect, **at, text="A limp", kind=AspectKind.WEAKNESS)
    assert (ann[outcome].holder_id, ann[cost].holder_id, ann[cost].aspect_kind) == ("setting", party.wren, "WEAKNESS")
    ann.do(aftermath.narrate_challenge, **at, narration="I fell.")
    assert party.ben.story[-1] == "Ann tells what happened to Wren: I fell."
    assert ann.sees(Challenge) == []


def test_history_never_grows_the_view(party):
    last = [party.play_out("", "") for _ in range(3)][-1]
    assert party.ann.the(Challenge).id == last
    party.gm.do(sessions.end_session)
    assert party.ann.sees(Challenge) == []


@pytest.mark.parametrize(
    "call_off",
    [
        lambda party, challenge: party.gm.do(cancel_challenge, challenge_id=challenge),
        lambda party, _: party.ann.do(presence.mark_away, character_id=party.wren),
        lambda party, _: party.gm.do(sessions.end_session, cancel_open_moves=True),
    ],
    ids=["by the GM", "by going away", "by the session's end"],
)
def test_cancelling_returns_each_card_to_where_it_came_from(party, call_off):
    party.draw(challenge := party.deal("rock-ruler", gm_sleeve="triumph-5 triumph-6"), "rock-lover")
    party.trick(challenge, party.wren, "excuse", "rock-ruler")
    party.trick(challenge, party.moth, "triumph-19", "rock-lover")
    party.trick(challenge, None, "triumph-5", "excuse")
    call_off(party, challenge)
    assert (party.sleeve(party.wren), party.sleeve(party.moth)) == (set(ANN_HOLDS.split()), set(BEN_HOLDS.split()))
    assert (party.count(), party.gm.sees(Challenge)) == (61, [])
    assert "The Challenge of Wren is cancelled. Each card goes back to where it came from." in party.ben.story


def test_ending_a_session_lists_the_moves_that_are_still_open(party):
    party.frame()
    party.compel(party.wren, "excuse", party.moth)
    (error,) = party.gm.send(sessions.end_session)["errors"]
    assert error["params"]["lines"] == "the Challenge of Wren\nthe Compel on “Dark and rainy”"


# Specialties


@pytest.fixture
def specialty(party):
    text = "Because I am small, whenever it rains, I can dodge the drops"
    return party.ann.do(add_aspect, holder_id=party.wren, text=text, kind=AspectKind.SPECIALTY)


@pytest.mark.parametrize(("stand_in", "agreed", "score"), [(None, True, 4), (Suit.BLADES, True, 3), (None, False, 2)])
def test_a_specialty_adds_two_or_lets_an_attribute_stand_in_where_the_gm_agrees(
    party, specialty, stand_in, agreed, score
):
    at = {"challenge_id": party.frame(rank=0)}
    party.ann.do(framing.propose_specialty, **at, aspect_id=specialty, stand_in=stand_in)
    assert party.ann[at["challenge_id"]].attribute_score == 2
    assert party.gm.refused(deal_challenge, **at) is TouristCode.SPECIALTY_UNANSWERED
    assert party.ann.refused(framing.answer_specialty, **at, agreed=True) is Code.GM_ONLY
    party.gm.do(framing.answer_specialty, **at, agreed=agreed)
    assert party.ben[party.gm.do(deal_challenge, **at)].reckoning.running_cost == -score


def test_the_gms_agreement_does_not_outlast_the_attribute_or_the_specialty(party, specialty):
    challenge = party.frame()
    party.ann.do(framing.propose_specialty, challenge_id=challenge, aspect_id=specialty)
    party.gm.do(framing.answer_specialty, challenge_id=challenge, agreed=True)
    party.ann.do(revise_challenge, challenge_id=challenge, terms=ChallengeTerms(attribute=Suit.SERPENT))
    assert not party.gm[challenge].specialty.agreed
    party.ann.do(retire_aspect, aspect_id=specialty, reason="I grew.")
    assert party.gm[challenge].specialty is None


def test_no_other_aspect_changes_a_number_and_a_specialty_counts_as_an_aspect(party, specialty):
    moths = party.frame(party.moth)
    for aspect in (party.rain, specialty):
        assert (
            party.ben.refused(framing.propose_specialty, challenge_id=moths, aspect_id=aspect)
            is TouristCode.NO_SPECIALTY
        )
    party.trick(party.deal("rock-ruler"), party.moth, "blades-home", "rock-ruler", specialty)
