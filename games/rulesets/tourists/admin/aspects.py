"""Aspects: a list of their own, and inline on whatever they sit on. A PC's are its player's, and are not here."""

from django.contrib import admin
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from games.admin import fields
from games.admin.base import CampaignFilter, TableAdmin
from games.admin.campaigns import CampaignAdmin
from games.admin.parts import Entered, Facts, Fields, Part, blaming
from games.admin.site import site
from games.admin.story import SceneAdmin
from games.admin.verbs import Verb
from games.engine.moves import Move
from games.engine.state import placements_at
from games.models import Campaign, Placement, Scene
from games.rulesets.tourists.commands.aspects import add_aspect, retire_aspect, reveal_aspect, reword_aspect
from games.rulesets.tourists.models import Aspect, AspectKind, StoryObject
from games.rulesets.tourists.models.aspects import SETTING_ID

_REVEALING = _("Revealing an Aspect also reveals whatever it sits on.")


class InlineAspects(Part):
    title, ruleset = _("Aspects"), "TOURISTS"

    @property
    def holder_id(self) -> str:
        if isinstance(self.row, Campaign):
            return SETTING_ID
        return str(self.row.character_id if isinstance(self.row, Placement) else self.row.id)

    def _aspects(self) -> list[Aspect]:
        live = Aspect.objects.filter(campaign_id=self.gm.campaign_id, retired_at=None)
        return [aspect for aspect in live if aspect.holder_id == self.holder_id]

    def new_fields(self) -> Fields:
        return {
            "open_aspects": fields.lines(_("New Aspects"), _("One a line. Whoever sees this sees them.")),
            "secret_aspects": fields.lines(
                _("New secret Aspects"), _("One a line. They stay secret until revealed or used.")
            ),
        }

    def fields(self) -> Fields:
        if getattr(self.row, "seat_id", None) or getattr(self.row, "ended_at", None):
            return {}
        asked: Fields = {}
        for number, aspect in enumerate(self._aspects(), 1):
            asked[aspect.id] = fields.line(_("Aspect %d") % number, aspect.text, required=False)
            if aspect.secret:
                asked[f"{aspect.id}_secret"] = fields.switch(_("Aspect %d is secret") % number, True, _REVEALING)
        if asked:
            hint = _("Empty an Aspect to retire it. For one that the table knows of, say what ended it.")
            asked["reason"] = fields.line(_("Reason for retiring"), hint=hint, required=False)
        return asked | self.new_fields()

    def create(self, move: Move, entered: Entered) -> None:
        for name, secret in (("open_aspects", False), ("secret_aspects", True)):
            with blaming(name):
                for text in entered[name]:
                    add_aspect(move, holder_id=self.holder_id, text=text, secret=secret)

    def change(self, move: Move, entered: Entered) -> None:
        for aspect in self._aspects():
            with blaming(aspect.id, but="reason"):
                if not entered[aspect.id]:
                    retire_aspect(move, aspect_id=aspect.id, reason=entered["reason"] or None)
                    continue
                if entered.changed(aspect.id):
                    reword_aspect(move, aspect_id=aspect.id, text=entered[aspect.id])
                if entered.changed(f"{aspect.id}_secret"):
                    reveal_aspect(move, aspect_id=aspect.id)
        self.create(move, entered)


class SettingAspects(InlineAspects):
    title = _("Aspects of the setting")


def _holder_of(aspect: Aspect) -> str:
    return str(aspect.character or aspect.story_object or aspect.scene or _("The setting"))


class AspectWords(Part):
    def facts(self) -> Facts:
        yield _("Sits on"), _holder_of(self.row)
        yield _("Kind"), self.row.get_kind_display()

    def new_fields(self) -> Fields:
        here = {"campaign_id": self.gm.campaign_id}
        groups = {
            _("Scenes"): list(Scene.objects.filter(**here, ended_at=None).values_list("id", "name")),
            _("NPCs"): [(npc.character_id, npc.name) for npc in placements_at(self.gm.campaign_id).filter(seat=None)],
            _("Objects"): list(StoryObject.objects.filter(**here, retired_at=None).values_list("id", "name")),
        }
        holders = [(SETTING_ID, _("The setting")), *((name, rows) for name, rows in groups.items() if rows)]
        kinds = [(AspectKind.PLAIN.value, _("Plain")), (AspectKind.WEAKNESS.value, _("Weakness"))]
        return {
            "holder_id": fields.choice(_("Sits on"), holders, SETTING_ID),
            "text": fields.lines(_("Aspects"), _("One a line."), required=True),
            "kind": fields.choice(_("Kind"), kinds, AspectKind.PLAIN.value),
            **fields.secrecy(True),
        }

    def fields(self) -> Fields:
        secrecy = {"secret": fields.switch(_("Secret"), True, _REVEALING)} if self.row.secret else {}
        return {"text": fields.line(_("Aspect"), self.row.text), **secrecy}

    def create(self, move: Move, entered: Entered) -> None:
        kind = AspectKind(entered["kind"])
        for text in entered["text"]:
            add_aspect(move, holder_id=entered["holder_id"], text=text, kind=kind, secret=entered["secret"])

    def change(self, move: Move, entered: Entered) -> None:
        reword_aspect(move, aspect_id=self.row.id, text=entered["text"])
        if entered.changed("secret"):
            reveal_aspect(move, aspect_id=self.row.id)


@admin.register(Aspect, site=site)
class AspectAdmin(TableAdmin):
    section, place, ruleset = _("Aspects"), 45, "TOURISTS"
    adding = _("New Aspects")
    has_history = True
    only = Q(retired_at=None)
    parts = [AspectWords]
    list_display = ["text", "sits_on", "state", "campaign"]
    list_select_related = ["character__placement", "story_object", "scene", "campaign"]
    list_filter = [CampaignFilter, "secret", "kind"]
    search_fields = ["text", "character__name", "story_object__name", "scene__name"]
    verbs = [
        Verb(
            "reveal",
            _("Reveal"),
            lambda move, row: reveal_aspect(move, aspect_id=row.id),
            fits=lambda row: row.secret,
        ),
        Verb(
            "retire",
            _("Retire"),
            confirmed=lambda move, row, why: retire_aspect(move, aspect_id=row.id, reason=why.strip() or None),
            warning=_("Any cards on it go back to the deck."),
            question=_("What ended it? A secret Aspect needs no reason."),
        ),
    ]

    @admin.display(description=_("sits on"))
    def sits_on(self, row: Aspect) -> str:
        return _holder_of(row)

    @admin.display(description=_("state"))
    def state(self, row: Aspect) -> str:
        if row.secret:
            return fields.badge(_("Secret"), "secret")
        holder = row.character.placement if row.character else row.story_object or row.scene
        return (
            fields.badge(_("Hidden with its holder"), "with-holder")
            if holder and holder.secret
            else fields.badge(_("Open"))
        )


SceneAdmin.parts.append(InlineAspects)
CampaignAdmin.parts.insert(2, SettingAspects)
