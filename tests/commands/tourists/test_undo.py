import pytest

from games.features.characters.commands import attendance as presence
from games.features.sessions import commands as sessions
from games.features.undo.commands import undo_slip
from games.features.undo.reversals import UndoCode
from games.rulesets.tourists.commands import aftermath, aspects, cast, compel_aspects
from games.rulesets.tourists.commands.voiding import void_card
from games.rulesets.tourists.entities import Aspect
from games.rulesets.tourists.models import AspectKind
from games.rulesets.tourists.rules.codes import TouristCode
from tests.harness.tourists import Party, keys


@pytest.fixture
def party(open_table, chance):
    table = open_table("TOURISTS")
    table.compare_with_fresh_reads = False
    return Party(table, chance).start_session()


def slip(sitter):
    return {"entry_id": [entry for entry in sitter.log if entry.undoable_by][-1].id}


def undoes(sitter, command, **given):
    """Make a move and undo it: everyone then sees what they saw before."""
    before = [dict(each.entities) for each in sitter.table.sitters]
    sitter.do(command, **given)
    sitter.do(undo_slip, **slip(sitter))
    assert [each.entities for each in sitter.table.sitters] == before


def test_undoing_leaves_the_table_as_it_was(party):
    gm, ann = party.gm, party.ann
    npc = gm.do(cast.create_tourist_npc, name="Eel", aspects=["Slippery", "Old"])
    gm.do(aspects.retire_aspect, aspect_id=gm.the(Aspect, text="Old").id, reason="Moulted")
    undoes(gm, presence.retire_character, character_id=npc)
    undoes(gm, cast.retire_object, object_id=gm.do(cast.create_object, name="Crate", aspects=["Heavy"]))
    undoes(gm, aspects.retire_aspect, aspect_id=party.rain, reason="Dawn")
    undoes(ann, aspects.add_aspect, holder_id=party.wren, text="Soaked")
    undoes(ann, compel_aspects.write_compel_aspect, compel_id=party.compel(party.wren, "paper-home", npc))
    gm.do(sessions.end_session)
    undoes(ann, aspects.reword_aspect, aspect_id=ann.the(Aspect, holder_id=party.wren).id, text="Always early")


def test_an_aspect_that_play_has_built_on_is_not_undone(party):
    gm, ann = party.gm, party.ann
    secret = party.add_aspect("setting", "Haunted", secret=True)
    gm.do(aspects.reveal_aspect, aspect_id=secret)
    assert gm.refused(undo_slip, **slip(gm)) is UndoCode.SEEN_SINCE

    wind, written = party.add_aspect("setting", "Wind"), slip(gm)
    gm.do(aspects.reword_aspect, aspect_id=wind, text="Gale")
    assert gm.refused(undo_slip, **written) is UndoCode.CHANGED_SINCE
    party.trick(party.deal("rock-ruler"), party.wren, "paper-home", "rock-ruler", wind)
    assert gm.refused(undo_slip, **slip(gm)) is UndoCode.USED_SINCE

    late = ann.the(Aspect, holder_id=party.wren).id
    ann.do(aspects.add_aspect, holder_id=party.wren, text="Vain", kind=AspectKind.WEAKNESS)
    written = slip(ann)
    ann.do(aspects.retire_aspect, aspect_id=late, reason="Bought a watch")
    assert ann.refused(undo_slip, **written) is TouristCode.WEAKNESS_NEEDED


def test_an_advantage_comes_back_with_its_cards_only_until_the_next_draw(party):
    gm = party.gm
    advantage = gm[party.play_out("rock-ruler", "paper-ruler", for_advantage=True)].advantage_id
    undoes(gm, aspects.retire_aspect, aspect_id=advantage, reason="Gone")
    gm.do(aspects.retire_aspect, aspect_id=advantage, reason="Gone")
    party.draw_tray("triumph-1 triumph-2 triumph-3")
    assert gm.refused(undo_slip, **slip(gm)) is TouristCode.CARDS_DRAWN_SINCE


def test_an_undone_outcome_can_be_written_again(party):
    ann, challenge = party.ann, party.play_out("rock-ruler", "paper-ruler")
    ann.do(aftermath.narrate_challenge, challenge_id=challenge, narration="She gets in.")
    ann.do(aftermath.write_outcome_aspect, challenge_id=challenge, text="Insdie")
    assert challenge not in ann.entities
    ann.do(undo_slip, **slip(ann))
    ann.do(aftermath.write_outcome_aspect, challenge_id=challenge, text="Inside")
    assert {aspect.text for aspect in ann.sees(Aspect, holder_id=party.wren)} == {"Always late", "Inside"}


def test_the_gm_voids_a_dealt_card_a_draw_and_a_cover_in_public(party):
    gm, ann, challenge = party.gm, party.ann, party.deal("rock-ruler blades-lover")
    party.will_turn_up("~serpent-dragon")
    gm.do(void_card, challenge_id=challenge, card_key="rock-ruler", reason="Misdeal")
    assert keys(pile.top for pile in ann[challenge].gm_piles) == "~serpent-dragon blades-lover"
    assert party.spectator.story[-1].startswith("Gail voids Ruler of Rock in the Challenge of Wren. In its place")

    deck = party.count()
    party.draw(challenge, "paper-ruler rock-home")
    party.trick(challenge, party.moth, "blades-home", "blades-lover")
    assert (keys(gm[challenge].voidable_cards), ann[challenge].voidable_cards) == ("blades-home rock-home", [])
    for card in ("paper-ruler", "serpent-dragon", "triumph-20"):
        assert gm.refused(void_card, challenge_id=challenge, card_key=card) is TouristCode.CARD_CANNOT_BE_VOIDED
    party.stop(challenge)
    for card in ("blades-home", "rock-home", "paper-ruler"):
        gm.do(void_card, challenge_id=challenge, card_key=card)
    assert "blades-home" in party.sleeve(party.moth)
    assert (party.ben[challenge].used_aspect_ids, party.count()) == ([], deck)
    assert ann.offers(challenge)["concedeChallenge"] is None


def test_voiding_a_drawn_excuse_lets_the_player_draw_on(party):
    party.next_session(ann="paper-home triumph-20 triumph-18")
    challenge = party.deal("rock-ruler")
    party.draw(challenge, "rock-home excuse")
    assert keys(party.gm[challenge].voidable_cards) == "excuse"
    party.gm.do(void_card, challenge_id=challenge, card_key="excuse")
    assert party.ann.offers(challenge)["drawCard"] is None
