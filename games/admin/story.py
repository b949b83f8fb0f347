"""Scenes, and sessions with their recaps."""

from typing import Any, ClassVar

from django.contrib import admin
from django.db.models import F
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

from games.admin import fields
from games.admin.base import CampaignFilter, TableAdmin
from games.admin.parts import Entered, Facts, Fields, Part
from games.admin.site import app_url, site
from games.admin.verbs import Verb
from games.admin.words import Words
from games.engine.moves import Move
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

    def new_fields(self) -> Fields:
        return {"name": fields.line(_("Name")), "description": fields.prose(_("Description")), **fields.secrecy(True)}

    def fields(self) -> Fields:
        if self.row.ended_at:
            return {}
        return {
            "name": fields.line(_("Name"), self.row.name),
            "description": fields.prose(_("Description"), self.row.description),
            **fields.secrecy(False, self.row.secret),
        }

    def create(self, move: Move, entered: Entered) -> str:
        words = {"name": entered["name"], "description": entered["description"]}
        return scenes.prepare_scene(move, **words, secret=entered["secret"])

    def change(self, move: Move, entered: Entered) -> None:
        if entered.changed("name", "description"):
            scenes.describe_scene(move, scene_id=self.row.id, name=entered["name"], description=entered["description"])
        if entered.changed("secret"):
            scenes.reveal_scene(move, scene_id=self.row.id)


@admin.register(Scene, site=site)
class SceneAdmin(TableAdmin):
    section, place = _("Scenes"), 10
    adding = _("New scene")
    has_history = True
    parts = [SceneWords]
    list_display = ["name", "state", "campaign"]
    list_filter = [CampaignFilter, "secret"]
    search_fields = ["name", "description"]
    ordering: ClassVar[Any] = [F("ended_at").desc(nulls_first=True), "created_at"]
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
            warning=_("A scene that has ended, or was put away unplayed, cannot be begun again."),
            fits=lambda row: not row.ended_at,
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
