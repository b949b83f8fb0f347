"""What the GM says to an attempt."""

from games.core.limits import Line
from games.core.refusals import refuse_any
from games.engine.log.audiences import GM_ONLY
from games.engine.moves import By, Move, command
from games.engine.shapes import ID
from games.rulesets.beyond import checks
from games.rulesets.beyond.commands.finding import known_roll
from games.rulesets.beyond.commands.roll_events import (
    RollAgreed,
    RollCommented,
    RollRefused,
    RollWaived,
    TargetNumberTold,
    tell,
)
from games.rulesets.beyond.commands.usual_numbers import note_open_use
from games.rulesets.beyond.entities import play
from games.rulesets.beyond.limits import Attempt, TargetNumber
from games.rulesets.beyond.models import Roll
from games.rulesets.beyond.rules.rolls import RollState, Task, task_of


def set_number(move: Move, roll: Roll, task: Task) -> None:
    roll.state, roll.target_number, roll.impossible = RollState.AGREED, task.number, task.impossible
    roll.save()
    note_open_use(roll)
    number, impossible = (None, None) if roll.number_hidden else (task.number, task.impossible)
    tell(
        move,
        roll,
        RollAgreed,
        target_number=number,
        impossible=impossible,
        trope_denied=roll.trope_denied,
        line=roll.gm_line,
    )
    if roll.number_hidden:
        tell(
            move, roll, TargetNumberTold, GM_ONLY, target_number=task.number, impossible=task.impossible, revealed=False
        )


def _unthrown(move: Move, roll_id: str) -> Roll:
    roll = known_roll(move, roll_id)
    refuse_any(checks.cannot_answer_roll(roll))
    return roll


def _close(roll: Roll, state: RollState, line: str) -> None:
    roll.state, roll.gm_line = state, line
    roll.target_number, roll.impossible, roll.number_hidden = None, False, False
    roll.save()


@command(By.GM, answers=play.Roll)
def agree_to_roll(
    move: Move,
    *,
    roll_id: ID,
    target_number: TargetNumber | None = None,
    impossible: bool = False,
    without_trope: bool = False,
    hide_number: bool = False,
    hints: bool = True,
    line: Line = "",
) -> str:
    """Agree to an attempt and set its Target Number. Until the first throw, you may answer again.

    Args:
        roll_id: The roll.
        target_number: The least die that succeeds. A mundane task, anything but a 1, is 2.
        impossible: Instead of a number: only a 20 overcomes it.
        without_trope: The trope does not fit, so there are no rerolls.
        hide_number: Send the number to no player.
        hints: With a hidden number, tell the table after each throw how it is going.
        line: Words of your own, for the table.
    """
    roll = _unthrown(move, roll_id)
    roll.trope_denied = without_trope and roll.rank is not None
    roll.number_hidden, roll.hints, roll.gm_line = hide_number, hints, line
    set_number(move, roll, task_of(target_number, impossible))
    return roll.id


@command(By.GM, answers=play.Roll)
def waive_roll(move: Move, *, roll_id: ID, line: Line = "") -> str:
    """Say that an attempt needs no roll, and simply happens. For an attack, mark any bruise yourself.

    Args:
        roll_id: The roll.
        line: Words of your own, for the table.
    """
    roll = _unthrown(move, roll_id)
    _close(roll, RollState.NO_ROLL_NEEDED, line)
    tell(move, roll, RollWaived, line=line)
    return roll.id


@command(By.GM, answers=play.Roll)
def refuse_roll(move: Move, *, roll_id: ID, line: Line = "") -> str:
    """Refuse an attempt.

    Args:
        roll_id: The roll.
        line: Why, for the table.
    """
    roll = _unthrown(move, roll_id)
    _close(roll, RollState.REFUSED, line)
    tell(move, roll, RollRefused, line=line)
    return roll.id


@command(By.GM, answers=play.Roll)
def comment_on_roll(move: Move, *, roll_id: ID, line: Attempt) -> str:
    """Add a line of your own to a roll, such as how it seems to be going.

    Args:
        roll_id: The roll.
        line: The words, for all who see the roll.
    """
    roll = known_roll(move, roll_id)
    roll.gm_line = line
    roll.save()
    tell(move, roll, RollCommented, line=line)
    return roll.id


@command(By.GM, answers=play.Roll)
def set_roll_hints(move: Move, *, roll_id: ID, hints: bool) -> str:
    """Turn the hints on or off for the throws still to come against a hidden number.

    Args:
        roll_id: The roll.
        hints: Whether the table is told how it is going.
    """
    roll = known_roll(move, roll_id)
    refuse_any(checks.hidden_number_needed(roll))
    roll.hints = hints
    roll.save()
    return roll.id


@command(By.GM, answers=play.Roll)
def reveal_target_number(move: Move, *, roll_id: ID) -> str:
    """Tell the table a hidden Target Number, even of a roll that has left the view.

    Args:
        roll_id: The roll.
    """
    roll = known_roll(move, roll_id)
    refuse_any(checks.hidden_number_needed(roll))
    roll.number_hidden = False
    roll.save()
    tell(move, roll, TargetNumberTold, target_number=roll.target_number, impossible=roll.impossible, revealed=True)
    return roll.id
