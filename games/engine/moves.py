"""What a command is, and what it is handed while it runs."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import partial
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

from django.db.models import QuerySet

from games.core.refusals import Code, Refusal, refuse_any
from games.engine import checks, pause
from games.engine.callers import Viewer
from games.engine.chance import Chance
from games.engine.entities import Entity
from games.engine.game import Game
from games.engine.log.audiences import Audience
from games.engine.log.events import Event, converter
from games.engine.registry import game_for, ruleset_of
from games.engine.signatures import Signature
from games.engine.view.seat_access import SeatAccess
from games.engine.write.disclosure import Disclosure
from games.models import Campaign, CampaignRow, GameSession, LogEntry, Placement, Role, Seat, Undoer

P = ParamSpec("P")
R = TypeVar("R", bound=CampaignRow)
Subject = TypeVar("Subject", bound=str | None)


@dataclass
class Move:
    """One seat's hold on a campaign, inside the transaction and under the lock."""

    campaign: Campaign
    seat: Seat
    chance: Chance
    entries: list[LogEntry] = field(default_factory=list)
    anonymous: bool = False
    one_by_one: bool = False
    """Set by a caller that makes several moves under one lock, so that each meets a pause as it would alone."""
    disclosure: Disclosure | None = None
    """Set by such a caller, to collect what its moves reveal."""

    @property
    def viewer(self) -> Viewer:
        return Viewer.at(self.seat)

    @property
    def game(self) -> Game[Any]:
        return game_for(self.campaign.ruleset)

    def running_session(self) -> GameSession:
        refuse_any(checks.session_needed(self.campaign))
        assert self.campaign.session is not None
        return self.campaign.session

    def find(self, rows: type[R] | QuerySet[R], row_id: str, field: str) -> R:
        """A row of this campaign. Filter out what the seat may not know of, so that both are refused alike."""
        among = rows._default_manager.all() if isinstance(rows, type) else rows
        row = among.filter(campaign=self.campaign, pk=row_id).first()
        if row is None:
            raise Refusal(Code.NOT_FOUND, field)
        return row

    def character(self, character_id: str, field: str = "character_id") -> Placement:
        return SeatAccess(self.seat).character(character_id, field)

    def own_character(self, character_id: str, field: str = "character_id") -> Placement:
        placement = self.character(character_id, field)
        refuse_any(checks.control_needed(self.viewer, placement))
        return placement

    def log(
        self,
        event: Event,
        audience: Audience,
        *,
        about: Placement | None = None,
        replaced: Mapping[str, Any] | None = None,
        undo: Undoer | None = None,
    ) -> LogEntry:
        """Add a log entry. `replaced` holds the values that the move overwrote, and is shown to nobody.

        With `undo` it can be taken back, by the function that `reverses` its kind. What the GM did goes with the role.
        """
        self.entries.append(
            LogEntry(
                campaign=self.campaign,
                version=self.campaign.version,
                session_id=self.campaign.session_id,
                seat=None if self.anonymous else self.seat,
                actor_name="" if self.anonymous else self.seat.name,
                character_id=about.character_id if about else "",
                kind=type(event).__name__,
                params=converter.unstructure(event),
                replaced=dict(replaced or {}),
                undoable_by=(undo and (Undoer.GM if self.seat.is_gm else undo)) or "",
                public=audience.public,
                for_gm=audience.gm,
                reader_ids=" ".join(audience.seat_ids),
            )
        )
        return self.entries[-1]


class By(Enum):
    """The roles that may try a command. The command checks the rest, such as whose character it is."""

    GM = auto()
    PLAYER = auto()
    GM_OR_PLAYER = auto()
    ANY_SEAT = auto()

    def bars(self, seat: Seat) -> Refusal | None:
        if self is By.GM and not seat.is_gm:
            return Refusal(Code.GM_ONLY)
        if self is not By.ANY_SEAT and seat.role == Role.SPECTATOR:
            return Refusal(Code.SPECTATORS_WATCH)
        return checks.player_needed(Viewer.at(seat)) if self is By.PLAYER else None


@dataclass(frozen=True)
class Command(Generic[P, Subject]):
    """One move that a person would name. `games.engine.write.transaction.run` runs it, and it is a mutation too."""

    function: Callable[Concatenate[Move, P], Subject]
    signature: Signature
    by: By
    answers: type[Entity] | None
    ruleset: str | None
    in_person: bool = False
    anonymous: bool = False
    reveals: bool = False

    def __call__(self, move: Move, *args: P.args, **given: P.kwargs) -> Subject:
        """Make this move as part of one that is already under way."""
        if self.ruleset not in (None, move.campaign.ruleset):
            raise Refusal(Code.WRONG_GAME)
        refuse_any(self.by.bars(move.seat), checks.archive_bars(move.campaign, self.signature.name))
        outermost, move.one_by_one = move.one_by_one, False
        try:
            if outermost:
                refuse_any(pause.pause_bars(move.campaign, self.signature.name))
            agreed_ids: Any = given.pop("may_reveal", None)
            perform = partial(self.function, move, *args, **self.signature.clean(given))
            if self.reveals and outermost and move.disclosure:
                return move.disclosure.watch(move.campaign.id, perform)
            # The list is made of the GM's secrets, so no other seat gets it.
            if agreed_ids is None or not move.seat.is_gm:
                return perform()
            disclosure = Disclosure()
            subject = disclosure.watch(move.campaign.id, perform)
            disclosure.ensure_agreed(agreed_ids)
            return subject
        finally:
            move.one_by_one = outermost


COMMANDS: dict[str, Command[..., Any]] = {}
ANONYMOUS: set[str] = set()


def command(
    by: By,
    answers: type[Entity] | None = None,
    *,
    in_person: bool = False,
    anonymous: bool = False,
    reveals: bool = False,
) -> Callable[[Callable[Concatenate[Move, P], Subject]], Command[P, Subject]]:
    """Declare a command.

    Its name, docstring and keyword-only parameters become the mutation's, so they are public for good.
    With `answers`, it returns the id of an entity of that type, which the payload shows.
    With `in_person`, no token may make it: for moves that reach other seats, the user's account or a credential.
    With `anonymous`, its log entries have no actor and its receipt names no seat or user.
    With `reveals`, it can make the GM's secrets public. Its mutation takes `mayReveal`, and the GM is shown first
    whatever the players would gain besides the entity whose id it returns.
    """

    def declare(function: Callable[Concatenate[Move, P], Subject]) -> Command[P, Subject]:
        if function.__name__ in COMMANDS:
            raise TypeError(f"There are two commands called {function.__name__}.")
        ruleset = ruleset_of(function.__module__)
        declared = Command(function, Signature.of(function), by, answers, ruleset, in_person, anonymous, reveals)
        if anonymous:
            ANONYMOUS.add(function.__name__)
        if ruleset:
            pause.count_as_play(function.__name__)
        COMMANDS[function.__name__] = declared
        return declared

    return declare
