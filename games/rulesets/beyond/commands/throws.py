"""Throwing, keeping and rerolling the die; second chances; and the bruise that an attack deals."""

from games.core.refusals import Refusal, refuse_any
from games.engine.moves import By, Move, command
from games.engine.shapes import ID
from games.features.rounds.commands import note_acted
from games.models import Undoer
from games.rulesets.beyond import checks
from games.rulesets.beyond.commands.cancelling import spare
from games.rulesets.beyond.commands.finding import known_roll, own_roll
from games.rulesets.beyond.commands.health import change_health
from games.rulesets.beyond.commands.hero_points import enter_in_ledger
from games.rulesets.beyond.commands.roll_events import DieKept, DieThrown, tell
from games.rulesets.beyond.entities import play
from games.rulesets.beyond.models import Roll
from games.rulesets.beyond.rules.codes import BeyondCode
from games.rulesets.beyond.rules.health import AttackBruise
from games.rulesets.beyond.rules.hero_points import SECOND_CHANCE_COST, LedgerReason
from games.rulesets.beyond.rules.rolls import SIDES, RollState, ThrowCause
from games.rulesets.beyond.state.personas import persona_of
from games.rulesets.beyond.view.rolls import another_try, dice_of


def throw(move: Move, roll: Roll, cause: ThrowCause) -> str:
    """The one place where a die is thrown, and only once its throw has been decided on."""
    die = move.chance.die(SIDES)
    dice = roll.dice.thrown(cause, die)
    hint = roll.task.hint(die).value if roll.number_hidden and roll.hints else None
    roll.throws.append({"value": die, "cause": cause.value, "hint": hint})
    roll.rerolls_left = dice.rerolls_left
    roll.state = RollState.FINAL if dice.must_stand else RollState.DECIDING
    tell(move, roll, DieThrown, die=dice_of(roll)[-1], rerolls_left=dice.rerolls_left, verdict=roll.verdict)
    if cause is ThrowCause.FIRST and not roll.private:
        note_acted(move, roll.placement)
    return _conclude(move, roll)


def keep(move: Move, roll: Roll) -> str:
    roll.state = RollState.FINAL
    tell(move, roll, DieKept, die=dice_of(roll)[-1], verdict=roll.verdict)
    return _conclude(move, roll)


def _conclude(move: Move, roll: Roll) -> str:
    # No move reopens a success, so an attack deals its bruise only once.
    if roll.target and roll.verdict and roll.verdict.succeeds:
        if roll.quick:
            roll.bruise = AttackBruise.AWAITING_GM
        else:
            _land(move, roll)
    roll.save(update_fields=["throws", "rerolls_left", "state", "bruise"])
    return roll.id


def _land(move: Move, roll: Roll) -> None:
    target = persona_of(roll.target) if roll.target else None
    if target is None or checks.cannot_be_attacked(target):
        spare(move, roll)
    else:
        roll.bruise = AttackBruise.DEALT
        change_health(move, target, target.injuries.bruised(1), undo=Undoer.GM, roll_id=roll.id)


def _awaiting(move: Move, roll_id: str) -> Roll:
    roll = known_roll(move, roll_id)
    if not roll.awaits_yes:
        raise Refusal(BeyondCode.NO_BRUISE_WAITING)
    return roll


@command(By.PLAYER, answers=play.Roll)
def throw_die(move: Move, *, roll_id: ID) -> str:
    """Throw the first d20 of a roll that the GM has agreed to.

    Args:
        roll_id: One of your own rolls.
    """
    roll = own_roll(move, roll_id)
    refuse_any(checks.state_needed(roll, RollState.AGREED))
    return throw(move, roll, ThrowCause.FIRST)


@command(By.GM_OR_PLAYER, answers=play.Roll)
def reroll_die(move: Move, *, roll_id: ID) -> str:
    """Spend a reroll. The new die stands in place of the last, for better or worse.

    Args:
        roll_id: One of your own rolls.
    """
    roll = own_roll(move, roll_id)
    refuse_any(checks.cannot_reroll(roll))
    return throw(move, roll, ThrowCause.REROLL)


@command(By.GM_OR_PLAYER, answers=play.Roll)
def keep_die(move: Move, *, roll_id: ID) -> str:
    """Keep the last die, which makes the roll final.

    Args:
        roll_id: One of your own rolls.
    """
    roll = own_roll(move, roll_id)
    refuse_any(checks.state_needed(roll, RollState.DECIDING))
    return keep(move, roll)


@command(By.PLAYER, answers=play.Roll)
def overturn_one(move: Move, *, roll_id: ID) -> str:
    """Pay one of the roller's Hero Points to strike out a 1 and throw again, keeping the rerolls that were left.

    Args:
        roll_id: The character's latest roll in this session.
    """
    roll = own_roll(move, roll_id)
    who = persona_of(roll.placement)
    refuse_any(checks.cannot_overturn(move.campaign, who, roll))
    enter_in_ledger(move, [who], -SECOND_CHANCE_COST, LedgerReason.OVERTURN, roll.attempt)
    return throw(move, roll, ThrowCause.OVERTURN)


@command(By.PLAYER, answers=play.Roll)
def try_again(move: Move, *, roll_id: ID) -> str:
    """Pay one of the roller's Hero Points for one more throw after a miss; with the Option, for the roll afresh.

    Args:
        roll_id: The character's latest roll in this session.
    """
    roll = own_roll(move, roll_id)
    who = persona_of(roll.placement)
    refuse_any(checks.cannot_try_again(move.campaign, who, roll))
    enter_in_ledger(move, [who], -SECOND_CHANCE_COST, LedgerReason.ANOTHER_TRY, roll.attempt)
    return throw(move, roll, another_try(move.campaign))


@command(By.GM, answers=play.Roll)
def confirm_bruise(move: Move, *, roll_id: ID) -> str:
    """Say yes to the bruise from a quick attack.

    Args:
        roll_id: The roll.
    """
    roll = _awaiting(move, roll_id)
    _land(move, roll)
    roll.save()
    return roll.id


@command(By.GM, answers=play.Roll)
def deny_bruise(move: Move, *, roll_id: ID) -> str:
    """Say no to the bruise from a quick attack.

    Args:
        roll_id: The roll.
    """
    roll = _awaiting(move, roll_id)
    spare(move, roll)
    roll.save()
    return roll.id
