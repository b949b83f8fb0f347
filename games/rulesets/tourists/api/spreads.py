"""The built-in guided spreads."""

from django.utils.translation import gettext

from games.api.context import Context
from games.api.schema.fields import query
from games.engine.shapes import ID, shape
from games.rulesets.tourists.models import SpreadYield
from games.rulesets.tourists.spreads import BUILT_IN_SPREADS


@shape
class BuiltInSpread:
    """A guided spread that every campaign of N-Dimensional Tourists has."""

    id: ID
    "What `drawSpread` takes."
    name: str
    "What it makes, such as `A place`."
    questions: list[str]
    "One for each card."
    yields: SpreadYield
    "What its answers are meant to become."


@query
def built_in_spreads(context: Context) -> list[BuiltInSpread]:
    """The guided spreads for a world, a place, a person, a faction and a twist. Needs no sign-in."""
    return [
        BuiltInSpread(id=key, name=gettext(it.name), questions=list(map(gettext, it.questions)), yields=it.yields)
        for key, it in BUILT_IN_SPREADS.items()
    ]
