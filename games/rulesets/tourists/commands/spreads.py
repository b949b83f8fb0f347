"""Guided spreads: a question for each card, and what the answers become."""

from dataclasses import dataclass
from itertools import islice
from typing import Annotated

import strawberry
from django.utils.translation import gettext

from games.core.limits import Items, Key, Name, Phrase, Text
from games.core.refusals import Code, Refusal
from games.engine.entities import Character, Scene
from games.engine.log.audiences import unless_secret
from games.engine.log.events import Entry, Event, LogPart, PartKind, event, words
from games.engine.log.topics import MECHANICS, STORY
from games.engine.moves import By, Move, command
from games.engine.shapes import ID
from games.engine.view.seat_access import SeatAccess
from games.features.binder.commands import begin_gm_notes
from games.features.scenes.commands import begin_scene, prepare_scene
from games.rulesets.tourists.commands.aspects import add_aspect
from games.rulesets.tourists.commands.cast import create_tourist_npc
from games.rulesets.tourists.commands.oracle import (
    OracleCard,
    announce_personal_cards,
    from_a_whole_deck,
    read_aloud,
    read_cards,
)
from games.rulesets.tourists.entities.cards import Card
from games.rulesets.tourists.limits import ASPECT_LENGTH, CARDS_IN_A_SPREAD
from games.rulesets.tourists.models import OwnSpread, SpreadYield
from games.rulesets.tourists.rules.codes import TouristCode
from games.rulesets.tourists.spreads import BUILT_IN_SPREADS, Spread
from games.rulesets.tourists.state.play import Play

Answers = Annotated[list[Annotated[str, Text(ASPECT_LENGTH)]], Items(1, CARDS_IN_A_SPREAD)]


def _for_this_reader(text: str, built_in: bool) -> str:
    return gettext(text) if built_in else text


@event("{actor} drew a spread: {heading}.{laid_out}", topics=STORY | MECHANICS)
class SpreadDrawn(Event):
    """The GM drew a guided spread."""

    borrows_words = True

    spread_name: strawberry.Private[str]
    questions: strawberry.Private[list[str]]
    built_in: bool
    "Whether it is one of `builtInSpreads`."
    oracle_cards: list[OracleCard]
    "A card for each question."
    yields: SpreadYield
    "What its answers are meant to become."

    @strawberry.field(name="spreadName", description="The spread's name.")
    def shown_name(self) -> str:
        return _for_this_reader(self.spread_name, self.built_in)

    @strawberry.field(name="questions", description="One for each card.")
    def shown_questions(self) -> list[str]:
        return [_for_this_reader(question, self.built_in) for question in self.questions]

    @property
    def heading(self) -> LogPart:
        return LogPart(kind=PartKind.NAME, text=self.shown_name())

    @property
    def laid_out(self) -> tuple[Card | LogPart, ...]:
        parts: list[Card | LogPart] = []
        for question, drawn in zip(self.shown_questions(), self.oracle_cards, strict=True):
            parts += [words("\n"), LogPart(kind=PartKind.NAME, text=question), words(" "), *read_aloud([drawn])]
        return tuple(parts)


@event("{actor} answered the spread.")
class SpreadAnswered(Event):
    """The answers to a guided spread became the scene, the NPC or the Aspects of this move's other entries."""

    spread_entry_id: ID
    "The entry of its `SpreadDrawn`."


@command(By.GM)
def draw_spread(move: Move, *, spread_id: Key, private: bool = False) -> None:
    """Draw a card for each question of a guided spread, as `askOracle` does. The cards are in the payload's log.

    Args:
        spread_id: The id of one of `builtInSpreads`, or of an `OwnSpread`.
        private: Keep the questions and the cards from the table.
    """
    spread = BUILT_IN_SPREADS.get(spread_id)
    if spread is None:
        own = move.find(OwnSpread, spread_id, "spread_id")
        spread = Spread(own.name, SpreadYield(own.yields), tuple(own.asked))
    play, audience = Play(move.table), unless_secret(private)
    cards = list(islice(from_a_whole_deck(move, play), len(spread.questions)))
    drawn = SpreadDrawn(
        spread_name=spread.name,
        questions=list(spread.questions[: len(cards)]),
        built_in=spread_id in BUILT_IN_SPREADS,
        oracle_cards=read_cards(move, cards),
        yields=spread.yields,
    )
    move.log(drawn, audience)
    announce_personal_cards(move, play, cards, audience)


@dataclass(frozen=True)
class _Answered:
    aspects: list[str]
    notes: str
    """Each question with its card and its answer, in Markdown."""


def _answer(move: Move, entry_id: str, answers: list[str], secret: bool) -> _Answered:
    row = SeatAccess(move.seat).log.filter(id=entry_id).first()
    drawn = row and Entry.of(row).event
    if row is None or not isinstance(drawn, SpreadDrawn):
        raise Refusal(Code.NOT_FOUND, "entry_id")
    Items(len(drawn.questions), len(drawn.questions)).clean(answers, "answers")
    if not any(answers):
        raise Refusal(TouristCode.NO_QUESTION_ANSWERED, "answers")
    move.log(SpreadAnswered(spread_entry_id=row.id), unless_secret(secret or not row.public))
    paragraphs = (
        f"### {question}\n\n{answer}\n\n> {' '.join(''.join(map(_text_of, read_aloud([card]))).split())}"
        for question, card, answer in zip(drawn.shown_questions(), drawn.oracle_cards, answers, strict=True)
    )
    return _Answered(list(filter(None, answers)), "\n\n".join(paragraphs))


def _text_of(part: Card | LogPart) -> str:
    return (part.as_part() if isinstance(part, Card) else part).text


@command(By.GM, answers=Scene)
def make_scene_from_spread(move: Move, *, entry_id: ID, answers: Answers, name: Phrase, secret: bool = False) -> str:
    """Begin a scene whose Aspects are the answers. The questions and the cards go into your notes on it.

    Args:
        entry_id: The log entry that `drawSpread` made.
        answers: One for each question, in order. Leave empty any that you pass over.
        name: Where, or what, the scene is.
        secret: Only prepare it, in the binder.
    """
    answered = _answer(move, entry_id, answers, secret)
    scene_id = prepare_scene(move, name=name, secret=True)
    begin_gm_notes(move, subject_id=scene_id, text=answered.notes)
    if not secret:
        begin_scene(move, scene_id=scene_id)
    for text in answered.aspects:
        add_aspect(move, holder_id=scene_id, text=text)
    return scene_id


@command(By.GM, answers=Character)
def make_npc_from_spread(move: Move, *, entry_id: ID, answers: Answers, name: Name, secret: bool = False) -> str:
    """Put an NPC on stage whose Aspects are the answers. The questions and the cards go into your notes on them.

    Args:
        entry_id: The log entry that `drawSpread` made.
        answers: One for each question, in order. Leave empty any that you pass over.
        name: Their name.
        secret: Keep them from the players until they are revealed or used.
    """
    answered = _answer(move, entry_id, answers, secret)
    npc_id = create_tourist_npc(move, name=name, aspects=answered.aspects, secret=secret, on_stage=True)
    begin_gm_notes(move, subject_id=npc_id, text=answered.notes)
    return npc_id


@command(By.GM)
def make_aspects_from_spread(
    move: Move, *, entry_id: ID, answers: Answers, holder_id: ID, secret: bool = False
) -> None:
    """Write each answer as an Aspect.

    Args:
        entry_id: The log entry that `drawSpread` made.
        answers: One for each question, in order. Leave empty any that you pass over.
        holder_id: What they sit on, as for `addAspect`.
        secret: Keep them from the players until they are revealed or used.
    """
    holder = Play(move.table).holder(move.viewer, holder_id)
    for text in _answer(move, entry_id, answers, secret or holder.secret).aspects:
        add_aspect(move, holder_id=holder_id, text=text, secret=secret)
