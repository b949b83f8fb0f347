"""A table's whole state, secrets and all, as read at one moment. Only `view` may show it to anyone."""

from dataclasses import dataclass, field, replace
from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.functional import cached_property

from games.core.refusals import Code, Refusal
from games.engine.game import Game
from games.engine.keeping import Keeper
from games.engine.registry import game_for, ruleset_of
from games.engine.selecting import select, select_first
from games.engine.written import Written, written_between
from games.features.maps.state import MapState, load_maps
from games.models import Admission, Campaign, Invite, LogEntry, Placement, Presence, Receipt, Scene, Seat

_UNLOCKED_TRIES = 3

CAMPAIGNS = Campaign.objects.select_related("session")
# The characters at a table: not those who left with their players, nor the GM's retired ones.
_GONE = Q(seat__left_at__isnull=False) | Q(seat=None, presence=Presence.RETIRED)
_PLACEMENTS = Placement.objects.exclude(_GONE).select_related("character")
_ADMISSIONS = Admission.objects.select_related("character", "seat")
_NEWEST_FIRST = LogEntry.objects.order_by("-seq").only("seq")
_VERSIONS = Campaign.objects.only("version")


def seats_at(campaign_id: str) -> QuerySet[Seat]:
    return Seat.objects.filter(campaign_id=campaign_id, left_at=None)


def placements_at(campaign_id: str) -> QuerySet[Placement]:
    return _PLACEMENTS.filter(campaign_id=campaign_id)


def placements_by_character(campaign_id: str) -> dict[str, Placement]:
    return {placement.character_id: placement for placement in select(_PLACEMENTS, campaign_id=campaign_id)}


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
    keeper: Keeper = field(default_factory=Keeper)

    @property
    def game(self) -> Game[Any]:
        return game_for(self.campaign.ruleset)

    @cached_property
    def gm(self) -> Seat:
        return next(seat for seat in self.seats if seat.is_gm)


def load(campaign_id: str, earlier: TableState | None = None) -> TableState:
    """Read the rows as they stand, keeping those of `earlier` that cannot have changed.

    Consistent only under the campaign's lock: otherwise use `read`.
    """
    campaign = select_first(CAMPAIGNS, pk=campaign_id)
    if campaign is None:
        raise Refusal(Code.NO_SEAT)
    if earlier and earlier.campaign.version == campaign.version:
        return earlier
    last_seq = next((entry.seq for entry in select(_NEWEST_FIRST, 1, campaign_id=campaign_id)), 0)
    written = written_between(earlier.campaign, campaign) if earlier else None
    if earlier and written is not None and _spares_shared_rows(written):
        table = replace(earlier, campaign=campaign, last_seq=last_seq)
        table.of_game = table.game.reload(table, earlier.of_game, written)
        return table
    table = TableState(
        campaign=campaign,
        seats=select(Seat, campaign_id=campaign_id, left_at=None),
        invites=select(Invite, campaign_id=campaign_id, revoked_at=None),
        scenes=select(Scene, campaign_id=campaign_id, ended_at=None),
        placements=placements_by_character(campaign_id),
        maps=load_maps(campaign_id),
        admissions=select(_ADMISSIONS, campaign_id=campaign_id),
        last_seq=last_seq,
    )
    table.of_game = table.game.load(table)
    return table


def _spares_shared_rows(written: Written) -> bool:
    return all(model is Receipt or ruleset_of(model.__module__) for model in written)


def version_of(campaign_id: str) -> int | None:
    return next((campaign.version for campaign in select(_VERSIONS, pk=campaign_id)), None)


def read(campaign_id: str, earlier: TableState | None = None) -> TableState:
    """Read without holding up writers: every move raises the version, so an unchanged one proves the read whole."""
    for _ in range(_UNLOCKED_TRIES):
        try:
            table = load(campaign_id, earlier)
        except LookupError:
            # Rows from both sides of a move need not fit together. A true fault recurs under the lock.
            continue
        if table is earlier or table.campaign.version == version_of(campaign_id):
            return table
    with transaction.atomic():
        list(Campaign.objects.select_for_update().filter(pk=campaign_id).values_list("pk"))
        return load(campaign_id)
