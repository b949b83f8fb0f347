"""The guided spreads that the GM writes."""

from typing import Annotated

from games.core import limits
from games.core.edit_conflicts import ensure_unchanged
from games.core.limits import Former, Items, Name, Phrase
from games.engine.log.audiences import GM_ONLY
from games.engine.log.events import Event, Mention, event
from games.engine.log.topics import NO_TOPIC
from games.engine.moves import By, Move, command
from games.engine.shapes import ID
from games.rulesets.tourists import entities
from games.rulesets.tourists.limits import CARDS_IN_A_SPREAD, OWN_SPREADS
from games.rulesets.tourists.models import OwnSpread, SpreadYield

Questions = Annotated[list[Phrase], Items(1, CARDS_IN_A_SPREAD)]


@event("{actor} wrote the spread {own_spread}.", topics=NO_TOPIC)
class SpreadWritten(Event):
    """The GM wrote or rewrote a guided spread."""

    own_spread: Mention
    "The spread."


@event("{actor} deleted the spread {own_spread}.", topics=NO_TOPIC)
class SpreadRemoved(Event):
    """One of the GM's guided spreads is gone."""

    own_spread: Mention
    "The spread."


def _mention(row: OwnSpread) -> Mention:
    return Mention(id=row.id, name=row.name)


@command(By.GM, answers=entities.OwnSpread)
def add_spread(move: Move, *, name: Name, questions: Questions, yields: SpreadYield = SpreadYield.SCENE) -> str:
    """Write a guided spread of your own. The players see it only when you draw it openly.

    Args:
        name: What it makes, such as `A heist`.
        questions: One for each card.
        yields: What its answers are meant to become.
    """
    limits.ensure_room(OwnSpread.objects.filter(campaign=move.campaign).count(), OWN_SPREADS, "spreads of your own")
    row = OwnSpread.objects.create(campaign=move.campaign, name=name, questions="\n".join(questions), yields=yields)
    move.log(SpreadWritten(own_spread=_mention(row)), GM_ONLY)
    return row.id


@command(By.GM, answers=entities.OwnSpread)
def rewrite_spread(
    move: Move,
    *,
    own_spread_id: ID,
    name: Name,
    questions: Questions,
    yields: SpreadYield,
    name_was: Former | None = None,
    questions_was: Former | None = None,
) -> str:
    """Rewrite one of your guided spreads. What was drawn with it keeps its words.

    Args:
        own_spread_id: The spread.
        name: What it makes.
        questions: One for each card.
        yields: What its answers are meant to become.
        name_was: The name that you began from. If it has changed since, the move is refused with TEXT_CHANGED.
        questions_was: The questions that you began from, one on each line, likewise.
    """
    row, lines = move.find(OwnSpread, own_spread_id, "own_spread_id"), "\n".join(questions)
    ensure_unchanged("name", was=name_was, now=row.name, new=name)
    ensure_unchanged("questions", was=questions_was, now=row.questions, new=lines)
    replaced = {"name": row.name, "questions": row.questions, "yields": row.yields}
    row.name, row.questions, row.yields = name, lines, yields
    row.save()
    move.log(SpreadWritten(own_spread=_mention(row)), GM_ONLY, replaced=replaced)
    return row.id


@command(By.GM)
def remove_spread(move: Move, *, own_spread_id: ID) -> None:
    """Delete one of your guided spreads. What was drawn with it can still be answered.

    Args:
        own_spread_id: The spread.
    """
    row = move.find(OwnSpread, own_spread_id, "own_spread_id")
    move.log(SpreadRemoved(own_spread=_mention(row)), GM_ONLY, replaced={"questions": row.questions})
    row.delete()
