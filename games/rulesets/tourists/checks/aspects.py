"""Who may add, reword and retire which Aspect."""

from games.core.refusals import Code, Refusal
from games.engine.callers import Viewer
from games.rulesets.tourists.limits import ASPECTS_ON_ONE_THING
from games.rulesets.tourists.models import Aspect, AspectKind, AspectOrigin, Sheet
from games.rulesets.tourists.rules.codes import TouristCode
from games.rulesets.tourists.state.play import Holder, Play


def writes_on(viewer: Viewer, holder: Holder) -> bool:
    """The GM writes on anything, though on a PC only harm. A player writes on their own PCs."""
    return viewer.is_gm or (holder.pc is not None and viewer.controls(holder.pc))


def no_room(play: Play, holder: Holder, secret: bool = False) -> Refusal | None:
    # Secret Aspects are counted apart, or a player could count them by filling the room that is left.
    if sum(aspect.secret == secret for aspect in play.aspects_on(holder.id)) < ASPECTS_ON_ONE_THING:
        return None
    return Refusal(Code.LIMIT_REACHED, limit=ASPECTS_ON_ONE_THING, things="Aspects on one thing")


def rewords(play: Play, viewer: Viewer, aspect: Aspect) -> bool:
    if pc := play.holders[aspect.holder_id].pc:
        return viewer.controls(pc)
    return viewer.is_gm or viewer.holds(aspect.author_id)


def cannot_reword(play: Play, viewer: Viewer, aspect: Aspect) -> Refusal | None:
    if not rewords(play, viewer, aspect):
        return Refusal(TouristCode.ASPECT_NOT_YOURS, "aspect_id")
    sheet = sheet_counting_rewordings(play, aspect)
    return sheet.rewordings.barred(play.in_session) if sheet else None


def sheet_counting_rewordings(play: Play, aspect: Aspect) -> Sheet | None:
    """The sheet whose allowance a rewording spends. A draft's are free, and so are an untried ready-made PC's."""
    sheet = play.sheets.get(aspect.holder_id)
    return sheet if sheet and sheet.is_finished and not play.placements[aspect.holder_id].untried else None


def retires(play: Play, viewer: Viewer, aspect: Aspect) -> bool:
    if pc := play.holders[aspect.holder_id].pc:
        return viewer.controls(pc) or (viewer.is_gm and aspect.origin != AspectOrigin.WRITTEN)
    return viewer.is_gm


def cannot_retire(play: Play, viewer: Viewer, aspect: Aspect) -> Refusal | None:
    if not retires(play, viewer, aspect):
        return Refusal(TouristCode.ASPECT_NOT_YOURS, "aspect_id")
    return last_weakness(play, aspect) or (scene_held(play) if aspect.holder_id == play.campaign.scene_id else None)


def last_weakness(play: Play, aspect: Aspect) -> Refusal | None:
    sheet = play.sheets.get(aspect.holder_id)
    if sheet and not sheet.is_draft and aspect.kind == AspectKind.WEAKNESS:
        weaknesses = sum(other.kind == AspectKind.WEAKNESS for other in play.aspects_on(aspect.holder_id))
        return Refusal(TouristCode.WEAKNESS_NEEDED, "aspect_id") if weaknesses == 1 else None
    return None


def scene_held(play: Play) -> Refusal | None:
    """Every open Challenge is in the scene that is in play."""
    return Refusal(TouristCode.CHALLENGE_HOLDS_SCENE) if play.challenges.count(is_open=True) else None
