from games.core.dice import DiceCode
from games.core.refusals import Code
from games.features.chat.commands.dice import DiceRolled, roll_dice


def test_the_server_throws_for_any_seat_with_no_session_and_shows_its_working(any_table, chance):
    chance.will_show(3, 5, 2, 6, 2, 4, 1, 3)
    any_table.spectator.do(roll_dice, text="2d6+1")
    any_table.ann.do(roll_dice, text="4d6kh3 - 2dF - 20 for the {total}")
    assert any_table.ben.story[-2:] == [
        "Sam rolls 2d6+1: [3] [5] + 1 = 9",
        "Ann rolls 4d6kh3-2dF-20, for the {total}: [2] [6] (2) [4] − [−1] [1] − 20 = −8",
    ]
    assert [rolled.total for rolled in any_table.gm.events(DiceRolled)] == [9, -8]


def test_a_whispered_throw_reaches_its_seats_alone_and_a_bad_one_nobody(open_table, chance):
    table = open_table("BEYOND")
    before = table.gm.everything_heard()
    chance.will_show(17)
    table.ann.do(roll_dice, text="d20", seat_ids=[table.ben.id])
    assert table.ann.story[-1] == table.ben.story[-1] == "Ann rolls 1d20 for Ben alone: [17] = 17"
    assert table.ann.refused(roll_dice, text="d20", seat_ids=["a" * 16]) is Code.NOT_FOUND
    assert table.ann.refused(roll_dice, text="d20", seat_ids=[]) is Code.WRONG_COUNT
    assert table.ann.refused(roll_dice, text="101d6") is DiceCode.TOO_MANY_DICE
    assert table.ann.refused(roll_dice, text="d6 " + "x" * 200) is Code.TOO_LONG
    assert table.gm.everything_heard() == before
