"""Characters: the GM's own, to change, and the players', to read. Each game adds its sheet and its way to make one."""

from typing import Any

from django.contrib import admin
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import URLPattern, path
from django.utils.http import content_disposition_header
from django.utils.text import camel_case_to_spaces, capfirst, slugify
from django.utils.translation import gettext_lazy as _

from games.admin import fields
from games.admin.base import CampaignFilter, TableAdmin
from games.admin.binder import Appearances, GmNotes
from games.admin.parts import Entered, Facts, Fields, Part, blaming
from games.admin.site import site
from games.admin.verbs import Verb
from games.admin.words import Words
from games.core.images import Size
from games.core.picture_urls import picture_url
from games.engine.moves import Move
from games.engine.registry import game_for
from games.engine.view.seat_access import SeatAccess
from games.features.characters.commands import attendance as presence
from games.features.characters.commands import characters
from games.features.pictures.commands import set_portrait, upload_picture
from games.features.shelf.commands import summary_of
from games.features.shelf.exchange import character_file as character_files
from games.models import Placement, Presence, Seat, SheetText

_PRESENCES: dict[str, Words] = {
    Presence.PRESENT: _("Present"),
    Presence.AWAY: _("Away"),
    Presence.RETIRED: _("Retired"),
}


def state_of(row: Placement) -> str:
    if row.secret:
        return fields.badge(_("Secret"), "secret")
    return fields.badge(_PRESENCES[row.presence], "good" if row.is_present else "neutral")


def summary(row: Placement) -> Facts:
    for line in summary_of(row.character):
        label, _colon, value = line.partition(": ")
        yield label, value


class Identity(Part):
    def facts(self) -> Facts:
        if self.row.character.portrait_id:
            yield _("Portrait"), fields.shown(picture_url(self.row.character.portrait_id, Size.SMALL), "card")
        yield _("State"), state_of(self.row)
        if self.row.seat:
            yield _("Played by"), _("%s, who alone writes this sheet.") % self.row.seat.name

    def fields(self) -> Fields:
        if self.row.seat_id:
            return {}
        return {
            "name": fields.line(_("Name"), self.row.name),
            "file": fields.picture(_("New portrait")),
            **fields.secrecy(False, self.row.secret),
        }

    def change(self, move: Move, entered: Entered) -> None:
        who = self.row.character_id
        if entered.changed("name"):
            characters.rename_character(move, character_id=who, name=entered["name"])
        if entered.changed("file"):
            set_portrait(move, character_id=who, picture_id=upload_picture(move.seat, entered["file"]).id)
        if entered.changed("secret"):
            characters.reveal_character(move, character_id=who)


class Texts(Part):
    title = _("Notes and story")

    def _texts(self) -> dict[str, SheetText]:
        return {text.field: text for text in SeatAccess(self.gm).sheet(self.row.character_id).character.texts.all()}

    def facts(self) -> Facts:
        if self.row.seat_id:
            texts = self._texts()
            for name in game_for(self.gm.campaign.ruleset).sheet_fields:
                if name in texts and texts[name].text:
                    yield _label_of(name), texts[name].text

    def fields(self) -> Fields:
        """An NPC's notes, and whatever else was written for them at the table."""
        if self.row.seat_id:
            return {}
        written = {"notes": ""} | {name: text.text for name, text in self._texts().items() if text.text}
        known = game_for(self.gm.campaign.ruleset).sheet_fields
        return {f"text_{name}": fields.prose(_label_of(name), written[name]) for name in known if name in written}

    def change(self, move: Move, entered: Entered) -> None:
        texts = self._texts()
        for key in filter(entered.changed, self.fields()):
            name = key.removeprefix("text_")
            revision = texts[name].revision if name in texts else 0
            with blaming(key):
                characters.write_sheet_text(
                    move, character_id=self.row.character_id, field=name, text=entered[key], revision=revision
                )


def _label_of(field: str) -> Words:
    return _(label_in_english(field))


def label_in_english(field: str) -> str:
    return str(capfirst(camel_case_to_spaces(field).replace("_", " ")))


@admin.register(Placement, site=site)
class CharacterAdmin(TableAdmin):
    section, place = _("Characters"), 30
    adding = _("New NPC")
    has_history = True
    only = Q(seat__left_at=None) & ~Q(seat=None, presence=Presence.RETIRED)
    parts = [Identity, GmNotes, Appearances, Texts]
    list_display = ["who", "played_by", "state", "campaign"]
    list_select_related = ["character", "seat", "campaign"]
    list_filter = [CampaignFilter, "secret", "presence"]
    search_fields = ["character__name"]
    verbs = [
        Verb(
            "reveal",
            _("Reveal"),
            lambda move, row: characters.reveal_character(move, character_id=row.character_id),
            fits=lambda row: row.secret,
        ),
        Verb(
            "mark_away",
            _("Mark away"),
            lambda move, row: presence.mark_away(move, character_id=row.character_id),
            fits=lambda row: row.is_present and not row.character.master_id,
        ),
        Verb(
            "mark_present",
            _("Mark present"),
            lambda move, row: presence.mark_present(move, character_id=row.character_id),
            fits=lambda row: row.presence == Presence.AWAY and not row.character.master_id,
        ),
        Verb(
            "retire",
            _("Retire"),
            confirmed=lambda move, row, answer: presence.retire_character(move, character_id=row.character_id),
            warning=_("They leave the story, with their minions."),
            fits=lambda row: row.seat_id is None,
        ),
    ]

    @admin.display(description=_("name"), ordering="character__name")
    def who(self, row: Placement) -> str:
        return row.name

    @admin.display(description=_("played by"))
    def played_by(self, row: Placement) -> Words:
        return row.seat.name if row.seat else _("The GM")

    @admin.display(description=_("state"))
    def state(self, row: Placement) -> str:
        return state_of(row)

    def links(self, gm: Seat, row: Any) -> list[tuple[Words, str]]:
        file = [(_("Download as JSON"), self.url("file", row.pk))] if row.is_pc else []
        return [*super().links(gm, row), *file]

    def get_urls(self) -> list[URLPattern]:
        own = path("<slug:key>/file/", site.admin_view(self.file_view), name="games_placement_file")
        return [own, *super().get_urls()]

    def file_view(self, request: HttpRequest, key: str) -> HttpResponse:
        gm, row = self.find(request, key)
        if not row.is_pc:
            raise Http404
        data = character_files.write(SeatAccess(gm).sheet(row.character_id).character)
        saved_as = content_disposition_header(True, f"{slugify(row.name, allow_unicode=True) or 'character'}.json")
        return HttpResponse(data, "application/json; charset=utf-8", headers={"Content-Disposition": saved_as})
