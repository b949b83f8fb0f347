"""Finding the row that a move names. What the seat may not know of is refused as if it did not exist."""

from typing import TypeVar

from games.core.refusals import Code, Refusal, refuse_any
from games.engine.checks import control_needed
from games.engine.moves import Move
from games.engine.state import placements_at
from games.models import Placement
from games.rulesets.beyond.models import JournalEntry, Roll, SheetItem, Suggestion, TropeProposal
from games.rulesets.beyond.state.table import ROLLS

Request = TypeVar("Request", Suggestion, TropeProposal)
SheetRow = TypeVar("SheetRow", SheetItem, JournalEntry)


def between_gm_and_owner(move: Move, kind: type[Request], row_id: str, field: str) -> Request:
    rows = kind.objects.select_related("placement__character")
    return move.find(rows if move.seat.is_gm else rows.filter(placement__seat=move.seat), row_id, field)


def on_own_sheet(move: Move, kind: type[SheetRow], row_id: str, field: str) -> tuple[SheetRow, Placement]:
    row = kind.objects.filter(pk=row_id).first()
    placement = placements_at(move.campaign.id).filter(character_id=row.character_id).first() if row else None
    if row is None or placement is None or not move.viewer.reads_sheet(placement):
        raise Refusal(Code.NOT_FOUND, field)
    refuse_any(control_needed(move.viewer, placement))
    return row, placement


def known_roll(move: Move, roll_id: str) -> Roll:
    table = move.table
    roll = table[ROLLS].get(roll_id)
    if roll and (move.seat.is_gm or not roll.private) and (roller := table.placements.where(id=roll.placement_id)):
        roll.placement = roller[0]
        return roll
    # It is no longer in view, or is unknown.
    rolls = Roll.objects.select_related("placement__character", "target__character")
    return move.find(rolls if move.seat.is_gm else rolls.filter(private=False), roll_id, "roll_id")


def own_roll(move: Move, roll_id: str) -> Roll:
    roll = known_roll(move, roll_id)
    refuse_any(control_needed(move.viewer, roll.placement))
    return roll
