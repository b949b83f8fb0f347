"""The GM's own notes and handouts. Those on a scene, a character or an object are on that thing's page."""

from typing import Any, ClassVar

from django.contrib import admin
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from games.admin import fields
from games.admin.base import CampaignFilter, TableAdmin
from games.admin.parts import Entered, Facts, Fields, Part
from games.admin.site import site
from games.admin.verbs import Verb
from games.core.picture_urls import picture_url
from games.engine.moves import Move
from games.engine.state import seats_at
from games.features.notes import commands as notes
from games.features.pictures.commands import upload_picture
from games.features.showing.commands import show_handout_large
from games.models import Note


def state_of(row: Note) -> str:
    if row.public:
        return fields.badge(_("Shown to everyone"), "good")
    return fields.badge(_("Shown to some")) if row.reader_ids else fields.badge(_("Secret"), "secret")


class NoteWords(Part):
    def facts(self) -> Facts:
        yield _("State"), state_of(self.row)
        readers = seats_at(self.gm.campaign_id).filter(pk__in=self.row.reader_ids.split())
        if names := [seat.name for seat in readers]:
            yield _("Shown to"), ", ".join(names)

    def new_fields(self, title: str = "", text: str = "") -> Fields:
        return {
            "title": fields.line(_("Title"), title),
            "text": fields.prose(_("Text"), text, _("In Markdown. Only you read its comments.")),
            "file": fields.picture(_("Add a picture"), _("It goes at the end of the text.")),
        }

    def fields(self) -> Fields:
        return self.new_fields(self.row.title, self.row.text)

    def create(self, move: Move, entered: Entered) -> str:
        return notes.create_note(move, title=entered["title"], text=_text_with_picture(move, entered))

    def change(self, move: Move, entered: Entered) -> None:
        if entered.changed("title"):
            notes.rename_note(move, note_id=self.row.id, title=entered["title"])
        if entered.changed("text", "file"):
            text = _text_with_picture(move, entered)
            notes.write_note(move, note_id=self.row.id, text=text, revision=self.row.revision)


def _text_with_picture(move: Move, entered: Entered) -> str:
    if not entered["file"]:
        return str(entered["text"])
    return f"{entered['text']}\n\n![]({picture_url(upload_picture(move.seat, entered['file']).id)})".lstrip()


@admin.register(Note, site=site)
class NoteAdmin(TableAdmin):
    section, place = _("Handouts and notes"), 50
    adding = _("New note")
    only = Q(seat=None, subject_id="")
    parts = [NoteWords]
    list_display = ["title", "state", "campaign"]
    list_filter = [CampaignFilter, "public"]
    search_fields = ["title", "text"]
    ordering: ClassVar[Any] = ["title"]
    verbs = [
        Verb(
            "show",
            _("Show to everyone"),
            confirmed=lambda move, row, answer: notes.show_note(move, note_id=row.id, everyone=True),
            warning=_("The whole table can then read it."),
            fits=lambda row: not row.public,
        ),
        Verb(
            "show_large",
            _("Put on the stage"),
            confirmed=lambda move, row, answer: show_handout_large(move, note_id=row.id),
            warning=_("The whole table can then read it."),
            only_one=_("One handout is on the stage at a time."),
        ),
        Verb(
            "hide",
            _("Stop showing"),
            lambda move, row: notes.show_note(move, note_id=row.id),
            fits=lambda row: row.public or row.reader_ids,
        ),
        Verb(
            "delete",
            _("Delete"),
            confirmed=lambda move, row, answer: notes.delete_note(move, note_id=row.id),
            warning=_("A note is deleted for good, for all its readers."),
        ),
    ]

    @admin.display(description=_("state"))
    def state(self, row: Note) -> str:
        return state_of(row)
