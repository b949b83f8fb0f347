"""Taking every bruise off the party at once."""

from dataclasses import replace

from games.engine.log.audiences import EVERYONE, Audience
from games.engine.log.events import Event, Mention, event, mention
from games.engine.moves import By, Move, command
from games.features.undo.commands import still_here
from games.features.undo.reversals import reverses
from games.models import LogEntry, Undoer
from games.rulesets.beyond.commands.health import set_health
from games.rulesets.beyond.commands.undoing import restore_health
from games.rulesets.beyond.state.personas import persona_of, personas_of


@event("The party rests, and no bruise is left on {characters}.")
class PartyRested(Event):
    """The GM took every bruise off the players' characters."""

    characters: list[Mention]
    "Those who had any."


@command(By.GM)
def rest_party(move: Move) -> None:
    """Take every bruise off the players' characters and minions who are present. If none has any, nothing happens."""
    party = personas_of(each for each in move.table.placements.values() if each.seat_id and each.is_present)
    if hurt := [who for who in party if who.injuries.bruises]:
        rested = PartyRested(characters=[mention(who.placement) for who in hurt])
        move.log(rested, EVERYONE, replaced={"bruises": [who.injuries.bruises for who in hurt]}, undo=Undoer.GM)
    for who in hurt:
        set_health(move, who, replace(who.injuries, bruises=0))


@reverses(PartyRested)
def _unrest(move: Move, slip: PartyRested, entry: LogEntry) -> Audience:
    for character, bruises in zip(slip.characters, entry.replaced["bruises"], strict=True):
        who = persona_of(still_here(move, character))
        restore_health(move, who, who.injuries.bruises == 0, replace(who.injuries, bruises=bruises))
    return EVERYONE
