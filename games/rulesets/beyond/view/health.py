"""Everyone sees everyone's health, except what the GM hides. A knockout is always seen."""

from django.utils.translation import gettext, ngettext

from games.engine.callers import Viewer
from games.engine.entities import offer
from games.rulesets.beyond import checks
from games.rulesets.beyond.entities.sheets import Health, health_id
from games.rulesets.beyond.rules.health import BRUISES_PER_SLOT, Injuries
from games.rulesets.beyond.state.personas import Persona


def show_health(who: Persona, viewer: Viewer) -> Health:
    injuries = who.injuries
    known = viewer.is_gm or not who.vitals.health_hidden
    moves = []
    if viewer.is_gm or viewer.controls(who.placement):
        moves = [
            offer("markBruise", checks.cannot_bruise(who)),
            offer("clearBruise", injuries.cannot_heal(1)),
            offer("addInjurySlot", injuries.cannot_add_slot()),
            offer("removeInjurySlot", injuries.cannot_remove_slot()),
            *([offer("hideHealth")] if who.is_gms else []),
            *([offer("setUsualTargetNumber")] if viewer.is_gm else []),
        ]
    return Health(
        id=health_id(who.id),
        moves=moves,
        character_id=who.id,
        health_hidden=who.vitals.health_hidden,
        injury_slots=injuries.by_slot if known else None,
        bruises=injuries.bruises if known else None,
        knocked_out=injuries.knocked_out,
        health_text=_in_words(injuries, known),
        usual_target_number=who.vitals.usual_number if viewer.is_gm or who.vitals.usual_known else None,
        usual_number_hidden=who.vitals.usual_hidden if viewer.is_gm else None,
        attacks_agreed=who.vitals.attacks_agreed,
    )


def _in_words(injuries: Injuries, known: bool) -> str:
    if injuries.knocked_out:
        return gettext("Knocked out")
    if not known:
        return gettext("Health hidden")
    full = injuries.full_slots
    hurts = [ngettext("%d injury", "%d injuries", full) % full] if full else []
    hurts += [gettext("1 bruise")] if injuries.bruises % BRUISES_PER_SLOT else []
    slots = ngettext("%d injury slot", "%d injury slots", injuries.slots) % injuries.slots
    return f"{gettext(' and ').join(hurts) or gettext('Unhurt')}, {slots}"
