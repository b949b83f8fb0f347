"""Uploaded pictures. A row never changes, so characters and campaigns can share one."""

from collections.abc import Iterator
from typing import Any

from django.core.files.storage import default_storage
from django.db import models
from django.db.models import Exists, OuterRef, QuerySet, Sum

from games.core.images import Size, size_kept
from games.models.campaigns import Campaign
from games.models.people import User
from games.models.rows import Row

PICTURE_FOLDER = "pictures"
TILES_FOLDER = "tiles"


class Picture(Row):
    """A stored picture. Refer to one with a PROTECT foreign key: a picture with none is deleted as unused."""

    # Whose quota it counts against. It outlives the campaign for as long as a character shows it.
    campaign = models.ForeignKey(Campaign, models.SET_NULL, null=True, blank=True, related_name="+")
    uploader = models.ForeignKey(User, models.SET_NULL, null=True, blank=True, related_name="+")
    width = models.PositiveIntegerField()
    height = models.PositiveIntegerField()
    # Of all its copies together.
    byte_count = models.PositiveIntegerField()

    def file_name(self, size: Size = Size.FULL) -> str:
        return f"{PICTURE_FOLDER}/{self.id}-{size_kept(size, self.width, self.height)}.webp"

    def read(self, size: Size = Size.FULL) -> bytes:
        with default_storage.open(self.file_name(size)) as file:
            data: bytes = file.read()
        return data


def tiles_file_name(picture_id: str) -> str:
    return f"{TILES_FOLDER}/{picture_id}.zip"


def rows_showing(picture: str | OuterRef) -> Iterator[QuerySet[Any]]:
    """For each model of any game that can point at a picture, its rows that point at this one."""
    for relation in Picture._meta.get_fields(include_hidden=True):
        if isinstance(relation, models.ManyToOneRel):
            yield relation.field.model._default_manager.filter(**{relation.field.name: picture})


def unused_pictures() -> QuerySet[Picture]:
    return Picture.objects.filter(*(~Exists(rows) for rows in rows_showing(OuterRef("pk"))))


def weight_of(pictures: QuerySet[Picture]) -> int:
    return pictures.aggregate(total=Sum("byte_count"))["total"] or 0
