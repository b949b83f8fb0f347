"""Cancelling open rolls and asks, and clearing finished rolls from the view."""

from collections.abc import Sequence

from django.db.models import QuerySet
from django.utils.translation import gettext

from games.core.refusals import Refusal
from games.engine.log.audiences import unless_secret
from games.engine.log.events import mention
from games.engine.moves import By, Move, command
from games.engine.shapes import ID
from games.models import Placement
from games.rulesets.beyond.commands.finding import known_roll
from games.rulesets.beyond.commands.roll_events import BruiseSpared, RollCancelled, tell
from games.rulesets.beyond.commands.wishes import WishFate, open_wishes, settle_wishes
from games.rulesets.beyond.models import Roll
from games.rulesets.beyond.rules.codes import BeyondCode
from games.rulesets.beyond.rules.health import AttackBruise
from games.rulesets.beyond.rules.rolls import RollState
from games.rulesets.beyond.state.personas import persona_of


def rolls_in_view(move: Move, placement: Placement | None = None) -> QuerySet[Roll]:
    rolls = Roll.objects.filter(campaign=move.campaign, in_view=True)
    return (rolls.filter(placement=placement) if placement else rolls).select_related(
        "placement__character", "target__character"
    )


def put_away(rolls: Sequence[Roll]) -> None:
    Roll.objects.filter(pk__in=[roll.id for roll in rolls]).update(in_view=False)


def spare(move: Move, roll: Roll) -> None:
    roll.bruise = AttackBruise.SPARED
    if roll.target:
        hidden = roll.private or persona_of(roll.target).vitals.health_hidden
        tell(move, roll, BruiseSpared, unless_secret(hidden), target=mention(roll.target))


def cancel_rolls(move: Move, rolls: Sequence[Roll]) -> None:
    for roll in rolls:
        if roll.awaits_yes:
            spare(move, roll)
        else:
            roll.state, roll.in_view = RollState.CANCELLED, False
            tell(move, roll, RollCancelled)
    Roll.objects.bulk_update(rolls, ["state", "in_view", "bruise"])


def open_moves(move: Move) -> list[str]:
    lines = []
    for roll in rolls_in_view(move):
        if roll.is_open:
            line = gettext("a bruise from {name}: {what}") if roll.awaits_yes else gettext("the roll of {name}: {what}")
            lines.append(line.format(name=roll.placement.name, what=roll.attempt or roll.call))
    for wish in open_wishes(move):
        what = " ".join(wish.text.split())
        lines.append(gettext("the ask of {name}: {what}").format(name=wish.placement.name, what=what))
    return lines


def cancel_open_moves(move: Move, placement: Placement | None) -> None:
    cancel_rolls(move, [roll for roll in rolls_in_view(move, placement) if roll.is_open])
    settle_wishes(move, list(open_wishes(move, placement)), WishFate.CANCELLED)


@command(By.GM)
def cancel_roll(move: Move, *, roll_id: ID) -> None:
    """Cancel any open roll, or the bruise that one waits to deal.

    Args:
        roll_id: The roll.
    """
    roll = known_roll(move, roll_id)
    if not roll.is_open:
        raise Refusal(BeyondCode.ROLL_IS_OVER)
    cancel_rolls(move, [roll])
