"""Challenges. All of one is public, but for the cards in the GM's Sleeve."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from django.utils.translation import gettext

from games.core.refusals import Refusal
from games.engine.callers import Viewer
from games.engine.entities import Entity, MoveOffer, offer, wait
from games.engine.table.state import TableState
from games.engine.view.parts import shows
from games.models import Placement
from games.rulesets.tourists import entities
from games.rulesets.tourists.checks import challenges as checks
from games.rulesets.tourists.entities import cards as shapes
from games.rulesets.tourists.entities.cards import Card
from games.rulesets.tourists.models import CardPlace, Challenge, DeckCard, Trick, TrickSource
from games.rulesets.tourists.options import SHOW_ODDS
from games.rulesets.tourists.rules import challenge as rules
from games.rulesets.tourists.rules.cards import Figure, Suit
from games.rulesets.tourists.rules.challenge import ChallengeSide, ChallengeState, Lying, SpecialtyUse
from games.rulesets.tourists.rules.codes import TouristCode
from games.rulesets.tourists.rules.odds import NextDraw, Ways, odds_from
from games.rulesets.tourists.state.play import CHALLENGES, Play
from games.rulesets.tourists.view.cards import sees_sleeve
from games.rulesets.tourists.view.groups import group_shown_by
from games.rulesets.tourists.view.sheets import ladder_word


@shows(CHALLENGES)
def show_challenge(table: TableState, challenge: Challenge, viewer: Viewer) -> Iterator[Entity]:
    play = Play(table)
    yield _challenge(play, viewer, challenge)
    yield from group_shown_by(play, challenge, viewer)


@shows(CHALLENGES)
def show_waits(table: TableState, challenge: Challenge, viewer: Viewer) -> Iterator[Entity]:
    return _waits(Play(table), challenge, table.gm.id)


def _challenge(play: Play, viewer: Viewer, challenge: Challenge) -> entities.Challenge:
    framing = challenge.state == ChallengeState.FRAMING
    score_is_private = framing and not viewer.reads_sheet(play.placements[challenge.character_id])
    score = None if score_is_private else play.score(challenge)
    voidable = checks.voidable(play, challenge) if viewer.is_gm else []
    moves = list(_moves(play, viewer, challenge)) if viewer.plays else []
    return replace(
        play.once(_public_part, challenge),
        moves=[*moves, offer("voidCard")] if voidable else moves,
        voidable_cards=[Card.of(lying.laid) for lying in voidable],
        attribute_score=score,
        attribute_word=_ladder_word(score, viewer.language),
        rank_word=_ladder_word(challenge.rank, viewer.language),
        gm_sleeve=[Card.of(row.card) for row in play.gm_sleeve(challenge)] if viewer.is_gm else [],
        draw_odds=_odds(play, viewer, challenge),
        used_aspect_ids=checks.used_aspect_ids(play, viewer, challenge),
    )


@lru_cache
def _ladder_word(score: int | None, _language: str) -> str | None:
    return ladder_word(score)


def _public_part(play: Play, challenge: Challenge) -> entities.Challenge:
    state, layout = challenge.progress.state, play.layout(challenge)
    reckoning = None if state in (ChallengeState.FRAMING, ChallengeState.CONCEDED) else play.reckoning(challenge)
    picked = Figure(challenge.advantage_figure) if challenge.advantage_figure else None
    group = rules.advantage_group(reckoning, picked) if reckoning and challenge.for_advantage else None
    tricks = {trick.id: _trick(trick) for trick in play.tricks_in(challenge)}
    return entities.Challenge(
        id=challenge.id,
        character_id=challenge.character_id,
        challenge_group_id=challenge.group_key or None,
        challenge_state=state,
        revision=challenge.revision,
        objective=challenge.objective,
        means=challenge.means,
        attribute=Suit(challenge.attribute) if challenge.attribute else None,
        attribute_score=None,
        attribute_word=None,
        specialty=_specialty(challenge),
        for_advantage=challenge.for_advantage,
        reach=challenge.reach,
        risk=challenge.risk,
        challenge_rank=challenge.rank,
        rank_word=None,
        gm_sleeve_size=challenge.gm_sleeve_size,
        gm_sleeve_count=len(play.gm_sleeve(challenge)),
        gm_sleeve=[],
        voidable_cards=[],
        gm_piles=[_pile(pile, tricks) for pile in layout.piles(ChallengeSide.GM)],
        player_piles=[_pile(pile, tricks) for pile in layout.piles(ChallengeSide.PLAYER)],
        excuse_set_aside=next((card.side for card in layout.cards if card.pile is None), None),
        reckoning=shapes.Reckoning.of(reckoning) if reckoning else None,
        draw_odds=None,
        used_aspect_ids=[],
        advantage_figure=group.figure if group else None,
        advantage_id=challenge.advantage_id,
        narration=challenge.narration,
        left_behind=challenge.left_behind,
        created_at=challenge.created_at,
    )


def _specialty(challenge: Challenge) -> entities.ProposedSpecialty | None:
    if not challenge.specialty_use:
        return None
    return entities.ProposedSpecialty(
        aspect_id=challenge.specialty_id,
        text=challenge.specialty_text,
        use=SpecialtyUse(challenge.specialty_use),
        stand_in=Suit(challenge.stand_in) if challenge.stand_in else None,
        agreed=challenge.specialty_agreed,
    )


def _trick(trick: Trick) -> entities.Trick:
    return entities.Trick(
        id=trick.id,
        seat_id=trick.seat_id,
        character_id=trick.payer_id,
        source=TrickSource(trick.source),
        aspect_id=trick.aspect_id,
        aspect_text=trick.aspect_text,
        escaped=trick.escaped,
        instead=trick.instead,
        how=trick.how,
    )


def _pile(pile: list[Lying], tricks: dict[str, entities.Trick]) -> entities.Pile:
    covers = [entities.Cover(card=Card.of(card.laid), trick=tricks[card.trick_id or ""]) for card in pile[1:]]
    return entities.Pile(top=Card.of(pile[-1].laid), drawn=Card.of(pile[0].laid), covers=covers)


class _FaceDown(NamedTuple):
    """What the cards in each hidden place would do if they came next."""

    deck: Ways
    with_gm: Ways
    sleeves: list[tuple[Placement, Ways]]


def _odds(play: Play, viewer: Viewer, challenge: Challenge) -> shapes.DrawOdds | None:
    """From the cards whose place this viewer does not know."""
    if (hidden := play.once(_face_down, challenge)) is None:
        return None
    unseen = [ways for pc, ways in hidden.sleeves if not sees_sleeve(play, viewer, pc)]
    odds = odds_from([hidden.deck, *unseen] if viewer.is_gm else [hidden.deck, hidden.with_gm, *unseen])
    return shapes.DrawOdds.of(odds) if odds else None


def _face_down(play: Play, challenge: Challenge) -> _FaceDown | None:
    if not SHOW_ODDS.is_on(play.campaign) or not challenge.is_open or checks.cannot_draw(play, challenge):
        return None
    pack, next_draw = play.pack, NextDraw(play.reckoning(challenge), [row.card for row in play.pack.rows])

    def ways(rows: list[DeckCard]) -> Ways:
        return next_draw.ways([row.card for row in rows])

    with_gm = ways(pack.at(CardPlace.TRAY) + pack.at(CardPlace.GM_SLEEVE))
    return _FaceDown(
        ways(pack.at(CardPlace.DECK)), with_gm, [(pc, ways(pack.sleeve(pc.character_id))) for pc in play.pcs]
    )


def _moves(play: Play, viewer: Viewer, challenge: Challenge) -> Iterator[MoveOffer]:
    is_player = checks.not_the_player(play, viewer, challenge) is None
    if challenge.state == ChallengeState.FRAMING:
        yield from _framing_moves(play, viewer, challenge, is_player)
    elif challenge.is_open:
        yield from _player_moves(play, challenge) if is_player else ()
        yield from _trick_moves(play, viewer, challenge)
        if viewer.is_gm:
            yield offer("settleChallenge", rules.cannot_settle(challenge.progress.state))
    elif is_player or viewer.is_gm:
        yield offer("narrateChallenge")
        yield offer("writeOutcomeAspect", checks.cannot_write_outcome(challenge))
        yield offer("writeCostAspect", checks.cannot_write_cost(play, challenge))
        yield offer("putAwayChallenge")
    if challenge.is_open and viewer.is_gm:
        yield offer("cancelChallenge")


def _framing_moves(play: Play, viewer: Viewer, challenge: Challenge, is_player: bool) -> Iterator[MoveOffer]:
    if is_player or viewer.is_gm:
        yield offer("reviseChallenge")
    if is_player and checks.specialties(play, challenge):
        yield offer("proposeSpecialty")
    if viewer.is_gm:
        yield from [offer("answerSpecialty")] if challenge.specialty_use else ()
        yield offer("dealChallenge", checks.cannot_deal(play, challenge))


def _player_moves(play: Play, challenge: Challenge) -> Iterator[MoveOffer]:
    state = challenge.progress.state
    yield offer("drawCard", checks.cannot_draw(play, challenge))
    if rules.cannot_concede(state, play.reckoning(challenge)) is None:
        yield offer("concedeChallenge")
    elif state is not ChallengeState.STOPPED:
        yield offer("stopDrawing")
    if checks.cannot_pick(play, challenge) is None:
        yield offer("pickAdvantageGroup")


def _trick_moves(play: Play, viewer: Viewer, challenge: Challenge) -> Iterator[MoveOffer]:
    barred = play.once(checks.cannot_cover, challenge)
    no_card = None if checks.trick_cards(play, viewer, challenge) else Refusal(TouristCode.NO_CARD_TO_PLAY)
    yield offer("playTrick", barred, no_card, checks.none_unused(play, viewer, challenge, play.aspects_seen_by(viewer)))
    with_cards = (play.aspects[row.aspect_id or ""] for row in play.pack.at(CardPlace.ASPECT))
    seen = (aspect for aspect in with_cards if viewer.is_gm or not play.is_hidden(aspect))
    if holding := [aspect for aspect in seen if checks.held_cards(play, viewer, aspect)]:
        yield offer("spendAspectCards", barred, checks.none_unused(play, viewer, challenge, holding))


def _waits(play: Play, challenge: Challenge, gm_seat_id: str) -> Iterator[Entity]:
    pc = play.placements[challenge.character_id]
    for_player = for_gm = None
    match challenge.progress.state:
        case ChallengeState.FRAMING:
            for_player = None if challenge.attribute else gettext("choose an Attribute")
            if checks.specialty_waits(challenge):
                for_gm = gettext("agree to a Specialty, or decline it")
            elif challenge.rank is None:
                for_gm = gettext("set the Rank")
            elif challenge.attribute:
                for_gm = gettext("deal")
        case ChallengeState.DEALT if play.reckoning(challenge).obstacles:
            for_player = gettext("draw or concede")
        case ChallengeState.DEALT | ChallengeState.DRAWING:
            for_player = gettext("draw or stop")
        case ChallengeState.STOPPED:
            for_gm = gettext("settle a Challenge")
        case _ if pc.is_present and not (challenge.narration or challenge.left_behind):
            for_player = gettext("narrate what happened")
    if for_player:
        yield wait(pc.seat_id or "", challenge.id, for_player)
    if for_gm:
        yield wait(gm_seat_id, challenge.id, for_gm)
