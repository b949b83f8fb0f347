"""What Beyond Destination stores."""

from games.rulesets.beyond.models.play import (
    HeroPointEntry,
    Recap,
    Suggestion,
    SuggestionKind,
    TropeProposal,
    Vitals,
    Wish,
)
from games.rulesets.beyond.models.rolls import Roll
from games.rulesets.beyond.models.sheets import JournalEntry, Sheet, SheetItem, Trope

__all__ = [
    "HeroPointEntry",
    "JournalEntry",
    "Recap",
    "Roll",
    "Sheet",
    "SheetItem",
    "Suggestion",
    "SuggestionKind",
    "Trope",
    "TropeProposal",
    "Vitals",
    "Wish",
]
