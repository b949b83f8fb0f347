"""Scenes, and sessions with their recaps."""

from typing import Any, ClassVar

from django.contrib import admin
from django.db.models import F
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

from games.admin import fields
from games.admin.base import CampaignFilter, TableAdmin
from games.admin.binder import GmNotes, SceneContents
from games.admin.parts import Entered, Facts, Fields, Part
from games.admin.site import app_url, site
from games.admin.verbs import Verb
from games.admin.words import Words
from games.core.images import Size
from games.core.picture_urls import picture_url
from games.engine.moves import Move
from games.features.pictures.commands import upload_picture
from games.features.scenes import commands as scenes
from games.features.sessions import commands as sessions
from games.models import GameSession, Scene, Seat


def state_of(scene: Scene) -> str:
    if scene.ended_at:
        return fields.badge(_("Ended"))
    if scene.began_at:
        return fields.badge(_("In play"), "good")
    return fields.badge(_("Secret"), "secret") if scene.secret else fields.badge(_("Revealed"))


class SceneWords(Part):
    def facts(self) -> Facts:
        yield _("State"), state_of(self.row)
        if self.row.ended_at:
            yield _("Description"), self.row.description
        if self.row.picture_id:
            yield _("Picture"), fields.shown(picture_url(self.row.picture_id, Size.SMALL), "picture")

    def _words(self, name: str = "", description: str = "", group: str = "") -> Fields:
        hint = _("Its heading in the binder, such as a session or an arc.")
        return {
            "name": fields.line(_("Name"), name),
            "description": fields.prose(_("Description"), description),
            "group": fields.line(_("Group"), group, hint, required=False),
            "file": fields.picture(_("New picture")),
        }

    def new_fields(self) -> Fields:
        return {**self._words(), **fields.secrecy(True)}

    def fields(self) -> Fields:
        if self.row.ended_at:
            return {}
        return {
            **self._words(self.row.name, self.row.description, self.row.group),
            **({"pictureless": fields.switch(_("Take the picture away"))} if self.row.picture_id else {}),
            **fields.secrecy(False, self.row.secret),
        }

    def create(self, move: Move, entered: Entered) -> str:
        words = {"name": entered["name"], "description": entered["description"]}
        scene_id = scenes.prepare_scene(move, **words, secret=entered["secret"], group=entered["group"])
        if entered["file"]:
            scenes.set_scene_picture(move, scene_id=scene_id, picture_id=upload_picture(move.seat, entered["file"]).id)
        return scene_id

    def change(self, move: Move, entered: Entered) -> None:
        if entered.changed("name", "description"):
            scenes.describe_scene(move, scene_id=self.row.id, name=entered["name"], description=entered["description"])
        if entered.changed("group"):
            scenes.arrange_scenes(move, scene_ids=[self.row.id], group=entered["group"])
        if entered.changed("file", "pictureless"):
            picture_id = upload_picture(move.seat, entered["file"]).id if entered["file"] else None
            scenes.set_scene_picture(move, scene_id=self.row.id, picture_id=picture_id)
        if entered.changed("secret"):
            scenes.reveal_scene(move, scene_id=self.row.id)


@admin.register(Scene, site=site)
class SceneAdmin(TableAdmin):
    section, place = _("Scenes"), 10
    adding = _("New scene")
    has_history = True
    parts = [SceneWords, GmNotes, SceneContents]
    list_display = ["name", "group", "state", "campaign"]
    list_filter = [CampaignFilter, "secret"]
    search_fields = ["name", "description", "group"]
    ordering: ClassVar[Any] = [F("ended_at").desc(nulls_first=True), "position", "created_at"]
    verbs = [
        Verb(
            "reveal",
            _("Reveal"),
            lambda move, row: scenes.reveal_scene(move, scene_id=row.id),
            fits=lambda row: row.secret and not row.ended_at,
        ),
        Verb(
            "begin",
            _("Begin"),
            confirmed=lambda move, row, answer: scenes.begin_scene(move, scene_id=row.id),
            warning=_("Beginning a scene reveals it, and ends the one in play."),
            only_one=_("One scene is in play at a time."),
            rehearsed=True,
            fits=lambda row: not row.began_at and not row.ended_at,
        ),
        Verb(
            "end",
            _("End"),
            confirmed=lambda move, row, answer: scenes.end_scene(move, scene_id=row.id),
            warning=_("Whatever lasts only as long as the scene ends with it, for good."),
            fits=lambda row: not row.ended_at,
        ),
        Verb(
            "prepare_again",
            _("Prepare again"),
            lambda move, row: scenes.prepare_scene_again(move, scene_id=row.id),
            fits=lambda row: row.ended_at,
        ),
    ]

    @admin.display(description=_("state"))
    def state(self, row: Scene) -> str:
        return state_of(row)


class Recap(Part):
    def facts(self) -> Facts:
        yield _("Started"), fields.moment(self.row.created_at)
        yield _("Ended"), fields.moment(self.row.ended_at) if self.row.ended_at else _("It is running.")

    def fields(self) -> Fields:
        return {
            "recap": fields.prose(
                _("Recap"), self.row.recap, _("What happened before this session. Everyone reads it.")
            )
        }

    def change(self, move: Move, entered: Entered) -> None:
        sessions.set_session_recap(move, session_id=self.row.id, recap=entered["recap"])


@admin.register(GameSession, site=site)
class SessionAdmin(TableAdmin):
    section, place = _("Sessions"), 60
    parts = [Recap]
    list_display = ["__str__", "started", "opening_recap", "campaign"]
    search_fields = ["recap"]
    ordering = ["-created_at"]

    @admin.display(description=_("started"), ordering="created_at")
    def started(self, row: GameSession) -> str:
        return fields.moment(row.created_at)

    @admin.display(description=_("opening recap"))
    def opening_recap(self, row: GameSession) -> str:
        return Truncator(row.recap).chars(120)

    def links(self, gm: Seat, row: Any) -> list[tuple[Words, str]]:
        query = f"campaignId={gm.campaign_id}&session={row.number}"
        return [
            (_("Its story, to print"), app_url(f"files/story.html?{query}")),
            (_("As Markdown"), app_url(f"files/story.md?{query}")),
        ]
