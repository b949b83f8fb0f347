"""Starting and ending sessions."""

from games.core.edit_conflicts import ensure_unchanged
from games.core.limits import Former, Prose
from games.core.refusals import Code, Refusal, refuse_any
from games.engine import checks, entities
from games.engine.log.audiences import EVERYONE
from games.engine.log.events import Event, event
from games.engine.log.topics import MECHANICS, STORY, TALK
from games.engine.moves import By, Move, command
from games.engine.registry import game_of
from games.engine.shapes import ID
from games.engine.state import placements_at
from games.features.characters.commands.attendance import greet
from games.models import GameSession, clock


@event("Session {number} begins.", topics=STORY | TALK | MECHANICS)
class SessionStarted(Event):
    """The GM started a session."""

    number: int
    "Its number."


@event("Session {number} ends.", topics=STORY | TALK | MECHANICS)
class SessionEnded(Event):
    """The GM ended a session."""

    number: int
    "Its number."


@event("{actor} rewrote the recap that opens session {number}.")
class SessionRecapSet(Event):
    """The GM wrote or corrected a session's recap."""

    number: int
    "The session's number."


@command(By.GM, answers=entities.Table)
def start_session(move: Move, *, confirmed: bool = False) -> str:
    """Start a session. The characters who are present get their cards or Hero Points.

    Args:
        confirmed: Go ahead despite the game's warning, such as that the first session locks tropes.
    """
    campaign = move.campaign
    refuse_any(checks.session_in_the_way(campaign), None if confirmed else game_of(move).session_warning(move))
    last = GameSession.objects.filter(campaign=campaign).order_by("-number").values_list("number", flat=True).first()
    campaign.session = GameSession.objects.create(campaign=campaign, number=(last or 0) + 1)
    campaign.save(update_fields=["session"])
    move.log(SessionStarted(number=campaign.session.number), EVERYONE)
    game_of(move).session_started(move)
    greet(move, placements_at(campaign.id))
    return campaign.id


@command(By.GM, answers=entities.Table)
def end_session(move: Move, *, cancel_open_moves: bool = False) -> str:
    """End the session. While moves are open it is refused with a list of them, until you confirm.

    Args:
        cancel_open_moves: Confirm that the open moves are to be cancelled.
    """
    session = move.running_session()
    if (still_open := game_of(move).open_moves(move)) and not cancel_open_moves:
        raise Refusal(
            Code.MOVES_STILL_OPEN,
            "cancel_open_moves",
            moves="; ".join(still_open),
            lines="\n".join(still_open),
        )
    game_of(move).cancel_open_moves(move, None)
    game_of(move).session_ending(move)
    move.log(SessionEnded(number=session.number), EVERYONE)
    session.ended_at = clock.now()
    session.save(update_fields=["ended_at"])
    move.campaign.session = None
    move.campaign.save(update_fields=["session"])
    return move.campaign.id


@command(By.GM)
def set_session_recap(move: Move, *, session_id: ID, recap: Prose, was: Former | None = None) -> None:
    """Write or correct the recap that opens any session, running or past. It earns nobody anything.

    Args:
        session_id: The session.
        recap: What happened in the session before it.
        was: The recap that you began from. If it has changed since, the move is refused with TEXT_CHANGED.
    """
    session = move.find(GameSession, session_id, "session_id")
    ensure_unchanged("recap", was=was, now=session.recap, new=recap)
    if session.recap != recap:
        move.log(SessionRecapSet(number=session.number), EVERYONE, replaced={"recap": session.recap})
        session.recap = recap
        session.save(update_fields=["recap"])
