"""All the cards of one campaign: where each is, and the only code that moves one."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from games.core.phrases import Phrase, listed
from games.core.refusals import Refusal, refuse_any
from games.engine.chance import Chance
from games.engine.selecting import select
from games.models.storing import update
from games.rulesets.tourists.models import CardPlace, DeckCard
from games.rulesets.tourists.rules.cards import CARDS_BY_KEY, Card
from games.rulesets.tourists.rules.challenge import Layout, Lying
from games.rulesets.tourists.rules.codes import TouristCode

_UNORDERED = DeckCard.objects.order_by().defer("created_at")
_ORDER = {key: index for index, key in enumerate(CARDS_BY_KEY)}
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
    def __init__(self, campaign_id: str) -> None:
        # Always in the order of a new deck, so that no list shows how or when a card arrived.
        self.rows = sorted(select(_UNORDERED, campaign_id=campaign_id), key=lambda row: _ORDER[row.key])

    def at(self, place: CardPlace) -> list[DeckCard]:
        return [row for row in self.rows if row.place == place]

    def sleeve(self, character_id: str) -> list[DeckCard]:
        return [row for row in self.at(CardPlace.SLEEVE) if row.sleeve_id == character_id]

    def gm_sleeve(self, challenge_id: str) -> list[DeckCard]:
        return [row for row in self.at(CardPlace.GM_SLEEVE) if row.challenge_id == challenge_id]

    def in_challenge(self, challenge_id: str) -> list[DeckCard]:
        """A Challenge's cards: those on the table, and those left in the GM's Sleeve."""
        return [row for row in self.rows if row.challenge_id == challenge_id]

    def layout(self, challenge_id: str) -> Layout:
        return Layout(tuple(row.lying for row in self.at(CardPlace.CHALLENGE) if row.challenge_id == challenge_id))

    def on_aspect(self, aspect_id: str) -> list[DeckCard]:
        return [row for row in self.at(CardPlace.ASPECT) if row.aspect_id == aspect_id]

    def in_compel(self, compel_id: str) -> list[DeckCard]:
        return [row for row in self.rows if row.compel_id == compel_id]

    def card(self, key: str) -> Card | None:
        return next((row.card for row in self.rows if row.key == key), None)

    def counts(self) -> dict[CardPlace, int]:
        counted = Counter([row.place for row in self.rows])
        return {place: counted[place] for place in CardPlace}

    def too_short(self, needed: int, returning: CardPlace | None = None) -> Refusal | None:
        """`returning` is a place whose cards go back first."""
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
        left = {row.card: row for row in self.at(CardPlace.DECK)}
        return [left.pop(chance.pick(list(left))) for _ in range(count)]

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
    update(DeckCard, [_placed(row, place, **where).pk for row in rows], **{**_NOWHERE, "place": place, **where})


def _save(dealt: Sequence[DeckCard]) -> None:
    DeckCard.objects.bulk_update(dealt, ["place", "sleeve_id"])
