"""The Target Number that the GM keeps for hitting a character."""

from typing import Annotated

from django.utils.translation import gettext

from games.core.limits import Items
from games.engine.log.audiences import GM_ONLY
from games.engine.log.events import Event, Mention, event, mention
from games.engine.moves import By, Move, command
from games.engine.shapes import ID
from games.rulesets.beyond.entities.sheets import Health, health_id
from games.rulesets.beyond.limits import TargetNumber
from games.rulesets.beyond.models import Roll
from games.rulesets.beyond.state.personas import persona_of, personas_of


@event("Behind the screen: it takes {target_number} or more to hit {characters}.")
class UsualNumberSet(Event):
    """The GM set, or dropped, the usual Target Number for hitting some characters."""

    characters: list[Mention]
    "Whom it takes that number to hit."
    target_number: int | None
    "The number. Null if there is none any more."

    def sentence(self) -> str:
        if self.target_number is None:
            return gettext("Behind the screen: there is no longer a usual number to hit {characters}.")
        return super().sentence()


@command(By.GM, answers=Health)
def set_usual_target_number(
    move: Move,
    *,
    character_ids: Annotated[list[ID], Items(1, 100)],
    target_number: TargetNumber | None = None,
    hidden: bool = False,
    agreed: bool = False,
) -> str:
    """Keep the usual Target Number to hit some characters. The payload has the first one's health.

    The players learn it when an attack first uses it in the open.

    Args:
        character_ids: The characters.
        target_number: The number. Null to keep none.
        hidden: Hide it in the attacks that use it.
        agreed: Agree beforehand to every attack at that number, so that a player presents and throws without waiting.
            It holds only for the GM's own characters.
    """
    personas = personas_of(move.character(each, "character_ids") for each in character_ids)
    for who in personas:
        vitals, kept = who.vitals, target_number is not None
        vitals.usual_known &= vitals.usual_number == target_number and not hidden
        vitals.usual_number = target_number
        vitals.usual_hidden, vitals.attacks_agreed = kept and hidden, kept and agreed and who.is_gms
        vitals.save()
    move.log(
        UsualNumberSet(characters=[mention(who.placement) for who in personas], target_number=target_number), GM_ONLY
    )
    return health_id(character_ids[0])


def note_open_use(roll: Roll) -> None:
    """Once the table has seen the GM use a character's usual number, it is no longer a secret."""
    if roll.target is None or roll.private or roll.number_hidden or roll.impossible or roll.quick:
        return
    vitals = persona_of(roll.target).vitals
    if vitals.usual_number == roll.target_number and not (vitals.usual_hidden or vitals.usual_known):
        vitals.usual_known = True
        vitals.save(update_fields=["usual_known"])
