"""What a program needs to follow a table without keeping its state: its typed events."""

from collections.abc import AsyncGenerator
from typing import Annotated

import strawberry

from games.api.live.log_stream import follow_entries
from games.api.schema.campaigns import AsSeatId, CampaignId, note_following
from games.api.schema.fields import FIELDS
from games.core.limits import clean
from games.engine.log.events import Entry

_AFTER = "An entry's `id` or a frame's `cursor`. An empty string starts at the first entry, and null starts now."


@strawberry.subscription(
    description="Each log entry that this seat may read, with its typed `event`, once and in order. "
    "To resume with no gap, pass the last `id` that you got as `after`.",
    graphql_type=Entry,
)
def table_events(
    info: strawberry.Info,
    campaign_id: CampaignId,
    as_seat_id: AsSeatId = None,
    after: Annotated[str | None, strawberry.argument(description=_AFTER)] = None,
) -> AsyncGenerator[Entry]:
    where = note_following(info.context, campaign_id, as_seat_id)
    return follow_entries(info.context.caller, *where, clean(after, str, "after"))


FIELDS["Subscription"].append(table_events)
