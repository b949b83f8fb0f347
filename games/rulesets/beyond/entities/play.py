"""Rolls, asks, and the game's part of the table."""

from collections.abc import Collection
from datetime import datetime

from games.engine.entities import Character, Entity
from games.engine.log.events import LogPart, Mention, PartKind
from games.engine.shapes import ID, shape
from games.rulesets.beyond.rules.health import AttackBruise
from games.rulesets.beyond.rules.odds import odds
from games.rulesets.beyond.rules.rolls import RollHint, RollState, RollVerdict, ThrowCause
from games.rulesets.beyond.rules.tropes import TropeRank


def table_id(campaign_id: str) -> str:
    return f"beyond:{campaign_id}"


@shape
class Difficulty:
    """A named Target Number."""

    name: str
    "Such as Easy."
    target_number: int
    "The least die that succeeds."


@shape
class BeyondTable(Entity):
    """The game's part of the table. Its id is `beyond:` and the campaign's."""

    game_begun: bool
    "Whether the first session has started."
    recap_seat_id: ID | None
    "Who gave the running session's recap. Its text is on the session."
    difficulties: list[Difficulty]
    "The usual Target Numbers, easiest first."


@shape
class RollOdds:
    """The exact odds of a roll, from 0 to 1, for a player who keeps the first success."""

    success: float
    "The chance of succeeding, a 20 included."
    critical_failure: float
    "The chance of ending on a 1."
    critical_success: float
    "The chance of ending on a 20."

    @classmethod
    def of(cls, target_number: int, rerolls: int) -> "RollOdds":
        exact = odds(target_number, rerolls)
        return cls(
            success=float(exact.success),
            critical_failure=float(exact.critical_failure),
            critical_success=float(exact.critical_success),
        )


@shape
class ThrownDie:
    """One throw of the d20."""

    value: int
    "From 1 to 20."
    cause: ThrowCause
    "Why it was thrown."
    hint: RollHint | None
    "How it compares with a hidden Target Number, unless the GM turned hints off."
    struck_out: bool = False
    "Whether it is a 1 that a Hero Point overturned."

    def as_part(self) -> LogPart:
        return LogPart(kind=PartKind.DIE, text=str(self.value), code=str(self.value))


@shape
class Roll(Entity):
    """An attempt. It is in view while it is open, and then until its character's next roll or the session's end."""

    character_id: ID
    "Who rolls."
    roll_state: RollState
    "Where it stands."
    called_for: str
    "What the GM said in calling for it. Empty if the GM did not."
    attempt: str
    "What the character attempts."
    argument: str
    "Why the trope fits."
    trope_text: str
    "The trope that was presented. Empty for none."
    trope_rank: TropeRank | None
    "That trope's rank."
    trope_denied: bool
    "Whether the GM agreed to the roll without the trope."
    attack_target: Mention | None
    "Whom it attacks."
    target_number: int | None
    "The least die that succeeds: 20 for an impossible task. Null until it is set, or if hidden from this viewer."
    impossible: bool | None
    "Whether only a 20 overcomes it. Null whenever the Target Number is."
    number_hidden: bool
    "Whether the Target Number is kept from the players."
    gives_hints: bool
    "Whether a throw against a hidden number comes with a hint."
    gm_line: str
    "The GM's own words on it."
    private_roll: bool
    "Whether only the GM knows of it."
    left_behind: bool
    "Whether it failed in an earlier scene. It is off the stage, and a Hero Point can still undo it."
    quick_roll: bool
    "Whether the player entered the number."
    dice: list[ThrownDie]
    "Oldest first. Only the last one counts."
    rerolls_left: int
    "How many rerolls are left."
    keep_succeeds: bool | None
    "While the player decides: whether keeping the die succeeds. Null if this viewer does not know the number."
    throw_odds: RollOdds | None
    "The odds of throwing now (first throw, reroll or Hero Point), if that can be and this viewer knows the number."
    roll_verdict: RollVerdict | None
    "How it came out, once it is final."
    attack_bruise: AttackBruise | None
    "What came of a successful attack. If its target's health is hidden, only the GM is told."
    created_at: datetime
    "When it was presented or called for."

    def move_arguments(self, move: str, own_characters: Collection[Character]) -> dict[str, object]:
        return {"roll_id": self.id, "dice_seen": len(self.dice), "target_number": None}


@shape
class Wish(Entity):
    """A player asks, out of character, to steer the story for Hero Points."""

    character_id: ID
    "Who would pay."
    wish_text: str
    "What is asked for."
    wish_price: int | None
    "The GM's price in Hero Points. Null until it is named."
    created_at: datetime
    "When it was asked."

    def move_arguments(self, move: str, own_characters: Collection[Character]) -> dict[str, object]:
        return {"wish_id": self.id, "price": self.wish_price if move == "payForWish" else None}
