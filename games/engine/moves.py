"""What a command is."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

from games.core.languages import current_language
from games.core.refusals import Code, Refusal, refuse_any
from games.engine import checks, pause, state
from games.engine.callers import Viewer
from games.engine.disclosure import Disclosure
from games.engine.discovery import ruleset_of
from games.engine.entities import Entity
from games.engine.move import Move as Move
from games.engine.signatures import Signature
from games.engine.view.table import view
from games.models import Role, Seat

P = ParamSpec("P")
Subject = TypeVar("Subject", bound=str | None)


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
    added: tuple[str, ...] = ()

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
                return move.disclosure.watch(partial(_public_view, move), perform)
            # The list is made of the GM's secrets, so no other seat gets it.
            if agreed_ids is None or not move.seat.is_gm:
                return perform()
            disclosure = Disclosure()
            subject = disclosure.watch(partial(_public_view, move), perform)
            disclosure.ensure_agreed(agreed_ids)
            return subject
        finally:
            move.one_by_one = outermost


def _public_view(move: Move) -> Iterable[Entity]:
    return view(state.read(move.campaign.id), Viewer(Role.SPECTATOR, None, language=current_language())).values()


COMMANDS: dict[str, Command[..., Any]] = {}
ANONYMOUS: set[str] = set()
RESPONDERS: list[Callable[[Move], None]] = []


def after_each_move(respond: Callable[[Move], None]) -> Callable[[Move], None]:
    """Declare what the server does by itself after a seat's command, in its transaction. Not after an anonymous one."""
    RESPONDERS.append(respond)
    return respond


def command(
    by: By,
    answers: type[Entity] | None = None,
    *,
    in_person: bool = False,
    anonymous: bool = False,
    reveals: bool = False,
    added: tuple[str, ...] = (),
) -> Callable[[Callable[Concatenate[Move, P], Subject]], Command[P, Subject]]:
    """Declare a command.

    Its name, docstring and keyword-only parameters become the mutation's, so they are public for good.
    With `answers`, it returns the id of an entity of that type, which the payload shows.
    With `in_person`, no token may make it: for moves that reach other seats, the user's account or a credential.
    With `anonymous`, its log entries have no actor and its receipt names no seat or user.
    With `reveals`, it can make the GM's secrets public. Its mutation takes `mayReveal`, and the GM is shown first
    whatever the players would gain besides the entity whose id it returns.
    `added` names the optional parameters that came after its release, so that a request which was answered before an
    upgrade still matches its receipt.
    """

    def declare(function: Callable[Concatenate[Move, P], Subject]) -> Command[P, Subject]:
        if function.__name__ in COMMANDS:
            raise TypeError(f"There are two commands called {function.__name__}.")
        ruleset = ruleset_of(function.__module__)
        declared = Command(function, Signature.of(function), by, answers, ruleset, in_person, anonymous, reveals, added)
        if anonymous:
            ANONYMOUS.add(function.__name__)
        if ruleset:
            pause.count_as_play(function.__name__)
        COMMANDS[function.__name__] = declared
        return declared

    return declare
