"""What a program needs to follow a table without keeping its state: typed events, and its legal moves."""

from collections.abc import AsyncGenerator
from typing import Annotated

import strawberry

from games.api.schema.campaigns import AsSeatId, Campaign, CampaignId
from games.api.schema.fields import FIELDS, field_of
from games.core.limits import clean
from games.engine.entities import Entity
from games.engine.live.log_stream import follow_entries
from games.engine.log.events import Entry
from games.engine.shapes import ID, shape

_AFTER = "An entry's `id` or a frame's `cursor`. An empty string starts at the first entry, and null starts now."


@shape
class LegalMove:
    """A move that the rules allow this seat now."""

    name: str
    "The name of the mutation."
    subject: Entity
    "What to make it on."


@field_of(Campaign)
def legal_moves(campaign: Campaign) -> list[LegalMove]:
    """The moves that this seat can make now. Each entity's `moves` also has those that it cannot, with the reason."""
    entities = campaign.access.entities.values()
    return [
        LegalMove(name=move.name, subject=entity) for entity in entities for move in entity.moves if not move.refusal
    ]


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
    return follow_entries(
        info.context.caller,
        clean(campaign_id, ID, "campaign_id"),
        clean(as_seat_id, ID, "as_seat_id"),
        clean(after, str, "after"),
    )


FIELDS["Subscription"].append(table_events)
