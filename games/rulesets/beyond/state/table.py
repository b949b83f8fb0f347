"""All that is in play, as the view reads it from the table."""

from typing import Any

from django.db.models import Q
from django.utils.functional import cached_property

from games.engine.table.rows import RowSet
from games.engine.table.state import PLACEMENTS, TableState
from games.models import GameSession, Placement
from games.rulesets.beyond.models import Recap, Roll, Sheet, SheetItem, Suggestion, Trope, TropeProposal, Vitals, Wish
from games.rulesets.beyond.state.personas import Persona, persona

_ON_A_SHEET: dict[str, RowSet[Any]] = {"character_id": PLACEMENTS}
_AT_THE_TABLE: dict[str, RowSet[Any]] = {"placement_id": PLACEMENTS}

_SHEETS = RowSet(Sheet, under=_ON_A_SHEET, key="character_id")
_TROPES = RowSet(Trope, under=_ON_A_SHEET, defer=["evidence", "citations"])
_ITEMS = RowSet(SheetItem, under=_ON_A_SHEET)
_VITALS = RowSet(Vitals, under=_AT_THE_TABLE, key="placement_id")
ROLLS = RowSet(
    Roll, Q(in_view=True), related=["target", "target__character"], defer=["target__character__text_revision"]
)
_WISHES = RowSet(Wish)
_PROPOSALS = RowSet(TropeProposal)
_SUGGESTIONS = RowSet(Suggestion)
_FIRST_SESSION = RowSet(GameSession, Q(number=1), defer=["recap"])
_RUNNING_SESSION = RowSet(GameSession, Q(ended_at=None), defer=["recap"])
_RECAPS = RowSet(Recap, under={"session_id": _RUNNING_SESSION}, key="session_id")


class InPlay:
    """One character, with all that is theirs. Each kind of row is looked up only if it is asked for."""

    def __init__(self, table: TableState, placement: Placement) -> None:
        self._table, self._placement = table, placement

    @cached_property
    def who(self) -> Persona:
        table, placement = self._table, self._placement
        return persona(placement, table[_SHEETS].get(placement.character_id), table[_VITALS].get(placement.id))

    @property
    def tropes(self) -> list[Trope]:
        return self._table[_TROPES].where(character_id=self._placement.character_id)

    @property
    def items(self) -> list[SheetItem]:
        return self._table[_ITEMS].where(character_id=self._placement.character_id)

    @property
    def rolls(self) -> list[Roll]:
        return self._table[ROLLS].where(placement_id=self._placement.id)

    @property
    def wishes(self) -> list[Wish]:
        return self._table[_WISHES].where(placement_id=self._placement.id)

    @property
    def proposals(self) -> list[TropeProposal]:
        return self._table[_PROPOSALS].where(placement_id=self._placement.id)

    @property
    def suggestions(self) -> list[Suggestion]:
        return self._table[_SUGGESTIONS].where(placement_id=self._placement.id)


class BeyondState:
    def __init__(self, table: TableState) -> None:
        self._table = table

    @property
    def game_begun(self) -> bool:
        return self._table.campaign.session_id is not None or len(self._table[_FIRST_SESSION]) > 0

    @property
    def recap(self) -> Recap | None:
        """Of the running session."""
        return self._table[_RECAPS].get(self._table.campaign.session_id or "")


def game_has_begun(campaign_id: str) -> bool:
    return GameSession.objects.filter(campaign_id=campaign_id).exists()
