"""The tracks of the scenes that have not ended."""

from django.contrib import admin
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from games.admin import fields
from games.admin.base import CampaignFilter, TableAdmin
from games.admin.parts import Entered, Facts, Fields, Part
from games.admin.site import site
from games.admin.verbs import Verb
from games.engine.moves import Move
from games.features.scenes.order import in_order
from games.features.tracks import commands as tracks
from games.models import Scene, Track


class Boxes(Part):
    def facts(self) -> Facts:
        yield _("Scene"), self.row.scene.name

    def _shape(self, name: str, boxes: int, secret: bool) -> Fields:
        return {
            "name": fields.line(_("Name"), name),
            "boxes": fields.number(_("Boxes"), boxes),
            "secret": fields.switch(_("Secret"), secret, _("Otherwise the players see it while its scene is in play.")),
        }

    def new_fields(self) -> Fields:
        scenes = in_order(Scene.objects.filter(campaign_id=self.gm.campaign_id, ended_at=None))
        return {"scene_id": fields.choice(_("Scene"), [(it.id, it.name) for it in scenes]), **self._shape("", 6, False)}

    def fields(self) -> Fields:
        row = self.row
        return {**self._shape(row.name, row.boxes, row.secret), "ticked": fields.number(_("Ticked"), row.ticked)}

    def create(self, move: Move, entered: Entered) -> str:
        return tracks.add_track(move, **{name: entered[name] for name in self.new_fields()})

    def change(self, move: Move, entered: Entered) -> None:
        # Hidden first and revealed last, so that the table learns nothing of the other changes.
        if entered.changed("secret") and entered["secret"]:
            tracks.hide_track(move, track_id=self.row.id)
        if entered.changed("name", "boxes"):
            tracks.describe_track(move, track_id=self.row.id, name=entered["name"], boxes=entered["boxes"])
        if entered.changed("ticked"):
            tracks.tick_track(move, track_id=self.row.id, ticked=entered["ticked"])
        if entered.changed("secret") and not entered["secret"]:
            tracks.reveal_track(move, track_id=self.row.id)


@admin.register(Track, site=site)
class TrackAdmin(TableAdmin):
    section, place = _("Tracks"), 15
    adding = _("New track")
    only = Q(scene__ended_at=None)
    parts = [Boxes]
    list_display = ["name", "scene", "progress", "state", "campaign"]
    list_select_related = ["scene", "campaign"]
    list_filter = [CampaignFilter, "secret"]
    search_fields = ["name", "scene__name"]
    verbs = [
        Verb(
            "delete",
            _("Delete"),
            confirmed=lambda move, row, answer: tracks.remove_track(move, track_id=row.id),
            warning=_("A track is deleted for good."),
        )
    ]

    @admin.display(description=_("ticked"))
    def progress(self, row: Track) -> str:
        return f"{row.ticked} / {row.boxes}"

    @admin.display(description=_("state"))
    def state(self, row: Track) -> str:
        return fields.badge(_("Secret"), "secret") if row.secret else fields.badge(_("Open"))
