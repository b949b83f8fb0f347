"""The words that Django's admin makes from the names of models and columns, made translatable."""

from collections.abc import Iterator
from typing import Any

from django.contrib.admin import AdminSite
from django.utils.translation import gettext_lazy

from games.core.languages import ENGLISH, speaking


def labels_of(site: AdminSite) -> Iterator[tuple[Any, str]]:
    """Each as the thing that has it, and the attribute's name."""
    for model, page in site._registry.items():
        yield model._meta, "verbose_name"
        yield model._meta, "verbose_name_plural"
        shown = (*page.list_display, *page.list_filter)
        yield from ((column, "verbose_name") for column in model._meta.fields if column.name in shown)


def translate_labels(site: AdminSite) -> None:
    with speaking(ENGLISH):
        for owner, name in labels_of(site):
            setattr(owner, name, gettext_lazy(str(getattr(owner, name))))
