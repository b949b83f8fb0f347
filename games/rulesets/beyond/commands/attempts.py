"""The ways in which a roll begins."""

from typing import Annotated

from games.core.limits import Items, Line
from games.core.refusals import Code, Refusal, refuse_any
from games.engine.log.events import mention
from games.engine.moves import By, Move, command
from games.engine.shapes import ID
from games.rulesets.beyond import checks
from games.rulesets.beyond.commands.answers import set_number
from games.rulesets.beyond.commands.cancelling import put_away, rolls_in_view
from games.rulesets.beyond.commands.finding import own_roll
from games.rulesets.beyond.commands.roll_events import RollCalled, RollPresented, RollWithdrawn, tell
from games.rulesets.beyond.commands.throws import throw
from games.rulesets.beyond.commands.tropes import lock
from games.rulesets.beyond.entities import play
from games.rulesets.beyond.limits import Attempt, Remark, TargetNumber
from games.rulesets.beyond.models import Roll, Trope
from games.rulesets.beyond.rules.codes import BeyondCode
from games.rulesets.beyond.rules.rolls import RollState, Task, ThrowCause, task_of
from games.rulesets.beyond.state.personas import Persona, persona_of


def prepare(move: Move, who: Persona, roll: Roll, trope_id: str | None, target_id: str | None) -> Trope | None:
    """Checks that the roll may begin, and fills it in. It stores nothing. Returns the trope."""
    earlier = list(rolls_in_view(move, who.placement))
    refuse_any((checks.cannot_roll_quickly if roll.quick else checks.cannot_begin_roll)(move.campaign, who, earlier))
    trope = None
    if trope_id is not None:
        trope = Trope.objects.filter(character_id=who.id, pk=trope_id).first()
        if trope is None:
            raise Refusal(Code.NOT_FOUND, "trope_id")
        roll.trope_text, roll.trope_rank = trope.text, trope.rank
    if target_id is not None:
        roll.target = move.character(target_id, "target_id")
        if roll.target == who.placement:
            raise Refusal(BeyondCode.ATTACK_ON_ONESELF, "target_id")
        refuse_any(checks.cannot_be_attacked(persona_of(roll.target)))
    roll.campaign, roll.placement, roll.state = move.campaign, who.placement, RollState.PRESENTED
    roll.private = roll.private or who.placement.secret or bool(roll.target and roll.target.secret)
    return trope


def begin(move: Move, who: Persona, roll: Roll, trope: Trope | None) -> None:
    """Stores a roll that `prepare` has passed, and tells the table."""
    lock(move, [who])
    # A private roll leaves the public ones where they are: the table would notice them go.
    earlier = rolls_in_view(move, who.placement)
    put_away([other for other in earlier if not other.is_open and (other.private or not roll.private)])
    roll.save()
    if roll.target:
        who.vitals.last_target, who.vitals.last_trope_position = roll.target, trope.position if trope else None
        who.vitals.save()
    tell(
        move,
        roll,
        RollPresented,
        attempt=roll.attempt,
        trope=roll.trope_text,
        rank=roll.rank,
        argument=roll.argument,
        target=mention(roll.target) if roll.target else None,
    )


def _present(
    move: Move, who: Persona, roll: Roll, trope_id: str | None, target_id: str | None, lock_tropes: bool
) -> Roll:
    trope = prepare(move, who, roll, trope_id, target_id)
    refuse_any(None if lock_tropes else checks.would_lock([who], "lock_tropes"))
    begin(move, who, roll, trope)
    return roll


def _agree_if_agreed_beforehand(move: Move, roll: Roll) -> str:
    foe = persona_of(roll.target).vitals if roll.target else None
    if foe and foe.attacks_agreed and foe.usual_number:
        roll.number_hidden = foe.usual_hidden
        set_number(move, roll, Task(foe.usual_number))
    return roll.id


@command(By.PLAYER, answers=play.Roll)
def present_roll(
    move: Move,
    *,
    character_id: ID,
    attempt: Attempt,
    trope_id: ID | None = None,
    argument: Remark = "",
    target_id: ID | None = None,
    lock_tropes: bool = False,
) -> str:
    """Say what a character attempts, and present one trope or none. The GM then answers.

    An attack on a character whose health has `attacksAgreed` needs no answer, and is ready for `throwDie`.

    Args:
        character_id: One of your own characters or minions.
        attempt: What they attempt.
        trope_id: One of their tropes.
        argument: Why it fits.
        target_id: For an attack, the character that it would bruise.
        lock_tropes: Needed for a first roll with tropes that are not yet locked: agree that it locks them.
    """
    who = persona_of(move.own_character(character_id))
    roll = _present(move, who, Roll(attempt=attempt, argument=argument), trope_id, target_id, lock_tropes)
    return _agree_if_agreed_beforehand(move, roll)


@command(By.GM, answers=play.Roll)
def call_for_roll(move: Move, *, character_ids: Annotated[list[ID], Items(1, 50)], call: Attempt) -> str:
    """Call on players' characters to roll. Each then presents. The payload has the first one's roll.

    Args:
        character_ids: The characters.
        call: What they face.
    """
    called = []
    for character_id in dict.fromkeys(character_ids):
        who = persona_of(move.character(character_id, "character_ids"))
        refuse_any(checks.cannot_call(move.campaign, who, list(rolls_in_view(move, who.placement))))
        roll = Roll.objects.create(campaign=move.campaign, placement=who.placement, state=RollState.CALLED, call=call)
        tell(move, roll, RollCalled, call=call)
        called.append(roll.id)
    return called[0]


@command(By.PLAYER, answers=play.Roll)
def answer_roll_call(
    move: Move,
    *,
    roll_id: ID,
    attempt: Line = "",
    trope_id: ID | None = None,
    argument: Remark = "",
    target_id: ID | None = None,
    lock_tropes: bool = False,
) -> str:
    """Present one trope, or none, for a roll that the GM called for. The GM then answers.

    Args:
        roll_id: The roll.
        attempt: What the character does about it. By default, the GM's words.
        trope_id: One of their tropes.
        argument: Why it fits.
        target_id: For an attack, the character that it would bruise.
        lock_tropes: Needed for a first roll with tropes that are not yet locked: agree that it locks them.
    """
    roll = own_roll(move, roll_id)
    if roll.state != RollState.CALLED:
        raise Refusal(BeyondCode.ROLL_NOT_CALLED)
    roll.attempt, roll.argument = attempt or roll.call, argument
    _present(move, persona_of(roll.placement), roll, trope_id, target_id, lock_tropes)
    return _agree_if_agreed_beforehand(move, roll)


@command(By.PLAYER)
def withdraw_roll(move: Move, *, roll_id: ID) -> None:
    """Take back an attempt, or turn down a call, before the first throw.

    Args:
        roll_id: The roll.
    """
    roll = own_roll(move, roll_id)
    refuse_any(checks.state_needed(roll, RollState.CALLED, RollState.PRESENTED, RollState.AGREED))
    roll.state, roll.in_view = RollState.WITHDRAWN, False
    roll.save()
    tell(move, roll, RollWithdrawn)


@command(By.PLAYER, answers=play.Roll)
def quick_roll(
    move: Move,
    *,
    character_id: ID,
    attempt: Attempt,
    target_number: TargetNumber | None = None,
    impossible: bool = False,
    trope_id: ID | None = None,
    target_id: ID | None = None,
    lock_tropes: bool = False,
) -> str:
    """With the Option for quick rolls: enter what was agreed aloud, and throw at once.

    Args:
        character_id: One of your own characters or minions.
        attempt: What they attempt.
        target_number: The agreed number.
        impossible: Instead of a number: only a 20 overcomes it.
        trope_id: The agreed trope.
        target_id: For an attack, its target. The bruise waits for the GM's yes.
        lock_tropes: Needed for a first roll with tropes that are not yet locked: agree that it locks them.
    """
    who, task = persona_of(move.own_character(character_id)), task_of(target_number, impossible)
    roll = _present(move, who, Roll(attempt=attempt, quick=True), trope_id, target_id, lock_tropes)
    set_number(move, roll, task)
    roll.save()
    return throw(move, roll, ThrowCause.FIRST)


@command(By.GM, answers=play.Roll)
def roll_as_gm(
    move: Move,
    *,
    character_id: ID,
    attempt: Attempt,
    target_number: TargetNumber | None = None,
    impossible: bool = False,
    trope_id: ID | None = None,
    target_id: ID | None = None,
    private: bool = False,
    hide_number: bool = False,
    lock_tropes: bool = False,
) -> str:
    """Roll for one of the GM's own characters, without asking anyone. The first die is thrown at once.

    Args:
        character_id: The character.
        attempt: What they attempt.
        target_number: The least die that succeeds.
        impossible: Instead of a number: only a 20 overcomes it.
        trope_id: One of their tropes.
        target_id: For an attack, the character that it would bruise.
        private: Keep the whole roll from the table. One by, or against, a secret character always is private.
        hide_number: Show the dice, but not the number.
        lock_tropes: Needed for a first roll with tropes that are not yet locked: agree that it locks them.
    """
    who, task = persona_of(move.own_character(character_id)), task_of(target_number, impossible)
    roll = _present(move, who, Roll(attempt=attempt, private=private), trope_id, target_id, lock_tropes)
    roll.number_hidden, roll.hints = hide_number and not roll.private, False
    set_number(move, roll, task)
    roll.save()
    return throw(move, roll, ThrowCause.FIRST)
