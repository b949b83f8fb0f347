"""Why this game refuses a move."""

from games.core.refusals import ErrorCode


class BeyondCode(ErrorCode):
    # Tropes
    TROPES_LOCKED = "The tropes of {name} are locked: no word or rank of them can change."
    TROPES_WILL_LOCK = "This locks the tropes of {names} for good: no word or rank of them can change afterwards."
    TROPES_UNWRITTEN = "Write all six tropes before ranking them."
    TROPES_NOT_LOCKED = "{name} can earn tropes once they are in play. Until then, edit the ones they have."
    TROPE_REPEATED = "This character already has the trope “{trope}”."
    BAD_RANKING = "Rank one trope Core, two others Major, and the remaining three Minor."
    STILL_A_DRAFT = "{name} is still a draft. Write and rank their tropes first."
    GAME_NOT_BEGUN = "The game has not begun. Tropes lock when the first session starts."

    # Sheets
    NOT_ON_THIS_SHEET = "The sheet of {name} has no such part."
    NEEDS_A_MASTER = "A player’s minion follows one of their characters."
    MINION_OF_A_MINION = "A minion cannot have minions."
    GM_WRITES_THEIR_OWN = "{name} is the GM’s own character, whose sheet the GM writes directly."
    CLIPPING_IS_PRIVATE = "Not everyone could read that entry. Clipping it shows it to all who read this sheet."
    CHARACTER_IS_RETIRED = "{name} has left the story."

    # Rolls
    GM_ROLLS_UNASKED = "The GM rolls for {name} without asking anyone."
    ROLL_UNDER_WAY = "{name} must finish or withdraw their open roll first."
    ROLL_NOT_CALLED = "That roll is not waiting for a trope."
    ROLL_NOT_PRESENTED = "That roll is not waiting for the GM’s answer."
    ROLL_NOT_AGREED = "The GM has not agreed to that roll yet."
    ROLL_IS_OVER = "That roll is over."
    DIE_ALREADY_THROWN = "The die has been thrown. Keep it, or spend a reroll."
    DIE_NOT_THROWN = "Throw the die first."
    NUMBER_IS_FIXED = "The die has been thrown, so the Target Number is fixed."
    NUMBER_OR_IMPOSSIBLE = "Give a Target Number, or call the task impossible, but not both."
    NUMBER_NOT_HIDDEN = "That roll has no hidden Target Number."
    ONE_MUST_BE_TAKEN = "A 1 must be taken, whatever rerolls are left."
    TWENTY_ENDS_THE_ROLL = "A 20 is a critical success, and ends the roll."
    NO_REROLLS_LEFT = "No reroll is left, so the last die stands."
    QUICK_ROLLS_OFF = "This table does not use quick rolls. Present the attempt to the GM."

    # Hero Points
    HAS_NO_HERO_POINTS = "Only a player’s character has Hero Points, and {name} is not one."
    TOO_FEW_HERO_POINTS = "This costs {cost}, and the Hero Points of {name} come to {balance}."
    NO_ONE_TO_OVERTURN = "Only a roll that ended on a 1 can be overturned."
    NO_MISS_TO_RETRY = "Another try is for a roll that failed, other than by a 1."
    TOO_LATE_FOR_THAT_ROLL = "It is too late: that character has rolled again, or the session has ended."
    RECAP_ALREADY_GIVEN = "This session’s recap has already been given."
    NOT_YOUR_RECAP = "Only whoever gave this session’s recap, or the GM, can reword it."
    WISH_NOT_PRICED = "The GM has not named a price yet."

    # Health
    KNOCKED_OUT = "{name} is knocked out, and cannot act."
    ALREADY_KNOCKED_OUT = "{name} is already knocked out."
    ATTACK_ON_ONESELF = "A character cannot attack themselves."
    ONE_ATTACK_EACH = "Each character makes at most one attack in this move."
    NO_USUAL_NUMBER = "There is no usual Target Number to hit {name}. Give one for this attack."
    NO_BRUISE_WAITING = "That roll has no bruise waiting for the GM’s yes."
    TOO_FEW_BRUISES = "There are not that many bruises to take off."
    SLOT_IS_NEEDED = "Only an empty injury slot can be removed, and never the last one."
    PLAYERS_HEALTH_IS_OPEN = "The health of a player’s character cannot be hidden."

    # Undoing
    HEALTH_CHANGED_SINCE = "The health of {name} has changed again since. Undo the later change first."
    UNDO_WOULD_KNOCK_OUT = "That would knock out {name}, who has a roll open."
    HERO_POINT_SPENT = "{name} has spent that Hero Point since."
    ROLLED_SINCE = "{name} has begun another roll since."
