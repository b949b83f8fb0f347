"""Reading what a sheet used to say."""

from datetime import datetime

from games.api.schema.campaigns import Campaign
from games.api.schema.fields import field_of
from games.core.limits import Key
from games.core.refusals import refuse_any
from games.engine.checks import control_needed
from games.engine.shapes import ID, shape
from games.features.characters import earlier_texts as kept


@shape
class EarlierText:
    """What one field of a sheet held before it was changed. To go back to it, write it again."""

    text: str
    "All that the field held."
    replaced_at: datetime
    "When it was changed."


@field_of(Campaign)
def earlier_texts(campaign: Campaign, *, character_id: ID, field: Key) -> list[EarlierText]:
    """The last 50 versions of a text on one of your own sheets, newest first. Nobody else can read them.

    Args:
        character_id: The character.
        field: A field as `sheetTexts` lists it, or the id of a journal entry or of a list's item.
    """
    placement = campaign.access.character(character_id)
    refuse_any(control_needed(campaign.access.viewer, placement))
    rows = kept.earlier_texts(placement.character, field)
    return [EarlierText(text=row.text, replaced_at=row.replaced_at) for row in rows]
