"""The guided spreads that the GM has written."""

from typing import Any

from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from games.admin import fields
from games.admin.base import CampaignFilter, TableAdmin
from games.admin.parts import Entered, Fields, Part
from games.admin.site import site
from games.admin.verbs import Verb
from games.engine.moves import Move
from games.rulesets.tourists.commands import own_spreads
from games.rulesets.tourists.models import OwnSpread, SpreadYield


def _fields_of(row: OwnSpread) -> Fields:
    yields = [
        (SpreadYield.SCENE, _("A scene")),
        (SpreadYield.NPC, _("An NPC")),
        (SpreadYield.SCENE_ASPECTS, _("Aspects of the scene")),
        (SpreadYield.SETTING_ASPECTS, _("Aspects of the setting")),
    ]
    return {
        "name": fields.line(_("Name"), row.name),
        "questions": fields.prose(_("Questions"), row.questions, _("One on each line, and five at most.")),
        "yields": fields.choice(_("The answers become"), yields, row.yields),
    }


def _input_of(entered: Entered) -> dict[str, Any]:
    questions = [line for line in entered["questions"].splitlines() if line.strip()]
    return {"name": entered["name"], "questions": questions, "yields": SpreadYield(entered["yields"])}


class SpreadWords(Part):
    def new_fields(self) -> Fields:
        return _fields_of(OwnSpread(yields=SpreadYield.SCENE))

    def fields(self) -> Fields:
        return _fields_of(self.row)

    def create(self, move: Move, entered: Entered) -> str:
        return own_spreads.add_spread(move, **_input_of(entered))

    def change(self, move: Move, entered: Entered) -> None:
        if entered.changed("name", "questions", "yields"):
            own_spreads.rewrite_spread(move, own_spread_id=self.row.id, **_input_of(entered))


@admin.register(OwnSpread, site=site)
class SpreadAdmin(TableAdmin):
    section, place, ruleset = _("Spreads"), 56, "TOURISTS"
    adding = _("New spread")
    has_history = True
    parts = [SpreadWords]
    list_display = ["name", "campaign"]
    list_filter = [CampaignFilter]
    search_fields = ["name", "questions"]
    verbs = [
        Verb(
            "remove",
            _("Remove"),
            confirmed=lambda move, row, answer: own_spreads.remove_spread(move, own_spread_id=row.id),
            warning=_("The spread is deleted for good. The log keeps what was drawn with it."),
        )
    ]
