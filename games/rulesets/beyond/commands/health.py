"""Bruises, injury slots and knockouts."""

from dataclasses import replace

from django.utils.translation import gettext

from games.core.refusals import Refusal, refuse_any
from games.engine.log.audiences import GM_ONLY, Audience, unless_secret
from games.engine.log.events import Event, Mention, event, mention
from games.engine.log.topics import MECHANICS, STORY
from games.engine.moves import By, Move, command
from games.engine.shapes import ID
from games.models import Undoer
from games.rulesets.beyond import checks
from games.rulesets.beyond.commands.cancelling import cancel_rolls, rolls_in_view
from games.rulesets.beyond.entities.sheets import Health, health_id
from games.rulesets.beyond.limits import Bruises
from games.rulesets.beyond.rules.codes import BeyondCode
from games.rulesets.beyond.rules.health import BRUISES_PER_SLOT, Injuries
from games.rulesets.beyond.rules.rolls import OPEN
from games.rulesets.beyond.state.personas import Persona, persona_of


@event("{character} takes a bruise.")
class BruisesChanged(Event):
    """Bruises were dealt, or marked on or off."""

    character: Mention
    "Who has them."
    change: int
    "How many more, or fewer."
    bruises: int
    "How many they now have."

    @property
    def count(self) -> int:
        return abs(self.change)

    def sentence(self) -> str:
        if self.change == -1:
            return gettext("{character} shakes off a bruise.")
        if self.change < 0:
            return gettext("{character} shakes off {count} bruises.")
        if self.change > 1:
            return gettext("{character} takes {count} bruises.")
        if self.bruises % BRUISES_PER_SLOT == 0:
            return gettext("{character} takes a bruise, which makes an injury.")
        return super().sentence()


@event("{character} now has {slots} injury slots.")
class InjurySlotsChanged(Event):
    """An injury slot was added or removed."""

    character: Mention
    "Who has them."
    slots: int
    "How many they now have."

    def sentence(self) -> str:
        return gettext("{character} now has one injury slot.") if self.slots == 1 else super().sentence()


@event("{character} is knocked out!", topics=STORY | MECHANICS)
class KnockedOut(Event):
    """Every injury slot is full."""

    character: Mention
    "Who is down."


@event("{character} comes round.", topics=STORY | MECHANICS)
class CameRound(Event):
    """A character who was knocked out can act again."""

    character: Mention
    "Who is back."


@event("The health of {character} is now hidden from the table.")
class HealthHidden(Event):
    """The GM hid, or showed, the health of one of their own characters."""

    character: Mention
    "Whose health."
    hidden: bool
    "Whether it is now hidden."

    def sentence(self) -> str:
        return super().sentence() if self.hidden else gettext("The table can now see the health of {character}.")


def health_readers(who: Persona) -> Audience:
    return unless_secret(who.placement.secret or who.vitals.health_hidden)


def change_health(
    move: Move, who: Persona, after: Injuries, *, undo: Undoer | None = Undoer.ACTOR_OR_GM, roll_id: str = ""
) -> str:
    """`roll_id` is the attack that dealt the bruise."""
    before, placement, named = who.injuries, who.placement, mention(who.placement)
    if after.bruises != before.bruises:
        changed = BruisesChanged(character=named, change=after.bruises - before.bruises, bruises=after.bruises)
        replaced = {"bruises": before.bruises, **({"roll_id": roll_id} if roll_id else {})}
        move.log(changed, health_readers(who), about=placement, replaced=replaced, undo=undo)
    if after.slots != before.slots:
        resized = InjurySlotsChanged(character=named, slots=after.slots)
        move.log(resized, health_readers(who), about=placement, replaced={"slots": before.slots}, undo=undo)
    set_health(move, who, after)
    return health_id(who.id)


def set_health(move: Move, who: Persona, after: Injuries) -> None:
    """Stores the health. It logs only a knockout, or a recovery from one."""
    before, placement, named = who.injuries, who.placement, mention(who.placement)
    if after.bruises != before.bruises:
        who.vitals.bruises = after.bruises
        who.vitals.save()
    if after.slots != before.slots:
        who.sheet.slots = after.slots
        who.sheet.save()
    if after.knocked_out != before.knocked_out:
        turn = KnockedOut(character=named) if after.knocked_out else CameRound(character=named)
        move.log(turn, unless_secret(placement.secret), about=placement)
        if after.knocked_out:
            cancel_rolls(move, list(rolls_in_view(move, placement).filter(state__in=OPEN)))


def _patient(move: Move, character_id: str) -> Persona:
    return persona_of(move.character(character_id) if move.seat.is_gm else move.own_character(character_id))


@command(By.GM_OR_PLAYER, answers=Health)
def mark_bruise(move: Move, *, character_id: ID, count: Bruises = 1) -> str:
    """Mark bruises on a character, up to a knockout. For their owner, or the GM.

    Args:
        character_id: The character.
        count: How many.
    """
    who = _patient(move, character_id)
    refuse_any(checks.cannot_bruise(who))
    return change_health(move, who, who.injuries.bruised(count))


@command(By.GM_OR_PLAYER, answers=Health)
def clear_bruise(move: Move, *, character_id: ID, count: Bruises = 1) -> str:
    """Take bruises off a character, which ends a knockout. For their owner, or the GM.

    Args:
        character_id: The character.
        count: How many.
    """
    who = _patient(move, character_id)
    refuse_any(who.injuries.cannot_heal(count))
    return change_health(move, who, who.injuries.bruised(-count))


@command(By.GM_OR_PLAYER, answers=Health)
def add_injury_slot(move: Move, *, character_id: ID) -> str:
    """Add an empty injury slot, which ends a knockout. For their owner, or the GM.

    Args:
        character_id: The character.
    """
    who = _patient(move, character_id)
    refuse_any(who.injuries.cannot_add_slot())
    return change_health(move, who, replace(who.injuries, slots=who.injuries.slots + 1))


@command(By.GM_OR_PLAYER, answers=Health)
def remove_injury_slot(move: Move, *, character_id: ID) -> str:
    """Remove an empty injury slot. If the rest are full, that is a knockout. For the owner, or the GM.

    Args:
        character_id: The character.
    """
    who = _patient(move, character_id)
    refuse_any(who.injuries.cannot_remove_slot())
    return change_health(move, who, replace(who.injuries, slots=who.injuries.slots - 1))


@command(By.GM, answers=Health)
def hide_health(move: Move, *, character_id: ID, hidden: bool) -> str:
    """Keep the slots and bruises of one of the GM's own characters from the table, or show them.

    Args:
        character_id: The character.
        hidden: Whether to hide them. A knockout is seen even so.
    """
    who = persona_of(move.character(character_id))
    if not who.is_gms:
        raise Refusal(BeyondCode.PLAYERS_HEALTH_IS_OPEN, "character_id")
    if who.vitals.health_hidden != hidden:
        who.vitals.health_hidden = hidden
        who.vitals.save()
        changed = HealthHidden(character=mention(who.placement), hidden=hidden)
        move.log(changed, GM_ONLY, about=who.placement, replaced={"hidden": not hidden})
    return health_id(character_id)
