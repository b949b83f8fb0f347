"""A page's form, made of parts. No part saves a row: each turns what was entered into commands."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, ClassVar

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from games.admin.kept_files import restore_files
from games.admin.words import Words
from games.core.languages import explained
from games.core.refusals import Code, Refusal
from games.engine.moves import Move
from games.engine.write.idempotency import digest
from games.models import Seat, new_id

Fields = dict[str, forms.Field]
Facts = Iterator[tuple[Words, object]]


@dataclass(frozen=True)
class Entered:
    """The row's current values, overridden by those that the GM changed in the form."""

    values: dict[str, Any]
    edited: set[str]

    def __getitem__(self, name: str) -> Any:
        return self.values[name]

    def changed(self, *names: str) -> bool:
        return not self.edited.isdisjoint(names)


@contextmanager
def blaming(field: str, but: str = "") -> Iterator[None]:
    """Show a refusal beside the form's field, which is not called what the command calls it."""
    try:
        yield
    except Refusal as refusal:
        refusal.field = refusal.field if refusal.field == but else field
        raise


class Part:
    """One box on a page. `row` is None on the page that adds one, until the first part has created it."""

    title: ClassVar[Words] = ""
    ruleset: ClassVar[str | None] = None

    def __init__(self, request: HttpRequest, gm: Seat, row: Any) -> None:
        self.request, self.gm, self.row = request, gm, row

    def facts(self) -> Facts:
        """The row's read-only values."""
        return iter(())

    def new_fields(self) -> Fields:
        return {}

    def fields(self) -> Fields:
        """Each with the row's present value as its `initial`."""
        return {}

    def create(self, move: Move, entered: Entered) -> str | None:
        """The part that makes the row returns its key."""
        return None

    def change(self, move: Move, entered: Entered) -> None:
        pass

    def asked(self) -> Fields:
        return self.new_fields() if self.row is None else self.fields()


def typed_in(request: HttpRequest) -> list[str]:
    """The texts that the GM changed on a page, for when its row has gone and no form can be built."""
    try:
        seen = json.loads(request.POST.get("seen", ""))
    except (ValueError, RecursionError):
        return []
    shown = seen if isinstance(seen, dict) else {}
    texts = {name: text for name, text in shown.items() if isinstance(text, str | None) and not name.endswith("_id")}
    sent = {name: request.POST.get(name, "").replace("\r\n", "\n").strip() for name in texts}
    return [text for name, text in sent.items() if text and text != (texts[name] or "").strip()]


class PartsForm(forms.Form):
    """It carries the values that its page showed, so that it writes only what the GM changed."""

    seen = forms.JSONField(widget=forms.HiddenInput)
    ticket = forms.CharField(widget=forms.HiddenInput, initial=new_id, max_length=40)

    def __init__(self, parts: Sequence[Part], request: HttpRequest) -> None:
        posted = request.method == "POST"
        super().__init__(
            request.POST.copy() if posted else None, request.FILES.copy() if posted else None, label_suffix=""
        )
        self.boxes = []
        for part in parts:
            asked, facts = part.asked(), [] if part.row is None else list(part.facts())
            self.fields.update(asked)
            if asked or facts:
                self.boxes.append((part.title, facts, list(asked)))
        shown = {name: self.fields[name].initial for box in self.boxes for name in box[2]}
        self.fields["seen"].initial = shown
        self.is_editable = bool(shown)
        if posted:
            self._take_in(shown)
            restore_files(self, request)

    def _take_in(self, shown: dict[str, Any]) -> None:
        """A field that came to be during play was not on the page, and must not be read as emptied."""
        try:
            seen = json.loads(self.data.get("seen", ""))
        except (ValueError, RecursionError):
            self._post("seen", "")
            return
        if isinstance(seen, dict):
            for name in shown.keys() - seen.keys():
                self._post(name, shown[name] or "")
                seen[name] = shown[name]
            self._post("seen", json.dumps(seen))

    def _post(self, name: str, value: object) -> None:
        self.data[name] = value  # type: ignore[index]

    def clean_seen(self) -> dict[str, Any]:
        seen = self.cleaned_data["seen"]
        if not isinstance(seen, dict):
            raise forms.ValidationError(explained(Refusal(Code.STALE)))
        return seen

    @property
    def request_id(self) -> str:
        """An idempotency key: a double press repeats it, and any edit changes it."""
        data: Any = self.data
        sent = {name: values for name, values in data.lists() if name != "csrfmiddlewaretoken"}
        files = [(file.name, file.size) for name in self.files for file in self.files.getlist(name)]
        return digest(repr((sorted(sent.items()), files)))

    def was_edited(self) -> bool:
        """Whether any field differs from what the page showed, including one that the row no longer has."""
        if not self.is_valid():
            return True
        now = self.cleaned_data
        return any(
            now[name] != seen if name in now else self.data.get(name) and self._was_edited(name, seen)
            for name, seen in now["seen"].items()
        )

    def entered_over(self, parts: Sequence[Part]) -> Entered:
        """Call it under the lock, with parts that were read there. Refuses to overwrite what play has changed."""
        now = {name: field.initial for part in parts for name, field in part.asked().items()}
        seen = self.cleaned_data["seen"]
        typed = {name: value for name, value in self.cleaned_data.items() if name in seen and value != seen[name]}
        clashes = [name for name in typed if name in now and now[name] not in (seen[name], typed[name])]
        gone = [name for name in seen.keys() - now.keys() if self.data.get(name) and self._was_edited(name, seen[name])]
        for name in clashes:
            self.add_error(
                name, _("Meanwhile this became “%s”. Save again to replace that.") % self._in_words(name, now[name])
            )
        for name in gone:
            self.add_error(None, _("What you rewrote as “%s” can no longer be changed.") % self.data[name])
        if clashes or gone:
            still = {name: value for name, value in seen.items() if name in now}
            self._post("seen", json.dumps(still | {name: now[name] for name in clashes}))
            raise Refusal(Code.STALE)
        edited = {name: value for name, value in typed.items() if name in now and value != now[name]}
        return Entered(now | edited, set(edited))

    def _was_edited(self, name: str, seen: object) -> bool:
        return not isinstance(seen, bool) and self.data[name].replace("\r\n", "\n").strip() != str(seen).strip()

    def _in_words(self, name: str, value: object) -> object:
        return dict(getattr(self.fields.get(name), "choices", ())).get(value, value)

    def refuse(self, refusal: Refusal) -> None:
        name = (refusal.field or "").partition(".")[0]
        self.add_error(name if name in self.fields else None, explained(refusal))

    def shown_boxes(self) -> list[tuple[Words, list[tuple[Words, object]], list[forms.BoundField]]]:
        return [(title, facts, [self[name] for name in names]) for title, facts, names in self.boxes]
