"""Asking for something: the player asks, the GM names a price, and the player pays or withdraws."""

from collections.abc import Sequence
from enum import StrEnum

from django.db.models import QuerySet
from django.utils.translation import gettext, ngettext

from games.core.limits import Line
from games.core.refusals import Code, Refusal, refuse_any
from games.engine.checks import control_needed
from games.engine.log.audiences import EVERYONE
from games.engine.log.events import Event, LogPart, Mention, event, mention, words
from games.engine.log.topics import MECHANICS, STORY
from games.engine.moves import By, Move, command
from games.engine.shapes import ID
from games.models import Placement, Undoer
from games.rulesets.beyond import checks
from games.rulesets.beyond.commands.hero_points import enter_in_ledger
from games.rulesets.beyond.entities import play
from games.rulesets.beyond.entities.sheets import BeyondSheet, sheet_id
from games.rulesets.beyond.limits import Price, RequiredRemark
from games.rulesets.beyond.models import Wish
from games.rulesets.beyond.rules.hero_points import LedgerReason
from games.rulesets.beyond.state.personas import persona_of


class WishFate(StrEnum):
    """What became of an ask."""

    PAID = "PAID"
    DECLINED = "DECLINED"
    WITHDRAWN = "WITHDRAWN"
    CANCELLED = "CANCELLED"


def _points(price: int) -> LogPart:
    return words(ngettext("%d Hero Point", "%d Hero Points", price) % price)


@event("{actor} asks, for {character}: “{wish}”", topics=STORY | MECHANICS)
class WishMade(Event):
    """A player asked to steer the story."""

    character: Mention
    "Who would pay."
    wish: str
    "What is asked for."


@event("{actor} names the price of “{wish}”: {points}.")
class WishPriced(Event):
    """The GM named a price."""

    character: Mention
    "Who would pay."
    wish: str
    "What is asked for."
    price: int
    "In Hero Points."

    @property
    def points(self) -> LogPart:
        return _points(self.price)


@event("{character} pays {points}, and it is so: “{wish}”", topics=STORY | MECHANICS)
class WishSettled(Event):
    """An ask was paid for, declined, withdrawn or cancelled."""

    character: Mention
    "Whose ask."
    wish: str
    "What was asked for."
    fate: WishFate
    "What became of it."
    price: int | None
    "The price, if one was named."
    line: str
    "What the GM said."

    @property
    def points(self) -> LogPart:
        return _points(self.price or 0)

    def sentence(self) -> str:
        return {
            WishFate.PAID: super().sentence(),
            WishFate.DECLINED: gettext("{actor} declines “{wish}”.[ {line}]"),
            WishFate.WITHDRAWN: gettext("{actor} no longer asks for “{wish}”."),
            WishFate.CANCELLED: gettext("The ask of {character} is cancelled: “{wish}”"),
        }[self.fate]


def open_wishes(move: Move, placement: Placement | None = None) -> QuerySet[Wish]:
    wishes = Wish.objects.filter(campaign=move.campaign).select_related("placement__character")
    return wishes.filter(placement=placement) if placement else wishes


def settle_wishes(move: Move, wishes: Sequence[Wish], fate: WishFate, line: str = "") -> None:
    for wish in wishes:
        settled = WishSettled(character=mention(wish.placement), wish=wish.text, fate=fate, price=wish.price, line=line)
        move.log(settled, EVERYONE, about=wish.placement, undo=Undoer.ACTOR_OR_GM if fate is WishFate.PAID else None)
    Wish.objects.filter(pk__in=[wish.id for wish in wishes]).delete()


def _own_wish(move: Move, wish_id: str) -> Wish:
    wish = move.find(open_wishes(move), wish_id, "wish_id")
    refuse_any(control_needed(move.viewer, wish.placement))
    return wish


@command(By.PLAYER, answers=play.Wish)
def ask_for_something(move: Move, *, character_id: ID, text: RequiredRemark) -> str:
    """Ask, out of character, to steer the story. The GM names a price in Hero Points, or declines.

    Args:
        character_id: The character of yours who would pay.
        text: What you ask for.
    """
    who = persona_of(move.own_character(character_id))
    refuse_any(checks.cannot_ask(move.campaign, who, open_wishes(move, who.placement).count()))
    move.log(WishMade(character=mention(who.placement), wish=text), EVERYONE, about=who.placement)
    return Wish.objects.create(campaign=move.campaign, placement=who.placement, text=text).id


@command(By.GM, answers=play.Wish)
def price_wish(move: Move, *, wish_id: ID, price: Price) -> str:
    """Name the price of an ask, or change it.

    Args:
        wish_id: The ask.
        price: In Hero Points: the greater the wish, the more.
    """
    wish = move.find(open_wishes(move), wish_id, "wish_id")
    priced = WishPriced(character=mention(wish.placement), wish=wish.text, price=price)
    move.log(priced, EVERYONE, about=wish.placement, replaced={"price": wish.price})
    wish.price = price
    wish.save()
    return wish.id


@command(By.GM)
def decline_wish(move: Move, *, wish_id: ID, line: Line = "") -> None:
    """Decline an ask, whether or not it has a price.

    Args:
        wish_id: The ask.
        line: Why, for the table.
    """
    settle_wishes(move, [move.find(open_wishes(move), wish_id, "wish_id")], WishFate.DECLINED, line)


@command(By.PLAYER, answers=BeyondSheet)
def pay_for_wish(move: Move, *, wish_id: ID, price: Price) -> str:
    """Pay the GM's price for your ask.

    Args:
        wish_id: The ask.
        price: The price that you saw. If the GM has changed it, nothing is paid.
    """
    wish = _own_wish(move, wish_id)
    if wish.price is not None and wish.price != price:
        raise Refusal(Code.STALE, "price", price=wish.price)
    who = persona_of(wish.placement)
    refuse_any(checks.cannot_pay_for(wish, who))
    enter_in_ledger(move, [who], -price, LedgerReason.WISH, wish.text)
    settle_wishes(move, [wish], WishFate.PAID)
    return sheet_id(who.id)


@command(By.PLAYER)
def withdraw_wish(move: Move, *, wish_id: ID) -> None:
    """Take back your ask, at no cost.

    Args:
        wish_id: The ask.
    """
    settle_wishes(move, [_own_wish(move, wish_id)], WishFate.WITHDRAWN)
