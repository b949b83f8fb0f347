"""The shared table's rules. Commands raise what these return, and the view shows it beside a disabled move."""

from games.core.images import PictureCode
from games.core.refusals import Code, Refusal
from games.engine.callers import Viewer
from games.models import Campaign, Placement, Presence, Role, Scene, Seat

# Bringing it back, getting a lost seat back, and cutting ties with it.
_OPEN_WHEN_ARCHIVED = frozenset(
    (
        "unarchive_campaign",
        "copy_to_campaign",
        "create_seat_link",
        "grant_seat_request",
        "decline_seat_request",
        "leave_campaign",
        "remove_seat",
        "revoke_invite",
        "remove_webhook",
    )
)


def archive_bars(campaign: Campaign, move_name: str = "") -> Refusal | None:
    return Refusal(Code.CAMPAIGN_ARCHIVED) if campaign.archived_at and move_name not in _OPEN_WHEN_ARCHIVED else None


def session_needed(campaign: Campaign) -> Refusal | None:
    return None if campaign.session_id else Refusal(Code.NO_SESSION)


def webhooks_barred(campaign: Campaign) -> Refusal | None:
    return Refusal(Code.NO_WEBHOOKS_HERE) if campaign.expires_at else None


def session_in_the_way(campaign: Campaign) -> Refusal | None:
    return Refusal(Code.SESSION_RUNNING) if campaign.session_id else None


def gm_must_stay(seat: Seat) -> Refusal | None:
    return Refusal(Code.GM_MUST_HAND_ON) if seat.is_gm else None


def player_needed(viewer: Viewer) -> Refusal | None:
    return None if viewer.role is Role.PLAYER else Refusal(Code.PLAYERS_ONLY)


def scene_over(scene: Scene) -> Refusal | None:
    return Refusal(Code.SCENE_ENDED, "scene_id") if scene.ended_at else None


def control_needed(viewer: Viewer, placement: Placement) -> Refusal | None:
    return None if viewer.controls(placement) else Refusal(Code.NOT_YOUR_CHARACTER, name=placement.name)


def presence_needed(placement: Placement) -> Refusal | None:
    return None if placement.is_present else Refusal(Code.NOT_PRESENT, name=placement.name)


def cannot_return(viewer: Viewer, placement: Placement, seat: Seat | None) -> Refusal | None:
    """Only a player's seat has present characters, and only its owner brings one out of retirement."""
    if seat is not None and seat.role != Role.PLAYER:
        return Refusal(Code.PLAYERS_ONLY)
    if placement.presence == Presence.RETIRED or not viewer.is_gm:
        return control_needed(viewer, placement)
    return None


def uploads_barred(campaign: Campaign) -> Refusal | None:
    return Refusal(PictureCode.NO_UPLOADS_HERE) if campaign.expires_at else archive_bars(campaign)
