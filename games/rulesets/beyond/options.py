"""What the GM can switch for a campaign."""

from games.engine.game import Option

QUICK_ROLLS = Option(
    "quickRolls",
    "Quick rolls",
    "For a table that talks aloud: a player enters the agreed trope and number, and throws at once. "
    "The bruise from such an attack waits for the GM’s yes.",
)
TRY_AFRESH = Option(
    "tryAfresh",
    "Another try starts afresh",
    "A Hero Point spent on another try buys the whole roll again, with its rerolls, instead of one more throw.",
)
