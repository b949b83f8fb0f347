"""Making a PC, and changing one between sessions."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from games.core.refusals import Refusal
from games.rulesets.tourists.rules.cards import Suit
from games.rulesets.tourists.rules.codes import TouristCode

USUAL_SLEEVE_SIZE = 3
LOW_SLEEVE = 1


class SheetStage(StrEnum):
    """A PC's sheet is a draft until it is finished. The GM may reopen it for free changes."""

    DRAFT = "DRAFT"
    FINISHED = "FINISHED"
    REOPENED = "REOPENED"


class CreationPrompt(StrEnum):
    """The three oracle draws that help to make a PC."""

    PAST = "PAST"
    PRESENT = "PRESENT"
    QUEST = "QUEST"


def attributes_in_order(suits: Sequence[Suit]) -> dict[Suit, int]:
    """5 for the first suit to come off the deck, down to 1 for the last."""
    return {suit: len(Suit) - place for place, suit in enumerate(suits)}


@dataclass(frozen=True, slots=True)
class Allowance:
    """Changes of one kind: one between two sessions, and those that the GM allowed, which are good at any time."""

    used: bool
    extra: int

    def left(self, in_session: bool) -> int:
        return self.extra + (not in_session and not self.used)

    def barred(self, in_session: bool) -> Refusal | None:
        if self.left(in_session):
            return None
        return Refusal(TouristCode.ONLY_BETWEEN_SESSIONS if in_session else TouristCode.PROGRESSION_SPENT)

    def spend(self, in_session: bool) -> "Allowance":
        return Allowance(self.used, self.extra - 1) if in_session or self.used else Allowance(True, self.extra)
