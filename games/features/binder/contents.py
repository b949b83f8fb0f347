"""What the binder lists, as lines that are much smaller than the things themselves."""

from collections.abc import Iterator
from enum import StrEnum

from games import models
from games.core.images import Size
from games.core.picture_urls import picture_url
from games.engine.registry import game_of
from games.engine.shapes import ID, shape
from games.engine.table.state import SCENES, TableState
from games.features.maps.state import MAPS
from games.features.scenes.order import in_order


class BinderKind(StrEnum):
    """What a line of the binder stands for. A PAST_SCENE has ended, or was discarded."""

    SCENE = "SCENE"
    CHARACTER = "CHARACTER"
    OBJECT = "OBJECT"
    MAP = "MAP"
    NOTE = "NOTE"
    PAST_SCENE = "PAST_SCENE"


@shape
class BinderItem:
    """One line of the GM's binder. `Campaign.entity`, or for a note `Campaign.note`, has the thing itself."""

    id: ID
    "The thing's id."
    kind: BinderKind
    "What it is."
    name: str
    "Its name, or a note's title."
    secret: bool
    "Whether the players do not know of it."
    group: str = ""
    "A scene's heading."
    always_in_play: bool = False
    "Whether a character or an object is on stage in every scene."
    thumbnail_url: str | None = None
    "A small copy of its portrait or picture, relative to the server's address."
    past_description: str | None = None
    "The description of a past scene, which is no entity any more."


def items_at(table: TableState) -> Iterator[BinderItem]:
    """All that the cached table holds of the binder: the scenes in order, and then characters, objects and maps."""
    for scene in in_order(table[SCENES].values()):
        thumbnail = picture_url(scene.picture_id, Size.SMALL)
        yield BinderItem(
            id=scene.id,
            kind=BinderKind.SCENE,
            name=scene.name,
            secret=scene.secret,
            group=scene.group,
            thumbnail_url=thumbnail,
        )
    for placement in table.placements.where(seat_id=None):
        item = _castable(placement.character_id, BinderKind.CHARACTER, placement)
        item.thumbnail_url = picture_url(placement.character.portrait_id, Size.SMALL)
        yield item
    for key, thing in game_of(table).objects(table).items():
        yield _castable(key, BinderKind.OBJECT, thing)
    for row in table[MAPS].values():
        yield BinderItem(id=row.id, kind=BinderKind.MAP, name=row.name, secret=not row.shown)


def notes_of(campaign_id: str) -> Iterator[BinderItem]:
    rows = models.Note.objects.filter(campaign_id=campaign_id, seat=None, subject_id="")
    for key, title, public, readers in rows.values_list("pk", "title", "public", "reader_ids"):
        yield BinderItem(id=key, kind=BinderKind.NOTE, name=title, secret=not (public or readers))


def past_scenes_of(campaign_id: str) -> Iterator[BinderItem]:
    """The latest first."""
    for row in models.Scene.objects.filter(campaign_id=campaign_id).exclude(ended_at=None).order_by("-ended_at", "pk"):
        yield BinderItem(
            id=row.id,
            kind=BinderKind.PAST_SCENE,
            name=row.name,
            secret=row.secret,
            group=row.group,
            past_description=row.description,
        )


def _castable(key: str, kind: BinderKind, thing: models.Castable) -> BinderItem:
    return BinderItem(id=key, kind=kind, name=thing.name, secret=thing.secret, always_in_play=thing.always_in_play)
