import pytest

from games.core.refusals import Code
from games.features.campaigns.commands import campaigns
from games.features.characters.commands import attendance as presence
from games.rulesets.tourists.commands import aftermath, settling
from games.rulesets.tourists.commands.aspects import retire_aspect
from games.rulesets.tourists.commands.drawing import deal_challenge
from games.rulesets.tourists.commands.framing import ChallengeTerms, revise_challenge
from games.rulesets.tourists.commands.tricks import play_trick, spend_aspect_cards
from games.rulesets.tourists.entities import Aspect
from games.rulesets.tourists.rules.cards import Figure, Suit
from games.rulesets.tourists.rules.codes import TouristCode
from tests.harness.tourists import ANN_HOLDS, cover, keys

PREVIEW = """query($id: ID!, $challenge: ID!, $covers: [CoverInput!]!) {
  campaign(id: $id) { previewTrick(challengeId: $challenge, covers: $covers) { success effect runningCost } }
}"""


def refused_trick(party, challenge, pc, *rest):
    return party.players.get(pc, party.gm).refused(play_trick, **party.trick_input(challenge, pc, *rest))


def test_a_cover_counts_in_place_of_the_covered_card_on_either_side_the_way_up_that_was_chosen(party):
    party.draw(challenge := party.deal("~triumph-9 ~rock-ruler"), "~blades-ruler")
    party.trick(challenge, party.wren, "paper-home", "blades-ruler", escaped="A fall", instead="A ledge", how="Mud")
    assert party.ben.story[-1] == (
        "Wren played a Trick with “Dark and rainy”, covering Ruler of Blades (reversed) with Home of Paper."
        " Escaped: “A fall”. Instead: “A ledge”. How: “Mud”."
    )
    party.trick(challenge, party.moth, "~unknown-home", "triumph-9")
    reckoning = party.spectator[challenge].reckoning
    assert (reckoning.success, reckoning.effect, reckoning.cost_keys) == (True, 2, ["unknown-home", "rock-ruler"])
    assert party.sleeve(party.wren) == {"triumph-20", "excuse"}


def test_tricks_are_played_from_the_deal_until_the_challenge_is_settled(party):
    challenge = party.frame()
    assert refused_trick(party, challenge, party.wren, "excuse", "rock-ruler") is TouristCode.CHALLENGE_NOT_DEALT
    party.will_turn_up("rock-ruler")
    party.gm.do(deal_challenge, challenge_id=challenge)
    party.draw(challenge, "rock-lover")
    party.settle(challenge)
    assert refused_trick(party, challenge, party.wren, "excuse", "rock-ruler") is TouristCode.CHALLENGE_OVER


def test_each_aspect_is_used_once_by_each_seat_in_a_challenge(party):
    challenge, twin = party.deal("rock-ruler rock-lover rock-home"), party.add_aspect("setting", "Dark and rainy")
    party.trick(challenge, party.wren, "excuse", "rock-ruler")
    assert refused_trick(party, challenge, party.wren, "paper-home", "rock-lover") is TouristCode.ASPECT_ALREADY_USED
    assert (party.ann[challenge].used_aspect_ids, party.ben[challenge].used_aspect_ids) == ([party.rain], [])
    party.trick(challenge, party.moth, "blades-home", "rock-lover")
    # Two Aspects with the same words are still two.
    party.trick(challenge, party.wren, "paper-home", "rock-home", twin)
    party.trick(party.deal("rock-seeker", party.moth), party.wren, "triumph-20", "rock-seeker")


def test_a_cover_can_be_covered_and_the_pile_inspected(party):
    challenge = party.deal("rock-ruler")
    party.trick(challenge, party.wren, "~paper-home", "rock-ruler", how="Mud")
    assert refused_trick(party, challenge, party.moth, "blades-home", "rock-ruler") is TouristCode.CARD_NOT_ON_TOP
    party.trick(challenge, party.moth, "blades-home", "paper-home", party.fog)
    (pile,) = party.spectator[challenge].gm_piles
    assert (
        keys([pile.drawn, *(cover.card for cover in pile.covers), pile.top])
        == "rock-ruler ~paper-home blades-home blades-home"
    )
    assert [(cover.trick.aspect_text, cover.trick.how) for cover in pile.covers] == [
        ("Dark and rainy", "Mud"),
        ("Thick fog", ""),
    ]


def test_the_excuse_as_a_cover_empties_that_place_and_stops_nobodys_drawing(party):
    party.draw(challenge := party.deal("~triumph-21"), "rock-ruler")
    party.trick(challenge, party.wren, "~excuse", "triumph-21")
    reckoning = party.ann[challenge].reckoning
    assert (reckoning.success, reckoning.obstacles, reckoning.cost_keys) == (True, [], [])
    party.draw(challenge, "paper-ruler")


def test_a_trick_is_paid_from_your_own_present_pcs_sleeve(party):
    challenge = party.deal("rock-ruler")
    for elsewhere in ("blades-home", "rock-lover", "no-such-card"):
        assert refused_trick(party, challenge, party.wren, elsewhere, "rock-ruler") is TouristCode.CARD_NOT_YOURS
    bens = party.trick_input(challenge, party.moth, "blades-home", "rock-ruler")
    assert party.ann.refused(play_trick, **bens) is party.gm.refused(play_trick, **bens) is Code.NOT_YOUR_CHARACTER
    party.ben.do(presence.mark_away, character_id=party.moth)
    assert party.ben.refused(play_trick, **bens) is Code.NOT_PRESENT


def test_the_gms_sleeve_is_none_or_one_for_each_player_or_a_number_and_is_fixed_before_the_deal(party):
    party.make_pc(party.ann, "A second PC")
    challenge, sizes = party.frame(rank=0), []
    for terms in ({}, {"important": True}, {"important": False}, {"gm_sleeve_size": 4}):
        party.gm.do(revise_challenge, challenge_id=challenge, terms=ChallengeTerms(**terms))
        sizes.append(party.ben[challenge].gm_sleeve_size)
    assert sizes == [0, 2, 0, 4]
    party.gm.do(deal_challenge, challenge_id=challenge)
    assert (
        len(party.gm[challenge].gm_sleeve),
        party.ann[challenge].gm_sleeve,
        party.ann[challenge].gm_sleeve_count,
    ) == (4, [], 4)
    more = {"challenge_id": challenge, "terms": ChallengeTerms(gm_sleeve_size=5)}
    assert party.gm.refused(revise_challenge, **more) is TouristCode.CHALLENGE_ALREADY_DEALT


def test_the_tray_and_another_challenges_sleeve_are_no_use_for_the_gms_tricks(party):
    challenge = party.deal("rock-ruler")
    party.deal("rock-lover", party.moth, gm_sleeve="triumph-5")
    party.draw_tray("triumph-1 triumph-2 triumph-3")
    for card in ("triumph-1", "triumph-5"):
        assert refused_trick(party, challenge, None, card, "rock-ruler") is TouristCode.CARD_NOT_YOURS
    assert party.gm.offers(challenge)["playTrick"] == "NO_CARD_TO_PLAY"


def test_on_settling_the_cards_that_the_gm_played_go_to_the_pcs_sleeve_and_the_rest_back(party):
    party.draw(challenge := party.deal("rock-ruler", gm_sleeve="triumph-5 triumph-6"), "paper-ruler")
    party.trick(challenge, None, "triumph-5", "rock-ruler")
    party.trick(challenge, party.moth, "unknown-home", "triumph-5")
    assert party.sleeve(party.wren) == set(ANN_HOLDS.split())
    party.settle(challenge)
    assert (party.sleeve(party.wren), party.count()) == ({*ANN_HOLDS.split(), "triumph-5"}, 61)


def test_a_preview_gives_the_new_reckoning_from_your_own_cards_and_tells_nobody(party):
    party.draw(challenge := party.deal("rock-home"), "rock-ruler")
    frames = len(party.gm.frames)
    asked = {"id": party.table.id, "challenge": challenge, "covers": [cover("~paper-home", "rock-ruler")]}
    previewed = party.ann.person.query(PREVIEW, **asked)["campaign"]["previewTrick"]
    assert previewed == {"success": True, "effect": 2, "runningCost": -1}
    for other in (party.gm, party.ben, party.spectator):
        assert other.person.query_refused(PREVIEW, **asked) == "CARD_NOT_YOURS"
    party.table.catch_up()
    assert len(party.gm.frames) == frames


def test_the_odds_count_only_the_cards_whose_place_the_viewer_knows_and_an_option_turns_them_off(party):
    challenge = party.deal("triumph-18")
    # XIX is Ben's, XX is Ann's, and XXI is in the deck.
    wins = [sitter[challenge].draw_odds.wins for sitter in (party.ann, party.ben, party.gm, party.spectator)]
    assert wins == pytest.approx([2 / 63, 2 / 63, 3 / 66, 3 / 66])
    assert party.ann[challenge].draw_odds.ends_drawing == 0
    party.gm.do(campaigns.set_option, key="showOdds", enabled=False)
    assert party.ann[challenge].draw_odds is None


# Advantages


@pytest.fixture
def advantage(party):
    """It holds the Rulers of Rock and Paper, and cost 2."""
    terms = {"for_advantage": True, "objective": "High ground", "attribute": Suit.UNKNOWN}
    party.made_by = party.play_out("~rock-ruler ~rock-lover", "paper-ruler", **terms)
    return party.gm[party.made_by].advantage_id


def test_an_advantage_holds_the_cards_that_gave_the_effect_from_both_sides(party, advantage):
    assert (party.ben[advantage].text, keys(party.ben[advantage].cards)) == ("High ground", "rock-ruler paper-ruler")
    placed = {"challenge_id": party.made_by, "text": "On the roof", "holder_id": party.wren}
    assert party.ann.do(aftermath.write_outcome_aspect, **placed) == advantage
    assert (party.ben[advantage].holder_id, len(party.ben[advantage].cards)) == (party.wren, 2)


def test_a_failure_makes_no_advantage(party):
    party.play_out("rock-ruler", "blades-ruler", for_advantage=True)
    assert (party.gm.sees(Aspect, cards_use="ADVANTAGE"), party.count()) == ([], 61)


@pytest.mark.parametrize(("pick", "held"), [(None, "rock-ruler paper-ruler"), (Figure.LOVER, "rock-lover paper-lover")])
def test_where_groups_tie_the_player_picks_one_or_the_first_is_taken(party, pick, held):
    party.draw(
        challenge := party.deal("rock-ruler rock-lover", for_advantage=True), "paper-lover paper-ruler rock-home"
    )
    party.stop(challenge)
    untied = {"challenge_id": challenge, "figure": Figure.HOME}
    assert party.ann.refused(settling.pick_advantage_group, **untied) is TouristCode.NO_TIED_GROUP
    if pick:
        party.ann.do(settling.pick_advantage_group, challenge_id=challenge, figure=pick)
    party.settle(challenge)
    assert keys(party.gm.the(Aspect, cards_use="ADVANTAGE").cards) == held


def test_an_advantage_takes_its_cards_before_the_pc_gets_the_gms(party):
    challenge = party.deal("rock-lover rock-home", gm_sleeve="rock-ruler rock-seeker", for_advantage=True)
    party.trick(challenge, None, "rock-ruler", "rock-lover")
    party.trick(challenge, None, "rock-seeker", "rock-home", party.fog)
    party.draw(challenge, "paper-ruler")
    party.settle(challenge)
    assert keys(party.gm.the(Aspect, cards_use="ADVANTAGE").cards) == "rock-ruler paper-ruler"
    assert party.sleeve(party.wren) == {*ANN_HOLDS.split(), "rock-seeker"}


def test_any_player_spends_several_of_an_advantages_cards_at_once_and_each_once(party, advantage):
    party.draw(challenge := party.deal("triumph-9", party.moth), "blades-lover")
    at = {"challenge_id": challenge, "aspect_id": advantage}
    both = [cover("rock-ruler", "triumph-9"), cover("paper-ruler", "blades-lover")]
    assert party.gm.refused(spend_aspect_cards, **at, covers=both) is TouristCode.CARD_NOT_YOURS
    twice = [both[0], cover("rock-ruler", "blades-lover")]
    assert party.ben.refused(spend_aspect_cards, **at, covers=twice) is TouristCode.CARD_NOT_YOURS
    party.ben.do(spend_aspect_cards, **at, covers=both)
    assert party.ben[challenge].reckoning.effect == 2
    party.settle(challenge)
    assert (party.ben[advantage].cards, party.count()) == ([], 61)


@pytest.mark.parametrize(
    "ending", [settling.concede_challenge, settling.cancel_challenge], ids=["conceded", "cancelled"]
)
def test_an_advantage_gets_its_cards_back_from_a_challenge_that_is_not_settled(party, advantage, ending):
    challenge = party.deal("triumph-9")
    party.ben.do(
        spend_aspect_cards, challenge_id=challenge, aspect_id=advantage, covers=[cover("rock-ruler", "triumph-9")]
    )
    (party.gm if ending is settling.cancel_challenge else party.ann).do(ending, challenge_id=challenge)
    assert keys(party.ben[advantage].cards) == "rock-ruler paper-ruler"


def test_the_cost_may_be_a_hostile_aspect_whose_cards_the_gm_spends_into_the_deck(party, advantage):
    party.will_deal("triumph-4 triumph-5")
    hostile = party.ann.do(aftermath.write_cost_aspect, challenge_id=party.made_by, text="Seen", hostile=True)
    assert keys(party.spectator[hostile].cards) == "triumph-4 triumph-5"
    party.draw(challenge := party.deal("rock-home"), "paper-lover")
    spending = {"challenge_id": challenge, "aspect_id": hostile, "covers": [cover("triumph-4", "rock-home")]}
    assert party.ann.refused(spend_aspect_cards, **spending) is TouristCode.CARD_NOT_YOURS
    party.gm.do(spend_aspect_cards, **spending)
    party.settle(challenge)
    assert (keys(party.gm[hostile].cards), party.sleeve(party.wren), party.count()) == (
        "triumph-5",
        set(ANN_HOLDS.split()),
        58,
    )


def test_when_the_aspect_is_retired_its_cards_go_back(party, advantage):
    assert party.count() == 59
    party.gm.do(retire_aspect, aspect_id=advantage, reason="They climbed down.")
    assert party.count() == 61
