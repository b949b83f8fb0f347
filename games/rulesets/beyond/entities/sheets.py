"""Sheets, health, and what waits to be added to a sheet."""

from collections.abc import Collection, Iterator
from datetime import datetime

from django.utils.translation import gettext

from games.engine.entities import Character, CharacterSheet, Entity, Revelation
from games.engine.shapes import ID, shape
from games.rulesets.beyond.models import SuggestionKind
from games.rulesets.beyond.rules.tropes import SheetListKind, SheetStyle, TropeRank, TropeStage


def sheet_id(character_id: str) -> str:
    return f"sheet:{character_id}"


def health_id(character_id: str) -> str:
    return f"health:{character_id}"


def list_id(character_id: str, kind: str) -> str:
    return f"{kind.lower()}:{character_id}"


@shape
class Trope:
    """A short phrase that says who a character is."""

    id: ID
    "The trope's id."
    position: int
    "Its place on the sheet. The six that a character starts with are 0 to 5."
    text: str
    "The phrase."
    rank: TropeRank | None
    "Null until it is ranked."
    rerolls: int
    "The number of rerolls that it gives."
    earned: bool
    "Whether it was earned in play. `Campaign.earnedTropes` has the evidence."


@shape
class BeyondSheet(CharacterSheet):
    """A character's tropes and Hero Points. Its id is `sheet:` and the character's."""

    character_id: ID
    "The character."
    sheet_style: SheetStyle
    "Which parts the sheet has."
    trope_stage: TropeStage | None
    "Draft, finished or locked. For the GM's own characters, only the GM is told."
    tropes: list[Trope]
    "In order of position."
    lock_warning: str | None
    "For the owner of tropes that can still change: when they will lock."
    untried: bool
    "Whether the character was taken ready-made and has yet to roll. The first session does not lock their tropes."
    hero_points: int | None
    "The balance. Null unless this is a PC whose sheet this viewer may read."
    last_target_id: ID | None
    "For whoever plays the character: whom they attacked last."
    last_trope_id: ID | None
    "For whoever plays the character: the trope of that attack, if it had one."

    def revelations(self) -> Iterator[Revelation]:
        return (Revelation(trope.id, gettext("Trope"), trope.text) for trope in self.tropes)

    def move_arguments(self, move: str, own_characters: Collection[Character]) -> dict[str, object]:
        own = self.character_id
        return {"character_id": own, "character_ids": [own], "master_id": own, "target_number": None}


@shape
class Health(Entity):
    """A character's row of injury slots. Its id is `health:` and the character's."""

    character_id: ID
    "The character."
    health_hidden: bool
    "Whether the GM keeps the slots and bruises from the table."
    injury_slots: list[int] | None
    "The bruises in each slot: 0, 1, or 2 for an injury. Null when they are hidden from this viewer."
    bruises: int | None
    "All the bruises together. Null when they are hidden from this viewer."
    knocked_out: bool
    "Whether every slot is full. Everyone sees this."
    health_text: str
    "The health in words, in the reader's language."
    usual_target_number: int | None
    "What it usually takes to hit them, if the GM keeps that. A player is told once it has been used in the open."
    usual_number_hidden: bool | None
    "For the GM: whether the attacks that use that number hide it."
    attacks_agreed: bool
    "Whether the GM has agreed beforehand to every attack on them, so that a player throws without waiting."

    def move_arguments(self, move: str, own_characters: Collection[Character]) -> dict[str, object]:
        return {"character_id": self.character_id, "character_ids": [self.character_id], "target_number": None}

    def belongs_to(self) -> str:
        return self.character_id


@shape
class SheetItem:
    """A spell, an ability, a belonging or a discovery."""

    id: ID
    "The item's id."
    name: str
    "What it is."
    note: str
    "More about it."
    revision: int
    "The revision to pass to `editSheetItem`."


@shape
class SheetList(Entity):
    """One of the four lists on a full sheet, for those who may read that sheet."""

    character_id: ID
    "The character."
    list_kind: SheetListKind
    "Which list."
    sheet_items: list[SheetItem]
    "In the owner's order."

    def belongs_to(self) -> str:
        return self.character_id

    def move_arguments(self, move: str, own_characters: Collection[Character]) -> dict[str, object]:
        return {"character_id": self.character_id, "list_kind": self.list_kind.name}


@shape
class Citation:
    """A journal entry, as it read when it was given as evidence."""

    story_date: str
    "Its date in the story."
    title: str
    "Its heading."
    text: str
    "What the player wrote."
    clipping: str
    "The log entry that was clipped."


@shape
class TropeProposal(Entity):
    """A Minor trope that waits for the GM's approval. Its owner and the GM see it."""

    character_id: ID
    "Who would earn it."
    trope_text: str
    "The phrase."
    evidence: str
    "How it was earned."
    citations: list[Citation]
    "The journal entries that show it."
    created_at: datetime
    "When it was proposed."

    def move_arguments(self, move: str, own_characters: Collection[Character]) -> dict[str, object]:
        return {"proposal_id": self.id}


@shape
class Suggestion(Entity):
    """Text that the GM offers for a player's sheet. The owner and the GM see it."""

    character_id: ID
    "Whose sheet."
    suggestion_kind: SuggestionKind
    "The part that it is for."
    suggested_field: str | None
    "For sheet text, the field."
    suggested_list: SheetListKind | None
    "For an item, the list."
    suggested_position: int | None
    "For a trope, its place."
    suggested_title: str
    "An item's name, or a journal entry's heading."
    suggested_text: str
    "The text, the trope, or an item's note."
    created_at: datetime
    "When it was made."
