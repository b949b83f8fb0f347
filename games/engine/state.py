"""A table's whole state, secrets and all, as read at one moment. Only `view` may show it to anyone."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet

from games.engine.game import Game
from games.engine.maps.state import MapState, load_maps
from games.engine.registry import game_for
from games.models import Admission, Campaign, Invite, LogEntry, Placement, Presence, Scene, Seat
from games.refusals import Code, Refusal

_UNLOCKED_TRIES = 3


def seats_at(campaign_id: str) -> QuerySet[Seat]:
    return Seat.objects.filter(campaign_id=campaign_id, left_at=None)


def placements_at(campaign_id: str) -> QuerySet[Placement]:
    """The characters at the table: not those who left with their players, nor the GM's retired ones."""
    gone = Q(seat__left_at__isnull=False) | Q(seat=None, presence=Presence.RETIRED)
    return Placement.objects.filter(campaign_id=campaign_id).exclude(gone).select_related("character")


@dataclass
class TableState:
    campaign: Campaign
    seats: list[Seat]
    invites: list[Invite]
    scenes: list[Scene]
    """Prepared, or in play."""
    placements: dict[str, Placement]
    """By their characters' ids."""
    maps: MapState
    admissions: list[Admission]
    last_seq: int
    of_game: Any = None

    @property
    def game(self) -> Game[Any]:
        return game_for(self.campaign.ruleset)

    @cached_property
    def gm(self) -> Seat:
        return next(seat for seat in self.seats if seat.is_gm)


def load(campaign_id: str) -> TableState:
    """Read the rows as they stand. Consistent only under the campaign's lock: otherwise use `read`."""
    campaign = Campaign.objects.select_related("session").filter(pk=campaign_id).first()
    if campaign is None:
        raise Refusal(Code.NO_SEAT)
    log = LogEntry.objects.filter(campaign_id=campaign_id)
    table = TableState(
        campaign=campaign,
        seats=list(seats_at(campaign_id)),
        invites=list(Invite.objects.filter(campaign_id=campaign_id, revoked_at=None)),
        scenes=list(Scene.objects.filter(campaign_id=campaign_id, ended_at=None)),
        placements={placement.character_id: placement for placement in placements_at(campaign_id)},
        maps=load_maps(campaign_id),
        admissions=list(Admission.objects.filter(campaign_id=campaign_id).select_related("character", "seat")),
        last_seq=log.order_by("-seq").values_list("seq", flat=True).first() or 0,
    )
    table.of_game = table.game.load(table)
    return table


def version_of(campaign_id: str) -> int | None:
    return Campaign.objects.filter(pk=campaign_id).values_list("version", flat=True).first()


def read(campaign_id: str) -> TableState:
    """Read without holding up writers: every move raises the version, so an unchanged one proves the read whole."""
    for _ in range(_UNLOCKED_TRIES):
        try:
            table = load(campaign_id)
        except LookupError:
            # Rows from both sides of a move need not fit together. A true fault recurs under the lock.
            continue
        if table.campaign.version == version_of(campaign_id):
            return table
    with transaction.atomic():
        list(Campaign.objects.select_for_update().filter(pk=campaign_id).values_list("pk"))
        return load(campaign_id)
