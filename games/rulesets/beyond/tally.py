"""Counts the dice in the log. Every throw counts, also one that was rerolled, overturned or voided."""

from collections import Counter, defaultdict

from django.db.models import Count, QuerySet
from django.db.models.fields.json import KT
from django.utils.formats import number_format
from django.utils.translation import gettext

from games.core import luck
from games.core.tallies import Outcome, Tally
from games.models import LogEntry
from games.rulesets.beyond.commands.roll_events import DieThrown
from games.rulesets.beyond.rules.rolls import SIDES

_UNUSUAL = 0.05
_RARE = 0.001


def tally(log: QuerySet[LogEntry]) -> Tally:
    by_seat: dict[str, Counter[str]] = defaultdict(Counter)
    throws = log.filter(kind=DieThrown.__name__).annotate(face=KT("params__die__value"))
    for seat_id, face, count in throws.values_list("seat_id", "face").annotate(count=Count("pk")):
        by_seat[seat_id][str(face)] = count
    faces = [Outcome(str(face), str(face), 1 / SIDES) for face in range(1, SIDES + 1)]
    return Tally(gettext("Dice thrown"), faces, by_seat, _summary)


def _summary(counts: Counter[str]) -> str:
    throws, total = counts.total(), sum(int(face) * count for face, count in counts.items())
    as_low, as_high = luck.chance_of_at_most(total, throws, SIDES), 1 - luck.chance_of_at_most(total - 1, throws, SIDES)
    rarity = min(as_low, as_high)
    if rarity >= _UNUSUAL:
        verdict = gettext("That is ordinary luck.")
    elif rarity < _RARE:
        verdict = gettext("A fair die strays this far less than one time in a thousand.")
    elif as_low < as_high:
        verdict = gettext("That is bad luck: a fair die does as badly about one time in {times}.")
    else:
        verdict = gettext("That is good luck: a fair die does as well about one time in {times}.")
    average = gettext("The average is {average}, against 10.5 by chance.")
    return f"{average} {verdict}".format(
        average=number_format(round(total / throws, 1)), times=round(1 / max(rarity, _RARE))
    )
