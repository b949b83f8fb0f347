"""Whom and what the table has met."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from games.api.schema.campaigns import Campaign
from games.api.schema.fields import field_of
from games.core.limits import Between, Items, PageSize, Text
from games.core.matching import Terms, fold
from games.engine.shapes import ID
from games.engine.table.state import TableState
from games.features.binder.api import BinderPage
from games.features.binder.contents import BinderItem, BinderKind, items_at
from games.models import Scene

_KINDS = (BinderKind.CHARACTER, BinderKind.OBJECT, BinderKind.SCENE, BinderKind.PAST_SCENE)


@field_of(Campaign)
def met(
    campaign: Campaign,
    *,
    matching: Annotated[str, Text(200)] = "",
    ids: Annotated[list[ID], Items(0, 200)] | None = None,
    offset: Annotated[int, Between(0, 1_000_000)] = 0,
    count: PageSize = 50,
) -> BinderPage:
    """The GM's characters, the objects and the scenes that the table knows of, on stage or not. Alike for all seats.

    Characters and objects come first, by name. Played scenes come last, the latest first.

    Args:
        matching: Words that the name must all hold, whatever their case and accents.
        ids: Give only these things.
        offset: How many lines to skip.
        count: The most lines to give.
    """
    terms = Terms.of(matching)
    known = _known_at(campaign.access.table)
    found = [item for item in known if (ids is None or item.id in ids) and terms.occur_in(item.name)]
    return BinderPage(items=found[offset : offset + count], total_count=len(found))


def _known_at(table: TableState) -> Iterator[BinderItem]:
    """Without the GM's headings and order, which tell of what is prepared."""
    known = (item for item in items_at(table) if item.kind in _KINDS and not item.secret)
    for item in sorted(known, key=lambda item: (_KINDS.index(item.kind), fold(item.name))):
        yield replace(item, group="", always_in_play=False)
    played = Scene.objects.filter(campaign_id=table.campaign_id, began_at__isnull=False, ended_at__isnull=False)
    for key, name, description in played.order_by("-ended_at", "pk").values_list("pk", "name", "description"):
        yield BinderItem(id=key, kind=BinderKind.PAST_SCENE, name=name, secret=False, past_description=description)
