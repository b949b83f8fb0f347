"""What may be done in a Challenge, and by whom."""

from collections.abc import Iterable, Sequence

from games.core.refusals import Refusal
from games.engine.callers import Viewer
from games.engine.checks import control_needed
from games.models import Placement
from games.rulesets.tourists.checks.sheets import cannot_act
from games.rulesets.tourists.models import Aspect, AspectKind, CardPlace, Challenge, DeckCard, HeldCardsUse
from games.rulesets.tourists.rules import challenge as rules
from games.rulesets.tourists.rules.challenge import ChallengeState, Lying
from games.rulesets.tourists.rules.codes import TouristCode
from games.rulesets.tourists.state.play import Play


def not_the_player(play: Play, viewer: Viewer, challenge: Challenge) -> Refusal | None:
    return control_needed(viewer, play.placements[challenge.character_id])


def not_a_party(play: Play, viewer: Viewer, challenge: Challenge) -> Refusal | None:
    return None if viewer.is_gm else not_the_player(play, viewer, challenge)


def cannot_start(play: Play, pc: Placement) -> Refusal | None:
    if play.challenges.count(faced_by=pc.character_id):
        return Refusal(TouristCode.CHALLENGE_ALREADY_OPEN, name=pc.name)
    return cannot_act(play, pc)


def cannot_revise(challenge: Challenge) -> Refusal | None:
    if challenge.state == ChallengeState.FRAMING:
        return None
    return Refusal(TouristCode.CHALLENGE_ALREADY_DEALT if challenge.is_open else TouristCode.CHALLENGE_OVER)


def specialties(play: Play, challenge: Challenge) -> dict[str, Aspect]:
    on_pc = play.aspects_on(challenge.character_id)
    return {aspect.id: aspect for aspect in on_pc if aspect.kind == AspectKind.SPECIALTY}


def specialty_waits(challenge: Challenge) -> bool:
    return bool(challenge.specialty_use) and not challenge.specialty_agreed


def _terms_incomplete(challenge: Challenge) -> Refusal | None:
    if refusal := cannot_revise(challenge):
        return refusal
    if not challenge.attribute:
        return Refusal(TouristCode.ATTRIBUTE_NOT_STATED)
    if challenge.rank is None:
        return Refusal(TouristCode.RANK_NOT_STATED)
    return Refusal(TouristCode.SPECIALTY_UNANSWERED) if specialty_waits(challenge) else None


def cannot_deal(play: Play, challenge: Challenge) -> Refusal | None:
    return _terms_incomplete(challenge) or play.pack.too_short((challenge.rank or 0) + challenge.gm_cards_due)


def ready_to_deal(members: Iterable[Challenge]) -> list[Challenge]:
    return [member for member in members if not _terms_incomplete(member)]


def cannot_deal_group(play: Play, members: Sequence[Challenge]) -> Refusal | None:
    if ready := ready_to_deal(members):
        return play.pack.too_short(sum(member.rank or 0 for member in ready) + ready[0].gm_cards_due)
    framing = [member for member in members if member.state == ChallengeState.FRAMING]
    return _terms_incomplete((framing or members)[0])


def terms_revision(members: Iterable[Challenge]) -> int:
    """It ignores those who have been dealt, so that their draws do not make a deal to the others stale."""
    return sum(member.revision for member in members if member.state == ChallengeState.FRAMING)


def cannot_draw(play: Play, challenge: Challenge) -> Refusal | None:
    return rules.cannot_draw(challenge.progress, play.reckoning(challenge)) or play.pack.too_short(1)


def cannot_pick(play: Play, challenge: Challenge) -> Refusal | None:
    if not challenge.for_advantage:
        return Refusal(TouristCode.NOT_FOR_AN_ADVANTAGE)
    tied = len(play.reckoning(challenge).effect_groups) > 1
    return rules.cannot_settle(challenge.progress.state) or (None if tied else Refusal(TouristCode.NO_TIED_GROUP))


def voidable(play: Play, challenge: Challenge) -> list[Lying]:
    if rules.cards_needed(challenge.progress.state):
        return []
    can_deal = not challenge.has_drawn and play.pack.count(CardPlace.DECK) > 0
    return play.layout(challenge).voidable(can_deal)


# Tricks


def used_aspect_ids(play: Play, viewer: Viewer, challenge: Challenge) -> list[str]:
    return [trick.aspect_id for trick in play.tricks_in(challenge) if viewer.holds(trick.seat_id)]


def trick_cards(play: Play, viewer: Viewer, challenge: Challenge) -> list[DeckCard]:
    """The Sleeve cards that this viewer could Trick with."""
    if viewer.is_gm:
        return play.gm_sleeve(challenge)
    own = (pc for pc in play.once(Play.active_pcs) if viewer.controls(pc))
    return [row for pc in own for row in play.pack.sleeve(pc.character_id)]


def held_cards(play: Play, viewer: Viewer, aspect: Aspect) -> list[DeckCard]:
    """The cards on that Aspect, if they are for this viewer's side."""
    theirs = HeldCardsUse.HOSTILE if viewer.is_gm else HeldCardsUse.ADVANTAGE
    return play.pack.on_aspect(aspect.id) if viewer.plays and aspect.cards_use == theirs else []


def cannot_cover(play: Play, challenge: Challenge) -> Refusal | None:
    if refusal := rules.cards_needed(challenge.progress.state):
        return refusal
    return None if play.layout(challenge).tops() else Refusal(TouristCode.NOTHING_TO_COVER)


def none_unused(play: Play, viewer: Viewer, challenge: Challenge, aspects: Iterable[Aspect]) -> Refusal | None:
    used = used_aspect_ids(play, viewer, challenge)
    return None if any(aspect.id not in used for aspect in aspects) else Refusal(TouristCode.NO_ASPECT_TO_USE)


# Afterwards


def not_over(challenge: Challenge) -> Refusal | None:
    return Refusal(TouristCode.CHALLENGE_NOT_OVER) if challenge.is_open else None


def cost_of(play: Play, challenge: Challenge) -> int:
    return play.reckoning(challenge).cost if challenge.state == ChallengeState.SETTLED else 0


def cannot_write_outcome(challenge: Challenge) -> Refusal | None:
    return Refusal(TouristCode.ASPECT_ALREADY_WRITTEN) if challenge.outcome_written else not_over(challenge)


def cannot_write_cost(play: Play, challenge: Challenge) -> Refusal | None:
    if challenge.cost_written:
        return Refusal(TouristCode.ASPECT_ALREADY_WRITTEN)
    return not_over(challenge) or (None if cost_of(play, challenge) else Refusal(TouristCode.NO_COST_TO_PAY))
