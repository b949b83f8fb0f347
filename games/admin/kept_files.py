"""Keeps the files of a form that was refused. A browser empties a file field whenever its page comes back."""

from typing import Any

from django import forms
from django.core.files.uploadedfile import SimpleUploadedFile, UploadedFile
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.admin.access import user_of
from games.exchange import waiting_files


class KeepingFileInput(forms.FileInput):
    kept: tuple[str, str] | None = None
    """The ticket and the name of the file that was chosen before."""

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        chooser = super().render(name, value, attrs, renderer)
        if self.kept is None:
            return chooser
        ticket, file_name = self.kept
        return format_html(
            '<label class="kept"><input type="checkbox" name="{}_kept" value="{}" checked> <span>{}</span></label>{}',
            *(name, ticket, _("Use %s, which you chose before") % file_name, chooser),
        )


def _file_fields(form: forms.Form) -> list[tuple[str, forms.Field]]:
    return [(name, field) for name, field in form.fields.items() if isinstance(field.widget, KeepingFileInput)]


def restore_files(form: forms.Form, request: HttpRequest) -> None:
    """Before the form is validated, give it each kept file in place of which no other was chosen."""
    for name, field in _file_fields(form):
        if name in form.files or not (ticket := form.data.get(f"{name}_kept")):
            continue
        if path := waiting_files.find(user_of(request), ticket, f"field-{name}"):
            form.files[name] = SimpleUploadedFile(path.name, path.read_bytes())
        else:
            field.required = True
            field.error_messages["required"] = _("The file that you chose before is no longer kept. Choose it again.")


def keep_files(form: forms.Form, request: HttpRequest) -> None:
    """Before the form is shown again, keep each file that was not itself at fault."""
    for name, field in _file_fields(form):
        if isinstance(file := form.files.get(name), UploadedFile) and not form.has_error(name):
            ticket = waiting_files.keep(user_of(request), file.name or "", file.chunks(), f"field-{name}")
            field.widget.kept = ticket, file.name
