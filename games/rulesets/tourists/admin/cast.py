"""NPCs, objects, and the players' sheets."""

from django.contrib import admin
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from games.admin import fields
from games.admin.base import CampaignFilter, TableAdmin
from games.admin.binder import Appearances, GmNotes
from games.admin.cast import CharacterAdmin, summary
from games.admin.parts import Entered, Facts, Fields, Part
from games.admin.site import site
from games.admin.verbs import Verb
from games.engine.moves import Move
from games.rulesets.tourists.admin.aspects import InlineAspects
from games.rulesets.tourists.commands import cast
from games.rulesets.tourists.models import StoryObject


class Sheet(Part):
    title, ruleset = _("Sheet"), "TOURISTS"

    def facts(self) -> Facts:
        return summary(self.row) if self.row.is_pc else iter(())

    def new_fields(self) -> Fields:
        return {"name": fields.line(_("Name")), **fields.secrecy(True)}

    def create(self, move: Move, entered: Entered) -> str:
        return move.character(cast.create_tourist_npc(move, name=entered["name"], secret=entered["secret"])).id


class ObjectWords(Part):
    def new_fields(self) -> Fields:
        return {"name": fields.line(_("Name")), "description": fields.prose(_("Description")), **fields.secrecy(True)}

    def fields(self) -> Fields:
        return {
            "name": fields.line(_("Name"), self.row.name),
            "description": fields.prose(_("Description"), self.row.description),
            **fields.secrecy(False, self.row.secret),
        }

    def create(self, move: Move, entered: Entered) -> str:
        words = {"name": entered["name"], "description": entered["description"]}
        return cast.create_object(move, **words, secret=entered["secret"])

    def change(self, move: Move, entered: Entered) -> None:
        if entered.changed("name", "description"):
            cast.describe_object(move, object_id=self.row.id, name=entered["name"], description=entered["description"])
        if entered.changed("secret"):
            cast.reveal_object(move, object_id=self.row.id)


@admin.register(StoryObject, site=site)
class ObjectAdmin(TableAdmin):
    section, place, ruleset = _("Objects"), 40, "TOURISTS"
    adding = _("New object")
    has_history = True
    only = Q(retired_at=None)
    parts = [ObjectWords, InlineAspects, GmNotes, Appearances]
    list_display = ["name", "state", "campaign"]
    list_filter = [CampaignFilter, "secret"]
    search_fields = ["name", "description"]
    verbs = [
        Verb(
            "reveal",
            _("Reveal"),
            lambda move, row: cast.reveal_object(move, object_id=row.id),
            fits=lambda row: row.secret,
        ),
        Verb(
            "retire",
            _("Retire"),
            confirmed=lambda move, row, answer: cast.retire_object(move, object_id=row.id),
            warning=_("It leaves the story, with its Aspects."),
        ),
    ]

    @admin.display(description=_("state"))
    def state(self, row: StoryObject) -> str:
        return fields.badge(_("Secret"), "secret") if row.secret else fields.badge(_("Revealed"))


CharacterAdmin.parts[1:1] = [Sheet, InlineAspects]
