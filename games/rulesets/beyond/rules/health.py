"""Injury slots, each of which holds two bruises."""

from dataclasses import dataclass, replace
from enum import StrEnum

from games.core.refusals import Code, Refusal
from games.rulesets.beyond.rules.codes import BeyondCode

BRUISES_PER_SLOT = 2
STARTING_SLOTS = 2
MOST_SLOTS = 20


class AttackBruise(StrEnum):
    """What came of a successful attack: its bruise waits for the GM's yes, was dealt, or was not."""

    AWAITING_GM = "AWAITING_GM"
    DEALT = "DEALT"
    SPARED = "SPARED"


@dataclass(frozen=True)
class Injuries:
    slots: int
    bruises: int

    @property
    def full_slots(self) -> int:
        return self.bruises // BRUISES_PER_SLOT

    @property
    def knocked_out(self) -> bool:
        return self.full_slots >= self.slots

    @property
    def by_slot(self) -> list[int]:
        return [max(0, min(BRUISES_PER_SLOT, self.bruises - slot * BRUISES_PER_SLOT)) for slot in range(self.slots)]

    def bruised(self, count: int) -> "Injuries":
        return replace(self, bruises=min(self.bruises + count, self.slots * BRUISES_PER_SLOT))

    def cannot_heal(self, count: int) -> Refusal | None:
        return Refusal(BeyondCode.TOO_FEW_BRUISES, "count") if count > self.bruises else None

    def cannot_add_slot(self) -> Refusal | None:
        full = self.slots >= MOST_SLOTS
        return Refusal(Code.LIMIT_REACHED, limit=MOST_SLOTS, things="injury slots") if full else None

    def cannot_remove_slot(self) -> Refusal | None:
        return Refusal(BeyondCode.SLOT_IS_NEEDED) if self.slots == 1 or self.by_slot[-1] else None
