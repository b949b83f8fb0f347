"""Counts the cards that chance turned face up: dealt or drawn in a Challenge, or drawn from the oracle."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext

from games.core import luck
from games.core.tallies import Outcome, Tally
from games.engine import state
from games.models import LogEntry
from games.rulesets.tourists.commands.drawing import CardDrawn, ChallengeDealt
from games.rulesets.tourists.commands.oracle import OracleAsked
from games.rulesets.tourists.commands.spreads import SpreadDrawn
from games.rulesets.tourists.commands.voiding import CardVoided
from games.rulesets.tourists.rules.cards import Suit
from games.rulesets.tourists.state.pack import Pack

TRIUMPH, EXCUSE, _REVERSED = "TRIUMPH", "EXCUSE", "REVERSED"
_WHERE = {
    CardDrawn: "card",
    ChallengeDealt: "cards",
    OracleAsked: "oracle_cards",
    SpreadDrawn: "oracle_cards",
    CardVoided: "replacement",
}


def tally(campaign_id: str, log: QuerySet[LogEntry]) -> Tally:
    by_seat: dict[str, Counter[str]] = defaultdict(Counter)
    for seat_id, card in _cards_in(log):
        by_seat[seat_id][_group(card["suit"], card["triumph"])] += 1
        by_seat[seat_id][_REVERSED] += card["reversed"]
    # The whole deck, wherever its cards are: what is left in it would tell what the Sleeves hold.
    deck = Counter(_group(row.card.suit, row.card.triumph) for row in Pack(state.read(campaign_id)).rows)
    labels = {suit.value: gettext(suit.name.capitalize()) for suit in Suit}
    labels |= {TRIUMPH: gettext("Triumphs"), EXCUSE: gettext("The Excuse")}
    outcomes = [Outcome(key, label, deck[key] / deck.total()) for key, label in labels.items()]
    return Tally(gettext("Cards drawn"), outcomes, by_seat, _summary)


def _cards_in(log: QuerySet[LogEntry]) -> Iterator[tuple[str, dict[str, Any]]]:
    for kind, name in _WHERE.items():
        for seat_id, found in log.filter(kind=kind.__name__).values_list("seat_id", f"params__{name}").iterator():
            for card in found if isinstance(found, list) else filter(None, [found]):
                yield seat_id, card["card"] if kind in (OracleAsked, SpreadDrawn) else card


def _group(suit: str | None, triumph: int | None) -> str:
    return str(suit or (TRIUMPH if triumph else EXCUSE))


def _summary(counts: Counter[str]) -> str:
    upside_down, cards = counts[_REVERSED], counts.total() - counts[_REVERSED]
    least, most = luck.usual_range(cards, 0.5)
    if upside_down > most:
        told = gettext("{count} came up reversed. That is bad luck: chance usually gives from {least} to {most}.")
    elif upside_down < least:
        told = gettext("{count} came up reversed. That is good luck: chance usually gives from {least} to {most}.")
    else:
        told = gettext("{count} came up reversed. That is ordinary luck: chance usually gives from {least} to {most}.")
    return told.format(count=upside_down, least=least, most=most)
