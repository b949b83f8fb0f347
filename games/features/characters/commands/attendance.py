"""Characters who are present, away or retired, and what they get on arriving in a session."""

from collections.abc import Iterable

from django.utils.translation import gettext

from games.core.refusals import Code, Refusal, refuse_any
from games.engine import checks, entities
from games.engine.log.audiences import unless_secret
from games.engine.log.events import Event, Mention, event, mention
from games.engine.moves import By, Move, command
from games.engine.registry import game_of
from games.engine.shapes import ID
from games.engine.state import placements_at
from games.models import Character, LogEntry, Placement, Presence, Undoer


@event("{character} is back.")
class PresenceChanged(Event):
    """A character came back, went away or retired."""

    character: Mention
    "The character."
    presence: Presence
    "Whether they are now present, away or retired."

    def sentence(self) -> str:
        if self.presence is Presence.AWAY:
            return gettext("{character} is away.")
        return gettext("{character} left the story.") if self.presence is Presence.RETIRED else super().sentence()


def greet(move: Move, placements: Iterable[Placement]) -> None:
    """Give PCs their cards or Hero Points, if a session is running and they have not yet had them in it."""
    session_id = move.campaign.session_id
    if session_id is None:
        return
    due = game_of(move).ready_among(
        [p for p in placements if p.is_pc and p.is_present and p.greeted_in_id != session_id]
    )
    for placement in due:
        placement.greeted_in_id = session_id
    if due:
        Placement.objects.bulk_update(due, ["greeted_in"])
        game_of(move).greet(move, due)


def set_retired_alone(character: Character, retired: bool) -> None:
    if character.master_id and character.retired_alone != retired:
        character.retired_alone = retired
        character.save(update_fields=["retired_alone"])


def change_presence(move: Move, placement: Placement, presence: Presence) -> LogEntry:
    """A character's minions come and go with them, except those that were retired by themselves."""
    former = placement.presence
    if former == presence:
        raise Refusal(Code.ALREADY_SO, "character_id")
    event = PresenceChanged(character=mention(placement), presence=presence)
    entry = move.log(event, unless_secret(placement.secret), about=placement, replaced={"presence": former})
    if presence is not Presence.PRESENT:
        game_of(move).cancel_open_moves(move, placement)
    if presence is Presence.RETIRED:
        entry.replaced["held"] = game_of(move).character_retired(move, placement)
    placement.presence = presence
    placement.save(update_fields=["presence"])
    greet(move, [placement])
    minions = placements_at(move.campaign.id).filter(
        character__master=placement.character, character__retired_alone=False
    )
    following = minions.exclude(presence=presence) if presence is Presence.RETIRED else minions.filter(presence=former)
    entry.replaced["minions"] = {m.character_id: change_presence(move, m, presence).replaced for m in following}
    return entry


@command(By.GM_OR_PLAYER, answers=entities.Character)
def mark_away(move: Move, *, character_id: ID) -> str:
    """Say that a character is away, which cancels their open moves. For their player, or the GM.

    Args:
        character_id: The character.
    """
    placement = move.character(character_id) if move.seat.is_gm else move.own_character(character_id)
    refuse_any(checks.presence_needed(placement))
    change_presence(move, placement, Presence.AWAY)
    return character_id


@command(By.GM_OR_PLAYER, answers=entities.Character)
def mark_present(move: Move, *, character_id: ID) -> str:
    """Bring a character back. In a running session they get what its start gave the others, once.

    Args:
        character_id: The character.
    """
    placement = move.character(character_id)
    refuse_any(checks.cannot_return(move.viewer, placement, placement.seat))
    change_presence(move, placement, Presence.PRESENT)
    set_retired_alone(placement.character, False)
    return character_id


@command(By.GM_OR_PLAYER, answers=entities.Character)
def retire_character(move: Move, *, character_id: ID) -> str:
    """Retire one of your own characters. Their open moves are cancelled and their cards go back.

    Args:
        character_id: The character. One of the GM's leaves the table's view.
    """
    placement = move.own_character(character_id)
    entry = change_presence(move, placement, Presence.RETIRED)
    set_retired_alone(placement.character, True)
    # A player's character stays in view, where `mark_present` brings them back.
    if placement.seat_id is None:
        entry.undoable_by = Undoer.GM
    return character_id
