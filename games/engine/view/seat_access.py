"""What one seat can read: the door for queries, the admin site, exports and anything else that shows a table."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from django.db.models import QuerySet
from django.utils.functional import cached_property

from games.core.languages import current_language
from games.core.refusals import Code, Refusal
from games.engine import state
from games.engine.callers import Caller, Viewer
from games.engine.entities import Entity
from games.engine.log.audiences import readable_by
from games.engine.table import cache
from games.engine.table.state import SEATS
from games.engine.view.note_access import notes_readable_by, text_for
from games.engine.view.parts import View
from games.engine.view.selection import EVERYTHING, Selection
from games.engine.view.table import view
from games.models import LogEntry, Note, Placement, Seat


@dataclass
class SeatAccess:
    seat: Seat

    @classmethod
    def of(cls, caller: Caller, campaign_id: str, as_seat_id: str | None = None) -> "SeatAccess":
        seats = state.seats_at(campaign_id).filter(user_id=caller.user_id or "").select_related("campaign")
        return cls(caller.seat_among(seats, as_seat_id))

    @classmethod
    def in_cached_table(cls, caller: Caller, campaign_id: str, as_seat_id: str | None = None) -> "SeatAccess":
        """For what is sent many times a second. Its `seat` is the cache's own row, which nothing may alter."""
        if cache.get(campaign_id) is None:
            # A stranger must not be able to have a table loaded.
            return cls.of(caller, campaign_id, as_seat_id)
        table = state.read(campaign_id)
        return cls(caller.seat_among(table[SEATS].where(user_id=caller.user_id), as_seat_id)).at(table)

    @cached_property
    def viewer(self) -> Viewer:
        return Viewer.at(self.seat)

    @property
    def seeming(self) -> Viewer:
        """Whose view to show. It differs from `viewer` only while the GM views the table as another seat."""
        return self.viewer

    @cached_property
    def table(self) -> state.TableState:
        return state.read(self.seat.campaign_id)

    def at(self, table: state.TableState | None) -> Self:
        """Use a table that is already at hand."""
        if table:
            self.table = table
        return self

    @cached_property
    def entities(self) -> Mapping[str, Entity]:
        # The seat as it was when the table was read: it may have changed role or hands since it was found.
        seat = self.table[SEATS].get(self.seat.id)
        if seat is None or seat.user_id != self.seat.user_id:
            return {}
        return self._whole_view()

    def selected(self, selection: Selection) -> Mapping[str, Entity]:
        if selection == EVERYTHING or not self.entities:
            return self.entities
        seen = self._whole_view()
        return {key: entity for key, entity in self.entities.items() if selection.holds(seen, entity)}

    def _whole_view(self) -> View:
        return view(self.table, Viewer.at(self.table[SEATS][self.seat.id], current_language()))

    @property
    def log(self) -> QuerySet[LogEntry]:
        return LogEntry.objects.filter(readable_by(self.seat)).order_by("seq")

    @property
    def notes(self) -> QuerySet[Note]:
        return Note.objects.filter(notes_readable_by(self.seat))

    def text_of(self, note: Note) -> str:
        return text_for(self.seat, note)

    def character(self, character_id: str, field: str = "character_id") -> Placement:
        """A secret character is refused exactly as one that does not exist."""
        placement = state.placements_at(self.seat.campaign_id).filter(character_id=character_id).first()
        if placement is None or not self.viewer.sees(placement):
            raise Refusal(Code.NOT_FOUND, field)
        return placement

    def sheet(self, character_id: str) -> Placement:
        """A character whose whole sheet this seat may read."""
        placement = self.character(character_id)
        if not self.viewer.reads_sheet(placement):
            raise Refusal(Code.SHEET_PRIVATE, "character_id", name=placement.name)
        return placement
