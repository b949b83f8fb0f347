"""Form fields whose values survive a round trip through a page unchanged. The commands hold the limits."""

from collections.abc import Callable, Iterable
from datetime import datetime
from enum import StrEnum
from typing import Any

from asgiref.sync import async_to_sync
from django import forms
from django.core.exceptions import ValidationError
from django.utils.formats import date_format
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from games.admin.kept_files import KeepingFileInput
from games.admin.site import app_url
from games.admin.words import Words
from games.api.files.uploads import in_image_pool
from games.core import images as imaging
from games.core.languages import explained
from games.core.refusals import Refusal
from games.models import choices_of


class _Text(forms.CharField):
    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")


class _Lines(_Text):
    def clean(self, value: Any) -> list[str]:
        return [line.strip() for line in super().clean(value).splitlines() if line.strip()]


class _File(forms.FileField):
    def __init__(self, read: Callable[[bytes], object], most_bytes: int, **options: Any) -> None:
        super().__init__(required=False, **options)
        self.read, self.most_bytes = read, most_bytes

    def clean(self, data: Any, initial: Any = None) -> object:
        """Read here, as encoding a picture is too slow to do under the campaign's lock."""
        if not (file := super().clean(data)):
            return None
        try:
            return async_to_sync(in_image_pool)(self.read, file.read(self.most_bytes + 1))
        except Refusal as refusal:
            raise ValidationError(explained(refusal)) from None


def line(label: Words, initial: str = "", hint: Words = "", *, required: bool = True) -> forms.Field:
    widget = forms.TextInput({"dir": "auto", "autocomplete": "off"})
    return _Text(label=label, initial=initial, help_text=hint, required=required, widget=widget)


def prose(label: Words, initial: str = "", hint: Words = "") -> forms.Field:
    return _Text(label=label, initial=initial, help_text=hint, required=False, strip=False, widget=_area(5))


def lines(label: Words, hint: Words, *, required: bool = False) -> forms.Field:
    return _Lines(label=label, initial=[], help_text=hint, required=required, widget=_area(3))


def switch(label: Words, initial: bool = False, hint: Words = "") -> forms.Field:
    return forms.BooleanField(label=label, initial=initial, help_text=hint, required=False)


def secrecy(is_new: bool, secret: bool = True) -> dict[str, forms.Field]:
    """What the table has seen cannot be made secret again, so then there is no field."""
    hint = _("Only you know of it.") if is_new else _("Only you know of it. Untick this to reveal it, for good.")
    return {"secret": switch(_("Secret"), True, hint)} if secret else {}


def number(label: Words, initial: int | None, hint: Words = "") -> forms.Field:
    return forms.IntegerField(label=label, initial=initial, help_text=hint, required=initial is not None)


def measure(label: Words, initial: float, hint: Words = "") -> forms.Field:
    return forms.FloatField(label=label, initial=initial, help_text=hint)


def choice(label: Words, among: Iterable[Any] | type[StrEnum], initial: str = "", hint: Words = "") -> forms.Field:
    choices = choices_of(among) if isinstance(among, type) else list(among)
    required = all(pair[0] for pair in choices)
    return forms.ChoiceField(label=label, choices=choices, initial=initial, help_text=hint, required=required)


def several(label: Words, among: Iterable[Any]) -> forms.Field:
    """Its value is a list, which starts empty."""
    hint = _("Hold Ctrl or ⌘ to choose several.")
    widget = forms.SelectMultiple({"size": 8})
    return forms.MultipleChoiceField(
        label=label, choices=among, initial=[], help_text=hint, required=False, widget=widget
    )


def picture(label: Words, hint: Words = "") -> forms.Field:
    widget = KeepingFileInput({"accept": "image/*"})
    return _File(imaging.encode, imaging.MOST_BYTES, label=label, help_text=hint, widget=widget)


def file(label: Words, read: Callable[[bytes], object], most_bytes: int, hint: Words = "") -> forms.Field:
    """A file field whose cleaned value is the result of calling `read` on the file."""
    return _File(read, most_bytes, label=label, help_text=hint, widget=KeepingFileInput())


def shown(address: str | None, kind: str) -> str:
    """A picture, given its address relative to the server's."""
    return format_html('<img src="{}" class="{}" alt="" loading="lazy">', app_url(address), kind) if address else ""


def badge(text: Words, tone: str = "neutral") -> str:
    return format_html('<span class="badge {}">{}</span>', tone, text)


def moment(when: datetime) -> str:
    """admin.js puts it in the reader's time zone."""
    return format_html('<time datetime="{}">{} UTC</time>', when.isoformat(), date_format(when, "DATETIME_FORMAT"))


def to_copy(text: str) -> str:
    return format_html('<code class="to-copy">{}</code>', text)


def _area(rows: int) -> forms.Textarea:
    return _Area({"rows": rows, "dir": "auto"})


class _Area(forms.Textarea):
    def format_value(self, value: Any) -> str | None:
        return super().format_value("\n".join(value) if isinstance(value, list) else value)
