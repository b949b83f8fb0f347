import pytest

from games.engine.write.transaction import Actor, run
from games.rulesets.beyond import models
from games.rulesets.beyond.commands import answers, attempts, hero_points, throws, wishes
from games.rulesets.beyond.rules.codes import BeyondCode
from tests.harness.beyond import agreed, make_hero, thrown
from tests.harness.races import race

pytestmark = pytest.mark.django_db(transaction=True)


def making(sitter, command, **given):
    return lambda: run(command, Actor(sitter.follower.caller, sitter.table.id), **given)


def test_a_die_kept_twice_at_once_bruises_once(table, ann, wren, ogre, chance):
    chance.will_show(15)
    keep = making(ann, throws.keep_die, roll_id=thrown(ann, wren, target_id=ogre))
    assert race(keep, keep, keep).count(BeyondCode.ROLL_IS_OVER) == 2
    table.catch_up()
    assert ann[f"health:{ogre}"].bruises == 1


def test_one_hero_point_spent_two_ways_at_once_is_spent_once(table, gm, ann, wren, chance):
    chance.will_show(1, 15)
    roll = thrown(ann, wren)
    wish = gm.do(wishes.price_wish, wish_id=ann.do(wishes.ask_for_something, character_id=wren, text="Rain"), price=1)
    ends = race(making(ann, throws.overturn_one, roll_id=roll), making(ann, wishes.pay_for_wish, wish_id=wish, price=1))
    table.catch_up()
    assert (ends.count(BeyondCode.TOO_FEW_HERO_POINTS), ann[f"sheet:{wren}"].hero_points) == (1, 0)


def test_a_throw_against_a_withdrawal_and_a_new_number_has_one_outcome(gm, ann, wren, chance):
    chance.will_show(12)
    roll = agreed(ann, wren)
    threw, withdrew, changed = race(
        making(ann, throws.throw_die, roll_id=roll),
        making(ann, attempts.withdraw_roll, roll_id=roll),
        making(gm, answers.agree_to_roll, roll_id=roll, target_number=15),
    )
    row = models.Roll.objects.get()
    assert isinstance(threw, BeyondCode) != isinstance(withdrew, BeyondCode)
    assert (row.state, len(row.throws)) == (("WITHDRAWN", 0) if isinstance(threw, BeyondCode) else ("DECIDING", 1))
    assert isinstance(changed, BeyondCode) or isinstance(threw, BeyondCode) or changed.version < threw.version


def test_two_recaps_at_once_earn_one_point(ann, ben, wren):
    tam = make_hero(ben, "Tam")
    race(making(ann, hero_points.give_recap, character_id=wren), making(ben, hero_points.give_recap, character_id=tam))
    assert models.HeroPointEntry.objects.filter(reason="RECAP").count() == 1
