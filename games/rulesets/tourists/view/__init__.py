"""What each viewer may see of a table's play. Every secret of this game is kept here."""

from collections.abc import Iterator

from games.engine.callers import Viewer
from games.engine.entities import Entity
from games.engine.keeping import Keeper, Part
from games.rulesets.tourists.state.whole_play import WholePlay
from games.rulesets.tourists.view.aspects import show_aspects, show_holders
from games.rulesets.tourists.view.cards import show_deck, show_oracle_decks, show_sleeves
from games.rulesets.tourists.view.challenges import show_ended_challenges, show_open_challenges
from games.rulesets.tourists.view.compels import show_compels
from games.rulesets.tourists.view.sheets import show_sheets

_STEADY = (
    show_holders,
    show_sheets,
    show_aspects,
    show_oracle_decks,
    show_sleeves,
    show_compels,
    show_ended_challenges,
)
"""Those that a draw leaves as they were."""


def show(play: WholePlay, viewer: Viewer, keeper: Keeper) -> Iterator[Entity | Part]:
    for steady in _STEADY:
        yield keeper.part(steady, play, viewer)
    yield from show_deck(play, viewer)
    yield from show_open_challenges(play, viewer)
