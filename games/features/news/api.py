"""What has happened since you last looked, and what waits for you."""

from datetime import datetime

from games.api import ratelimit
from games.api.context import Context
from games.api.schema.campaigns import Campaign
from games.api.schema.fields import Payload, field_of, mutation
from games.engine.shapes import ID, shape
from games.engine.view.seat_access import SeatAccess
from games.features.accounts.api.people import Viewer
from games.features.news import unread as news


@shape
class Unread:
    """The log entries that other people made since this seat last called `markRead`."""

    count: int
    "How many, counted up to 1,000."
    worth_reading: int
    "How many are story or talk, with each roll, Challenge or Compel counted once. It looks at 1,000 such entries."
    first_entry_id: ID
    "The oldest of them."
    since: datetime
    "When that one was made."
    cursor: str | None
    "As the log's `after`, it starts a page at that entry. Null if there is none before it."


@shape
class SeatNews:
    """The counts of waiting moves and unread entries for one of your seats."""

    campaign_id: ID
    "The campaign."
    seat_id: ID
    "The seat."
    wait_count: int
    "How many moves wait for it."
    unread_count: int
    "As `Unread.count`."
    worth_reading: int
    "As `Unread.worthReading`."


@shape
class MarkReadPayload(Payload):
    """The answer to `markRead`."""


@field_of(Campaign)
def unread(campaign: Campaign) -> Unread | None:
    """What this seat has yet to read. Null when there is nothing."""
    first = news.unread(campaign.access).first()
    if first is None:
        return None
    return Unread(
        count=news.count_unread(campaign.access),
        worth_reading=news.count_worth_reading(campaign.access),
        first_entry_id=first.id,
        since=first.created_at,
        cursor=campaign.access.log.filter(seq__lt=first.seq).values_list("id", flat=True).last(),
    )


@field_of(Viewer)
def seat_news(viewer: Viewer) -> list[SeatNews]:
    """For each seat that you hold, in any campaign, what waits and what is unread."""
    return [
        SeatNews(
            campaign_id=seat.campaign_id,
            seat_id=seat.id,
            wait_count=news.count_waits(seat),
            unread_count=news.count_unread(SeatAccess(seat)),
            worth_reading=news.count_worth_reading(SeatAccess(seat)),
        )
        for seat in viewer.user.seats.filter(left_at=None).select_related("campaign")
    ]


@mutation
def mark_read(
    context: Context, request_id: str | None, *, campaign_id: ID, as_seat_id: ID | None = None, entry_id: ID
) -> MarkReadPayload:
    """Note that this seat has read the log up to an entry. The mark never moves back, and nobody else is told.

    Args:
        campaign_id: The campaign.
        as_seat_id: Which of your seats, if you hold several.
        entry_id: The latest entry that was read.
    """
    ratelimit.MOVES.spend(context.spender)
    news.move_bookmark(SeatAccess.of(context.caller, campaign_id, as_seat_id), entry_id)
    return MarkReadPayload()
