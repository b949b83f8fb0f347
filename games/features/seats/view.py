"""The seats, and the invites that give one."""

from collections.abc import Iterator

from games import models
from games.engine.callers import PREVIEW, Viewer
from games.engine.entities import (
    Invite,
    Seat,
    offer,
)
from games.engine.table.state import INVITES, SEATS, TableState
from games.engine.view.parts import shows
from games.models import Role


@shows(SEATS)
def show_seat(table: TableState, seat: models.Seat, viewer: Viewer) -> Iterator[Seat]:
    manage = ["removeSeat"] if seat.embedded else ["changeSeatRole", "handOnGmRole", "createSeatLink", "removeSeat"]
    yield Seat(
        id=seat.id,
        moves=list(map(offer, manage)) if viewer.is_gm and not seat.is_gm else [],
        embedded=seat.embedded,
        preview_id=PREVIEW + seat.id if viewer.is_gm and not seat.is_gm else None,
        name=seat.name,
        role=Role(seat.role),
        shared_with_seat_ids=[other.id for other in table[SEATS].where(user_id=seat.user_id) if other.id != seat.id],
    )


@shows(INVITES)
def show_invite(table: TableState, invite: models.Invite, viewer: Viewer) -> Iterator[Invite]:
    if viewer.is_gm:
        yield Invite(id=invite.id, moves=[offer("revokeInvite")], code=invite.code, role=Role(invite.role))
