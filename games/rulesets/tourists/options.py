"""The Options that a GM may set for a campaign."""

from games.engine.game import Option

KEEP_SLEEVES = Option(
    "keepSleeves",
    "Keep Sleeves between sessions",
    "Cards left from the last session stay in their Sleeve, which is topped up.",
)
GM_SEES_SLEEVES = Option(
    "gmSeesSleeves",
    "The GM sees Sleeves",
    "The GM sees the cards in each Sleeve, from the next time that it is dealt.",
)
SHOW_ODDS = Option(
    "showOdds",
    "Show the odds",
    "Everyone sees the chances of the next draw, worked out from the cards that they know of.",
    default=True,
)

OPTIONS = (KEEP_SLEEVES, GM_SEES_SLEEVES, SHOW_ODDS)
