"""What a search reads. A source holds only rows that the seat may read, so nothing hidden can match."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from django.db.models import QuerySet

from games.engine.callers import Viewer
from games.engine.log.events import Entry
from games.models import Placement


class SearchKind(StrEnum):
    """Where a search finds something. CHAT, PLAY (cards, dice and a game's moves), STORY and TABLE divide the log."""

    NOTE = "NOTE"
    SHEET = "SHEET"
    CHAT = "CHAT"
    PLAY = "PLAY"
    STORY = "STORY"
    TABLE = "TABLE"


@dataclass(frozen=True)
class Passage:
    kind: SearchKind
    subject_id: str
    """The note, the character or the log entry."""
    text: str
    title: str = ""
    entry: Entry | None = None


@dataclass(frozen=True)
class Source:
    name: str
    """For cursors."""
    rows: QuerySet[Any]
    read: Callable[[Any], Passage | None]
    by: str = "created_at"


@dataclass(frozen=True)
class Cast:
    """The characters whom a search is about, as far as the viewer knows of them."""

    viewer: Viewer
    known: dict[str, Placement]
    """By their characters' ids."""

    @property
    def readable(self) -> list[str]:
        """Those whose whole sheets the viewer may read."""
        return [key for key, placement in self.known.items() if self.viewer.reads_sheet(placement)]

    def source(self, name: str, rows: QuerySet[Any], *fields: str) -> Source:
        """For rows of a sheet, which have a `character_id` and text in those fields."""

        def read(row: Any) -> Passage:
            text = " · ".join(filter(None, (getattr(row, field) for field in fields)))
            return Passage(SearchKind.SHEET, row.character_id, text, self.known[row.character_id].name)

        return Source(name, rows, read)
