import pytest
from django.db import IntegrityError, transaction

from games.core.refusals import Code
from games.features.campaigns.commands import campaigns
from games.features.characters.commands import attendance as presence
from games.features.sessions import commands as sessions
from games.rulesets.beyond import models
from games.rulesets.beyond.commands import (
    attempts,
    hero_points,
    throws,
    wishes,
)
from games.rulesets.beyond.entities.play import Wish
from games.rulesets.beyond.rules.codes import BeyondCode
from games.rulesets.beyond.rules.hero_points import AwardReason
from tests.harness.beyond import (
    MINOR,
    NO_TROPE,
    make_hero,
    thrown,
)


def points(sitter, character):
    return sitter[f"sheet:{character}"].hero_points


def ledger(sitter, character):
    found = sitter.campaign(f'heroPointLedger(characterId: "{character}") {{ nodes {{ change balance reason }} }}')
    return [tuple(line.values()) for line in found["heroPointLedger"]["nodes"]]


def award(gm, character):
    gm.do(hero_points.award_hero_point, character_id=character, reason=AwardReason.SPOTTED_A_GAP)


def test_the_gm_awards_a_point_for_one_of_four_reasons_or_a_typed_one(gm, ann, wren):
    assert (
        ann.refused(hero_points.award_hero_point, character_id=wren, reason=AwardReason.SPOTTED_A_GAP) is Code.GM_ONLY
    )
    assert gm.refused(hero_points.award_hero_point, character_id=wren, reason=AwardReason.OTHER) is Code.REQUIRED
    for reason in AwardReason:
        gm.do(hero_points.award_hero_point, character_id=wren, reason=reason, note="Ha!")
    assert ledger(ann, wren)[1:] == [(1, balance, reason) for balance, reason in enumerate(AwardReason, 2)]
    assert ann.story[-1] == "Wren gains a Hero Point: Ha!"


def test_at_a_sessions_start_only_a_character_with_none_gets_one(gm, ann, wren):
    gm.do(sessions.end_session)
    gm.do(sessions.start_session)
    assert ledger(ann, wren) == [(1, 1, "SESSION_START")]


def test_one_who_arrives_later_gets_it_then_and_once(gm, ann, chance):
    wren = make_hero(ann, "Wren")
    ann.do(presence.mark_away, character_id=wren)
    gm.do(sessions.start_session, confirmed=True)
    assert points(ann, wren) == 0
    ann.do(presence.mark_present, character_id=wren)
    chance.will_show(1, 20)
    ann.do(throws.overturn_one, roll_id=thrown(ann, wren))
    ann.do(presence.mark_away, character_id=wren)
    ann.do(presence.mark_present, character_id=wren)
    assert ledger(ann, wren) == [(1, 1, "SESSION_START"), (-1, 0, "OVERTURN")]


def test_the_recap_comes_after_the_start_so_both_apply_once_and_its_text_is_kept(table, gm, ann, ben, wren):
    second, tam = make_hero(ann, "Second"), make_hero(ben, "Tam")
    assert ben.refused(hero_points.give_recap, character_id=wren) is Code.NOT_YOUR_CHARACTER
    ann.do(hero_points.give_recap, character_id=second, text="We sank.")
    assert (ledger(ann, second), points(ann, wren)) == ([(1, 1, "SESSION_START"), (1, 2, "RECAP")], 1)
    assert ben.refused(hero_points.give_recap, character_id=tam) is BeyondCode.RECAP_ALREADY_GIVEN
    assert ben.refused(hero_points.reword_recap, text="We swam.") is BeyondCode.NOT_YOUR_RECAP
    gm.do(sessions.end_session)
    gm.do(sessions.start_session)
    gm.do(hero_points.give_recap, character_id=tam)
    assert points(ben, tam) == 2
    assert ben.campaign("sessions { nodes { recap } }")["sessions"]["nodes"] == [{"recap": "We sank."}, {"recap": ""}]


def test_overturning_a_one_strikes_it_out_throws_again_and_keeps_the_rerolls_left(ann, wren, chance):
    chance.will_show(5, 1, 6, 1)
    roll = ann.do(throws.reroll_die, roll_id=thrown(ann, wren))
    assert ann.refused(throws.try_again, roll_id=roll) is BeyondCode.NO_MISS_TO_RETRY
    ann.do(throws.overturn_one, roll_id=roll)
    assert [(die.value, die.struck_out) for die in ann[roll].dice] == [(5, False), (1, True), (6, False)]
    assert (ann[roll].roll_state, ann[roll].rerolls_left, points(ann, wren)) == ("DECIDING", 2, 0)
    ann.do(throws.reroll_die, roll_id=roll)
    assert ann.refused(throws.overturn_one, roll_id=roll) is BeyondCode.TOO_FEW_HERO_POINTS


def test_another_try_is_one_more_throw_on_a_final_roll_that_failed_other_than_by_a_one(ann, wren, chance):
    chance.will_show(5, 6)
    roll = thrown(ann, wren)
    assert ann.refused(throws.try_again, roll_id=roll) is BeyondCode.NO_MISS_TO_RETRY
    ann.do(throws.keep_die, roll_id=roll)
    assert ann.refused(throws.overturn_one, roll_id=roll) is BeyondCode.NO_ONE_TO_OVERTURN
    ann.do(throws.try_again, roll_id=roll)
    assert (ann[roll].roll_verdict, ann[roll].rerolls_left, points(ann, wren)) == ("FAILURE", 0, 0)


def test_with_the_option_another_try_is_the_whole_roll_afresh_with_its_rerolls(gm, ann, wren, chance):
    gm.do(campaigns.set_option, key="tryAfresh", enabled=True)
    chance.will_show(5, 6, 7)
    roll = ann.do(throws.reroll_die, roll_id=thrown(ann, wren, MINOR))
    ann.do(throws.try_again, roll_id=roll)
    assert (ann[roll].roll_state, ann[roll].rerolls_left) == ("DECIDING", 1)


def test_a_failed_roll_can_be_undone_until_that_characters_next_roll_or_the_end_of_the_session(gm, ann, wren, chance):
    chance.will_show(1, 2)
    fumble = thrown(ann, wren)
    gm.do(attempts.call_for_roll, character_ids=[wren], call="Duck!")
    assert ann.offers(fumble) == {"overturnOne": None}
    miss = thrown(ann, wren, NO_TROPE)
    assert ann.refused(throws.overturn_one, roll_id=fumble) is BeyondCode.TOO_LATE_FOR_THAT_ROLL
    gm.do(sessions.end_session, cancel_open_moves=True)
    gm.do(sessions.start_session)
    assert ann.refused(throws.try_again, roll_id=miss) is BeyondCode.TOO_LATE_FOR_THAT_ROLL


def test_the_player_asks_the_gm_names_a_price_and_the_player_pays_what_they_saw(gm, ann, ben, wren):
    wish = ann.do(wishes.ask_for_something, character_id=wren, text="The guard is my cousin")
    assert ann.refused(wishes.pay_for_wish, wish_id=wish, price=1) is BeyondCode.WISH_NOT_PRICED
    gm.do(wishes.price_wish, wish_id=wish, price=2)
    assert ann.refused(wishes.pay_for_wish, wish_id=wish, price=2) is BeyondCode.TOO_FEW_HERO_POINTS
    award(gm, wren)
    assert ann.refused(wishes.pay_for_wish, wish_id=wish, price=1) is Code.STALE
    assert ben.refused(wishes.pay_for_wish, wish_id=wish, price=2) is Code.NOT_YOUR_CHARACTER
    ann.do(wishes.pay_for_wish, wish_id=wish, price=2)
    assert ledger(ann, wren)[-1] == (-2, 0, "WISH")
    assert ben.story[-1] == "Wren pays 2 Hero Points, and it is so: “The guard is my cousin”"


def test_a_declined_or_withdrawn_ask_costs_nothing(gm, ann, wren):
    for sitter, ending in ((gm, wishes.decline_wish), (ann, wishes.withdraw_wish)):
        wish = gm.do(
            wishes.price_wish, wish_id=ann.do(wishes.ask_for_something, character_id=wren, text="Rain"), price=1
        )
        sitter.do(ending, wish_id=wish)
    assert (points(ann, wren), ann.sees(Wish)) == (1, [])


def test_the_database_itself_keeps_a_balance_from_going_below_zero(wren):
    for rows, column in ((models.Vitals.objects, "hero_points"), (models.HeroPointEntry.objects, "balance")):
        with pytest.raises(IntegrityError), transaction.atomic():
            rows.update(**{column: -1})
