"""All that a game must tell the shared table."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from django.db.models import Model, QuerySet

from games.core.refusals import Refusal
from games.core.tallies import Tally
from games.engine.callers import Viewer
from games.engine.entities import Entity
from games.engine.move import Move
from games.engine.search_sources import Cast, Source
from games.engine.table.state import TableState
from games.models import Campaign, Castable, Character, CharacterKind, LogEntry, Placement, Scene, Seat

State = TypeVar("State")


@dataclass(frozen=True)
class Option:
    """A switch that the GM sets for a campaign."""

    key: str
    label: str
    description: str
    default: bool = False

    def is_on(self, campaign: Campaign) -> bool:
        return bool(campaign.options.get(self.key, self.default))


class Game(ABC, Generic[State]):
    """A game's `game.py` has one instance of this, called GAME. Hooks run inside the shared move."""

    title: str
    options: Sequence[Option] = ()
    sheet_fields: Mapping[str, int] = {}
    """The sheet's fields of free text, each with its greatest length."""
    character_set: Path | None = None
    """A folder of ready-made characters: `en.toml`, and a file for each other language."""
    open_in_a_pause: Collection[str] = ()
    """The game's commands that do not move the story on, by name. A pause stops all its others."""
    move_subjects: Mapping[str, Collection[str]] = {}
    """The API reference's headings, each with the modules of commands under it. Any other module heads its own."""
    incremental = False
    """Whether the game declares its rows with `RowSet` and its view with `shows`, and writes through the ORM alone.

    A move then rebuilds only what it changed. Otherwise each move drops the cached table, and `load` and `show` run.
    """

    # The way out

    @abstractmethod
    def load(self, table: TableState) -> State:
        """Read all that is in play, in a fixed number of queries that history does not slow.

        An `incremental` game makes no query here, and returns something that looks its rows up in the table.
        """

    def show(self, table: TableState, state: State, viewer: Viewer) -> Iterable[Entity]:
        """What this viewer may see of it. No queries."""
        return ()

    def state_of(self, table: TableState) -> State:
        state: State = self.load(table) if table.of_game is None else table.of_game
        return state

    def holds_scene(self, state: State) -> Refusal | None:
        """Why the scene in play cannot end now."""
        return None

    def objects(self, table: TableState) -> Mapping[str, Castable]:
        """What else than characters a cast can hold, by id. No queries."""
        return {}

    def shows_picture(self, seat: Seat, picture_id: str) -> bool:
        """Whether this seat may see a picture that the game shows outside the live view, as on a deck's cards."""
        return False

    def sheet_sources(self, cast: Cast) -> Iterable[Source]:
        """For search: the game's own rows of words on these sheets, as far as the viewer may read them."""
        return ()

    def cannot_greet(self, state: State, placements: Iterable[Placement]) -> Refusal | None:
        """Why `greet` would refuse these characters if they were present: now, or at the next session's start."""
        return None

    def tally(self, campaign_id: str, log: QuerySet[LogEntry]) -> Tally | None:
        """Count what chance gave in these entries, for the plots. It may read no others."""
        return None

    # The campaign

    def campaign_created(self, move: Move) -> None:
        """Make what every campaign of this game starts with."""

    def copy_preparation(self, move: Move, source: Campaign, copies: Mapping[str, str]) -> Mapping[str, str] | None:
        """Copy into this new campaign what the GM prepared in another.

        `copies` leads from the ids of the scenes and characters that are already copied to the new ones. A game that
        has `objects` returns the same for those.
        """

    def copy_things(
        self, move: Move, source: Campaign, copies: Mapping[str, str], object_ids: Collection[str]
    ) -> Mapping[str, str]:
        """As `copy_preparation`, for a campaign that is under way: what belongs to `copies`, and these `objects`.

        The objects' copies must be secret. It returns their ids, by those of the originals.
        """
        return {}

    def option_changed(self, move: Move, option: Option) -> None:
        """The GM has just turned it on or off."""

    # Characters

    @abstractmethod
    def character_created(self, move: Move, placement: Placement) -> None:
        """Make the blank sheet of a new PC."""

    @abstractmethod
    def export_sheet(self, character: Character) -> dict[str, Any]:
        """The game's part of a sheet, as JSON, with nothing of play in it."""

    @abstractmethod
    def import_sheet(self, character: Character, sheet: Mapping[str, Any]) -> None:
        """Give a new character the rows that `export_sheet` describes."""

    @abstractmethod
    def preview_sheet(self, kind: CharacterKind, sheet: Mapping[str, Any]) -> list[str]:
        """A few lines on an exported sheet. It refuses whatever `import_sheet` would, and makes no query."""

    def as_ready_made(self, kind: CharacterKind, sheet: dict[str, Any]) -> dict[str, Any] | None:
        """An exported sheet as a player who takes it should get it, or None if it is a draft."""
        return sheet

    def is_ready(self, placement: Placement) -> bool:
        """A draft gets nothing at a session's start. Call `greet` when it is finished."""
        return True

    def ready_among(self, placements: Sequence[Placement]) -> list[Placement]:
        """`is_ready` for many at once. Override this one where the answer takes a query."""
        return list(filter(self.is_ready, placements))

    def greet(self, move: Move, placements: Sequence[Placement]) -> None:
        """Give these PCs what a session's start gives. Called once for each in a session."""

    def character_retired(self, move: Move, placement: Placement) -> dict[str, Any]:
        """Take back what the character holds, and describe it as JSON. Their open moves are already cancelled."""
        return {}

    def character_restored(self, move: Move, held: Mapping[str, Any], retirement: LogEntry) -> None:
        """The retiring of one of the GM's characters is undone. Give back what `character_retired` described."""

    def character_revealed(self, move: Move, placement: Placement) -> None:
        """One of the GM's characters is no longer secret."""

    def reveal_object(self, move: Move, object_id: str) -> None:
        """Show the table one of the secret `objects`."""

    def seat_recovered(self, move: Move, placements: Sequence[Placement]) -> None:
        """These characters have a new user, who must not learn the old one's secrets."""

    # Sessions and scenes

    def session_warning(self, move: Move) -> Refusal | None:
        """What starting a session now would do for good, which the GM must confirm."""
        return None

    def session_started(self, move: Move) -> None:
        """Called before anyone is greeted."""

    @abstractmethod
    def open_moves(self, move: Move) -> list[str]:
        """A few words on each move that ending the session would cancel."""

    @abstractmethod
    def cancel_open_moves(self, move: Move, placement: Placement | None) -> None:
        """Cancel that character's open moves, or everyone's."""

    def session_ending(self, move: Move) -> None:
        """Called after the open moves are cancelled."""

    def scene_ended(self, move: Move, scene: Scene) -> None:
        """End whatever lasts only as long as the scene."""

    def clear_stage(self, move: Move) -> None:
        """The story moves on: take finished moves off the stage."""

    # The GM's download, which may hold no seat's secret

    def conceal(self, row: Model) -> None:
        """Change this copy of a row, which is never saved, so that it tells the GM nothing."""

    def hidden_hands(self, campaign: Campaign) -> dict[str, int]:
        """How many cards `conceal` takes from each character, by their ids."""
        return {}

    def deal_hidden_hands(self, move: Move, hands: Mapping[str, int]) -> None:
        """After an import, deal as many afresh."""

    # The ready-made campaign

    @abstractmethod
    def furnish(self, gm: Move, players: Sequence[Move]) -> None:
        """Name the campaign and fill it, by calling commands as the GM and as three players."""
