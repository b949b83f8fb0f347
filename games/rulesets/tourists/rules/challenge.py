"""The course of a Challenge: how its cards lie, and what the player may do in each state."""

from dataclasses import dataclass, replace
from enum import StrEnum

from games.core.refusals import Refusal
from games.rulesets.tourists.rules.cards import Figure, LaidCard
from games.rulesets.tourists.rules.codes import TouristCode
from games.rulesets.tourists.rules.reckoning import FigureGroup, Reckoning, reckon

SPECIALTY_BONUS = 2


class ChallengeState(StrEnum):
    """How far a Challenge has come."""

    FRAMING = "FRAMING"
    DEALT = "DEALT"
    DRAWING = "DRAWING"
    STOPPED = "STOPPED"
    SETTLED = "SETTLED"
    CONCEDED = "CONCEDED"
    CANCELLED = "CANCELLED"


CARDS_DOWN = (ChallengeState.DEALT, ChallengeState.DRAWING, ChallengeState.STOPPED)
OPEN = (ChallengeState.FRAMING, *CARDS_DOWN)


class ChallengeSide(StrEnum):
    """The two sides of a Challenge."""

    GM = "GM"
    PLAYER = "PLAYER"


class SpecialtyUse(StrEnum):
    """What a Specialty does in a Challenge: add 2 to the Attribute, or let another stand in for it."""

    ADD_TWO = "ADD_TWO"
    STAND_IN = "STAND_IN"


@dataclass(frozen=True, slots=True)
class Lying:
    """A card in a Challenge. The Excuse, when it is dealt or drawn, is set aside and is in no pile."""

    laid: LaidCard
    side: ChallengeSide
    pile: int | None
    depth: int = 0
    trick_id: str | None = None


@dataclass(frozen=True, slots=True)
class Layout:
    cards: tuple[Lying, ...]

    def piles(self, side: ChallengeSide) -> list[list[Lying]]:
        """Each place on that side, from the card that was drawn up to its last cover."""
        numbers = sorted({card.pile for card in self.cards if card.side is side and card.pile is not None})
        by_depth = sorted(self.cards, key=lambda card: card.depth)
        return [[card for card in by_depth if card.side is side and card.pile == number] for number in numbers]

    def counting(self, side: ChallengeSide) -> tuple[LaidCard, ...]:
        return tuple(pile[-1].laid for pile in self.piles(side))

    def tops(self) -> list[Lying]:
        return [pile[-1] for side in ChallengeSide for pile in self.piles(side)]

    def next_place(self, laid: LaidCard, side: ChallengeSide) -> Lying:
        return Lying(laid, side, None if laid.card.excuse else len(self.piles(side)))

    def cover(self, covered_key: str, laid: LaidCard, field: str) -> tuple[Lying, Lying]:
        """The card that is covered, and where its cover lies."""
        for top in self.tops():
            if top.laid.card.key == covered_key:
                return top, replace(top, laid=laid, depth=top.depth + 1, trick_id=None)
        raise Refusal(TouristCode.CARD_NOT_ON_TOP, field)

    def voidable(self, can_deal: bool) -> list[Lying]:
        """Covers on top, the player's last draw, and the GM's dealt cards if another can be dealt in their place."""
        drawn = [pile[0] for pile in self.piles(ChallengeSide.PLAYER)]
        excuse = [card for card in self.cards if card.side is ChallengeSide.PLAYER and card.pile is None]
        last = (drawn + excuse)[-1:]
        return [
            card
            for card in self.tops() + excuse
            if card.trick_id or card in last or (can_deal and card.side is ChallengeSide.GM)
        ]

    def with_card(self, card: Lying) -> "Layout":
        return Layout((*self.cards, card))

    def reckon(self, attribute: int) -> Reckoning:
        return reckon(attribute, self.counting(ChallengeSide.GM), self.counting(ChallengeSide.PLAYER))


@dataclass(frozen=True, slots=True)
class Progress:
    state: ChallengeState
    has_drawn: bool
    drew_excuse: bool
    tricked_since_stop: bool


def cards_needed(state: ChallengeState) -> Refusal | None:
    if state is ChallengeState.FRAMING:
        return Refusal(TouristCode.CHALLENGE_NOT_DEALT)
    return None if state in CARDS_DOWN else Refusal(TouristCode.CHALLENGE_OVER)


def cannot_draw(progress: Progress, reckoning: Reckoning) -> Refusal | None:
    if refusal := cards_needed(progress.state):
        return refusal
    if progress.drew_excuse:
        return Refusal(TouristCode.EXCUSE_DRAWN)
    if progress.has_drawn and reckoning.wipe_out:
        return Refusal(TouristCode.WIPED_OUT)
    if progress.state is ChallengeState.STOPPED and not progress.tricked_since_stop:
        return Refusal(TouristCode.CHALLENGE_STOPPED)
    return None


def cannot_stop(state: ChallengeState) -> Refusal | None:
    return Refusal(TouristCode.CHALLENGE_STOPPED) if state is ChallengeState.STOPPED else cards_needed(state)


def cannot_concede(state: ChallengeState, reckoning: Reckoning) -> Refusal | None:
    if state is not ChallengeState.DEALT:
        return cards_needed(state) or Refusal(TouristCode.TOO_LATE_TO_CONCEDE)
    return None if reckoning.obstacles else Refusal(TouristCode.NOTHING_TO_CONCEDE)


def cannot_settle(state: ChallengeState) -> Refusal | None:
    return (
        None if state is ChallengeState.STOPPED else cards_needed(state) or Refusal(TouristCode.CHALLENGE_NOT_STOPPED)
    )


def after_draw(drawn: LaidCard, reckoning: Reckoning) -> Progress:
    must_stop = drawn.card.excuse or reckoning.wipe_out
    state = ChallengeState.STOPPED if must_stop else ChallengeState.DRAWING
    return Progress(state, has_drawn=True, drew_excuse=drawn.card.excuse, tricked_since_stop=False)


def after_stop(progress: Progress) -> Progress:
    return replace(progress, state=ChallengeState.STOPPED, tricked_since_stop=False)


def after_trick(progress: Progress, reckoning: Reckoning) -> Progress:
    if progress.state is ChallengeState.DRAWING and reckoning.wipe_out:
        return after_stop(progress)
    return replace(progress, tricked_since_stop=progress.state is ChallengeState.STOPPED)


def after_void(layout: Layout, reckoning: Reckoning) -> Progress:
    """The player's last draw has gone back, so they decide afresh."""
    drawn = layout.piles(ChallengeSide.PLAYER)
    if not drawn:
        return Progress(ChallengeState.DEALT, has_drawn=False, drew_excuse=False, tricked_since_stop=False)
    return after_draw(drawn[-1][0].laid, reckoning)


def advantage_group(reckoning: Reckoning, picked: Figure | None) -> FigureGroup | None:
    """The cards that an Advantage takes: the group that was picked if it still ties, or else the first."""
    groups = reckoning.effect_groups
    return next((group for group in groups if group.figure is picked), groups[0] if groups else None)
