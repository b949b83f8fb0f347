"""Counting rounds. A game calls `note_acted`, and nothing asks whose turn it is."""

from games.core.refusals import ErrorCode, Refusal, refuse_any
from games.engine.checks import presence_needed
from games.engine.log.audiences import EVERYONE, Audience
from games.engine.log.events import Event, event
from games.engine.log.topics import MECHANICS
from games.engine.moves import By, Move, command
from games.engine.shapes import ID
from games.features.rounds import view
from games.features.rounds.view import ROUNDS, TURNS
from games.features.undo.reversals import reverses
from games.models import LogEntry, Placement, Round, Turn, Undoer


class RoundCode(ErrorCode):
    NO_ROUNDS = "The GM is not counting rounds."
    ROUND_IS_OVER = "That round is over."


@event("Round {number} begins.", topics=MECHANICS)
class RoundBegan(Event):
    """A round began, in which nobody has acted yet."""

    number: int
    "Counted from 1."


@event("{actor} stopped counting rounds.", topics=MECHANICS)
class RoundsEnded(Event):
    """The GM turned rounds off."""


def _current(move: Move) -> Round | None:
    return next(iter(move.table[ROUNDS].values()), None)


def _required(move: Move) -> Round:
    if current := _current(move):
        return current
    raise Refusal(RoundCode.NO_ROUNDS)


def note_acted(move: Move, placement: Placement) -> None:
    """Marks a character, if rounds are counted. The table sees the mark, so call it only for what the table saw."""
    if current := _current(move):
        if placement.id not in move.table[TURNS]:
            Turn.objects.create(campaign=move.campaign, placement=placement)
        if current.up_next_id == placement.id:
            current.save_changes(up_next_id=None)


def clear_rounds(move: Move) -> None:
    """Turns rounds off with no log entry, as when their scene ends."""
    if current := _current(move):
        Turn.objects.filter(campaign=move.campaign).delete()
        current.delete()


@command(By.GM, answers=view.Round)
def begin_round(move: Move) -> str:
    """Begin the next round, which clears the marks; or the first, which turns rounds on until the scene changes."""
    current = _current(move) or Round(campaign=move.campaign, number=0)
    replaced = {"round_id": current.id, "acted": list(move.table[TURNS]), "up_next_id": current.up_next_id}
    Turn.objects.filter(campaign=move.campaign).delete()
    current.number, current.up_next_id = current.number + 1, None
    current.save()
    move.log(RoundBegan(number=current.number), EVERYONE, replaced=replaced, undo=Undoer.GM)
    return current.id


@reverses(RoundBegan)
def _go_back_a_round(move: Move, slip: RoundBegan, entry: LogEntry) -> Audience:
    """Whoever has acted since stays marked."""
    current, was = _current(move), entry.replaced
    if current is None or (current.id, current.number) != (was["round_id"], slip.number):
        raise Refusal(RoundCode.ROUND_IS_OVER)
    if slip.number == 1:
        clear_rounds(move)
        return EVERYONE
    placements = move.table.placements
    up_next_id = was["up_next_id"] if was["up_next_id"] and placements.where(id=was["up_next_id"]) else None
    current.save_changes(number=slip.number - 1, up_next_id=up_next_id)
    for placement_id in was["acted"]:
        for placement in placements.where(id=placement_id):
            Turn.objects.get_or_create(campaign=move.campaign, placement=placement)
    return EVERYONE


@command(By.GM)
def end_rounds(move: Move) -> None:
    """Stop counting rounds."""
    _required(move)
    clear_rounds(move)
    move.log(RoundsEnded(), EVERYONE)


@command(By.GM_OR_PLAYER, answers=view.Round)
def mark_acted(move: Move, *, character_id: ID, acted: bool = True) -> str:
    """Mark that a character has acted in this round, or take the mark off. Players mark their own, and the GM any.

    Args:
        character_id: The character.
        acted: Whether they have.
    """
    current = _required(move)
    placement = move.character(character_id) if move.seat.is_gm else move.own_character(character_id)
    refuse_any(presence_needed(placement))
    if acted:
        note_acted(move, placement)
    else:
        Turn.objects.filter(placement=placement).delete()
    return current.id


@command(By.GM, answers=view.Round)
def point_at_next(move: Move, *, character_id: ID | None = None) -> str:
    """Show the table who is to act next, until they do. Anyone else may still act first.

    Args:
        character_id: The character. Null for nobody.
    """
    current = _required(move)
    placement = None if character_id is None else move.character(character_id)
    refuse_any(presence_needed(placement) if placement else None)
    current.save_changes(up_next_id=placement.id if placement else None)
    return current.id
