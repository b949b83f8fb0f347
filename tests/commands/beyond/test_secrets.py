import pytest

from games.features.campaigns.commands.campaigns import set_option
from games.features.characters.commands import characters
from games.features.rounds import commands as rounds
from games.features.seats import commands as seats
from games.features.sessions import commands as sessions
from games.rulesets.beyond.commands import answers, attempts, cast, health, throws
from games.rulesets.beyond.commands.group_attacks import AttackInput, attack_together
from games.rulesets.beyond.commands.usual_numbers import set_usual_target_number
from games.rulesets.beyond.options import QUICK_ROLLS
from games.rulesets.beyond.rules.tropes import SheetStyle
from tests.harness.beyond import CORE, agreed, make_hero, present, thrown, trope_id


@pytest.fixture
def twins(open_table, chance):
    """Play one game with each secret, and show that only the GM can tell them apart."""

    def compare(play, *secrets):
        heard, gms = [], []
        for secret in secrets:
            table = open_table("BEYOND")
            table.compare_with_fresh_reads = False
            wren = make_hero(table.ann, "Wren")
            table.gm.do(sessions.start_session, confirmed=True)
            refusals = play(table, wren, secret)
            assert not chance.dice
            heard.append([refusals, *(sitter.everything_heard() for sitter in (table.ann, table.ben, table.spectator))])
            gms.append(table.gm.everything_heard())
        assert all(game == heard[0] for game in heard)
        assert len(set(gms)) == len(secrets)

    return compare


def test_games_that_differ_only_in_a_hidden_number_look_the_same(twins, chance):
    def play(table, wren, terms):
        ann = table.ann
        chance.will_show(3, 5, 4)
        roll = thrown(ann, wren, hide_number=True, **terms)
        moves = (throws.try_again, throws.overturn_one, throws.throw_die, answers.reveal_target_number)
        refusals = [ann.send(move, roll_id=roll)["errors"] for move in moves]
        for move in (throws.reroll_die, throws.keep_die, throws.try_again):
            ann.do(move, roll_id=roll)
        return refusals, table.gm.send(sessions.end_session)["errors"]

    twins(play, {"target_number": 9}, {"target_number": 20}, {"impossible": True})


def test_with_hints_off_not_even_the_distance_to_the_number_shows(twins, chance):
    def play(table, wren, number):
        chance.will_show(10)
        thrown(table.ann, wren, target_number=number, hide_number=True, hints=False)

    twins(play, 2, 19)


def test_games_that_differ_only_in_hidden_health_look_the_same(twins, chance):
    def play(table, wren, secret):
        gm, ann = table.gm, table.ann
        slots, bruises = secret
        ogre = gm.do(cast.create_beyond_npcs, name="Ogre", injury_slots=slots, health_hidden=True)
        gm.do(characters.share_sheet, character_id=ogre, shared=True)
        for _ in range(bruises):
            gm.do(health.mark_bruise, character_id=ogre)
            gm.do(health.add_injury_slot, character_id=ogre)
        chance.will_show(20)
        thrown(ann, wren, target_id=ogre)
        refusals = [
            ann.send(move, character_id=ogre, count=3)["errors"] for move in (health.clear_bruise, health.mark_bruise)
        ]
        gm.do(health.mark_bruise, character_id=ogre, count=40)
        gm.do(health.clear_bruise, character_id=ogre)
        return refusals

    twins(play, (1, 0), (5, 3))


def test_an_attack_on_hidden_health_shows_its_verdict_and_not_whether_it_bruised(twins, chance):
    def play(table, wren, answer):
        gm, ann = table.gm, table.ann
        gm.do(set_option, key=QUICK_ROLLS.key, enabled=True)
        ogre = gm.do(cast.create_beyond_npcs, name="Ogre", health_hidden=True)
        chance.will_show(20)
        roll = ann.do(attempts.quick_roll, character_id=wren, attempt="Stab", target_number=9, target_id=ogre)
        gm.do(answer, roll_id=roll)
        assert (ann[roll].roll_verdict.succeeds, ann[roll].attack_bruise) == (True, None)
        assert gm[roll].attack_bruise

    twins(play, throws.confirm_bruise, throws.deny_bruise)


def test_a_game_with_private_rolls_and_a_secret_foe_looks_like_one_without(twins, chance):
    def play(table, wren, busy):
        gm = table.gm
        ogre, imp = (
            gm.do(cast.create_beyond_npcs, name=n, sheet_style=SheetStyle.MINION, tropes=["Big"]) for n in "OI"
        )
        roll = {"attempt": "Lurk", "target_number": 10, "lock_tropes": True}
        chance.will_show(12)
        gm.do(attempts.roll_as_gm, character_id=ogre, **roll)
        spy = sneak = "a" * 16
        if busy:
            spy = gm.do(cast.create_beyond_npcs, name="Spy", secret=True)
            chance.will_show(4, 15, 15, 2)
            sneak = gm.do(
                attempts.roll_as_gm, character_id=ogre, private=True, trope_id=trope_id(gm, ogre, CORE), **roll
            )
            gm.do(attempts.roll_as_gm, character_id=imp, target_id=spy, **roll)
            gm.do(attempts.roll_as_gm, character_id=spy, **roll)
            gm.do(attempts.roll_as_gm, character_id=spy, target_id=wren, **roll)
            gm.do(health.mark_bruise, character_id=spy, count=3)
        refusals = [
            table.ann.send(throws.keep_die, roll_id=sneak)["errors"],
            table.ann.send(attempts.present_roll, character_id=wren, attempt="Stab", target_id=spy)["errors"],
        ]
        gm.do(sessions.end_session, cancel_open_moves=True)
        return refusals

    twins(play, False, True)


def test_a_hidden_number_goes_with_the_gms_role(table, gm, ann, ben, wren):
    roll = agreed(ann, wren, target_number=13, hide_number=True)
    gm.do(seats.hand_on_gm_role, seat_id=ben.id)
    assert (ben[roll].target_number, gm[roll].target_number) == (13, None)
    assert "13 or more" not in " ".join(gm.story)


def test_games_that_differ_only_in_usual_numbers_look_the_same(twins, chance):
    def play(table, wren, number):
        gm, ann = table.gm, table.ann
        ogre = gm.do(cast.create_beyond_npcs, name="Ogre", target_number=number)
        gm.do(set_usual_target_number, character_ids=[ogre, wren], target_number=number, hidden=True, agreed=True)
        chance.will_show(3, 4)
        ann.do(throws.throw_die, roll_id=present(ann, wren, target_id=ogre))
        gm.do(attack_together, attacks=[AttackInput(character_id=ogre, target_id=wren)])

    twins(play, 9, 17)


def test_a_round_shows_nothing_of_secret_characters_or_private_attacks(twins, chance):
    def play(table, wren, is_busy):
        gm = table.gm
        ogre = gm.do(cast.create_beyond_npcs, name="Ogre")
        gm.do(set_usual_target_number, character_ids=[wren], target_number=10)
        gm.do(rounds.begin_round)
        if is_busy:
            spy = gm.do(cast.create_beyond_npcs, name="Spy", secret=True)
            gm.do(rounds.mark_acted, character_id=spy)
            gm.do(rounds.point_at_next, character_id=spy)
            chance.will_show(2, 3)
            gm.do(attack_together, attacks=[AttackInput(character_id=spy, target_id=wren)])
            gm.do(attack_together, attacks=[AttackInput(character_id=ogre, target_id=wren)], private=True)
        table.ann.do(rounds.mark_acted, character_id=wren)

    twins(play, False, True)
