"""What becomes of an accepted Compel: an Aspect, or only a line of the log."""

from games.core.refusals import Refusal, refuse_any
from games.engine.moves import By, Move, command
from games.engine.shapes import ID
from games.rulesets.tourists import entities
from games.rulesets.tourists.checks import compels as checks
from games.rulesets.tourists.checks.aspects import no_room
from games.rulesets.tourists.commands.aspects import bring_to_light, write_aspect
from games.rulesets.tourists.limits import AspectText
from games.rulesets.tourists.models import SETTING_ID, Aspect, AspectKind, AspectOrigin
from games.rulesets.tourists.rules.codes import TouristCode
from games.rulesets.tourists.state.play import Play


@command(By.GM_OR_PLAYER, answers=entities.Aspect, reveals=True)
def write_compel_aspect(
    move: Move,
    *,
    compel_id: ID,
    text: AspectText | None = None,
    holder_id: ID | None = None,
    kind: AspectKind = AspectKind.PLAIN,
) -> str:
    """Keep an accepted Compel as a new Aspect, once. For its offerer, the players on whom it fell, and the GM.

    Args:
        compel_id: The Compel.
        text: The phrase. By default, the Compel's narration.
        holder_id: A PC on whom it fell, or anything that is no PC. By default, what it fell on.
        kind: Plain, or a Weakness.
    """
    play = Play(move.table)
    compel = play.compel(compel_id)
    refuse_any(checks.cannot_keep(play, move.viewer, compel))
    fallen_on = [target.holder_id for target in play.targets_of(compel)]
    usual = next(key for key in (compel.recipient_id, *fallen_on, SETTING_ID) if key and key in play.holders)
    holder = play.holder(move.viewer, holder_id or usual)
    if holder.pc and holder.id not in fallen_on:
        raise Refusal(TouristCode.ASPECT_NOT_YOURS_TO_ADD, "holder_id", name=holder.name)
    refuse_any(no_room(play, holder))
    bring_to_light(move, holder)
    compel.in_view = False
    compel.save()
    text = text or compel.narration[0].upper()[:1] + compel.narration[1:]
    aspect = Aspect(text=text, kind=kind, origin=AspectOrigin.COMPEL)
    return write_aspect(move, play, holder, aspect, compel_id=compel.id).id


@command(By.GM_OR_PLAYER)
def put_away_compel(move: Move, *, compel_id: ID) -> None:
    """Clear an accepted Compel from the table without making it an Aspect. It stays true, and in the log.

    Args:
        compel_id: The Compel.
    """
    play = Play(move.table)
    compel = play.compel(compel_id)
    refuse_any(checks.cannot_keep(play, move.viewer, compel))
    compel.in_view = False
    compel.save()
