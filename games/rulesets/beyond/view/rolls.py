"""Rolls as each viewer may see them. All that follows from a hidden number is decided by `knows`."""

from collections.abc import Iterator

from django.utils.translation import gettext

from games.engine.callers import Viewer
from games.engine.entities import Entity, MoveOffer, offer, wait
from games.engine.log.events import mention
from games.engine.state import TableState
from games.models import Campaign, Placement
from games.rulesets.beyond import checks, models
from games.rulesets.beyond.entities.play import Roll, RollOdds, ThrownDie
from games.rulesets.beyond.options import TRY_AFRESH
from games.rulesets.beyond.rules.health import AttackBruise
from games.rulesets.beyond.rules.rolls import RollHint, RollState, RollVerdict, ThrowCause
from games.rulesets.beyond.state.table import InPlay


def show_rolls(table: TableState, character: InPlay, viewer: Viewer) -> Iterator[Entity]:
    for roll in character.rolls:
        if viewer.is_gm or not roll.private:
            yield _roll(table, character, roll, viewer)
            yield from _waits(roll, character.who.placement.seat_id or table.gm.id, table.gm.id)


def another_try(campaign: Campaign) -> ThrowCause:
    return ThrowCause.AFRESH if TRY_AFRESH.is_on(campaign) else ThrowCause.ANOTHER_TRY


def dice_of(roll: models.Roll) -> list[ThrownDie]:
    causes = [ThrowCause(throw["cause"]) for throw in roll.throws]
    return [
        ThrownDie(
            value=throw["value"],
            cause=causes[index],
            hint=RollHint(throw["hint"]) if throw["hint"] else None,
            struck_out=causes[index + 1 : index + 2] == [ThrowCause.OVERTURN],
        )
        for index, throw in enumerate(roll.throws)
    ]


def _roll(table: TableState, character: InPlay, roll: models.Roll, viewer: Viewer) -> Roll:
    campaign = table.campaign
    knows = roll.target_number is not None and (viewer.is_gm or not roll.number_hidden)
    dice, cause = roll.dice, _next_throw(campaign, character, roll)
    deciding = knows and roll.state == RollState.DECIDING
    tells_bruise = viewer.is_gm or roll.awaits_yes or _health_is_open(table, roll.target)
    moves = list(_roller_moves(campaign, character, roll)) if viewer.controls(character.who.placement) else []
    if viewer.is_gm and roll.throws:
        moves.append(offer("voidDie", checks.cannot_void(campaign, character.who, roll, character.rolls)))
    return Roll(
        id=roll.id,
        moves=moves + (list(_gm_moves(roll)) if viewer.is_gm else []),
        character_id=character.who.id,
        roll_state=RollState(roll.state),
        called_for=roll.call,
        attempt=roll.attempt,
        argument=roll.argument,
        trope_text=roll.trope_text,
        trope_rank=roll.rank,
        trope_denied=roll.trope_denied,
        attack_target=mention(roll.target) if roll.target else None,
        target_number=roll.target_number if knows else None,
        impossible=roll.impossible if knows else None,
        number_hidden=roll.number_hidden,
        gives_hints=roll.hints,
        gm_line=roll.gm_line,
        private_roll=roll.private,
        quick_roll=roll.quick,
        left_behind=roll.left_after_throws == len(roll.throws) and not roll.is_open,
        dice=dice_of(roll),
        rerolls_left=dice.rerolls_left,
        keep_succeeds=roll.task.verdict(dice.last).succeeds if deciding and dice.last else None,
        throw_odds=RollOdds.of(roll.task.number, dice.rerolls_after(cause)) if knows and cause else None,
        roll_verdict=roll.verdict,
        attack_bruise=AttackBruise(roll.bruise) if roll.bruise and tells_bruise else None,
        created_at=roll.created_at,
    )


def _health_is_open(table: TableState, target: Placement | None) -> bool:
    if target is None or target.character_id not in table.placements:
        return False
    return not InPlay(table, target).who.vitals.health_hidden


def _next_throw(campaign: Campaign, character: InPlay, roll: models.Roll) -> ThrowCause | None:
    if roll.state in (RollState.AGREED, RollState.DECIDING):
        return ThrowCause.REROLL if roll.throws else ThrowCause.FIRST
    if roll.verdict is None or roll.verdict.succeeds or not character.who.placement.is_pc:
        return None
    return ThrowCause.OVERTURN if roll.verdict is RollVerdict.CRITICAL_FAILURE else another_try(campaign)


def _roller_moves(campaign: Campaign, character: InPlay, roll: models.Roll) -> Iterator[MoveOffer]:
    who = character.who
    if roll.state == RollState.CALLED:
        yield offer("answerRollCall", checks.cannot_begin_roll(campaign, who, character.rolls))
    if roll.state == RollState.AGREED:
        yield offer("throwDie")
    if roll.state in (RollState.CALLED, RollState.PRESENTED, RollState.AGREED):
        yield offer("withdrawRoll")
    if roll.state == RollState.DECIDING:
        yield from map(offer, ("keepDie", "rerollDie"))
    if who.placement.is_pc and who.placement.is_present:
        if roll.verdict is RollVerdict.CRITICAL_FAILURE:
            yield offer("overturnOne", checks.cannot_overturn(campaign, who, roll))
        if roll.verdict is RollVerdict.FAILURE:
            yield offer("tryAgain", checks.cannot_try_again(campaign, who, roll))


def _gm_moves(roll: models.Roll) -> Iterator[MoveOffer]:
    if not checks.cannot_answer_roll(roll):
        yield from map(offer, ("agreeToRoll", "waiveRoll", "refuseRoll"))
    if roll.awaits_yes:
        yield from map(offer, ("confirmBruise", "denyBruise"))
    if roll.number_hidden:
        yield from map(offer, ("revealTargetNumber", "setRollHints"))
    if roll.is_open:
        yield offer("cancelRoll")
    yield offer("commentOnRoll")


def _waits(roll: models.Roll, roller_id: str, gm_id: str) -> Iterator[Entity]:
    if roll.state == RollState.CALLED:
        yield wait(roller_id, roll.id, gettext("present a trope"))
    elif roll.state == RollState.PRESENTED:
        yield wait(gm_id, roll.id, gettext("answer an attempt"))
    elif roll.state == RollState.AGREED:
        yield wait(roller_id, roll.id, gettext("throw the die"))
    elif roll.state == RollState.DECIDING:
        yield wait(roller_id, roll.id, gettext("keep the die or reroll"))
    elif roll.awaits_yes:
        yield wait(gm_id, roll.id, gettext("confirm a bruise"))
