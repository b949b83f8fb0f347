"""What each viewer may see of a table's play. Every secret of this game is kept here."""

from collections.abc import Iterator

from games.engine.callers import Viewer
from games.engine.entities import Entity
from games.rulesets.tourists.view.aspects import show_aspects, show_holders
from games.rulesets.tourists.view.cards import show_cards
from games.rulesets.tourists.view.challenges import show_challenges
from games.rulesets.tourists.view.compels import show_compels
from games.rulesets.tourists.view.sheets import show_sheets
from games.rulesets.tourists.whole_play import WholePlay


def show(play: WholePlay, viewer: Viewer, gm_seat_id: str) -> Iterator[Entity]:
    yield from show_holders(play, viewer)
    yield from show_sheets(play, viewer)
    yield from show_aspects(play, viewer)
    yield from show_cards(play, viewer)
    yield from show_challenges(play, viewer, gm_seat_id)
    yield from show_compels(play, viewer)
