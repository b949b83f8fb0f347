"""This game's parts of a character's page in the admin site."""

from django.utils.translation import gettext_lazy as _

from games.admin import fields
from games.admin.cast import CharacterAdmin, summary
from games.admin.parts import Entered, Facts, Fields, Part, blaming
from games.engine.moves import Move
from games.rulesets.beyond import checks
from games.rulesets.beyond.commands.cast import create_beyond_npcs
from games.rulesets.beyond.commands.health import hide_health
from games.rulesets.beyond.commands.tropes import tropes_of, write_trope
from games.rulesets.beyond.commands.usual_numbers import set_usual_target_number
from games.rulesets.beyond.models import JournalEntry, SheetItem, Trope
from games.rulesets.beyond.rules.health import STARTING_SLOTS
from games.rulesets.beyond.rules.tropes import SheetStyle
from games.rulesets.beyond.state.personas import persona_of

_LATEST_ENTRIES = 50


class Sheet(Part):
    title, ruleset = _("Sheet"), "BEYOND"

    def facts(self) -> Facts:
        who = persona_of(self.row)
        yield from summary(self.row)
        yield _("Bruises"), who.vitals.bruises
        if self.row.is_pc:
            yield _("Hero Points"), who.vitals.hero_points
        for item in SheetItem.objects.filter(character_id=who.id).exclude(note=""):
            yield item.name, item.note

    def new_fields(self) -> Fields:
        return {
            "name": fields.line(_("Name")),
            "count": fields.number(_("How many"), 1, _("Several are numbered.")),
            "sheet_style": fields.choice(_("Sheet"), SheetStyle, SheetStyle.NAME_AND_HEALTH.value),
            "tropes": fields.lines(
                _("Tropes"), _("One a line: one for a minion, or six from Core to Minor for a full sheet.")
            ),
            "injury_slots": fields.number(_("Injury slots"), STARTING_SLOTS),
            "health_hidden": fields.switch(_("Keep their health from the table")),
            **fields.secrecy(True),
        }

    def fields(self) -> Fields:
        hidden = persona_of(self.row).vitals.health_hidden
        return {} if self.row.seat_id else {"hidden": fields.switch(_("Keep their health from the table"), hidden)}

    def create(self, move: Move, entered: Entered) -> str | None:
        given = {name: entered[name] for name in self.new_fields()}
        given["sheet_style"] = SheetStyle(given["sheet_style"])
        first = create_beyond_npcs(move, **given)
        return move.character(first).id if entered["count"] == 1 else None

    def change(self, move: Move, entered: Entered) -> None:
        hide_health(move, character_id=self.row.character_id, hidden=entered["hidden"])


class UsualNumber(Part):
    title, ruleset = _("To hit them"), "BEYOND"

    def fields(self) -> Fields:
        who = persona_of(self.row)
        if not who.is_gms:
            return {}
        number = fields.number(_("Usual Target Number"), who.vitals.usual_number, _("Leave it empty to keep none."))
        number.required = False
        return {
            "target_number": number,
            "number_hidden": fields.switch(_("Hide the number"), who.vitals.usual_hidden),
            "agreed": fields.switch(_("Agree to every attack at this number"), who.vitals.attacks_agreed),
        }

    def change(self, move: Move, entered: Entered) -> None:
        set_usual_target_number(
            move,
            character_ids=[self.row.character_id],
            target_number=entered["target_number"],
            hidden=entered["number_hidden"],
            agreed=entered["agreed"],
        )


class Tropes(Part):
    """An NPC's tropes, while the rules still let the GM reword them."""

    title, ruleset = _("Tropes"), "BEYOND"

    def _open(self) -> dict[str, Trope]:
        who = persona_of(self.row)
        tropes = tropes_of(who) if who.is_gms else []
        return {f"trope_{each.position}": each for each in tropes if not checks.cannot_write_trope(who, each.position)}

    def fields(self) -> Fields:
        return {key: fields.line(_("Trope %d") % (each.position + 1), each.text) for key, each in self._open().items()}

    def change(self, move: Move, entered: Entered) -> None:
        for key, trope in self._open().items():
            if entered.changed(key):
                with blaming(key):
                    write_trope(move, character_id=self.row.character_id, position=trope.position, text=entered[key])


class Journal(Part):
    title, ruleset = _("Latest in the journal"), "BEYOND"

    def facts(self) -> Facts:
        for entry in JournalEntry.objects.filter(character_id=self.row.character_id).reverse()[:_LATEST_ENTRIES]:
            heading = entry.title or entry.story_date or f"{entry.created_at:%Y-%m-%d}"
            yield heading, "\n".join(filter(None, (entry.clipping, entry.text)))


CharacterAdmin.parts[1:1] = [Sheet, UsualNumber, Tropes]
CharacterAdmin.parts.append(Journal)
