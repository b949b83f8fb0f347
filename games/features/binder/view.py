"""The binder is paged outside the live view, which holds only a revision that says when to fetch it."""

from collections.abc import Iterator
from hashlib import blake2s

from games.engine.callers import Viewer
from games.engine.entities import Entity, offer
from games.engine.shapes import shape
from games.engine.table.rows import CAMPAIGN
from games.engine.table.state import TableState
from games.engine.view.parts import shows
from games.features.binder.contents import items_at
from games.models import Campaign

BINDER_ID = "binder"


@shape
class Binder(Entity):
    """Stands for all that the GM has prepared, which `Campaign.binder` lists. Only the GM sees it."""

    binder_revision: str
    "Changes when the list of scenes, characters, objects or maps does. For notes, see `Notebook.notesRevision`."


@shows(CAMPAIGN)
def show_binder(table: TableState, campaign: Campaign, viewer: Viewer) -> Iterator[Binder]:
    """It reads whole sets, but only those that play leaves alone: no draw, roll, token move or autosave rebuilds it."""
    if viewer.is_gm:
        lines = [(it.kind, it.name, it.secret, it.group, it.always_in_play, it.thumbnail_url) for it in items_at(table)]
        yield Binder(
            id=BINDER_ID,
            moves=list(map(offer, ("arrangeScenes", "prepareSceneAgain", "showHandoutLarge", "copyToCampaign"))),
            binder_revision=blake2s(repr(lines).encode(), digest_size=8).hexdigest(),
        )
