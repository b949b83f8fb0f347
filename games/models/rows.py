"""What all rows have in common."""

import base64
import secrets
from collections.abc import Iterable
from enum import StrEnum
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar

from django.db import models
from django.dispatch import Signal
from django.utils import timezone
from django.utils.translation import gettext_lazy

from games.models.clock import CreationTimeField

ID_LENGTH = 16


def new_id() -> str:
    """Eighty random bits, in lower case alone so that no database's collation can confuse two ids."""
    return base64.b32encode(secrets.token_bytes(10)).decode().lower()


def choices_of(kind: type[StrEnum]) -> list[tuple[str, Any]]:
    return [(member.value, gettext_lazy(member.name.replace("_", " ").capitalize())) for member in kind]


R = TypeVar("R", bound=models.Model)

rows_written = Signal()
"""Sent with `ids` after the writes for which Django sends no signal of its own."""


class RowQuerySet(models.QuerySet[R]):
    def update(self, **values: Any) -> int:
        """`bulk_update` comes through here too."""
        ids = list(self.order_by().values_list("pk", flat=True))
        count = super().update(**values)
        rows_written.send(self.model, ids=ids)
        return count

    def bulk_create(self, objs: Iterable[R], *args: Any, **options: Any) -> list[R]:
        rows = super().bulk_create(objs, *args, **options)
        rows_written.send(self.model, ids=[row.pk for row in rows])
        return rows


class RowManager(models.Manager[R]):
    def get_queryset(self) -> RowQuerySet[R]:
        return RowQuerySet(self.model, using=self._db)


class Row(models.Model):
    """Its key is its public id: random, so that it tells nothing of how many rows there are."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    created_at = CreationTimeField(default=timezone.now, editable=False)

    objects: ClassVar[models.Manager[Self]] = RowManager()

    class Meta:
        abstract = True

    def save_changes(self, **values: object) -> None:
        """Set these columns, and store those that differ."""
        differing = [name for name, value in values.items() if getattr(self, name) != value]
        for name in differing:
            setattr(self, name, values[name])
        self.save(update_fields=differing)

    def save_copy(self, **changes: object) -> Self:
        """Store a new row like this one. Name a foreign key by its column, as in `scene_id`."""
        values = {field.attname: getattr(self, field.attname) for field in self._meta.fields if not field.primary_key}
        return type(self).objects.create(**{**values, **changes})


class CampaignRow(Row):
    """A row that belongs to one campaign, and goes with it."""

    campaign = models.ForeignKey("games.Campaign", models.CASCADE, related_name="+")

    class Meta:
        abstract = True
        ordering = ["created_at", "id"]


class Castable(CampaignRow):
    """What a scene's cast can hold: a character's place, or a game's object."""

    if TYPE_CHECKING:
        secret: Any

        @property
        def name(self) -> Any: ...

    # On stage in every scene, as a companion is.
    always_in_play = models.BooleanField(default=False)

    class Meta(CampaignRow.Meta):
        abstract = True
