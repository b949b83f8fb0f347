"""N-Dimensional Tourists, as the shared table knows it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from games.engine.callers import Viewer
from games.engine.entities import Entity
from games.engine.game import Game
from games.engine.moves import Move
from games.engine.state import TableState
from games.models import Character, Placement


class Tourists(Game[None]):
    title = "N-Dimensional Tourists"
    sheet_fields = {"notes": 20_000}

    def load(self, table: TableState) -> None:
        return None

    def show(self, table: TableState, state: None, viewer: Viewer) -> Iterable[Entity]:
        return ()

    def character_created(self, move: Move, placement: Placement) -> None:
        pass

    def export_sheet(self, character: Character) -> dict[str, Any]:
        return {}

    def import_sheet(self, character: Character, sheet: Mapping[str, Any]) -> None:
        pass

    def open_moves(self, move: Move) -> list[str]:
        return []

    def cancel_open_moves(self, move: Move, placement: Placement | None) -> None:
        pass

    def furnish(self, gm: Move, players: Sequence[Move]) -> None:
        pass


GAME = Tourists()
