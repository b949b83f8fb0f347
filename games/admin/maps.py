"""Maps. Tokens and drawings are placed, and fog is revealed, at the table."""

from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from games.admin import fields
from games.admin.base import CampaignFilter, TableAdmin
from games.admin.parts import Entered, Facts, Fields, Part
from games.admin.site import site
from games.admin.verbs import Verb
from games.admin.words import Words
from games.core import images as imaging
from games.core.images import Size
from games.core.picture_urls import picture_url
from games.engine.moves import Move
from games.features.maps.commands import fog, maps
from games.features.maps.exchange import uvtt
from games.features.maps.exchange.map_import import import_map
from games.features.pictures.commands import upload_picture
from games.models import GridKind, Map, Scene

_GRID = ("cell_size", "offset_x", "offset_y")


def state_of(row: Map) -> str:
    return fields.badge(_("On the table"), "good") if row.shown else fields.badge(_("Secret"), "secret")


def _fog_of(row: Map) -> Words:
    if not row.fogged:
        return _("None")
    return _("Partly revealed") if row.fog_tiles.exists() else _("Wholly covered")


def _read_map(data: bytes) -> tuple[uvtt.VttMap | None, imaging.Encoded | None]:
    if not uvtt.recognises(data):
        return None, imaging.encode(data, with_tiles=True)
    found = uvtt.read(data)
    return found, found.encode_picture()


class MapSettings(Part):
    def facts(self) -> Facts:
        yield _("State"), state_of(self.row)
        yield _("Fog"), _fog_of(self.row)
        if self.row.picture_id:
            yield _("Picture"), fields.shown(picture_url(self.row.picture_id, Size.SMALL), "picture")

    def _name_and_scene(self, name: str = "", scene_id: str | None = None) -> Fields:
        scenes = Scene.objects.filter(campaign_id=self.gm.campaign_id)
        offered = (scenes.filter(ended_at=None) | scenes.filter(pk=scene_id or "")).values_list("id", "name")
        hint = _("Beginning that scene shows the map.")
        return {
            "name": fields.line(_("Name"), name),
            "scene_id": fields.choice(_("Scene"), [("", _("None")), *offered], scene_id or "", hint),
        }

    def new_fields(self) -> Fields:
        return {
            **self._name_and_scene(),
            "file": fields.file(
                _("Picture or Universal VTT file"), _read_map, uvtt.MOST_BYTES, _("Leave it out for a blank map.")
            ),
            "columns": fields.number(_("Columns"), 24, _("For a blank map.")),
            "rows": fields.number(_("Rows"), 16, _("For a blank map.")),
        }

    def fields(self) -> Fields:
        return {
            **self._name_and_scene(self.row.name, self.row.scene_id),
            "grid_kind": fields.choice(_("Grid"), GridKind, self.row.grid_kind),
            "cell_size": fields.measure(_("Side of a cell"), self.row.cell_size, _("In the map’s pixels.")),
            "offset_x": fields.measure(_("Grid’s offset from the left"), self.row.offset_x),
            "offset_y": fields.measure(_("Grid’s offset from the top"), self.row.offset_y),
        }

    def create(self, move: Move, entered: Entered) -> str:
        found, encoded = entered["file"] or (None, None)
        if found:
            return import_map(move, entered["name"], found, encoded, entered["scene_id"] or None)
        return maps.prepare_map(
            move,
            name=entered["name"],
            picture_id=encoded and upload_picture(move.seat, encoded).id,
            columns=entered["columns"],
            rows=entered["rows"],
            scene_id=entered["scene_id"] or None,
        )

    def change(self, move: Move, entered: Entered) -> None:
        if entered.changed("name", "scene_id"):
            maps.describe_map(move, map_id=self.row.id, name=entered["name"], scene_id=entered["scene_id"] or None)
        if entered.changed("grid_kind", *_GRID):
            grid = {name: entered[name] for name in _GRID}
            maps.align_grid(move, map_id=self.row.id, grid_kind=GridKind(entered["grid_kind"]), **grid)


@admin.register(Map, site=site)
class MapAdmin(TableAdmin):
    section, place = _("Maps"), 20
    adding, importing = _("New map"), _("Import a Universal VTT map")
    has_history = True
    parts = [MapSettings]
    list_display = ["name", "preview", "state", "scene", "campaign"]
    list_select_related = ["scene", "campaign"]
    list_filter = [CampaignFilter, "shown"]
    search_fields = ["name"]
    verbs = [
        Verb(
            "show",
            _("Show"),
            lambda move, row: maps.show_map(move, map_id=row.id),
            fits=lambda row: not row.shown,
            only_one=_("One map is on the table at a time."),
        ),
        Verb(
            "put_away",
            _("Put away"),
            lambda move, row: maps.put_map_away(move, map_id=row.id),
            fits=lambda row: row.shown,
        ),
        Verb(
            "fog",
            _("Cover with fog"),
            lambda move, row: fog.fog_map(move, map_id=row.id),
            fits=lambda row: not row.fogged,
        ),
        Verb(
            "unfog",
            _("Remove the fog"),
            confirmed=lambda move, row, answer: fog.unfog_map(move, map_id=row.id),
            warning=_("Whenever the map is shown, the players will get all of it."),
            fits=lambda row: row.fogged,
        ),
        Verb(
            "delete",
            _("Delete"),
            confirmed=lambda move, row, answer: maps.delete_map(move, map_id=row.id),
            warning=_("A map is deleted for good, with its tokens and drawings."),
        ),
    ]

    @admin.display(description=_("picture"))
    def preview(self, row: Map) -> str:
        return fields.shown(picture_url(row.picture_id, Size.SMALL), "thumb")

    @admin.display(description=_("state"))
    def state(self, row: Map) -> str:
        return state_of(row)
