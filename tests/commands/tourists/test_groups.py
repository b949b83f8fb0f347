"""Several PCs against one thing."""

import pytest

from games.core.refusals import Code
from games.features.characters.commands import attendance
from games.rulesets.tourists.commands import drawing, framing, groups, settling, voiding
from games.rulesets.tourists.commands.framing import ChallengeTerms
from games.rulesets.tourists.entities import Challenge
from games.rulesets.tourists.models import CardPlace
from games.rulesets.tourists.rules.cards import Suit
from games.rulesets.tourists.rules.codes import TouristCode
from tests.harness.tourists import keys


def framing_input(party, **terms):
    terms = ChallengeTerms(**{"attribute": Suit.PAPER, "rank": 1, "gm_sleeve_size": 2, **terms})
    return {"character_ids": [party.wren, party.moth], "against": "The Warden", "terms": terms}


def frame(party, **terms):
    party.table.compare_with_fresh_reads = True
    group = party.gm.do(groups.start_group_challenge, **framing_input(party, **terms))
    return group, *party.gm[group].challenge_ids


@pytest.fixture
def dealt(party):
    group, wrens, moths = frame(party)
    party.will_turn_up("rock-ruler")
    party.will_deal("triumph-5 triumph-6")
    party.will_turn_up("rock-lover")
    party.gm.do(groups.deal_group_challenge, challenge_group_id=group, revision=party.gm[group].revision)
    return wrens, moths


def test_each_has_their_own_deal_and_the_gm_has_one_sleeve_that_only_they_see(party, dealt):
    assert [keys(pile.top for pile in party.ann[each].gm_piles) for each in dealt] == ["rock-ruler", "rock-lover"]
    assert [keys(party.gm[each].gm_sleeve) for each in dealt] == ["triumph-5 triumph-6"] * 2
    assert [(party.ann[each].gm_sleeve, party.ann[each].gm_sleeve_count) for each in dealt] == [([], 2)] * 2
    assert party.count(CardPlace.GM_SLEEVE) == 2
    assert "Wren and Moth face “The Warden” together." in party.spectator.story


def test_a_played_card_goes_to_its_target_and_the_rest_stay_until_the_last_is_settled(party, dealt):
    wrens, moths = dealt
    party.draw(wrens, "paper-ruler")
    party.draw(moths, "paper-lover")
    party.trick(moths, None, "triumph-5", "rock-lover")
    party.settle(wrens)
    assert (keys(party.gm[moths].gm_sleeve), party.gm[wrens].gm_sleeve) == ("triumph-6", [])
    party.settle(moths)
    assert ("triumph-5" in party.sleeve(party.moth), "triumph-5" in party.sleeve(party.wren)) == (True, False)
    assert party.count(CardPlace.GM_SLEEVE) == 0


@pytest.mark.parametrize(
    ("ending", "left"),
    [("cancelled", "triumph-5 triumph-6"), ("away", "triumph-5 triumph-6"), ("conceded", "triumph-6")],
)
def test_the_sleeve_outlives_one_challenge_and_gets_back_what_a_cancelled_one_took(party, dealt, ending, left):
    wrens, moths = dealt
    party.trick(wrens, None, "triumph-5", "rock-ruler")
    if ending == "away":
        party.ann.do(attendance.mark_away, character_id=party.wren)
    elif ending == "cancelled":
        party.gm.do(settling.cancel_challenge, challenge_id=wrens)
    else:
        party.ann.do(settling.concede_challenge, challenge_id=wrens)
    assert keys(party.gm[moths].gm_sleeve) == left


def test_a_voided_cover_returns_to_the_shared_sleeve(party, dealt):
    wrens, moths = dealt
    party.trick(moths, None, "triumph-5", "rock-lover")
    party.gm.do(voiding.void_card, challenge_id=moths, card_key="triumph-5")
    assert keys(party.gm[wrens].gm_sleeve) == "triumph-5 triumph-6"


def test_terms_differ_for_each_but_the_sleeve_is_shared_and_fixed_by_the_first_deal(party):
    group, wrens, moths = frame(party, attribute=None)
    gm = party.gm
    assert gm.offers(group)["dealGroupChallenge"] == "ATTRIBUTE_NOT_STATED"
    seen = gm[group].revision
    party.ann.do(framing.revise_challenge, challenge_id=wrens, terms=ChallengeTerms(attribute=Suit.ROCK))
    gm.do(framing.revise_challenge, challenge_id=moths, terms=ChallengeTerms(rank=3, gm_sleeve_size=1))
    assert [(gm[each].challenge_rank, gm[each].gm_sleeve_size) for each in (wrens, moths)] == [(1, 1), (3, 1)]
    assert gm.refused(groups.deal_group_challenge, challenge_group_id=group, revision=seen) == Code.STALE

    party.will_turn_up("rock-ruler")
    gm.do(groups.deal_group_challenge, challenge_group_id=group)
    assert [gm[each].challenge_state for each in (wrens, moths)] == ["DEALT", "FRAMING"]
    larger = {"challenge_id": moths, "terms": ChallengeTerms(gm_sleeve_size=4)}
    assert gm.refused(framing.revise_challenge, **larger) == TouristCode.GM_SLEEVE_FIXED

    party.ann.do(settling.concede_challenge, challenge_id=wrens)
    party.ben.do(framing.revise_challenge, challenge_id=moths, terms=ChallengeTerms(attribute=Suit.ROCK))
    gm.do(drawing.deal_challenge, challenge_id=moths)
    assert party.count(CardPlace.GM_SLEEVE) == gm[moths].gm_sleeve_count == 1


def test_a_group_is_started_and_dealt_whole_or_not_at_all(party):
    gm, given = party.gm, framing_input(party)
    twice = given | {"character_ids": [party.wren, party.wren]}
    assert gm.refused(groups.start_group_challenge, **twice) == TouristCode.GROUP_TOO_SMALL
    unstated = framing_input(party, attribute=None)
    assert gm.refused(groups.start_group_challenge, **unstated, deal=True) == TouristCode.ATTRIBUTE_NOT_STATED

    for name in ("Pip", "Eel", "Fox"):
        given["character_ids"].append(party.make_pc(party.ann, name))
    given["terms"] = ChallengeTerms(attribute=Suit.ROCK, rank=9, gm_sleeve_size=20)
    assert gm.refused(groups.start_group_challenge, **given, deal=True) == TouristCode.DECK_TOO_SHORT
    party.frame(party.moth)
    assert gm.refused(groups.start_group_challenge, **given) == TouristCode.CHALLENGE_ALREADY_OPEN
    assert len(gm.sees(Challenge)) == 1
