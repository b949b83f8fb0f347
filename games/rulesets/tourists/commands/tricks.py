"""Covering cards in a Challenge: from a Sleeve, or with the cards that an Aspect holds."""

from collections.abc import Sequence
from typing import Annotated

from django.utils.translation import gettext

from games.core.limits import Items, Line
from games.core.refusals import Code, Refusal, refuse_any
from games.engine.checks import control_needed
from games.engine.log.audiences import EVERYONE
from games.engine.log.events import Event, LogPart, Mention, event, mention, words
from games.engine.log.topics import MECHANICS, STORY, LogStep, StepRole
from games.engine.moves import By, Move, command
from games.engine.shapes import ID, input_shape, shape
from games.rulesets.tourists import entities
from games.rulesets.tourists.checks import challenges as checks
from games.rulesets.tourists.checks.sheets import cannot_act
from games.rulesets.tourists.commands.aspects import mention_aspect, use_aspect
from games.rulesets.tourists.commands.challenge_steps import challenge_step
from games.rulesets.tourists.entities.cards import Card
from games.rulesets.tourists.limits import CardKey
from games.rulesets.tourists.models import DeckCard, Trick, TrickSource
from games.rulesets.tourists.rules.cards import LaidCard
from games.rulesets.tourists.rules.challenge import Layout, Lying, after_trick
from games.rulesets.tourists.rules.codes import TouristCode
from games.rulesets.tourists.state.pack import take
from games.rulesets.tourists.state.play import Play


@input_shape
class CoverInput:
    """One card to lay on another."""

    card_key: CardKey
    "The card that you play."
    covered_key: CardKey
    "The card to cover: the top one of any pile, on either side."
    reversed: bool = False
    "Which way up you lay it."


Covers = Annotated[list[CoverInput], Items(1, 5)]


@shape
class Covering:
    """A card, and the card that it covered."""

    card: Card
    "The cover."
    covered: Card
    "What no longer counts."


@event(
    "{trickster} played a Trick with “{aspect}”[ in the Challenge of {other}], covering {laid}."
    "[ Escaped: “{escaped}”.][ Instead: “{instead}”.][ How: “{how}”.]",
    topics=STORY | MECHANICS,
)
class TrickPlayed(Event):
    """Someone covered cards in a Challenge."""

    character: Mention
    "Who faces the Challenge."
    trickster: Mention
    "The PC whose Sleeve paid, or else the seat that played it."
    aspect: Mention
    "The Aspect that was used."
    source: TrickSource
    "Where the cards came from."
    coverings: list[Covering]
    "What was covered, and with what."
    escaped: str
    "What was escaped."
    instead: str
    "What happened instead."
    how: str
    "How the Aspect helped."

    @property
    def other(self) -> Mention | None:
        return None if self.trickster.id == self.character.id else self.character

    @property
    def laid(self) -> list[tuple[Card, LogPart, Card]]:
        return [(covering.covered, words(gettext(" with ")), covering.card) for covering in self.coverings]

    def step(self) -> LogStep:
        return challenge_step(self.character, StepRole.DETAIL)


def plan_covers(
    layout: Layout, hand: Sequence[DeckCard], covers: Sequence[CoverInput], field: str
) -> tuple[Layout, list[tuple[DeckCard, Lying, Lying]]]:
    """How the cards would lie afterwards; and each card with what it covers, and where it goes.

    `field` names a cover in a refusal, and may hold its `{index}`.
    """
    left, steps = list(hand), []
    for index, cover in enumerate(covers):
        where = field.format(index=index)
        row = take(left, cover.card_key, f"{where}.card_key")
        left.remove(row)
        covered, lying = layout.cover(cover.covered_key, LaidCard(row.card, cover.reversed), f"{where}.covered_key")
        layout = layout.with_card(lying)
        steps.append((row, covered, lying))
    return layout, steps


def _play(
    move: Move, play: Play, trick: Trick, hand: Sequence[DeckCard], covers: Sequence[CoverInput], field: str
) -> str:
    challenge, aspect = trick.challenge, trick.aspect
    refuse_any(checks.cannot_cover(play, challenge))
    if aspect.id in checks.used_aspect_ids(play, move.viewer, challenge):
        raise Refusal(TouristCode.ASPECT_ALREADY_USED, "aspect_id")
    _, steps = plan_covers(play.layout(challenge), hand, covers, field)
    use_aspect(move, play, aspect)
    trick.campaign, trick.seat, trick.aspect_text = move.campaign, move.seat, aspect.text
    trick.save()
    for row, _, lying in steps:
        play.pack.lay(row, challenge.id, lying, trick.id)
    challenge.advance(after_trick(challenge.progress, play.reckoning(challenge)))
    pc = play.placements[challenge.character_id]
    played = TrickPlayed(
        character=mention(pc),
        trickster=mention(play.placements[trick.payer_id] if trick.payer_id else move.seat),
        aspect=mention_aspect(aspect),
        source=TrickSource(trick.source),
        coverings=[Covering(card=Card.of(lying.laid), covered=Card.of(covered.laid)) for _, covered, lying in steps],
        escaped=trick.escaped,
        instead=trick.instead,
        how=trick.how,
    )
    move.log(played, EVERYONE, about=pc)
    return challenge.id


def paying_pc(move: Move, play: Play, character_id: str | None) -> str | None:
    """The PC whose Sleeve pays for a player's move. None for the GM."""
    if character_id is None:
        if not move.seat.is_gm:
            raise Refusal(Code.REQUIRED, "character_id")
        return None
    pc = play.pc(move.viewer, character_id)
    refuse_any(control_needed(move.viewer, pc), cannot_act(play, pc))
    return character_id


@command(By.GM_OR_PLAYER, answers=entities.Challenge, reveals=True)
def play_trick(
    move: Move,
    *,
    challenge_id: ID,
    character_id: ID | None = None,
    aspect_id: ID,
    cover: CoverInput,
    escaped: Line = "",
    instead: Line = "",
    how: Line = "",
) -> str:
    """Cover a card with one from your Sleeve, in anyone's Challenge. The GM plays from their Sleeve for that Challenge.

    Args:
        challenge_id: The Challenge.
        character_id: Your PC whose Sleeve pays. The GM leaves it out.
        aspect_id: Any Aspect that you can see and have not used in this Challenge. A secret one is revealed.
        cover: The card, what it covers, and which way up.
        escaped: What was escaped: the covered card.
        instead: What happened instead: the new card.
        how: How the Aspect helped.
    """
    play = Play(move.table)
    challenge, payer_id = play.challenge(challenge_id), paying_pc(move, play, character_id)
    trick = Trick(
        challenge=challenge,
        aspect=play.aspect(move.viewer, aspect_id),
        source=TrickSource.SLEEVE if payer_id else TrickSource.GM_SLEEVE,
        payer_id=payer_id,
        escaped=escaped,
        instead=instead,
        how=how,
    )
    hand = play.pack.sleeve(payer_id) if payer_id else play.gm_sleeve(challenge)
    return _play(move, play, trick, hand, [cover], "cover")


@command(By.GM_OR_PLAYER, answers=entities.Challenge, reveals=True)
def spend_aspect_cards(
    move: Move,
    *,
    challenge_id: ID,
    aspect_id: ID,
    covers: Covers,
    escaped: Line = "",
    instead: Line = "",
    how: Line = "",
) -> str:
    """Cover with the cards on an Aspect: any player with an Advantage's, the GM with a hostile Aspect's.

    This is your seat's one use of that Aspect in the Challenge, however many of its cards you spend.

    Args:
        challenge_id: The Challenge.
        aspect_id: The Aspect that holds the cards.
        covers: The cards, in the order in which you lay them.
        escaped: What was escaped.
        instead: What happened instead.
        how: How the Aspect helped.
    """
    play = Play(move.table)
    challenge, aspect = play.challenge(challenge_id), play.aspect(move.viewer, aspect_id)
    source = TrickSource.HOSTILE if move.seat.is_gm else TrickSource.ADVANTAGE
    trick = Trick(challenge=challenge, aspect=aspect, source=source, escaped=escaped, instead=instead, how=how)
    return _play(move, play, trick, checks.held_cards(play, move.viewer, aspect), covers, "covers.{index}")
