"""All the cards of one campaign: where each is, and the only code that moves one."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from games.core.phrases import Phrase, listed
from games.core.refusals import Refusal, refuse_any
from games.engine.chance import Chance
from games.engine.table.rows import RowSet
from games.engine.table.state import TableState
from games.rulesets.tourists.models import CardPlace, DeckCard
from games.rulesets.tourists.rules.cards import CARDS_BY_KEY, Card
from games.rulesets.tourists.rules.challenge import Layout, Lying
from games.rulesets.tourists.rules.codes import TouristCode

_ORDER = {key: index for index, key in enumerate(CARDS_BY_KEY)}
# Always in the order of a new deck, so that no list shows how or when a card arrived.
_CARDS = RowSet(DeckCard, key="key", order=lambda row: _ORDER[row.key])
_NOWHERE: dict[str, Any] = {
    "sleeve_id": None,
    "compel_id": None,
    "challenge_id": None,
    "aspect_id": None,
    "trick_id": None,
    "reversed": False,
    "side": "",
    "pile": None,
    "depth": 0,
}
_ELSEWHERE = {
    CardPlace.SLEEVE: Phrase("in Sleeves"),
    CardPlace.COMPEL: Phrase("in offered Compels"),
    CardPlace.CHALLENGE: Phrase("in Challenges"),
    CardPlace.GM_SLEEVE: Phrase("in the GM’s Sleeves"),
    CardPlace.ASPECT: Phrase("on Aspects"),
    CardPlace.TRAY: Phrase("in the GM’s tray"),
}


class Pack:
    def __init__(self, table: TableState) -> None:
        self._cards = table[_CARDS]

    def __len__(self) -> int:
        return len(self._cards)

    @property
    def rows(self) -> list[DeckCard]:
        return list(self._cards.values())

    def at(self, place: CardPlace) -> list[DeckCard]:
        return self._cards.where(place=place)

    def sleeve(self, character_id: str) -> list[DeckCard]:
        return self._cards.where(sleeve_id=character_id)

    def gm_sleeve(self, *challenge_ids: str) -> list[DeckCard]:
        return [row for row in self.at(CardPlace.GM_SLEEVE) if row.challenge_id in challenge_ids]

    def in_challenge(self, challenge_id: str) -> list[DeckCard]:
        """A Challenge's cards: those on the table, and those left in the GM's Sleeve."""
        return self._cards.where(challenge_id=challenge_id)

    def layout(self, challenge_id: str) -> Layout:
        return Layout(tuple(self._cards.values_of("lying", laid_in=challenge_id)))

    def on_aspect(self, aspect_id: str) -> list[DeckCard]:
        return self._cards.where(aspect_id=aspect_id)

    def in_compel(self, compel_id: str) -> list[DeckCard]:
        return self._cards.where(compel_id=compel_id)

    def card(self, key: str) -> Card | None:
        return row.card if (row := self._cards.get(key)) else None

    def count(self, place: CardPlace) -> int:
        return self._cards.count(place=place)

    def counts(self) -> dict[CardPlace, int]:
        return {place: self.count(place) for place in CardPlace}

    def too_short(self, needed: int, returning: CardPlace | None = None) -> Refusal | None:
        """`returning` is a place whose cards go back first."""
        if needed <= self.count(CardPlace.DECK):
            return None
        counts = self.counts()
        if returning:
            counts[CardPlace.DECK] += counts[returning]
            counts[returning] = 0
        if needed <= counts[CardPlace.DECK]:
            return None
        elsewhere = listed(
            Phrase("{count} {where}", count=counts[place], where=where)
            for place, where in _ELSEWHERE.items()
            if counts[place]
        )
        left = counts[CardPlace.DECK]
        return Refusal(TouristCode.DECK_TOO_SHORT, needed=needed, left=left, elsewhere=elsewhere)

    def pick(self, chance: Chance, count: int) -> list[DeckCard]:
        """Cards at random from the deck, for the caller to put somewhere."""
        refuse_any(self.too_short(count))
        left = {card: card.key for card in self._cards.values_of("card", place=CardPlace.DECK)}
        return [self._cards[left.pop(chance.pick(list(left)))] for _ in range(count)]

    def deal_sleeves(self, chance: Chance, due: Mapping[str, int]) -> None:
        picked = self.pick(chance, sum(due.values()))
        owners = (character_id for character_id, count in due.items() for _ in range(count))
        _save([_placed(row, CardPlace.SLEEVE, sleeve_id=owner) for row, owner in zip(picked, owners, strict=True)])

    def put_back(self, rows: Iterable[DeckCard]) -> None:
        _move(rows, CardPlace.DECK)

    def to_sleeve(self, rows: Iterable[DeckCard], character_id: str) -> None:
        _move(rows, CardPlace.SLEEVE, sleeve_id=character_id)

    def to_gm_sleeve(self, rows: Iterable[DeckCard], challenge_id: str) -> None:
        _move(rows, CardPlace.GM_SLEEVE, challenge_id=challenge_id)

    def to_tray(self, rows: Iterable[DeckCard]) -> None:
        _move(rows, CardPlace.TRAY)

    def to_compel(self, row: DeckCard, compel_id: str) -> None:
        _move([row], CardPlace.COMPEL, compel_id=compel_id)

    def to_aspect(self, rows: Iterable[DeckCard], aspect_id: str) -> None:
        _move(rows, CardPlace.ASPECT, aspect_id=aspect_id)

    def lay(self, row: DeckCard, challenge_id: str, lying: Lying, trick_id: str | None = None) -> None:
        how = {"reversed": lying.laid.reversed, "side": lying.side, "pile": lying.pile, "depth": lying.depth}
        _move([row], CardPlace.CHALLENGE, challenge_id=challenge_id, trick_id=trick_id, **how)


def take(rows: Sequence[DeckCard], key: str, field: str = "card_key") -> DeckCard:
    """Takes a card from a place. The refusal is the same wherever else the card is, so that it reveals nothing."""
    for row in rows:
        if row.key == key:
            return row
    raise Refusal(TouristCode.CARD_NOT_YOURS, field)


def _placed(row: DeckCard, place: CardPlace, **where: Any) -> DeckCard:
    for name, value in {**_NOWHERE, "place": place, **where}.items():
        setattr(row, name, value)
    return row


def _move(rows: Iterable[DeckCard], place: CardPlace, **where: Any) -> None:
    rows, values = list(rows), {**_NOWHERE, "place": place, **where}
    if len(rows) == 1:
        rows[0].save_changes(**values)
    elif rows:
        DeckCard.objects.filter(pk__in=[_placed(row, place, **where).pk for row in rows]).update(**values)


def _save(dealt: Sequence[DeckCard]) -> None:
    DeckCard.objects.bulk_update(dealt, ["place", "sleeve_id"])
