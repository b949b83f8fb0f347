"""Plots of what chance has dealt, beside what it should have. Each game says what it counts."""

from collections import Counter

from django.utils.translation import gettext

from games.core import luck
from games.core.tallies import Tally
from games.engine.log.events import Mention
from games.engine.shapes import shape


@shape
class PlotBar:
    """One outcome: a face of the die, or a suit."""

    key: str
    "The die's number, or the suit's name in the API, or `TRIUMPH` or `EXCUSE`."
    label: str
    "The outcome's name, in the reader's language."
    count: int
    "How often it came."
    expected: float
    "How often it would come on average."
    usual_least: int
    "With fair luck the count is from this to `usualMost`, about 19 times in 20."
    usual_most: int
    "The other end of that range."


@shape
class Plot:
    """The dice or the cards of one seat, or of the whole table, against chance."""

    title: str
    "What is counted."
    seat: Mention | None
    "Who threw or drew. Null for the whole table."
    total: int
    "How many dice or cards."
    summary: str
    "How this luck compares with chance, in a few sentences."
    bars: list[PlotBar]
    "Every outcome, in order."


def plot(tally: Tally, seat: Mention | None, counts: Counter[str]) -> Plot:
    total, bars = sum(counts[outcome.key] for outcome in tally.outcomes), []
    for outcome in tally.outcomes:
        least, most = luck.usual_range(total, outcome.chance)
        bars.append(
            PlotBar(
                key=outcome.key,
                label=outcome.label,
                count=counts[outcome.key],
                expected=total * outcome.chance,
                usual_least=least,
                usual_most=most,
            )
        )
    summary = gettext("Too few to tell luck from chance.") if total < luck.TOO_FEW_TO_TELL else tally.summary(counts)
    return Plot(title=tally.title, seat=seat, total=total, summary=summary, bars=bars)
