"""Attacks by the GM's characters that are played to their verdicts in one move."""

from typing import Annotated

from django.utils.translation import gettext

from games.core.limits import Items, Line
from games.core.refusals import Refusal, refuse_any
from games.engine.moves import By, Move, command
from games.engine.shapes import ID, input_shape
from games.rulesets.beyond import checks
from games.rulesets.beyond.commands.answers import set_number
from games.rulesets.beyond.commands.attempts import begin, prepare
from games.rulesets.beyond.commands.throws import keep, throw
from games.rulesets.beyond.entities import play
from games.rulesets.beyond.limits import ATTACKS_TOGETHER, TargetNumber
from games.rulesets.beyond.models import Roll, Trope
from games.rulesets.beyond.rules.codes import BeyondCode
from games.rulesets.beyond.rules.rolls import RollState, Task, ThrowCause
from games.rulesets.beyond.state.personas import persona_of


@input_shape
class AttackInput:
    """One attack by one of the GM's characters."""

    character_id: ID
    "Who attacks."
    target_id: ID
    "Whom they attack."
    trope_id: ID | None = None
    "One of the attacker's tropes."
    target_number: TargetNumber | None = None
    "The least die that succeeds. By default, the target's usual number, hidden or not as it is kept."


@command(By.GM, answers=play.Roll)
def attack_together(
    move: Move,
    *,
    attacks: Annotated[list[AttackInput], Items(1, ATTACKS_TOGETHER)],
    attempt: Line = "",
    private: bool = False,
    hide_numbers: bool = False,
    lock_tropes: bool = False,
) -> str:
    """Make one attack for each of the GM's characters, in order and to its verdict. The payload has the last roll.

    Each keeps its first success, and otherwise rerolls while it may. A 1 is taken. If any attack is refused, no die is
    thrown. A character whom an earlier one of these attacks knocks out does not attack.

    Args:
        attacks: At most one for each character.
        attempt: What they attempt. By default, to land a blow.
        private: Keep the rolls from the table. One by, or against, a secret character always is private.
        hide_numbers: Show the dice, but none of the numbers.
        lock_tropes: Needed for a first roll with tropes that are not yet locked: agree that it locks them.
    """
    if len({attack.character_id for attack in attacks}) < len(attacks):
        raise Refusal(BeyondCode.ONE_ATTACK_EACH, "attacks")
    words = attempt or gettext("Land a blow")
    planned = [
        _plan(move, attack, Roll(attempt=words, private=private, number_hidden=hide_numbers)) for attack in attacks
    ]
    attackers = [persona_of(roll.placement) for roll, _, _ in planned]
    refuse_any(None if lock_tropes else checks.would_lock(attackers, "lock_tropes"))
    last_id = ""
    for roll, trope, task in planned:
        # Read afresh, since an earlier attack may have bruised them.
        who = persona_of(roll.placement)
        if not who.injuries.knocked_out:
            begin(move, who, roll, trope)
            set_number(move, roll, task)
            last_id = _play_out(move, roll)
    return last_id


def _plan(move: Move, attack: AttackInput, roll: Roll) -> tuple[Roll, Trope | None, Task]:
    who = persona_of(move.own_character(attack.character_id))
    trope = prepare(move, who, roll, attack.trope_id, attack.target_id)
    number = attack.target_number
    if number is None:
        target = persona_of(move.character(attack.target_id))
        number, roll.number_hidden = target.vitals.usual_number, roll.number_hidden or target.vitals.usual_hidden
        if number is None:
            raise Refusal(BeyondCode.NO_USUAL_NUMBER, "attacks", name=target.name)
    roll.number_hidden, roll.hints = roll.number_hidden and not roll.private, False
    return roll, trope, Task(number)


def _play_out(move: Move, roll: Roll) -> str:
    throw(move, roll, ThrowCause.FIRST)
    while roll.state == RollState.DECIDING:
        if roll.task.verdict(roll.throws[-1]["value"]).succeeds:
            keep(move, roll)
        else:
            throw(move, roll, ThrowCause.REROLL)
    return roll.id
