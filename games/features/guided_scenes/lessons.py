"""What a game supplies for a guided scene, in which one player learns it with the table as GM."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module

from games.engine.discovery import game_modules, ruleset_of
from games.engine.move import Move
from games.engine.table.state import TableState
from games.models import Placement


@dataclass(frozen=True)
class Advice:
    """What the guide says in one situation, in the current language."""

    key: str
    """Names the situation, within its lesson."""
    text: str
    story: str = ""
    """What the GM narrates. It is also said in the log, when it first appears."""
    subject_id: str | None = None
    """The entity to look at."""
    button: str = ""
    """Set when the scene waits for the player to press the guide's own button, and not for a move of the game."""
    then: Callable[[Move], object] | None = None
    """What the GM does on that press. By default, the next lesson begins."""


class Lesson(ABC):
    """One thing to learn. Its methods act as the GM, by calling commands that the rules allow at that moment."""

    key: str
    """Stored in the campaign."""

    @abstractmethod
    def title(self) -> str:
        """In the current language."""

    def begin(self, gm: Move) -> object:
        """Set the lesson up. No move is open."""
        return None

    @abstractmethod
    def respond(self, gm: Move) -> str | None:
        """Called after `begin` and after each of the player's moves, whose log entries are in `gm.entries`.

        If that move decided how the lesson came out, it returns a short key for `advise`, which is stored.
        """

    @abstractmethod
    def advise(self, table: TableState, outcome: str) -> Advice:
        """What to say now. It makes no query, and tells none of the GM's secrets."""


class GuidedScene(ABC):
    lessons: Sequence[Lesson]

    @abstractmethod
    def furnish(self, gm: Move, player: Move) -> None:
        """Name the campaign, make the player's one character, and start a session."""

    @abstractmethod
    def opening(self) -> Advice:
        """Said before the first lesson."""

    @abstractmethod
    def closing(self) -> Advice:
        """Said after the last."""

    @abstractmethod
    def serve(self, gm: Move) -> None:
        """Answer whatever waits for the GM, including what the player began out of turn."""

    def interruption(self, table: TableState) -> Advice | None:
        """Advice that comes before any lesson's, such as on a move that is still open."""
        return None

    def clear_stage(self, gm: Move) -> None:
        """Put away what a lesson left, and make the character fit for the next. Open moves are already cancelled."""
        return


@cache
def scenes_by_game() -> dict[str | None, GuidedScene]:
    """A game that has a guided scene names it `SCENE`, in its `guided_scene/scene.py`."""
    found = (import_module(f"{package.__name__}.scene") for package in game_modules("guided_scene"))
    return {ruleset_of(module.__name__): module.SCENE for module in found}


def hero_of(table: TableState) -> Placement:
    """The character that the scene gave the player, who may have made others since."""
    return table.placements.where(is_pc=True)[0]
