"""When a PC may act, and when their sheet may change."""

from games.engine.checks import presence_needed, session_needed
from games.models import Placement
from games.refusals import Code, Refusal
from games.rulesets.tourists.models import AspectKind
from games.rulesets.tourists.play import Play
from games.rulesets.tourists.rules.cards import Suit
from games.rulesets.tourists.rules.codes import TouristCode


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
    due_cards = play.in_session and pc.is_present and pc.greeted_in_id != play.campaign.session_id
    return play.pack.too_short(sheet.sleeve_size) if due_cards else None


def cannot_swap(play: Play, pc: Placement) -> Refusal | None:
    sheet = play.sheets[pc.character_id]
    return sheet.swaps.barred(play.in_session) if sheet.is_finished else None


def cannot_reopen(play: Play, pc: Placement) -> Refusal | None:
    return draft_in_the_way(play, pc) or (
        None if play.sheets[pc.character_id].is_finished else Refusal(Code.ALREADY_SO)
    )
