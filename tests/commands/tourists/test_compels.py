import pytest

from games.core.refusals import Code
from games.engine.entities import Wait
from games.features.characters.commands import attendance as presence
from games.features.scenes import commands as scenes
from games.features.sessions import commands as sessions
from games.rulesets.tourists.commands import cast, tray
from games.rulesets.tourists.commands.compel_aspects import write_compel_aspect
from games.rulesets.tourists.commands.compels import (
    accept_compel,
    cancel_compel,
    offer_compel,
    reject_compel,
    withdraw_compel,
)
from games.rulesets.tourists.commands.tricks import play_trick
from games.rulesets.tourists.entities import Compel
from games.rulesets.tourists.limits import ACCEPTED_COMPELS_IN_VIEW
from games.rulesets.tourists.rules.codes import TouristCode
from tests.harness.tourists import ANN_HOLDS, BEN_HOLDS, keys


def test_a_compel_needs_a_session_but_no_challenge(party):
    party.gm.do(sessions.end_session)
    assert party.ann.refused(offer_compel, **party.compel_input(party.wren, "excuse", "setting")) is Code.NO_SESSION
    assert party.gm.refused(tray.draw_tray) is Code.NO_SESSION


def test_the_table_sees_the_whole_offer_and_it_may_fall_elsewhere_than_its_aspect_sits(party):
    compel = party.spectator[party.compel(party.wren, "paper-home", party.moth, reversed=True)]
    assert (keys([compel.card]), compel.harder, compel.recipient_id) == ("~paper-home", True, party.moth)
    assert party.spectator.story[-1] == (
        "Wren played Home of Paper (reversed) to make life harder for Moth."
        " Since “Dark and rainy”, chances are that the bridge is out"
    )
    assert party.spectator.the(Wait).seat_id == party.ben.id


@pytest.mark.parametrize(
    "target",
    [
        lambda party: party.wren,
        lambda party: party.gm.do(cast.create_tourist_npc, name="The ferryman"),
        lambda party: party.gm.do(cast.create_object, name="A lamp"),
        lambda party: party.gm.do(scenes.prepare_scene, name="The pier", secret=False),
        lambda party: "setting",
    ],
    ids=["the PC whose card it is", "an NPC", "an object", "a scene", "the setting"],
)
def test_a_compel_on_no_other_pc_needs_no_answer_and_its_card_goes_to_the_deck(party, target):
    compel = party.compel(party.wren, "excuse", target(party))
    assert (party.ann[compel].compel_state, party.count(), len(party.sleeve(party.wren))) == ("ACCEPTED", 62, 2)


@pytest.mark.parametrize(("harder", "gained"), [(False, set()), (True, {"excuse"})], ids=["easier", "harder"])
def test_an_accepted_compel_sends_its_card_to_the_deck_or_if_harder_to_that_pcs_sleeve(party, harder, gained):
    party.ben.do(accept_compel, compel_id=party.compel(party.wren, "excuse", party.moth, harder=harder))
    assert (party.sleeve(party.moth), party.count()) == ({*BEN_HOLDS.split(), *gained}, 62 - len(gained))
    assert party.gm.story[-1].endswith("It is true: the bridge is out")


def test_a_compel_on_several_pcs_needs_every_answer_and_the_offerer_names_who_gets_the_card(party):
    party.draw_tray("rock-ruler rock-lover rock-home")
    offered = party.compel_input(None, "rock-ruler", party.wren, party.moth)
    assert party.gm.refused(offer_compel, **offered) is TouristCode.RECIPIENT_NEEDED
    mixed = {**offered, "target_ids": [party.wren, "setting"]}
    assert party.gm.refused(offer_compel, **mixed) is TouristCode.SEVERAL_MUST_BE_PCS
    compel = party.gm.do(offer_compel, **offered, recipient_id=party.wren)
    party.ann.do(accept_compel, compel_id=compel)
    assert (party.gm[compel].compel_state, party.gm.the(Wait).seat_id) == ("OFFERED", party.ben.id)
    assert party.ann.refused(accept_compel, compel_id=compel) is TouristCode.COMPEL_NOT_YOURS
    party.ben.do(accept_compel, compel_id=compel)
    assert party.sleeve(party.wren) == {*ANN_HOLDS.split(), "rock-ruler"}


def test_nobody_gets_their_own_card_back_by_naming_themselves_among_several(party):
    compel = party.compel(party.wren, "excuse", party.wren, party.moth, recipient_id=party.wren)
    party.ben.do(accept_compel, compel_id=compel)
    assert party.count() == 62


def test_a_rejection_costs_nothing_and_the_offerer_keeps_the_card_but_the_gms_goes_to_the_deck(party):
    party.ben.do(reject_compel, compel_id=party.compel(party.wren, "excuse", party.moth))
    on_both = party.compel(None, "rock-ruler", party.wren, party.moth, harder=False)
    party.ann.do(accept_compel, compel_id=on_both)
    party.ben.do(reject_compel, compel_id=on_both)
    assert (party.sleeve(party.wren), party.sleeve(party.moth)) == (set(ANN_HOLDS.split()), set(BEN_HOLDS.split()))
    assert (party.count(), party.gm.sees(Compel)) == (61, [])


def test_an_offer_may_be_withdrawn_by_its_offerer_until_it_is_answered(party):
    compel = party.compel(party.wren, "excuse", party.moth)
    assert party.ben.refused(withdraw_compel, compel_id=compel) is TouristCode.COMPEL_NOT_YOURS
    party.ann.do(withdraw_compel, compel_id=compel)
    assert party.ben.refused(accept_compel, compel_id=compel) is TouristCode.COMPEL_NOT_WAITING
    party.ben.do(accept_compel, compel_id=(compel := party.compel(party.wren, "excuse", party.moth)))
    assert party.ann.refused(withdraw_compel, compel_id=compel) is TouristCode.COMPEL_NOT_WAITING


def test_while_a_compel_waits_its_card_is_no_use_for_anything_else(party):
    party.compel(party.wren, "excuse", party.moth)
    again = party.compel_input(party.wren, "excuse", "setting")
    trick = party.trick_input(party.deal("rock-ruler"), party.wren, "excuse", "rock-ruler")
    assert (
        party.ann.refused(offer_compel, **again) is party.ann.refused(play_trick, **trick) is TouristCode.CARD_NOT_YOURS
    )


def test_nobody_answers_for_another_player_not_even_the_gm(party):
    at = {"compel_id": party.compel(party.wren, "excuse", party.moth), "character_id": party.moth}
    for answer in (accept_compel, reject_compel):
        assert party.gm.refused(answer, **at) is Code.PLAYERS_ONLY
        assert party.ann.refused(answer, **at) is Code.NOT_YOUR_CHARACTER


@pytest.mark.parametrize(
    "call_off",
    [
        lambda party, compel: party.gm.do(cancel_compel, compel_id=compel),
        lambda party, _: party.ann.do(presence.mark_away, character_id=party.wren),
        lambda party, _: party.gm.do(presence.mark_away, character_id=party.moth),
        lambda party, _: party.gm.do(sessions.end_session, cancel_open_moves=True),
    ],
    ids=["by the GM", "the offerer goes away", "the target goes away", "the session ends"],
)
def test_a_cancelled_compel_returns_its_card(party, call_off):
    call_off(party, party.compel(party.wren, "excuse", party.moth))
    assert (party.sleeve(party.wren), party.gm.sees(Compel)) == (set(ANN_HOLDS.split()), [])


def test_a_compel_cannot_fall_on_a_pc_who_is_away(party):
    party.ben.do(presence.mark_away, character_id=party.moth)
    assert party.ann.refused(offer_compel, **party.compel_input(party.wren, "excuse", party.moth)) is Code.NOT_PRESENT


def test_the_gm_picks_one_of_three_private_cards_and_the_table_sees_how_often_they_drew_afresh(party):
    offered = party.compel_input(None, "rock-ruler", party.wren)
    assert party.gm.refused(offer_compel, **offered) is TouristCode.TRAY_EMPTY
    party.gm.do(tray.draw_tray)
    party.gm.do(tray.empty_tray)
    party.gm.do(tray.draw_tray)
    party.draw_tray("rock-ruler rock-lover rock-home")
    seen = party.ann["tray"]
    assert (seen.cards, seen.card_count, seen.redraws, party.count()) == ([], 3, 2, 58)
    assert party.ann.story[-1] == "Gail drew the tray afresh, 2 times now."
    compel = party.gm.do(offer_compel, **offered)
    assert (party.ann[compel].redraws, party.ann["tray"].redraws, party.count()) == (2, 0, 60)


def test_an_accepted_compel_becomes_an_aspect_with_one_press_once(party):
    compel = party.compel(party.wren, "excuse", party.moth)
    assert party.ann.refused(write_compel_aspect, compel_id=compel) is TouristCode.COMPEL_NOT_ACCEPTED
    party.ben.do(accept_compel, compel_id=compel)
    elsewhere = {"compel_id": compel, "holder_id": party.wren}
    assert party.ben.refused(write_compel_aspect, **elsewhere) is TouristCode.ASPECT_NOT_YOURS_TO_ADD
    aspect = party.ann[party.ann.do(write_compel_aspect, compel_id=compel)]
    assert (aspect.text, aspect.holder_id) == ("The bridge is out", party.moth)
    assert party.gm.refused(write_compel_aspect, compel_id=compel) is TouristCode.COMPEL_NOT_WAITING


def test_only_the_latest_accepted_compels_stay_in_view(party):
    made = [party.compel(None, "rock-ruler", "setting") for _ in range(ACCEPTED_COMPELS_IN_VIEW + 2)]
    assert [compel.id for compel in party.ann.sees(Compel)] == made[2:]
