"""Who may fetch a picture: whoever may see something that shows it."""

import dataclasses
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from games.core.picture_urls import picture_at
from games.engine import state
from games.engine.callers import Caller, Viewer
from games.engine.entities import Entity
from games.engine.registry import game_for
from games.engine.view.seat_access import SeatAccess
from games.engine.view.table import view
from games.models import CampaignRow, Character, Picture, Seat
from games.models.pictures import rows_showing, unused_pictures


def may_fetch(caller: Caller, picture: Picture) -> bool:
    if caller.user_id is None:
        return False
    seats = Seat.objects.filter(user_id=caller.user_id, left_at=None, campaign__in=_campaigns_showing(picture))
    if caller.only_seat_id:
        seats = seats.filter(pk=caller.only_seat_id)
    for seat in seats.select_related("campaign"):
        shown = _shown_at_version(seat.campaign_id, seat.campaign.version, Viewer.at(seat))
        if picture.id in shown or _shown_outside_the_view(seat, picture):
            return True
    if caller.token_id:
        return False
    if _is_own_portrait(caller.user_id, picture):
        return True
    return picture.uploader_id == caller.user_id and unused_pictures().filter(pk=picture.id).exists()


def may_use(seat: Seat, picture: Picture) -> bool:
    """Whether a move may show this picture. Otherwise anyone could see a secret map by making it their portrait."""
    return (
        picture.uploader_id == seat.user_id
        or _is_own_portrait(seat.user_id, picture)
        or picture.id in _shown_in(SeatAccess(seat).entities)
        or _shown_outside_the_view(seat, picture)
    )


def _shown_outside_the_view(seat: Seat, picture: Picture) -> bool:
    access = SeatAccess(seat)
    in_notes = any(picture.id in access.text_of(note) for note in access.notes.filter(pictures__picture=picture))
    return in_notes or game_for(seat.campaign.ruleset).shows_picture(seat, picture.id)


def _is_own_portrait(user_id: str, picture: Picture) -> bool:
    return Character.objects.filter(owner_id=user_id, portrait=picture).exists()


def _campaigns_showing(picture: Picture) -> set[str]:
    found = {picture.campaign_id}
    for rows in rows_showing(picture.id):
        if rows.model is Character:
            found.update(*rows.values_list("placement__campaign", "admission__campaign"))
        elif issubclass(rows.model, CampaignRow):
            found.update(rows.values_list("campaign", flat=True))
    return set(filter(None, found))


@lru_cache(maxsize=256)
def _shown_at_version(campaign_id: str, version: int, viewer: Viewer) -> frozenset[str]:
    """A page asks for hundreds of portraits at once, and the table is read once for them all."""
    return _shown_in(view(state.read(campaign_id), viewer))


def _shown_in(entities: Mapping[str, Entity]) -> frozenset[str]:
    return frozenset(filter(None, map(picture_at, _urls_in(list(entities.values())))))


def _urls_in(value: Any) -> Iterator[str]:
    if isinstance(value, list):
        for item in value:
            yield from _urls_in(item)
    elif dataclasses.is_dataclass(value):
        for name, part in vars(value).items():
            if name.endswith("_url") and part:
                yield part
            elif name != "moves":
                yield from _urls_in(part)
