"""A request for a seat, as the GM sees it."""

from collections.abc import Iterator

from django.utils.translation import gettext

from games import models
from games.engine.callers import Viewer
from games.engine.entities import Entity, offer, wait
from games.engine.shapes import ID, shape
from games.engine.state import TableState
from games.engine.table.rows import RowSet
from games.engine.view.parts import shows


@shape
class SeatRequest(Entity):
    """Someone at an invite says that a seat is theirs, and asks for it. Only the GM sees it."""

    seat_id: ID | None
    "The seat."
    check_number: str
    "Four digits that the asker sees too, by which the GM can make sure who is asking."


_SEAT_REQUESTS = RowSet(models.SeatRequest)


@shows(_SEAT_REQUESTS)
def show_seat_request(table: TableState, row: models.SeatRequest, viewer: Viewer) -> Iterator[Entity]:
    if viewer.is_gm:
        moves = [offer("grantSeatRequest"), offer("declineSeatRequest")]
        yield SeatRequest(id=row.id, moves=moves, seat_id=row.seat_id, check_number=row.check_number)
        yield wait(table.gm.id, row.id, gettext("give a seat back"))
