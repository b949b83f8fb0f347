"""Reading a campaign's lines and veils. They are outside the live view, which is read at every move."""

from games import models
from games.api.schema.campaigns import Campaign
from games.api.schema.fields import field_of
from games.engine.shapes import ID, shape
from games.models import BoundaryKind


@shape
class Boundary:
    """A line or a veil. Nobody knows who added it."""

    id: ID
    "What `removeBoundary` takes."
    kind: BoundaryKind
    "A line or a veil."
    text: str
    "Its subject."


@field_of(Campaign)
def boundaries(campaign: Campaign) -> list[Boundary]:
    """The lines and veils, oldest first. Fetch them again after a `BoundaryAdded` or a `BoundaryRemoved`."""
    rows = models.Boundary.objects.filter(campaign_id=campaign.id)
    return [Boundary(id=row.id, kind=BoundaryKind(row.kind), text=row.text) for row in rows]
