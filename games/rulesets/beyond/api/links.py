"""From a character to the rest of what the seat sees of them, and back."""

from games.api.schema.links import SeatView, link_of
from games.engine.entities import Character
from games.rulesets.beyond.entities.play import Roll, Wish
from games.rulesets.beyond.entities.sheets import Health, SheetList, Suggestion, TropeProposal, health_id


@link_of(Character)
def health(character: Character, view: SeatView) -> Health | None:
    """Their health, in Beyond Destination. Null in any other game."""
    return view.get(Health, health_id(character.id))


@link_of(Character)
def rolls(character: Character, view: SeatView) -> list[Roll]:
    """Their open rolls and their latest one, in Beyond Destination."""
    return view.where(Roll, character_id=character.id)


@link_of(Character)
def sheet_lists(character: Character, view: SeatView) -> list[SheetList]:
    """The lists on their full sheet, in Beyond Destination. Empty if this seat may not read the sheet."""
    return view.where(SheetList, character_id=character.id)


@link_of(Health, Roll, SheetList, Suggestion, TropeProposal, Wish)
def character(owned: Health | Roll | SheetList | Suggestion | TropeProposal | Wish, view: SeatView) -> Character | None:
    """The character that `characterId` names."""
    return view.get(Character, owned.character_id)
