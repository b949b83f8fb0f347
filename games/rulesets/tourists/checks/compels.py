"""Who may offer, answer, withdraw and keep a Compel."""

from games.core.refusals import Refusal
from games.engine.callers import Viewer
from games.engine.checks import session_needed
from games.models import Placement
from games.rulesets.tourists.checks.sheets import cannot_act
from games.rulesets.tourists.models import CardPlace, Compel
from games.rulesets.tourists.rules.codes import TouristCode
from games.rulesets.tourists.rules.compel import TRAY_SIZE
from games.rulesets.tourists.state.play import Play


def cannot_draw_tray(play: Play) -> Refusal | None:
    return session_needed(play.campaign) or play.pack.too_short(TRAY_SIZE, returning=CardPlace.TRAY)


def tray_empty(play: Play) -> Refusal | None:
    return None if play.pack.at(CardPlace.TRAY) else Refusal(TouristCode.TRAY_EMPTY)


def cannot_offer(play: Play, viewer: Viewer, payer: Placement | None) -> Refusal | None:
    if payer is None:
        refusal = session_needed(play.campaign) or tray_empty(play)
    else:
        empty = not play.pack.sleeve(payer.character_id)
        refusal = cannot_act(play, payer) or (Refusal(TouristCode.NO_CARD_TO_PLAY) if empty else None)
    return refusal or (None if any(play.aspects_seen_by(viewer)) else Refusal(TouristCode.NO_ASPECT_TO_USE))


def not_waiting(compel: Compel) -> Refusal | None:
    return None if compel.is_open else Refusal(TouristCode.COMPEL_NOT_WAITING, "compel_id")


def is_offerer(viewer: Viewer, compel: Compel) -> bool:
    return viewer.is_gm if compel.payer_id is None else viewer.holds(compel.seat_id)


def awaited_pcs(play: Play, compel: Compel) -> list[Placement]:
    return [play.placements[target.holder_id] for target in play.targets_of(compel) if target.awaited]


def is_party(play: Play, viewer: Viewer, compel: Compel) -> bool:
    """Whether the viewer is the GM, the Compel's offerer, or the player of a PC on whom it fell."""
    fallen_on = (play.placements.get(target.holder_id) for target in play.targets_of(compel))
    return viewer.is_gm or is_offerer(viewer, compel) or any(p and viewer.controls(p) for p in fallen_on)


def cannot_keep(play: Play, viewer: Viewer, compel: Compel) -> Refusal | None:
    if compel.is_open:
        return Refusal(TouristCode.COMPEL_NOT_ACCEPTED, "compel_id")
    return None if is_party(play, viewer, compel) else Refusal(TouristCode.COMPEL_NOT_YOURS, "compel_id")
