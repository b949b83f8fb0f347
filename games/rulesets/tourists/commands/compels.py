"""Offering, answering and calling off Compels."""

from typing import Annotated

from games.core.limits import Items
from games.core.refusals import Refusal, refuse_any
from games.engine.checks import control_needed
from games.engine.log.audiences import EVERYONE
from games.engine.log.events import Mention, mention
from games.engine.moves import By, Move, command
from games.engine.shapes import ID
from games.models import Placement
from games.rulesets.tourists import entities
from games.rulesets.tourists.checks import compels as checks
from games.rulesets.tourists.checks.sheets import cannot_act
from games.rulesets.tourists.commands.aspects import bring_to_light, mention_aspect, use_aspect
from games.rulesets.tourists.commands.compel_events import (
    CompelAnswered,
    CompelCalledOff,
    CompelCameTrue,
    CompelOffered,
)
from games.rulesets.tourists.commands.tray import clear_tray
from games.rulesets.tourists.commands.tricks import paying_pc
from games.rulesets.tourists.entities.cards import Card
from games.rulesets.tourists.limits import ACCEPTED_COMPELS_IN_VIEW, AspectText, CardKey
from games.rulesets.tourists.models import CardPlace, Compel, CompelTarget
from games.rulesets.tourists.rules import compel as rules
from games.rulesets.tourists.rules.codes import TouristCode
from games.rulesets.tourists.rules.compel import CompelState
from games.rulesets.tourists.state.pack import take
from games.rulesets.tourists.state.play import Holder, Play

TargetIds = Annotated[list[ID], Items(1, 50)]


def _targets(move: Move, play: Play, target_ids: list[str]) -> list[Holder]:
    holders = [play.holder(move.viewer, target_id, "target_ids") for target_id in dict.fromkeys(target_ids)]
    if len(holders) > 1 and not all(holder.pc for holder in holders):
        raise Refusal(TouristCode.SEVERAL_MUST_BE_PCS, "target_ids")
    refuse_any(*(cannot_act(play, holder.pc) for holder in holders if holder.pc))
    return holders


def _come_true(move: Move, play: Play, compel: Compel, answered: bool) -> None:
    recipient = play.placements[compel.recipient_id] if compel.recipient_id else None
    _release_card(play, compel, compel.recipient_id)
    compel.state = CompelState.ACCEPTED
    compel.save()
    accepted = [other.id for other in play.compels.values() if not other.is_open and other.id != compel.id]
    Compel.objects.filter(pk__in=accepted[: 1 - ACCEPTED_COMPELS_IN_VIEW]).update(in_view=False)
    true = CompelCameTrue(
        compel_id=compel.id,
        narration=compel.narration,
        card=Card.of(compel.laid),
        recipient=mention(recipient) if recipient else None,
        answered=answered,
    )
    move.log(true, EVERYONE, about=recipient)


def _release_card(play: Play, compel: Compel, character_id: str | None) -> None:
    if character_id:
        play.pack.to_sleeve(play.pack.in_compel(compel.id), character_id)
    else:
        play.pack.put_back(play.pack.in_compel(compel.id))


def _end_unaccepted(play: Play, compel: Compel, state: CompelState) -> None:
    _release_card(play, compel, compel.payer_id)
    compel.state, compel.in_view = state, False
    compel.save()


def call_off(move: Move, play: Play, compel: Compel, state: CompelState = CompelState.CANCELLED) -> None:
    _end_unaccepted(play, compel, state)
    aspect = Mention(id=compel.aspect_id, name=compel.aspect_text)
    move.log(CompelCalledOff(compel_id=compel.id, aspect=aspect, withdrawn=state is CompelState.WITHDRAWN), EVERYONE)


def _waiting(move: Move, compel_id: str) -> tuple[Play, Compel]:
    play = Play(move.table)
    compel = play.compel(compel_id)
    refuse_any(checks.not_waiting(compel))
    return play, compel


def _answering(move: Move, play: Play, compel: Compel, character_id: str | None) -> list[Placement]:
    awaited = checks.awaited_pcs(play, compel)
    if character_id is None:
        if own := [pc for pc in awaited if move.viewer.controls(pc)]:
            return own
        raise Refusal(TouristCode.COMPEL_NOT_YOURS, "compel_id")
    pc = play.pc(move.viewer, character_id)
    refuse_any(control_needed(move.viewer, pc))
    if pc not in awaited:
        raise Refusal(TouristCode.COMPEL_ANSWER_NOT_DUE, "character_id", name=pc.name)
    return [pc]


@command(By.GM_OR_PLAYER, answers=entities.Compel, reveals=True)
def offer_compel(
    move: Move,
    *,
    character_id: ID | None = None,
    aspect_id: ID,
    card_key: CardKey,
    reversed: bool = False,
    narration: AspectText,
    target_ids: TargetIds,
    harder: bool,
    recipient_id: ID | None = None,
) -> str:
    """Play a card on an Aspect, and say what follows. It waits for the player of each other PC on whom it falls.

    Args:
        character_id: Your PC whose Sleeve pays. The GM leaves it out and pays from the tray, which is then emptied.
        aspect_id: Any Aspect that you can see. A secret one is revealed.
        card_key: The card.
        reversed: Which way up you lay it.
        narration: What follows `Since [the Aspect], chances are that`.
        target_ids: Whom it falls on: PCs, or one NPC, object or scene, or `setting`. A secret one is revealed.
        harder: Whether it makes life harder, or else easier.
        recipient_id: Which PC gets the card, when it makes life harder for several others.
    """
    play = Play(move.table)
    payer_id = paying_pc(move, play, character_id)
    payer = play.placements[payer_id] if payer_id else None
    refuse_any(checks.cannot_offer(play, move.viewer, payer))
    aspect, holders = play.aspect(move.viewer, aspect_id), _targets(move, play, target_ids)
    row = take(play.pack.sleeve(payer_id) if payer_id else play.pack.at(CardPlace.TRAY), card_key)
    pcs = [holder.id for holder in holders if holder.pc]
    awaited = rules.must_answer(pcs, payer_id)
    compel = Compel.objects.create(
        campaign=move.campaign,
        seat=move.seat,
        payer_id=payer_id,
        aspect=aspect,
        aspect_text=aspect.text,
        card_key=row.key,
        card_number=row.number,
        reversed=reversed,
        narration=narration,
        harder=harder,
        recipient_id=rules.recipient(pcs, payer_id, harder, recipient_id),
        redraws=0 if payer else play.tray.redraws,
    )
    CompelTarget.objects.bulk_create(
        CompelTarget(
            campaign=move.campaign,
            compel=compel,
            position=position,
            name=holder.name,
            awaited=holder.id in awaited,
            **holder.columns,
        )
        for position, holder in enumerate(holders)
    )
    play.pack.to_compel(row, compel.id)
    if payer is None:
        clear_tray(play)
    use_aspect(move, play, aspect)
    for holder in holders:
        bring_to_light(move, holder)
    offered = CompelOffered(
        compel_id=compel.id,
        offerer=mention(payer or move.seat),
        aspect=mention_aspect(aspect),
        card=Card.of(compel.laid),
        targets=[holder.mention for holder in holders],
        harder=harder,
        narration=narration,
    )
    move.log(offered, EVERYONE, about=holders[0].pc or payer)
    if not awaited:
        _come_true(move, play, compel, answered=False)
    return compel.id


@command(By.PLAYER, answers=entities.Compel)
def accept_compel(move: Move, *, compel_id: ID, character_id: ID | None = None) -> str:
    """Accept a Compel on your PC. It is true once all on whom it falls have accepted.

    Args:
        compel_id: The Compel.
        character_id: Which of your PCs. By default, each of yours that it waits for.
    """
    play, compel = _waiting(move, compel_id)
    accepting = _answering(move, play, compel, character_id)
    compel.targets.filter(character_id__in=[pc.character_id for pc in accepting]).update(awaited=False)
    for pc in accepting:
        move.log(CompelAnswered(compel_id=compel.id, character=mention(pc), accepted=True), EVERYONE, about=pc)
    if len(accepting) == len(checks.awaited_pcs(play, compel)):
        _come_true(move, play, compel, answered=True)
    return compel.id


@command(By.PLAYER)
def reject_compel(move: Move, *, compel_id: ID, character_id: ID | None = None) -> None:
    """Reject a Compel on your PC, at no cost. That ends it for all. The offerer keeps the card; the GM's goes back.

    Args:
        compel_id: The Compel.
        character_id: Which of your PCs. By default, the first that it waits for.
    """
    play, compel = _waiting(move, compel_id)
    pc = _answering(move, play, compel, character_id)[0]
    _end_unaccepted(play, compel, CompelState.REJECTED)
    move.log(CompelAnswered(compel_id=compel.id, character=mention(pc), accepted=False), EVERYONE, about=pc)


@command(By.GM_OR_PLAYER)
def withdraw_compel(move: Move, *, compel_id: ID) -> None:
    """Take back a Compel of yours that still waits for an answer.

    Args:
        compel_id: The Compel.
    """
    play, compel = _waiting(move, compel_id)
    if not checks.is_offerer(move.viewer, compel):
        raise Refusal(TouristCode.COMPEL_NOT_YOURS, "compel_id")
    call_off(move, play, compel, CompelState.WITHDRAWN)


@command(By.GM)
def cancel_compel(move: Move, *, compel_id: ID) -> None:
    """Call off anyone's Compel that still waits for an answer. Its card goes back to where it came from.

    Args:
        compel_id: The Compel.
    """
    call_off(move, *_waiting(move, compel_id))
