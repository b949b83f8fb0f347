"""What a player and the GM ask of each other: wishes in the open, and sheet matters between the two."""

from collections.abc import Iterator

from django.utils.translation import gettext

from games.engine.callers import Viewer
from games.engine.entities import Entity, offer, wait
from games.engine.state import TableState
from games.rulesets.beyond import checks
from games.rulesets.beyond.entities.play import Wish
from games.rulesets.beyond.entities.sheets import Citation, Suggestion, TropeProposal
from games.rulesets.beyond.limits import EARNED_TROPES, ITEMS_PER_LIST
from games.rulesets.beyond.models import SuggestionKind
from games.rulesets.beyond.rules.tropes import SheetListKind
from games.rulesets.beyond.state.table import InPlay


def show_requests(table: TableState, character: InPlay, viewer: Viewer) -> Iterator[Entity]:
    placement = character.who.placement
    owner_id = placement.seat_id or table.gm.id
    yield from _wishes(character, viewer, owner_id, table.gm.id)
    if viewer.is_gm or viewer.controls(placement):
        yield from _proposals(character, viewer, table.gm.id)
        yield from _suggestions(character, viewer, owner_id)


def _wishes(character: InPlay, viewer: Viewer, owner_id: str, gm_id: str) -> Iterator[Entity]:
    who = character.who
    for wish in character.wishes:
        moves = [offer("priceWish"), offer("declineWish")] if viewer.is_gm else []
        if viewer.controls(who.placement):
            moves += [offer("payForWish", checks.cannot_pay_for(wish, who)), offer("withdrawWish")]
        yield Wish(
            id=wish.id,
            moves=moves,
            character_id=who.id,
            wish_text=wish.text,
            wish_price=wish.price,
            created_at=wish.created_at,
        )
        if wish.price is None:
            yield wait(gm_id, wish.id, gettext("name a price"))
        else:
            yield wait(owner_id, wish.id, gettext("pay the price or withdraw"))


def _proposals(character: InPlay, viewer: Viewer, gm_id: str) -> Iterator[Entity]:
    who = character.who
    for proposal in character.proposals:
        moves = [offer("withdrawTropeProposal")] if viewer.controls(who.placement) else []
        if viewer.is_gm:
            full = checks.no_room(sum(trope.earned for trope in character.tropes), "earned tropes", EARNED_TROPES)
            moves += [offer("approveTrope", full), offer("declineTrope")]
        yield TropeProposal(
            id=proposal.id,
            moves=moves,
            character_id=who.id,
            trope_text=proposal.text,
            evidence=proposal.evidence,
            citations=[Citation(**citation) for citation in proposal.citations],
            created_at=proposal.created_at,
        )
        yield wait(gm_id, proposal.id, gettext("judge a new trope"))


def _suggestions(character: InPlay, viewer: Viewer, owner_id: str) -> Iterator[Entity]:
    who = character.who
    for suggestion in character.suggestions:
        kind = SuggestionKind(suggestion.kind)
        moves = [offer("withdrawSuggestion")] if viewer.is_gm else []
        if kind is SuggestionKind.TROPE:
            others = (trope.text for trope in character.tropes if trope.position != suggestion.position)
            cannot_accept = checks.locked(who) or checks.repeated_trope(suggestion.text, others)
        else:
            listed = sum(item.kind == suggestion.list_kind for item in character.items)
            cannot_accept = checks.no_room(listed, "items in one list", ITEMS_PER_LIST)
        if viewer.controls(who.placement):
            moves += [offer("acceptSuggestion", cannot_accept), offer("declineSuggestion")]
        yield Suggestion(
            id=suggestion.id,
            moves=moves,
            character_id=who.id,
            suggestion_kind=kind,
            suggested_field=suggestion.field or None,
            suggested_list=SheetListKind(suggestion.list_kind) if suggestion.list_kind else None,
            suggested_position=suggestion.position,
            suggested_title=suggestion.title,
            suggested_text=suggestion.text,
            created_at=suggestion.created_at,
        )
        if cannot_accept is None:
            yield wait(owner_id, suggestion.id, gettext("answer a suggestion"))
