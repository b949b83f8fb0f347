"""What is legal. Commands raise what these return, and the view shows it beside a disabled move.

None of them reads a hidden number, nor more of anyone's health than a knockout, so a refusal tells no secret.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from games.core.limits import Items
from games.core.phrases import Phrase
from games.core.refusals import Code, Refusal
from games.engine.checks import presence_needed, session_needed
from games.models import Campaign, CharacterKind, Placement, Presence
from games.rulesets.beyond.limits import WAITING_PER_CHARACTER
from games.rulesets.beyond.models import Roll, Wish
from games.rulesets.beyond.options import QUICK_ROLLS
from games.rulesets.beyond.rules.codes import BeyondCode
from games.rulesets.beyond.rules.hero_points import SECOND_CHANCE_COST
from games.rulesets.beyond.rules.rolls import UNDER_WAY, RollState, RollVerdict
from games.rulesets.beyond.rules.tropes import STARTING_RANKS, SheetStyle, TropeStage, repeats
from games.rulesets.beyond.state.personas import Persona


def first(*refusals: Refusal | None) -> Refusal | None:
    return next(filter(None, refusals), None)


def no_room(count: int, things: str, limit: int = WAITING_PER_CHARACTER) -> Refusal | None:
    return Refusal(Code.LIMIT_REACHED, limit=limit, things=things) if count >= limit else None


def retired(placement: Placement) -> Refusal | None:
    gone = placement.presence == Presence.RETIRED
    return Refusal(BeyondCode.CHARACTER_IS_RETIRED, name=placement.name) if gone else None


# Sheets


def full_sheet_needed(who: Persona) -> Refusal | None:
    return None if who.style is SheetStyle.FULL else Refusal(BeyondCode.NOT_ON_THIS_SHEET, name=who.name)


def tropes_needed(who: Persona) -> Refusal | None:
    return None if STARTING_RANKS[who.style] else Refusal(BeyondCode.NOT_ON_THIS_SHEET, name=who.name)


def locked(who: Persona) -> Refusal | None:
    return Refusal(BeyondCode.TROPES_LOCKED, name=who.name) if who.stage is TropeStage.LOCKED else None


def draft(who: Persona) -> Refusal | None:
    return Refusal(BeyondCode.STILL_A_DRAFT, name=who.name) if who.stage is TropeStage.DRAFT else None


def would_lock(personas: Sequence[Persona], field: str) -> Refusal | None:
    names = [who.name for who in personas if who.stage is TropeStage.FINISHED]
    return Refusal(BeyondCode.TROPES_WILL_LOCK, field, names=", ".join(names)) if names else None


def cannot_write_trope(who: Persona, position: int = 0) -> Refusal | None:
    beyond = position >= len(STARTING_RANKS[who.style])
    return Refusal(BeyondCode.NOT_ON_THIS_SHEET, "position", name=who.name) if beyond else locked(who)


def cannot_rank(who: Persona, written: int) -> Refusal | None:
    unwritten = Refusal(BeyondCode.TROPES_UNWRITTEN) if written < len(STARTING_RANKS[SheetStyle.FULL]) else None
    return first(full_sheet_needed(who), locked(who), unwritten)


def cannot_bring_into_play(who: Persona, game_begun: bool) -> Refusal | None:
    return first(locked(who), draft(who), None if game_begun else Refusal(BeyondCode.GAME_NOT_BEGUN))


def cannot_propose(who: Persona, waiting: int) -> Refusal | None:
    early = None if who.stage is TropeStage.LOCKED else Refusal(BeyondCode.TROPES_NOT_LOCKED, name=who.name)
    return first(tropes_needed(who), early, retired(who.placement), no_room(waiting, "proposed tropes waiting"))


def cannot_suggest(who: Persona, waiting: int) -> Refusal | None:
    own = Refusal(BeyondCode.GM_WRITES_THEIR_OWN, name=who.name) if who.is_gms else None
    return first(own, retired(who.placement), no_room(waiting, "suggestions waiting for one character"))


def cannot_lead(master: Placement) -> Refusal | None:
    follows = master.character.kind == CharacterKind.MINION
    return Refusal(BeyondCode.MINION_OF_A_MINION, "master_id") if follows else presence_needed(master)


# Rolls. `rolls` is all of that character's rolls that are in view.


def cannot_act(campaign: Campaign, who: Persona) -> Refusal | None:
    down = Refusal(BeyondCode.KNOCKED_OUT, name=who.name) if who.injuries.knocked_out else None
    return first(draft(who), presence_needed(who.placement), down, session_needed(campaign))


def cannot_begin_roll(campaign: Campaign, who: Persona, rolls: Sequence[Roll]) -> Refusal | None:
    busy = any(roll.state in UNDER_WAY for roll in rolls)
    return first(cannot_act(campaign, who), Refusal(BeyondCode.ROLL_UNDER_WAY, name=who.name) if busy else None)


def cannot_roll_quickly(campaign: Campaign, who: Persona, rolls: Sequence[Roll]) -> Refusal | None:
    return first(
        None if QUICK_ROLLS.is_on(campaign) else Refusal(BeyondCode.QUICK_ROLLS_OFF),
        cannot_begin_roll(campaign, who, rolls),
        no_room(sum(roll.awaits_yes for roll in rolls), "bruises waiting for the GM’s yes"),
    )


def cannot_call(campaign: Campaign, who: Persona, rolls: Sequence[Roll]) -> Refusal | None:
    return first(
        Refusal(BeyondCode.GM_ROLLS_UNASKED, name=who.name) if who.is_gms else None,
        cannot_act(campaign, who),
        no_room(sum(roll.state == RollState.CALLED for roll in rolls), "calls waiting for one character"),
    )


def repeated_trope(text: str, others: Iterable[str], field: str = "text") -> Refusal | None:
    return Refusal(BeyondCode.TROPE_REPEATED, field, trope=text) if repeats(text, others) else None


def ensure_trope_count(style: SheetStyle, tropes: list[Any], least: int) -> None:
    most = len(STARTING_RANKS[style])
    if tropes and not most:
        sentence = Phrase("A sheet of only a name and health has no tropes. Leave them out, or choose another sheet.")
        raise Refusal(Code.WRONG_COUNT, "tropes", least=0, most=0).saying(sentence)
    Items(least, most).clean(tropes, "tropes")


def cannot_be_attacked(target: Persona) -> Refusal | None:
    if not target.placement.is_present:
        return Refusal(Code.NOT_PRESENT, "target_id", name=target.name)
    down = target.injuries.knocked_out
    return Refusal(BeyondCode.ALREADY_KNOCKED_OUT, "target_id", name=target.name) if down else None


_TOO_SOON_OR_LATE = {
    RollState.CALLED: BeyondCode.ROLL_NOT_AGREED,
    RollState.PRESENTED: BeyondCode.ROLL_NOT_AGREED,
    RollState.AGREED: BeyondCode.DIE_NOT_THROWN,
    RollState.DECIDING: BeyondCode.DIE_ALREADY_THROWN,
}


def state_needed(roll: Roll, *states: RollState) -> Refusal | None:
    """Refuses a player's move with the die unless the roll is in the state that the move needs."""
    if roll.state in states:
        return None
    return Refusal(_TOO_SOON_OR_LATE.get(RollState(roll.state), BeyondCode.ROLL_IS_OVER))


def cannot_answer_roll(roll: Roll) -> Refusal | None:
    """The GM may change their answer until the first throw."""
    if roll.state in (RollState.PRESENTED, RollState.AGREED):
        return None
    return Refusal(BeyondCode.NUMBER_IS_FIXED if roll.throws else BeyondCode.ROLL_NOT_PRESENTED)


def cannot_reroll(roll: Roll) -> Refusal | None:
    return first(roll.dice.must_stand if roll.verdict else None, state_needed(roll, RollState.DECIDING))


def cannot_void(campaign: Campaign, who: Persona, roll: Roll, rolls: Sequence[Roll]) -> Refusal | None:
    """Voiding reopens the roll, so the character may have no other that is open, or that a Hero Point could reopen."""

    def overtakes(other: Roll) -> bool:
        may_reopen = who.placement.is_pc and other.verdict is not None and not other.verdict.succeeds
        return other.state in UNDER_WAY or may_reopen or (bool(other.throws) and other.created_at > roll.created_at)

    overtaken = any(overtakes(other) for other in rolls if other.id != roll.id)
    return first(
        None if roll.throws else Refusal(BeyondCode.DIE_NOT_THROWN),
        None if roll.in_view else Refusal(BeyondCode.ROLL_IS_OVER),
        Refusal(BeyondCode.ROLLED_SINCE, name=who.name) if overtaken else None,
        cannot_act(campaign, who),
    )


def hidden_number_needed(roll: Roll) -> Refusal | None:
    return None if roll.number_hidden else Refusal(BeyondCode.NUMBER_NOT_HIDDEN)


# Hero Points


def hero_needed(who: Persona) -> Refusal | None:
    return None if who.placement.is_pc else Refusal(BeyondCode.HAS_NO_HERO_POINTS, name=who.name)


def cannot_pay(who: Persona, cost: int) -> Refusal | None:
    balance = who.vitals.hero_points
    short = Refusal(BeyondCode.TOO_FEW_HERO_POINTS, name=who.name, cost=cost, balance=balance)
    return first(hero_needed(who), short if balance < cost else None)


def _no_second_chance(campaign: Campaign, who: Persona, roll: Roll) -> Refusal | None:
    late = None if roll.in_view else Refusal(BeyondCode.TOO_LATE_FOR_THAT_ROLL)
    return first(late, cannot_act(campaign, who), cannot_pay(who, SECOND_CHANCE_COST))


def cannot_overturn(campaign: Campaign, who: Persona, roll: Roll) -> Refusal | None:
    if roll.verdict is not RollVerdict.CRITICAL_FAILURE:
        return Refusal(BeyondCode.NO_ONE_TO_OVERTURN)
    return _no_second_chance(campaign, who, roll)


def cannot_try_again(campaign: Campaign, who: Persona, roll: Roll) -> Refusal | None:
    if roll.verdict is not RollVerdict.FAILURE:
        return Refusal(BeyondCode.NO_MISS_TO_RETRY)
    return _no_second_chance(campaign, who, roll)


def cannot_ask(campaign: Campaign, who: Persona, waiting: int) -> Refusal | None:
    return first(
        hero_needed(who),
        draft(who),
        presence_needed(who.placement),
        session_needed(campaign),
        no_room(waiting, "open asks for one character"),
    )


def cannot_pay_for(wish: Wish, who: Persona) -> Refusal | None:
    return Refusal(BeyondCode.WISH_NOT_PRICED) if wish.price is None else cannot_pay(who, wish.price)


def cannot_recap(campaign: Campaign, given: bool, who: Persona | None) -> Refusal | None:
    return first(
        session_needed(campaign),
        Refusal(BeyondCode.RECAP_ALREADY_GIVEN) if given else None,
        first(hero_needed(who), draft(who), presence_needed(who.placement)) if who else None,
    )


# Health


def cannot_bruise(who: Persona) -> Refusal | None:
    return Refusal(BeyondCode.ALREADY_KNOCKED_OUT, name=who.name) if who.injuries.knocked_out else None
