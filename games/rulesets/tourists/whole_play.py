"""A table's play, read whole for the view. Nothing changes it, so what every viewer needs is worked out once."""

from collections.abc import Callable
from typing import Any, TypeVar

from games.engine.state import TableState
from games.engine.written import Written
from games.languages import current_language
from games.rulesets.tourists.models import (
    Aspect,
    Challenge,
    Compel,
    CompelTarget,
    DeckCard,
    OracleDeck,
    OwnFace,
    Sheet,
    StoryObject,
    TouristSuggestion,
    Tray,
    Trick,
)
from games.rulesets.tourists.play import Play
from games.rulesets.tourists.rules.challenge import Layout
from games.rulesets.tourists.rules.reckoning import Reckoning

T = TypeVar("T")

# Each part of a Play that makes a query, with this game's models that it rests on.
_PARTS = {
    "pack": (DeckCard,),
    "faces_revision": (OwnFace,),
    "oracle_decks": (OracleDeck,),
    "tray": (Tray,),
    "sheets": (Sheet,),
    "suggestions": (TouristSuggestion,),
    "objects": (StoryObject,),
    "aspects": (Aspect,),
    "challenges": (Challenge,),
    "tricks": (Challenge, Trick),
    "compels": (Compel,),
    "targets": (Compel, CompelTarget),
}


class WholePlay(Play):
    def __init__(self, table: TableState, earlier: Play | None = None, written: Written = frozenset()) -> None:
        super().__init__(table.campaign)
        self.placements, self.scenes = table.placements, table.scenes
        self._made: dict[tuple[Any, ...], Any] = {}
        for part, read_from in _PARTS.items():
            setattr(self, part, getattr(earlier if earlier and written.isdisjoint(read_from) else self, part))

    def once(self, make: Callable[..., T], *rows: Aspect | Challenge) -> T:
        """`make(self, *rows)`. It is given no viewer, so what it makes serves all who read one language."""
        key = (make, current_language(), *map(id, rows))
        if key not in self._made:
            self._made[key] = make(self, *rows)
        made: T = self._made[key]
        return made

    def layout(self, challenge: Challenge) -> Layout:
        return self.once(Play.layout, challenge)

    def reckoning(self, challenge: Challenge) -> Reckoning:
        return self.once(Play.reckoning, challenge)
