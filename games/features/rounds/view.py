"""The round as one viewer sees it: without the secret characters, unless the viewer is the GM."""

from collections.abc import Collection, Iterable, Iterator

from games import models
from games.engine.callers import Viewer
from games.engine.entities import Character, Entity, offer
from games.engine.shapes import ID, shape
from games.engine.table.rows import RowSet
from games.engine.table.state import TableState
from games.engine.view.parts import shows

ROUNDS = RowSet(models.Round)
TURNS = RowSet(models.Turn, key="placement_id")


@shape
class Round(Entity):
    """The round that is being played. There is one only while the GM counts rounds."""

    round_number: int
    "Counted from 1."
    acted_ids: list[ID]
    "The characters who have acted in it, in the order in which they did."
    next_id: ID | None
    "The character whom the GM has pointed at to act next."

    def move_arguments(self, move: str, own_characters: Collection[Character]) -> dict[str, object]:
        return {"character_id": None} if move == "pointAtNext" else {}


@shows(ROUNDS)
def show_round(table: TableState, row: models.Round, viewer: Viewer) -> Iterator[Entity]:
    def known(placement_ids: Iterable[str]) -> list[str]:
        placements = (placement for each in placement_ids for placement in table.placements.where(id=each))
        return [placement.character_id for placement in placements if placement.is_present and viewer.sees(placement)]

    moves = ["markActed"] if viewer.plays else []
    if viewer.is_gm:
        moves += ["pointAtNext", "endRounds"]
    yield Round(
        id=row.id,
        moves=list(map(offer, moves)),
        round_number=row.number,
        acted_ids=known(turn.placement_id for turn in table[TURNS].values()),
        next_id=next(iter(known([row.up_next_id] if row.up_next_id else [])), None),
    )
