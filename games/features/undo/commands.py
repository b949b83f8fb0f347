"""Undoing a slip, and the shared table's own slips: a token's move, and retiring one of the GM's characters."""

from collections.abc import Mapping
from typing import Any

import strawberry

from games.core import limits
from games.core.refusals import Code, Refusal, refuse_any
from games.engine.log.audiences import Audience, unless_secret
from games.engine.log.events import Entry, Event, LogPart, Mention, converter, event, event_kinds, in_words, mention
from games.engine.log.topics import MECHANICS
from games.engine.moves import By, Move, command
from games.engine.registry import game_of
from games.engine.shapes import ID
from games.engine.state import placements_at
from games.engine.view.seat_access import SeatAccess
from games.features.characters.commands.attendance import PresenceChanged, set_retired_alone
from games.features.maps import entities, rules
from games.features.maps.commands.map_tokens import handled_token
from games.features.maps.state import token_is_secret
from games.features.sessions.commands import SessionEnded, SessionStarted
from games.features.undo.reversals import REVERSERS, UndoCode, logged_since, reverses
from games.models import LogEntry, Placement, Presence, Undoer


@event("{actor} undid this: {slip}", topics=MECHANICS)
class SlipUndone(Event):
    """An earlier entry was taken back, and things are as they were before it."""

    entry_id: ID
    "The entry."
    slip_kind: str
    "The kind of its event."
    slip_actor: Mention
    "The seat that made the slip."
    slip_params: strawberry.Private[dict[str, Any]]

    borrows_words = True

    @property
    def slip(self) -> tuple[LogPart, ...]:
        return tuple(in_words(converter.structure(self.slip_params, event_kinds()[self.slip_kind]), self.slip_actor))


@event("{actor} undid the last move of {token} on the map.")
class TokenMoveUndone(Event):
    """A token went back to where it stood before its last move."""

    token: Mention
    "The token."


@command(By.GM_OR_PLAYER)
def undo_slip(move: Move, *, entry_id: ID) -> None:
    """Take back a move whose log entry has `undoableBy`. If later play has built on it, the refusal says how.

    Args:
        entry_id: The log entry. No session may have started or ended since.
    """
    row = SeatAccess(move.seat).log.filter(id=entry_id).first()
    if row is None:
        raise Refusal(Code.NOT_FOUND, "entry_id")
    refuse_any(_cannot_undo(move, row))
    slip, first = Entry.of(row), len(move.entries)
    may_know = REVERSERS[row.kind](move, slip.event, row)
    row.undone = True
    row.save(update_fields=["undone"])
    # It quotes the slip, so it goes to none who could not read that, nor who may no longer know of its subject.
    audience = may_know if row.public else Audience(gm=row.for_gm, seat_ids=tuple(row.reader_ids.split()))
    told = move.log(
        SlipUndone(entry_id=row.id, slip_kind=row.kind, slip_actor=slip.actor, slip_params=row.params), audience
    )
    told.character_id = row.character_id
    # Before whatever follows from it, such as coming round.
    move.entries.insert(first, move.entries.pop())


def _cannot_undo(move: Move, row: LogEntry) -> Refusal | None:
    if not row.undoable_by:
        return Refusal(UndoCode.CANNOT_BE_UNDONE)
    if not move.seat.is_gm and row.seat_id != move.seat.id:
        return Refusal(UndoCode.NOT_YOUR_SLIP)
    if not move.seat.is_gm and row.undoable_by == Undoer.GM:
        return Refusal(Code.GM_ONLY)
    if row.undone:
        return Refusal(UndoCode.ALREADY_UNDONE)
    return Refusal(UndoCode.TOO_LATE_TO_UNDO) if logged_since(row, SessionStarted, SessionEnded).exists() else None


def still_here(move: Move, character: Mention) -> Placement:
    """The placement of the character whom a slip was about. Refuses if they have left."""
    placement = placements_at(move.campaign.id).filter(character_id=character.id).first()
    if placement is None or placement.presence == Presence.RETIRED:
        raise Refusal(UndoCode.GONE_SINCE, name=character.name)
    return placement


@command(By.GM_OR_PLAYER, answers=entities.MapToken)
def undo_token_move(move: Move, *, token_id: ID) -> str:
    """Put a token back where it stood before its last move. For whoever moved it, or the GM.

    Args:
        token_id: The token.
    """
    token = handled_token(move, token_id)
    if not rules.may_put_back(move.viewer, token):
        raise Refusal(UndoCode.NO_MOVE_TO_UNDO, "token_id")
    refuse_any(rules.off_the_map(token.map, token.former_x, token.former_y, "token_id"))
    token.x, token.y, token.moved_by = token.former_x, token.former_y, ""
    token.save(update_fields=["x", "y", "moved_by"])
    told = TokenMoveUndone(token=Mention(id=token.id, name=token.name))
    move.log(told, unless_secret(token_is_secret(move.table, token)), about=token.placement)
    return token_id


@reverses(PresenceChanged)
def _unretire(move: Move, slip: PresenceChanged, entry: LogEntry) -> Audience:
    placement = _retired(move, slip.character.id)
    if placement is None:
        raise Refusal(UndoCode.CHANGED_SINCE, name=slip.character.name)
    if master := placement.character.master:
        still_here(move, Mention(id=master.id, name=master.name))
    _bring_back(move, placement, entry.replaced, entry)
    set_retired_alone(placement.character, False)
    return unless_secret(placement.secret)


def _retired(move: Move, character_id: str) -> Placement | None:
    return Placement.objects.filter(campaign=move.campaign, character=character_id, presence=Presence.RETIRED).first()


def _bring_back(move: Move, placement: Placement, replaced: Mapping[str, Any], entry: LogEntry) -> None:
    cast = placements_at(move.campaign.id).filter(seat=None).count()
    limits.ensure_room(cast, limits.GM_CHARACTERS, "characters for one seat")
    placement.presence = replaced["presence"]
    placement.save(update_fields=["presence"])
    game_of(move).character_restored(move, replaced["held"], entry)
    for character_id, theirs in replaced["minions"].items():
        if minion := _retired(move, character_id):
            back = PresenceChanged(character=mention(minion), presence=Presence(theirs["presence"]))
            move.log(back, unless_secret(minion.secret), about=minion)
            _bring_back(move, minion, theirs, entry)
