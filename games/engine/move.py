"""What a command is handed while it runs."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from django.db.models import QuerySet

from games.core.refusals import Code, Refusal, refuse_any
from games.engine import checks
from games.engine.callers import Viewer
from games.engine.chance import Chance
from games.engine.disclosure import Disclosure
from games.engine.log.audiences import Audience
from games.engine.log.events import Event, converter
from games.engine.table.changeset import Changeset
from games.engine.table.draft import Draft
from games.engine.table.state import TEXT_REVISIONS, TableState
from games.models import Campaign, CampaignRow, GameSession, LogEntry, Placement, Seat, Undoer

R = TypeVar("R", bound=CampaignRow)


@dataclass
class Move:
    """One seat's hold on a campaign, inside the transaction and under the lock."""

    campaign: Campaign
    seat: Seat
    chance: Chance
    changeset: Changeset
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
    def table(self) -> TableState:
        """The cached table with this move's writes so far. Its rows are copies, to change and `save` as usual."""
        return Draft(self.changeset, self.campaign)

    def running_session(self) -> GameSession:
        refuse_any(checks.session_needed(self.campaign))
        assert self.campaign.session is not None
        return self.campaign.session

    def find(self, rows: type[R] | QuerySet[R], row_id: str, field: str) -> R:
        """A row of this campaign. Filter out what the seat may not know of, so that both are refused alike."""
        among = rows.objects.all() if isinstance(rows, type) else rows
        row = among.filter(campaign=self.campaign, pk=row_id).first()
        if row is None:
            raise Refusal(Code.NOT_FOUND, field)
        return row

    def character(self, character_id: str, field: str = "character_id") -> Placement:
        """A secret character is refused exactly as one that does not exist."""
        placement = (table := self.table).placements.get(character_id)
        if placement is None or not self.viewer.sees(placement):
            raise Refusal(Code.NOT_FOUND, field)
        placement.character.text_revision = table[TEXT_REVISIONS][character_id].text_revision
        return placement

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
