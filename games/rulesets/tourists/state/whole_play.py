"""A table's play, read whole for the view. Nothing changes it, so what every viewer needs is worked out once."""

from collections.abc import Callable
from typing import Any, TypeVar

from django.utils.functional import cached_property

from games.engine.callers import Viewer
from games.engine.state import TableState
from games.engine.written import Written
from games.models import Receipt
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
from games.rulesets.tourists.rules.challenge import Layout
from games.rulesets.tourists.rules.reckoning import Reckoning
from games.rulesets.tourists.state.play import Play

T = TypeVar("T")

# Each part of a Play that is kept from one reading to the next, with this game's models that it rests on.
_PARTS = {
    "pack": (DeckCard,),
    "faces_revision": (OwnFace,),
    "oracle_decks": (OracleDeck,),
    "tray": (Tray,),
    "sheets": (Sheet,),
    "suggestions": (TouristSuggestion,),
    "objects": (StoryObject,),
    "aspects": (Aspect,),
    "holders": (StoryObject,),
    "open_aspects": (Aspect, StoryObject),
    "pcs": (),
    "challenges": (Challenge,),
    "tricks": (Challenge, Trick),
    "compels": (Compel,),
    "targets": (Compel, CompelTarget),
}
_SUMMARIES = ("cards", "sleeves", "cards_on_aspects", "challenged")
_WRITTEN_IN_A_CHALLENGE = {Challenge, DeckCard, Trick, Receipt}


def _ended(play: Play) -> list[dict[str, Any]]:
    return [vars(row) | {"_state": None} for row in play.challenges.values() if not row.is_open]


class WholePlay(Play):
    def __init__(self, table: TableState, earlier: "WholePlay | None" = None, written: Written = frozenset()) -> None:
        # What has not changed stays the same object, so that the parts of views that read it are kept.
        super().__init__(earlier.campaign if earlier else table.campaign)
        self.placements, self.scenes, self.gm_seat_id = table.placements, table.scenes, table.gm.id
        self._made: dict[tuple[Any, ...], Any] = {}
        for part, read_from in _PARTS.items():
            setattr(self, part, getattr(earlier if earlier and written.isdisjoint(read_from) else self, part))
        for summary in _SUMMARIES if earlier else ():
            if getattr(self, summary) == (before := getattr(earlier, summary)):
                setattr(self, summary, before)
        self.at_last_ending: WholePlay = self
        """Challenges that are over hold no cards, so they are shown from the reading in which they last changed."""
        if earlier and written <= _WRITTEN_IN_A_CHALLENGE and _ended(earlier) == _ended(self):
            self.at_last_ending = earlier.at_last_ending

    def once(self, make: Callable[..., T], *rows: Challenge) -> T:
        """`make(self, *rows)`. It serves every viewer, so it is given none, and what it makes may hold no wording."""
        key = (make, *map(id, rows))
        if key not in self._made:
            self._made[key] = make(self, *rows)
        made: T = self._made[key]
        return made

    @cached_property
    def open_aspects(self) -> list[Aspect]:
        return [aspect for aspect in self.aspects.values() if not self.is_hidden(aspect)]

    def aspects_seen_by(self, viewer: Viewer) -> list[Aspect]:
        return list(self.aspects.values()) if viewer.is_gm else self.open_aspects

    def layout(self, challenge: Challenge) -> Layout:
        return self.once(Play.layout, challenge)

    def reckoning(self, challenge: Challenge) -> Reckoning:
        return self.once(Play.reckoning, challenge)
