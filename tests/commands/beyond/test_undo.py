import pytest

from games.core.refusals import Code
from games.features.characters.commands import attendance as presence
from games.features.sessions import commands as sessions
from games.features.undo.commands import undo_slip
from games.features.undo.reversals import UndoCode
from games.rulesets.beyond.commands import attempts, cast, health, hero_points, throws, wishes
from games.rulesets.beyond.commands.undoing import void_die
from games.rulesets.beyond.entities.play import Wish
from games.rulesets.beyond.rules.codes import BeyondCode
from games.rulesets.beyond.rules.hero_points import AwardReason
from tests.harness.beyond import agreed, make_hero, present, thrown


@pytest.fixture
def fight(open_table):
    """The GM, Ann, her Wren with one Hero Point, and a foe."""
    table = open_table("BEYOND")
    table.compare_with_fresh_reads = False
    wren = make_hero(table.ann, "Wren")
    table.gm.do(sessions.start_session, confirmed=True)
    return table.gm, table.ann, wren, table.gm.do(cast.create_beyond_npcs, name="Eel")


def slip(sitter):
    return {"entry_id": [entry for entry in sitter.log if entry.undoable_by][-1].id}


def test_health_is_restored_latest_change_first_and_never_into_a_knockout_mid_roll(fight):
    gm, ann, wren, _ = fight
    ann.do(health.mark_bruise, character_id=wren, count=2)
    bruises = slip(ann)
    ann.do(health.mark_bruise, character_id=wren, count=2)
    assert ann.refused(undo_slip, **bruises) is BeyondCode.HEALTH_CHANGED_SINCE
    ann.do(undo_slip, **slip(ann))
    assert ann.story[-2:] == ["Ann undid this: Wren takes 2 bruises.", "Wren comes round."]
    ann.do(health.remove_injury_slot, character_id=wren)
    ann.do(undo_slip, **slip(ann))
    ann.do(undo_slip, **bruises)
    assert ann[f"health:{wren}"].injury_slots == [0, 0]

    gm.do(health.mark_bruise, character_id=wren, count=4)
    gm.do(health.clear_bruise, character_id=wren)
    present(ann, wren)
    assert gm.refused(undo_slip, **slip(gm)) is BeyondCode.UNDO_WOULD_KNOCK_OUT


def test_an_attacks_bruise_is_the_gms_to_undo_and_hidden_health_stays_hidden(fight, chance):
    gm, ann, wren, eel = fight
    chance.will_show(20)
    roll = thrown(ann, wren, target_id=eel)
    assert ann.refused(undo_slip, **slip(ann)) is Code.GM_ONLY
    gm.do(health.hide_health, character_id=eel, hidden=True)
    heard = len(ann.frames)
    gm.do(undo_slip, **slip(gm))
    assert (gm[f"health:{eel}"].bruises, len(ann.frames)) == (0, heard)

    gm.do(health.mark_bruise, character_id=eel)
    gm.do(void_die, roll_id=roll)
    assert gm[f"health:{eel}"].bruises == 1, "The blow was taken back twice"


def test_hero_points_are_taken_back_or_returned_through_the_ledger(fight):
    gm, ann, wren, _ = fight
    gm.do(hero_points.award_hero_point, character_id=wren, reason=AwardReason.SPOTTED_A_GAP)
    award = slip(gm)
    wish = ann.do(wishes.ask_for_something, character_id=wren, text="A rope")
    gm.do(wishes.price_wish, wish_id=wish, price=2)
    ann.do(wishes.pay_for_wish, wish_id=wish, price=2)
    assert gm.refused(undo_slip, **award) is BeyondCode.HERO_POINT_SPENT
    ann.do(undo_slip, **slip(ann))
    assert ann.the(Wish).wish_price == 2
    gm.do(undo_slip, **award)
    assert "Hero Point for" not in str(gm.table.ben.story)

    ann.do(hero_points.give_recap, character_id=wren, text="We sank.")
    ann.do(undo_slip, **slip(ann))
    assert (ann[f"sheet:{wren}"].hero_points, ann[gm.table.id].session.recap) == (1, "")
    gm.do(hero_points.give_recap)


def test_a_retired_npc_comes_back_with_its_minion_and_its_bruises(fight):
    gm, ann, _, eel = fight
    gm.do(cast.create_minion, name="Elver", core_trope="Bites", master_id=eel)
    gm.do(health.mark_bruise, character_id=eel)
    before, bruise = dict(ann.entities), slip(gm)
    gm.do(presence.retire_character, character_id=eel)
    assert gm.refused(undo_slip, **bruise) is UndoCode.GONE_SINCE
    gm.do(undo_slip, **slip(gm))
    assert ann.entities == before
    assert ann.story[-2:] == ["Gail undid this: Eel left the story.", "Elver is back."]


def test_voiding_each_die_puts_the_table_back_as_it_was_before_the_throw(fight, chance):
    gm, ann, wren, eel = fight
    roll, before = agreed(ann, wren, target_id=eel), []

    def seen():
        return ann[roll], ann[f"sheet:{wren}"].hero_points, ann[f"health:{eel}"]

    assert gm.refused(void_die, roll_id=roll) is BeyondCode.DIE_NOT_THROWN
    chance.will_show(5, 1, 20)
    for move in (throws.throw_die, throws.reroll_die, throws.overturn_one):
        before.append(seen())
        ann.do(move, roll_id=roll)
    assert ann[f"health:{eel}"].bruises == 1
    assert gm.refused(void_die, roll_id=roll, dice_seen=2) is Code.STALE
    while before:
        gm.do(void_die, roll_id=roll, reason="Cocked")
        assert seen() == before.pop()
    assert gm.table.spectator.story[-1] == "Gail voids the 5 that Wren threw. Cocked"


def test_a_die_is_not_voided_after_the_next_roll_and_the_gms_own_roll_goes_with_its_die(fight, chance):
    gm, ann, wren, eel = fight
    chance.will_show(20, 7)
    roll = thrown(ann, wren)
    present(ann, wren)
    assert gm.refused(void_die, roll_id=roll) is BeyondCode.ROLL_IS_OVER
    heard = len(ann.frames)
    own = gm.do(attempts.roll_as_gm, character_id=eel, attempt="Slither", target_number=10, private=True)
    gm.do(void_die, roll_id=own)
    assert (own in gm.entities, len(ann.frames)) == (False, heard)
