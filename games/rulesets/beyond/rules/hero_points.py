"""Why Hero Points are gained and paid."""

from enum import StrEnum

SECOND_CHANCE_COST = 1


class AwardReason(StrEnum):
    """What the GM awards a Hero Point for. With OTHER, the GM types the reason."""

    READ_THE_FORESHADOWING = "READ_THE_FORESHADOWING"
    SPOTTED_A_GAP = "SPOTTED_A_GAP"
    UNPLANNED_SOLUTION = "UNPLANNED_SOLUTION"
    TURNED_THE_REASONING = "TURNED_THE_REASONING"
    OTHER = "OTHER"


class LedgerReason(StrEnum):
    """Why a Hero Point was gained or paid: an award, a session's start, its recap, one of three spends, or an undo."""

    READ_THE_FORESHADOWING = "READ_THE_FORESHADOWING"
    SPOTTED_A_GAP = "SPOTTED_A_GAP"
    UNPLANNED_SOLUTION = "UNPLANNED_SOLUTION"
    TURNED_THE_REASONING = "TURNED_THE_REASONING"
    OTHER = "OTHER"
    SESSION_START = "SESSION_START"
    RECAP = "RECAP"
    OVERTURN = "OVERTURN"
    ANOTHER_TRY = "ANOTHER_TRY"
    WISH = "WISH"
    UNDONE = "UNDONE"


WORDS = {
    LedgerReason.READ_THE_FORESHADOWING: "reading the foreshadowing right",
    LedgerReason.SPOTTED_A_GAP: "spotting a gap in the GM’s account",
    LedgerReason.UNPLANNED_SOLUTION: "a solution that the GM had not planned for",
    LedgerReason.TURNED_THE_REASONING: "turning the GM’s reasoning against them",
    LedgerReason.OTHER: "a reason of the GM’s own",
    LedgerReason.SESSION_START: "starting the session with none",
    LedgerReason.RECAP: "giving the recap",
    LedgerReason.OVERTURN: "overturning a 1",
    LedgerReason.ANOTHER_TRY: "another try",
    LedgerReason.WISH: "asking for something",
    LedgerReason.UNDONE: "putting a slip right",
}


def due_at_session_start(balance: int) -> bool:
    return balance == 0
