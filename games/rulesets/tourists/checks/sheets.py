"""When a PC may act, and when their sheet may change."""

from collections.abc import Iterable

from games.core.refusals import Code, Refusal
from games.engine.checks import presence_needed, session_needed
from games.models import Placement
from games.rulesets.tourists.models import AspectKind, CardPlace
from games.rulesets.tourists.options import KEEP_SLEEVES
from games.rulesets.tourists.rules.cards import Suit
from games.rulesets.tourists.rules.codes import TouristCode
from games.rulesets.tourists.state.play import Play


def draft_in_the_way(play: Play, pc: Placement) -> Refusal | None:
    return Refusal(TouristCode.TOURIST_UNFINISHED, name=pc.name) if play.sheets[pc.character_id].is_draft else None


def cannot_act(play: Play, pc: Placement) -> Refusal | None:
    return draft_in_the_way(play, pc) or presence_needed(pc) or session_needed(play.campaign)


def cannot_rewrite(play: Play, pc: Placement) -> Refusal | None:
    return Refusal(TouristCode.TOURIST_FINISHED, name=pc.name) if play.sheets[pc.character_id].is_finished else None


def cannot_finish(play: Play, pc: Placement) -> Refusal | None:
    sheet = play.sheets[pc.character_id]
    if refusal := cannot_rewrite(play, pc):
        return refusal
    if any(sheet.score(suit) is None for suit in Suit):
        return Refusal(TouristCode.ATTRIBUTES_MISSING)
    if not any(aspect.kind == AspectKind.WEAKNESS for aspect in play.aspects_on(pc.character_id)):
        return Refusal(TouristCode.WEAKNESS_NEEDED)
    return cannot_deal_sleeves(play, [pc]) if play.in_session and pc.is_present else None


def sleeve_shortfall(play: Play, pc: Placement) -> int:
    return max(play.sheets[pc.character_id].sleeve_size - len(play.pack.sleeve(pc.character_id)), 0)


def cannot_deal_sleeves(play: Play, pcs: Iterable[Placement]) -> Refusal | None:
    """Why Sleeves cannot be dealt to the PCs who have none yet in this session, or at the start of the next."""
    if not play.in_session and not KEEP_SLEEVES.is_on(play.campaign):
        needed = sum(play.sheets[pc.character_id].sleeve_size for pc in pcs)
        return play.pack.too_short(needed, returning=CardPlace.SLEEVE)
    due = (pc for pc in pcs if not play.in_session or pc.greeted_in_id != play.campaign.session_id)
    return play.pack.too_short(sum(sleeve_shortfall(play, pc) for pc in due))


def cannot_swap(play: Play, pc: Placement) -> Refusal | None:
    sheet = play.sheets[pc.character_id]
    return sheet.swaps.barred(play.in_session) if sheet.is_finished else None


def cannot_reopen(play: Play, pc: Placement) -> Refusal | None:
    return draft_in_the_way(play, pc) or (
        None if play.sheets[pc.character_id].is_finished else Refusal(Code.ALREADY_SO)
    )
