"""Taking back a bruise, an injury slot, a Hero Point or a recap; and voiding a die."""

from dataclasses import replace

from games.core.limits import Line, Revision
from games.core.refusals import Code, Refusal, refuse_any
from games.engine.log.audiences import EVERYONE, Audience, sheet_readers
from games.engine.moves import By, Move, command
from games.engine.shapes import ID
from games.features.undo.commands import still_here
from games.features.undo.reversals import reverses
from games.models import LogEntry, Presence
from games.rulesets.beyond import checks
from games.rulesets.beyond.commands.cancelling import rolls_in_view
from games.rulesets.beyond.commands.finding import known_roll
from games.rulesets.beyond.commands.health import (
    BruisesChanged,
    InjurySlotsChanged,
    change_health,
    health_readers,
    set_health,
)
from games.rulesets.beyond.commands.hero_points import HeroPointGained, RecapGiven, enter_in_ledger
from games.rulesets.beyond.commands.roll_events import DieVoided, tell
from games.rulesets.beyond.commands.wishes import WishSettled, open_wishes
from games.rulesets.beyond.entities import play
from games.rulesets.beyond.models import Recap, Roll, Wish
from games.rulesets.beyond.rules.codes import BeyondCode
from games.rulesets.beyond.rules.health import BRUISES_PER_SLOT, AttackBruise, Injuries
from games.rulesets.beyond.rules.hero_points import SECOND_CHANCE_COST, LedgerReason
from games.rulesets.beyond.rules.rolls import OPEN, PAID_FOR, RollState, ThrowCause, state_before
from games.rulesets.beyond.state.personas import Persona, persona_of
from games.rulesets.beyond.view.rolls import dice_of


def restore_health(move: Move, who: Persona, unchanged: bool, earlier: Injuries) -> Audience:
    if not unchanged or earlier.bruises > earlier.slots * BRUISES_PER_SLOT:
        raise Refusal(BeyondCode.HEALTH_CHANGED_SINCE, name=who.name)
    if earlier.knocked_out and rolls_in_view(move, who.placement).filter(state__in=OPEN).exists():
        raise Refusal(BeyondCode.UNDO_WOULD_KNOCK_OUT, name=who.name)
    set_health(move, who, earlier)
    return health_readers(who)


@reverses(BruisesChanged)
def _unbruise(move: Move, slip: BruisesChanged, entry: LogEntry) -> Audience:
    who = persona_of(still_here(move, slip.character))
    # The roll is public, so it would show a change to hidden health.
    if "roll_id" in entry.replaced and not who.vitals.health_hidden:
        dealt = Roll.objects.filter(pk=entry.replaced["roll_id"], bruise=AttackBruise.DEALT)
        dealt.update(bruise=AttackBruise.SPARED)
    earlier = replace(who.injuries, bruises=entry.replaced["bruises"])
    return restore_health(move, who, who.injuries.bruises == slip.bruises, earlier)


@reverses(InjurySlotsChanged)
def _restore_slots(move: Move, slip: InjurySlotsChanged, entry: LogEntry) -> Audience:
    who = persona_of(still_here(move, slip.character))
    earlier = replace(who.injuries, slots=entry.replaced["slots"])
    return restore_health(move, who, who.injuries.slots == slip.slots, earlier)


def _take_point_back(move: Move, who: Persona) -> None:
    if not who.vitals.hero_points:
        raise Refusal(BeyondCode.HERO_POINT_SPENT, name=who.name)
    enter_in_ledger(move, [who], -1, LedgerReason.UNDONE)


@reverses(HeroPointGained)
def _unaward(move: Move, slip: HeroPointGained, entry: LogEntry) -> Audience:
    who = persona_of(still_here(move, slip.character))
    _take_point_back(move, who)
    return sheet_readers(who.placement)


@reverses(RecapGiven)
def _take_back_recap(move: Move, slip: RecapGiven, entry: LogEntry) -> Audience:
    session = move.running_session()
    if slip.character:
        _take_point_back(move, persona_of(still_here(move, slip.character)))
    Recap.objects.filter(session=session).delete()
    # Words that were corrected since are someone's work, and stay.
    if session.recap == slip.text:
        session.recap = entry.replaced["recap"]
        session.save(update_fields=["recap"])
    return EVERYONE


@reverses(WishSettled)
def _unpay(move: Move, slip: WishSettled, entry: LogEntry) -> Audience:
    who = persona_of(still_here(move, slip.character))
    refuse_any(checks.cannot_ask(move.campaign, who, open_wishes(move, who.placement).count()))
    enter_in_ledger(move, [who], slip.price or 0, LedgerReason.UNDONE, slip.wish)
    Wish.objects.create(campaign=move.campaign, placement=who.placement, text=slip.wish, price=slip.price)
    return EVERYONE


@command(By.GM, answers=play.Roll)
def void_die(move: Move, *, roll_id: ID, reason: Line = "", dice_seen: Revision | None = None) -> str:
    """Void a roll's last die, before all who saw it. The roll stands as it did before that throw.

    The reroll or the Hero Point that it cost comes back, and a bruise that it dealt comes off. One of the GM's own
    rolls is cancelled when it has no die left.

    Args:
        roll_id: The character's latest roll in this session.
        reason: Why, for the table.
        dice_seen: How many dice the roll had when you looked, so that you do not void one that has just landed.
    """
    roll = known_roll(move, roll_id)
    who = persona_of(roll.placement)
    refuse_any(checks.cannot_void(move.campaign, who, roll, list(rolls_in_view(move, roll.placement))))
    if dice_seen not in (None, len(roll.throws)):
        raise Refusal(Code.STALE, "dice_seen")
    die = dice_of(roll)[-1]
    tell(move, roll, DieVoided, die=die, reason=reason)
    if die.cause in PAID_FOR:
        enter_in_ledger(move, [who], SECOND_CHANCE_COST, LedgerReason.UNDONE, roll.attempt)
    if roll.bruise == AttackBruise.DEALT:
        _take_back_blow(move, roll)
    *earlier, _ = roll.throws
    roll.throws, roll.bruise, roll.state = [], "", state_before(die.cause)
    dice = roll.dice
    for throw in earlier:
        dice = dice.thrown(ThrowCause(throw["cause"]), throw["value"])
    roll.throws, roll.rerolls_left = earlier, dice.rerolls_left
    if who.is_gms and not earlier:
        roll.state, roll.in_view = RollState.CANCELLED, False
    roll.save()
    return roll.id


def _take_back_blow(move: Move, roll: Roll) -> None:
    blows = LogEntry.objects.filter(campaign=move.campaign, kind=BruisesChanged.__name__, replaced__roll_id=roll.id)
    blow = blows.order_by("seq").last()
    if roll.target is None or roll.target.presence == Presence.RETIRED or (blow and blow.undone):
        return
    blows.update(undone=True)
    target = persona_of(roll.target)
    if target.injuries.bruises:
        change_health(move, target, target.injuries.bruised(-1), undo=None)
