"""The three ends of a Challenge, and where its cards go at each."""

from collections.abc import Collection

from django.utils.translation import gettext

from games.core.limits import Revision
from games.core.refusals import Refusal, refuse_any
from games.engine.log.audiences import EVERYONE
from games.engine.log.events import Event, Mention, converter, event, mention
from games.engine.log.topics import MECHANICS, STORY, LogStep, StepRole
from games.engine.moves import By, Move, command
from games.engine.shapes import ID
from games.features.rounds.commands import note_acted
from games.models import Presence
from games.rulesets.tourists import entities
from games.rulesets.tourists.checks import challenges as checks
from games.rulesets.tourists.commands.aspects import mention_aspect, seat_aspect
from games.rulesets.tourists.commands.challenge_steps import challenge_step
from games.rulesets.tourists.commands.framing import ensure_seen
from games.rulesets.tourists.entities.cards import Card
from games.rulesets.tourists.models import (
    SETTING_ID,
    Aspect,
    AspectOrigin,
    Challenge,
    DeckCard,
    HeldCardsUse,
    Trick,
    TrickSource,
)
from games.rulesets.tourists.rules import challenge as rules
from games.rulesets.tourists.rules.cards import Figure
from games.rulesets.tourists.rules.challenge import ChallengeState, Lying
from games.rulesets.tourists.rules.codes import TouristCode
from games.rulesets.tourists.rules.reckoning import Reckoning
from games.rulesets.tourists.state.play import Play


@event("{character} succeeds[ at “{objective}”], with Effect {effect} and Cost {cost}.", topics=STORY | MECHANICS)
class ChallengeSettled(Event):
    """The GM settled a Challenge."""

    character: Mention
    "Who faced it."
    objective: str
    "What they wanted."
    success: bool
    "Whether they got it."
    effect: int
    "From 1 to 5 on success, and otherwise 0."
    cost: int
    "From 0 to 5."
    wipe_out: bool
    "Whether the Cost reached 5."

    def sentence(self) -> str:
        told = (
            super().sentence() if self.success else gettext("{character} fails[ at “{objective}”], with Cost {cost}.")
        )
        return f"{told} {gettext('It is a Wipe Out.')}" if self.wipe_out else told

    def step(self) -> LogStep:
        return challenge_step(self.character, StepRole.OUTCOME)


@event("{character} concedes[ “{objective}”], and takes a card for their Sleeve.", topics=STORY | MECHANICS)
class ChallengeConceded(Event):
    """The player gave up before drawing."""

    character: Mention
    "Who faced it."
    objective: str
    "What they wanted."

    def step(self) -> LogStep:
        return challenge_step(self.character, StepRole.OUTCOME)


@event(
    "The Challenge of {character} is cancelled. Each card goes back to where it came from.", topics=STORY | MECHANICS
)
class ChallengeCancelled(Event):
    """A Challenge was called off."""

    character: Mention
    "Who faced it."

    def step(self) -> LogStep:
        return challenge_step(self.character, StepRole.OUTCOME)


@event("{character} gains the Advantage “{aspect}”[, which holds {cards}].", topics=STORY | MECHANICS)
class AdvantageCreated(Event):
    """A Challenge made an Aspect whose cards any player may spend."""

    character: Mention
    "Who made it."
    aspect: Mention
    "The Aspect."
    cards: list[Card]
    "The cards that gave the Effect."


@event("{character} picks {cards} for the Advantage.")
class AdvantageGroupPicked(Event):
    """The player chose among groups that tie for the Effect."""

    character: Mention
    "Who faces the Challenge."
    cards: list[Card]
    "The group."

    def step(self) -> LogStep:
        return challenge_step(self.character, StepRole.DETAIL)


@event("The GM’s Tricks leave {cards} in the Sleeve of {character}.")
class TrickCardsGained(Event):
    """The cards that the GM played from their Sleeve went to the PC whom they were played against."""

    character: Mention
    "The PC."
    cards: list[Card]
    "The cards."

    def step(self) -> LogStep:
        return challenge_step(self.character, StepRole.DETAIL)


def _laid_from(play: Play, challenge: Challenge, source: TrickSource) -> list[DeckCard]:
    trick_ids = {trick.id for trick in play.tricks_in(challenge) if trick.source == source}
    return [row for row in play.pack.in_challenge(challenge.id) if row.trick_id in trick_ids]


def _give_back(play: Play, challenge: Challenge, sources: Collection[TrickSource]) -> None:
    for trick in play.tricks_in(challenge):
        if trick.source in sources:
            give_back(play, trick, [row for row in play.pack.rows if row.trick_id == trick.id])


def give_back(play: Play, trick: Trick, rows: list[DeckCard]) -> None:
    """Return cards of that Trick, if the Sleeve or the Aspect that they came from is still there."""
    if trick.payer_id:
        if _is_at_the_table(play, trick.payer_id):
            play.pack.to_sleeve(rows, trick.payer_id)
    elif (aspect := play.aspects.get(trick.aspect_id)) and (
        aspect.character_id is None or _is_at_the_table(play, aspect.character_id)
    ):
        play.pack.to_aspect(rows, aspect.id)


def _is_at_the_table(play: Play, character_id: str) -> bool:
    return character_id in play.placements and play.placements[character_id].presence != Presence.RETIRED


def _record(play: Play, challenge: Challenge) -> None:
    challenge.final_layout = converter.unstructure(list(play.layout(challenge).cards), list[Lying])


def _close(play: Play, challenge: Challenge, state: ChallengeState) -> None:
    if companions := play.companions(challenge):
        returned = _laid_from(play, challenge, TrickSource.GM_SLEEVE) if state is ChallengeState.CANCELLED else []
        play.pack.to_gm_sleeve(play.pack.gm_sleeve(challenge.id) + returned, companions[0].id)
    play.pack.put_back(play.pack.in_challenge(challenge.id))
    challenge.state, challenge.in_view = state, state is not ChallengeState.CANCELLED
    challenge.save_revision()
    if challenge.in_view:
        earlier = Challenge.objects.filter(campaign=play.campaign, character=challenge.character_id, in_view=True)
        earlier.exclude(pk=challenge.pk).update(in_view=False)


def cancel(move: Move, play: Play, challenge: Challenge) -> None:
    _give_back(play, challenge, (TrickSource.SLEEVE, TrickSource.ADVANTAGE, TrickSource.HOSTILE))
    pc = play.placements[challenge.character_id]
    move.log(ChallengeCancelled(character=mention(pc)), EVERYONE, about=pc, replaced={"state": challenge.state})
    _close(play, challenge, ChallengeState.CANCELLED)


def _create_advantage(move: Move, play: Play, challenge: Challenge, reckoning: Reckoning) -> None:
    pc = play.placements[challenge.character_id]
    picked = Figure(challenge.advantage_figure) if challenge.advantage_figure else None
    group = rules.advantage_group(reckoning, picked)
    cards = group.cards if group else ()
    aspect = Aspect(
        text=challenge.objective or gettext("The upper hand"),
        origin=AspectOrigin.OUTCOME,
        cards_use=HeldCardsUse.ADVANTAGE,
        author_id=pc.seat_id,
    )
    seat_aspect(move, aspect, play.holders[move.campaign.scene_id or SETTING_ID])
    play.pack.to_aspect([row for row in play.pack.in_challenge(challenge.id) if row.card in cards], aspect.id)
    challenge.advantage = aspect
    created = AdvantageCreated(character=mention(pc), aspect=mention_aspect(aspect), cards=[Card.of(c) for c in cards])
    move.log(created, EVERYONE, about=pc)


@command(By.PLAYER, answers=entities.Challenge)
def concede_challenge(move: Move, *, challenge_id: ID) -> str:
    """Fail at no Cost, before your first draw, and take a card for your Sleeve. Players get their Tricks' cards back.

    Args:
        challenge_id: Your PC's Challenge.
    """
    play = Play(move.table)
    challenge = play.challenge(challenge_id)
    refuse_any(
        checks.not_the_player(play, move.viewer, challenge),
        rules.cannot_concede(challenge.progress.state, play.reckoning(challenge)),
    )
    _record(play, challenge)
    _give_back(play, challenge, (TrickSource.SLEEVE, TrickSource.ADVANTAGE))
    _close(play, challenge, ChallengeState.CONCEDED)
    # The GM's dealt cards have just gone back, so the deck is not empty.
    play.pack.to_sleeve(play.pack.pick(move.chance, 1), challenge.character_id)
    pc = play.placements[challenge.character_id]
    move.log(ChallengeConceded(character=mention(pc), objective=challenge.objective), EVERYONE, about=pc)
    note_acted(move, pc)
    return challenge.id


@command(By.PLAYER, answers=entities.Challenge)
def pick_advantage_group(move: Move, *, challenge_id: ID, figure: Figure) -> str:
    """After stopping, pick which of the groups that tie for the Effect your Advantage takes.

    Args:
        challenge_id: Your PC's Challenge.
        figure: The figure of one of `Reckoning.effectGroups`.
    """
    play = Play(move.table)
    challenge = play.challenge(challenge_id)
    refuse_any(checks.not_the_player(play, move.viewer, challenge), checks.cannot_pick(play, challenge))
    group = rules.advantage_group(play.reckoning(challenge), figure)
    if group is None or group.figure is not figure:
        raise Refusal(TouristCode.NO_TIED_GROUP, "figure")
    challenge.advantage_figure = figure
    challenge.save_revision()
    pc = play.placements[challenge.character_id]
    move.log(AdvantageGroupPicked(character=mention(pc), cards=[Card.of(c) for c in group.cards]), EVERYONE, about=pc)
    return challenge.id


@command(By.GM, answers=entities.Challenge)
def settle_challenge(move: Move, *, challenge_id: ID, revision: Revision) -> str:
    """Settle a Challenge whose player has stopped.

    An Advantage takes its cards, the PC gets those that the GM played from their Sleeve, and the rest go back.

    Args:
        challenge_id: The Challenge.
        revision: The revision that you saw, so that a last-moment Trick is never settled unseen.
    """
    play = Play(move.table)
    challenge = play.challenge(challenge_id)
    refuse_any(rules.cards_needed(challenge.progress.state))
    ensure_seen(challenge, revision)
    refuse_any(rules.cannot_settle(challenge.progress.state))
    reckoning, pc = play.reckoning(challenge), play.placements[challenge.character_id]
    settled = ChallengeSettled(
        character=mention(pc),
        objective=challenge.objective,
        success=reckoning.success,
        effect=reckoning.effect,
        cost=reckoning.cost,
        wipe_out=reckoning.wipe_out,
    )
    move.log(settled, EVERYONE, about=pc)
    note_acted(move, pc)
    _record(play, challenge)
    if challenge.for_advantage and reckoning.success:
        _create_advantage(move, play, challenge, reckoning)
    if gained := _laid_from(play, challenge, TrickSource.GM_SLEEVE):
        play.pack.to_sleeve(gained, challenge.character_id)
        move.log(
            TrickCardsGained(character=mention(pc), cards=[Card.of(row.card) for row in gained]), EVERYONE, about=pc
        )
    _close(play, challenge, ChallengeState.SETTLED)
    return challenge.id


@command(By.GM)
def cancel_challenge(move: Move, *, challenge_id: ID) -> None:
    """Call off an open Challenge. Each card goes back to where it came from.

    Args:
        challenge_id: The Challenge.
    """
    play = Play(move.table)
    challenge = play.challenge(challenge_id)
    if not challenge.is_open:
        raise Refusal(TouristCode.CHALLENGE_OVER, "challenge_id")
    cancel(move, play, challenge)
