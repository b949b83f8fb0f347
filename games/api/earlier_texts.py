"""Reading what a sheet used to say."""

from datetime import datetime

from games.api.campaigns import Campaign
from games.api.fields import field_of
from games.commands import earlier_texts as kept
from games.engine.checks import control_needed
from games.engine.shapes import ID, shape
from games.limits import Key
from games.refusals import refuse_any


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
    placement = campaign.sight.character(character_id)
    refuse_any(control_needed(campaign.sight.viewer, placement))
    rows = kept.earlier_texts(placement.character, field)
    return [EarlierText(text=row.text, replaced_at=row.replaced_at) for row in rows]
