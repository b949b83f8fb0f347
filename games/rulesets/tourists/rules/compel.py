"""Who must answer a Compel, and where its card goes."""

from collections.abc import Sequence
from enum import StrEnum

from games.core.refusals import Refusal
from games.rulesets.tourists.rules.codes import TouristCode

TRAY_SIZE = 3


class CompelState(StrEnum):
    """What has become of a Compel."""

    OFFERED = "OFFERED"
    ACCEPTED = "ACCEPTED"
    REJECTED = "REJECTED"
    WITHDRAWN = "WITHDRAWN"
    CANCELLED = "CANCELLED"


def must_answer(pcs: Sequence[str], payer: str | None) -> list[str]:
    """The PCs who must answer: all on whom the Compel falls, except the one who paid for it."""
    return [pc for pc in pcs if pc != payer]


def recipient(pcs: Sequence[str], payer: str | None, harder: bool, named: str | None) -> str | None:
    """The PC whose Sleeve gets the card once the Compel is accepted. None: it goes to the deck."""
    others = must_answer(pcs, payer)
    if not harder or not others:
        return None
    if named is None and len(others) == 1:
        return others[0]
    if named not in pcs:
        raise Refusal(TouristCode.RECIPIENT_NEEDED, "recipient_id")
    return None if named == payer else named
