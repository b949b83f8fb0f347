"""Reading the GM's binder."""

import re
from itertools import chain
from typing import Annotated

from games.api.schema.campaigns import Campaign
from games.api.schema.fields import field_of
from games.core.limits import Between, Items, PageSize, Text
from games.core.matching import fold
from games.engine.shapes import ID, shape
from games.features.binder.contents import BinderItem, BinderKind, items_at, notes_of, past_scenes_of

_BY_NAME = (BinderKind.CHARACTER, BinderKind.OBJECT, BinderKind.MAP, BinderKind.NOTE)


@shape
class BinderPage:
    """Some of the binder's lines."""

    items: list[BinderItem]
    "By kind. Scenes are in the GM's order, past scenes have the latest first, and the rest are by name."
    total_count: int
    "How many lines match, on all pages."


@field_of(Campaign)
def binder(
    campaign: Campaign,
    *,
    kinds: Annotated[list[BinderKind], Items(1, len(BinderKind))] | None = None,
    matching: Annotated[str, Text(200)] = "",
    ids: Annotated[list[ID], Items(0, 200)] | None = None,
    offset: Annotated[int, Between(0, 1_000_000)] = 0,
    count: PageSize = 50,
) -> BinderPage:
    """All that the GM has prepared. It is empty for anyone else. Fetch it again when `Binder.binderRevision` changes.

    Args:
        kinds: Give only these kinds. By default, all.
        matching: Words that the name or the group must all hold, whatever their case and accents.
        ids: Give only these things.
        offset: How many lines to skip.
        count: The most lines to give.
    """
    access, wanted = campaign.access, kinds or list(BinderKind)
    if not (access.seeming.is_gm and access.table.gm.id == access.seat.id):
        return BinderPage(items=[], total_count=0)
    items = chain(
        items_at(access.table),
        notes_of(campaign.id) if BinderKind.NOTE in wanted else (),
        past_scenes_of(campaign.id) if BinderKind.PAST_SCENE in wanted else (),
    )
    words = fold(matching).split()
    listed = (item for item in items if item.kind in wanted and (ids is None or item.id in ids))
    found = [item for item in listed if all(word in fold(f"{item.name} {item.group}") for word in words)]
    found.sort(key=_place_of)
    return BinderPage(items=found[offset : offset + count], total_count=len(found))


def _place_of(item: BinderItem) -> tuple[int, str]:
    """Numbers are padded, so that Guard 2 comes before Guard 10."""
    name = re.sub("[0-9]+", lambda found: found[0].zfill(8), fold(item.name)) if item.kind in _BY_NAME else ""
    return list(BinderKind).index(item.kind), name
