"""Challenges and Compels, as a viewer sees them."""

from collections.abc import Collection
from datetime import datetime

from games.engine.entities import Character, Entity
from games.engine.shapes import ID, shape
from games.models import Presence
from games.rulesets.tourists.entities.cards import Card, DrawOdds, Reckoning
from games.rulesets.tourists.models import TrickSource
from games.rulesets.tourists.rules.cards import Figure, Suit
from games.rulesets.tourists.rules.challenge import ChallengeSide, ChallengeState, SpecialtyUse
from games.rulesets.tourists.rules.compel import CompelState


@shape
class Trick:
    """One use of an Aspect to cover cards."""

    id: ID
    "The Trick's id. The cards of one Trick share it."
    seat_id: ID
    "Who played it."
    character_id: ID | None
    "The PC whose Sleeve paid for it."
    source: TrickSource
    "Where its cards came from."
    aspect_id: ID
    "The Aspect, which may since have been retired."
    aspect_text: str
    "Its words at the time."
    escaped: str
    "What was escaped."
    instead: str
    "What happened instead."
    how: str
    "How the Aspect helped."


@shape
class Cover:
    """A card that a Trick laid on another."""

    card: Card
    "The card. The Excuse empties the place."
    trick: Trick
    "The Trick."


@shape
class Pile:
    """One place in a Challenge."""

    top: Card
    "The card that counts, and that a Trick may cover."
    drawn: Card
    "The card that was dealt or drawn here."
    covers: list[Cover]
    "What was laid on it, first to last."


@shape
class ProposedSpecialty:
    """A Specialty that the player brings to a Challenge."""

    aspect_id: ID | None
    "The Specialty."
    text: str
    "Its words."
    use: SpecialtyUse
    "What it does here."
    stand_in: Suit | None
    "The Attribute that stands in."
    agreed: bool
    "Whether the GM has agreed. Until then it counts for nothing."


@shape
class Challenge(Entity):
    """A PC's Challenge. One that has ended stays, as its cards last lay, for its narration and its Aspects."""

    character_id: ID
    "Who faces it."
    challenge_group_id: ID | None
    "The group that it was framed in, if any. A group's Challenges all show the same Sleeve of the GM's."
    challenge_state: ChallengeState
    "How far it has come."
    revision: int
    "Rises with every change. Pass it to `settleChallenge`."
    objective: str
    "What the PC wants."
    means: str
    "How they go about it."
    attribute: Suit | None
    "The Attribute that they use."
    attribute_score: int | None
    "Its number, with an agreed Specialty. Before the deal, only for those who may read the sheet."
    attribute_word: str | None
    "The ladder's word for that number."
    specialty: ProposedSpecialty | None
    "The Specialty that the player brings."
    for_advantage: bool
    "Whether the Objective is to create an Advantage."
    reach: str
    "The best that can come of it."
    risk: str
    "What it may cost."
    challenge_rank: int | None
    "The Rank: how many cards the GM deals."
    rank_word: str | None
    "The ladder's word for the Rank."
    gm_sleeve_size: int
    "How many cards the GM gets for Tricks."
    gm_sleeve_count: int
    "How many of those are left."
    gm_sleeve: list[Card]
    "The cards that are left, for the GM alone."
    voidable_cards: list[Card]
    "The cards that `voidCard` accepts. Only the GM gets them."
    gm_piles: list[Pile]
    "The GM's side."
    player_piles: list[Pile]
    "The player's side."
    excuse_set_aside: ChallengeSide | None
    "The side on which the Excuse came up, if it did."
    reckoning: Reckoning | None
    "Null before the deal, and after conceding."
    draw_odds: DrawOdds | None
    "Null when the player cannot draw, or the campaign shows no odds."
    used_aspect_ids: list[ID]
    "The Aspects that your seat has used here, and cannot use again."
    advantage_figure: Figure | None
    "The group of cards that the Advantage would take, or took."
    advantage_id: ID | None
    "The Aspect that settling made, which `writeOutcomeAspect` rewords and places."
    narration: str
    "What happened, as it was last narrated."
    left_behind: bool
    "Whether it ended in an earlier scene. It is off the stage, and can still be told."
    created_at: datetime
    "When it was started."

    def move_arguments(self, move: str, own_characters: Collection[Character]) -> dict[str, object]:
        known: dict[str, object] = {"challenge_id": self.id, "revision": self.revision}
        # A Trick's `character_id` is the PC who pays for it, and not the one who faces the Challenge.
        pcs = [each for each in own_characters if each.seat_id and each.presence is Presence.PRESENT]
        return known | ({"character_id": pcs[0].id if len(pcs) == 1 else None} if pcs else {})


@shape
class ChallengeGroup(Entity):
    """Several PCs against one thing. Each has a Challenge of their own, and the GM has one Sleeve for them all."""

    against: str
    "What they face."
    challenge_ids: list[ID]
    "Their Challenges that are still in view, open or ended."
    revision: int
    "Changes when terms that are not yet dealt do. Pass it to `dealGroupChallenge`."

    def move_arguments(self, move: str, own_characters: Collection[Character]) -> dict[str, object]:
        return {"challenge_group_id": self.id, "revision": self.revision}


@shape
class CompelTarget:
    """Someone or something that a Compel falls on."""

    holder_id: ID
    "The Character, StoryObject, Scene or Setting."
    name: str
    "Its name at the time."
    awaited: bool
    "Whether this PC's player has still to answer."


@shape
class Compel(Entity):
    """A Compel that waits for an answer, or that was accepted and may yet become an Aspect."""

    compel_state: CompelState
    "Offered or accepted."
    offerer_seat_id: ID
    "Who offered it."
    payer_id: ID | None
    "The PC whose card it is. Null for the GM's."
    aspect_id: ID
    "The Aspect, which may since have been retired."
    aspect_text: str
    "Its words at the time."
    card: Card
    "The card, the way up that the offerer chose."
    narration: str
    "What follows `Since [the Aspect], chances are that`."
    harder: bool
    "Whether it makes life harder, or else easier."
    compel_targets: list[CompelTarget]
    "Whom or what it falls on."
    recipient_id: ID | None
    "The PC whose Sleeve gets the card on acceptance. Null when it goes to the deck."
    redraws: int
    "How often the GM drew afresh before offering it."
    created_at: datetime
    "When it was offered."
