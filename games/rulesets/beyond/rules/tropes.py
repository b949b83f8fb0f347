"""Tropes, their ranks, and the three sizes of sheet."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import StrEnum


class TropeRank(StrEnum):
    """How much a trope counts: the heart of the character, much without being the heart, or a side of them."""

    CORE = "CORE"
    MAJOR = "MAJOR"
    MINOR = "MINOR"


class SheetStyle(StrEnum):
    """The size of a sheet: the whole of it, a minion's, or only a name and health."""

    FULL = "FULL"
    MINION = "MINION"
    NAME_AND_HEALTH = "NAME_AND_HEALTH"


class TropeStage(StrEnum):
    """A draft cannot roll. A finished character may still be edited. Locked tropes never change."""

    DRAFT = "DRAFT"
    FINISHED = "FINISHED"
    LOCKED = "LOCKED"


class SheetListKind(StrEnum):
    """The lists on a full sheet."""

    SPELLS = "SPELLS"
    ABILITIES = "ABILITIES"
    BELONGINGS = "BELONGINGS"
    KNOWLEDGE = "KNOWLEDGE"


STARTING_RANKS: dict[SheetStyle, tuple[TropeRank, ...]] = {
    SheetStyle.FULL: (TropeRank.CORE, *[TropeRank.MAJOR] * 2, *[TropeRank.MINOR] * 3),
    SheetStyle.MINION: (TropeRank.CORE,),
    SheetStyle.NAME_AND_HEALTH: (),
}
EARNED_RANK = TropeRank.MINOR

_REROLLS = {TropeRank.CORE: 3, TropeRank.MAJOR: 2, TropeRank.MINOR: 1, None: 0}


def rerolls_for(rank: TropeRank | None) -> int:
    return _REROLLS[rank]


def repeats(text: str, others: Iterable[str]) -> bool:
    """Whether a trope is one of the others, apart from capitals and spacing."""
    return any(text.casefold().split() == other.casefold().split() for other in others)


def is_finished(style: SheetStyle, ranks: Sequence[TropeRank | None]) -> bool:
    """Whether these are the ranks that a new character must have, in any order."""
    return Counter(ranks) == Counter(STARTING_RANKS[style])


def unlocked_stage(style: SheetStyle, ranks: Sequence[TropeRank | None]) -> TropeStage:
    if style is SheetStyle.NAME_AND_HEALTH:
        return TropeStage.LOCKED
    return TropeStage.FINISHED if is_finished(style, ranks) else TropeStage.DRAFT
