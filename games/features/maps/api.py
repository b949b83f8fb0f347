"""Drags and pings, which are never stored; and the upload of a Universal VTT file."""

from typing import Any

from django.http import HttpRequest
from django.urls import path

from games.api import ratelimit
from games.api.context import Context
from games.api.files.uploads import in_image_pool, read_file, seat_of, upload_view
from games.api.schema.fields import Payload, mutation
from games.core.refusals import Code, Refusal, refuse_any
from games.core.threads import in_database
from games.engine.live.signals import send_signal
from games.engine.moves import By
from games.engine.pause import pause_bars
from games.engine.shapes import ID, shape
from games.engine.view.seat_access import SeatAccess
from games.features.maps import rules
from games.features.maps.commands.maps import Coordinate
from games.features.maps.entities import MapPinged, TokenDragged
from games.features.maps.exchange import uvtt
from games.features.maps.fogged_pictures import fog_urlpatterns
from games.features.maps.revealed import is_under_fog
from games.features.maps.state import MAPS, fog_hides, known_token, sees_map, token_is_secret
from games.features.pictures.api import describe
from games.features.pictures.commands import ensure_may_upload, upload_picture
from games.models import Seat


@shape
class SignalPayload(Payload):
    """The answer to a mutation that only sends a signal, and stores nothing."""


@mutation
def drag_token(
    context: Context,
    request_id: str | None,
    *,
    campaign_id: ID,
    as_seat_id: ID | None = None,
    token_id: ID,
    x: Coordinate,
    y: Coordinate,
) -> SignalPayload:
    """Show those who can see a token where you are holding it. Nothing is stored until `moveToken`.

    Args:
        campaign_id: The campaign.
        as_seat_id: Which of your seats, if you hold several.
        token_id: A token that you may move.
        x: Its centre, from the left.
        y: Its centre, from the top.
    """
    access = _playing(context, campaign_id, as_seat_id)
    token, on = known_token(access.table, access.viewer, token_id)
    refuse_any(rules.handling_needed(access.viewer, token), rules.off_the_map(on, x, y))
    refuse_any(pause_bars(access.table.campaign, "move_token"))
    dragged = TokenDragged(subject_id=token.id, seat_id=access.seat.id, x=x, y=y)
    gm_only = token_is_secret(access.table, token) or fog_hides(access.table, token, x, y)
    send_signal(campaign_id, dragged, gm_only=gm_only)
    return SignalPayload()


@mutation
def ping_map(
    context: Context,
    request_id: str | None,
    *,
    campaign_id: ID,
    as_seat_id: ID | None = None,
    map_id: ID,
    x: Coordinate,
    y: Coordinate,
) -> SignalPayload:
    """Point at a place, for all who can see the map. For the GM and players. Only the GM gets one in the fog.

    Args:
        campaign_id: The campaign.
        as_seat_id: Which of your seats, if you hold several.
        map_id: The map.
        x: From the left.
        y: From the top.
    """
    access = _playing(context, campaign_id, as_seat_id)
    if not sees_map(access.table, access.viewer, map_id):
        raise Refusal(Code.NOT_FOUND, "map_id")
    on = access.table[MAPS][map_id]
    refuse_any(rules.off_the_map(on, x, y))
    gm_only = not on.shown or is_under_fog(access.table, on, x, y)
    send_signal(campaign_id, MapPinged(subject_id=on.id, seat_id=access.seat.id, x=x, y=y), gm_only=gm_only)
    return SignalPayload()


def _playing(context: Context, campaign_id: str, as_seat_id: str | None) -> SeatAccess:
    ratelimit.SIGNALS.spend(context.spender)
    access = SeatAccess.in_cached_table(context.caller, campaign_id, as_seat_id)
    refuse_any(By.GM_OR_PLAYER.bars(access.seat))
    return access


def _uploading_gm(request: HttpRequest) -> Seat:
    refuse_any(By.GM.bars(seat := seat_of(request)))
    ensure_may_upload(seat)
    return seat


@upload_view(_uploading_gm, uvtt.MOST_BYTES, uvtt.ensure_light)
async def preview_uvtt(request: HttpRequest, seat: Seat) -> dict[str, Any]:
    """Keep the file's picture as any upload is kept, and answer with what `prepareMap` needs to make the map."""
    found = await in_image_pool(uvtt.read, await read_file(request, uvtt.MOST_BYTES, uvtt.ensure_light))
    encoded = await in_image_pool(found.encode_picture)
    plan = await in_image_pool(found.floor_plan_on, encoded)
    picture = await in_database(upload_picture, seat, encoded) if encoded else None
    offset_x, offset_y = found.offsets_on(encoded)
    return {
        "picture": describe(picture) if picture else None,
        "map": {
            "columns": found.columns,
            "rows": found.rows,
            "cellSize": found.cell_size_on(encoded),
            "offsetX": offset_x,
            "offsetY": offset_y,
            "notCarriedOver": found.not_carried_over,
        },
        "floorPlan": vars(plan) if plan else None,
        "kept": found.walls.kept(),
    }


urlpatterns = [path("pictures/uvtt", preview_uvtt), *fog_urlpatterns]
