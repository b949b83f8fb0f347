"""What a Trick would do, before it is played."""

from games.api.schema.campaigns import Campaign
from games.api.schema.fields import field_of
from games.core.refusals import Code, Refusal, refuse_any
from games.engine.registry import game_of
from games.engine.shapes import ID
from games.rulesets.tourists.checks import challenges as checks
from games.rulesets.tourists.commands.tricks import Covers, plan_covers
from games.rulesets.tourists.entities.cards import Reckoning
from games.rulesets.tourists.state.play import Play


@field_of(Campaign)
def preview_trick(campaign: Campaign, *, challenge_id: ID, covers: Covers) -> Reckoning:
    """The reckoning that a Challenge would have after these covers. It changes nothing, and nobody is told.

    Args:
        challenge_id: The Challenge.
        covers: Cards that you could play there: from your Sleeves, or from Aspects that hold cards for your side.
    """
    table, viewer = campaign.access.table, campaign.access.viewer
    play = game_of(table).state_of(table)
    if not isinstance(play, Play):
        raise Refusal(Code.WRONG_GAME)
    challenge = play.challenge(challenge_id)
    refuse_any(checks.cannot_cover(play, challenge))
    held = [row for aspect in play.aspects_seen_by(viewer) for row in checks.held_cards(play, viewer, aspect)]
    hand = checks.trick_cards(play, viewer, challenge) + held
    layout, _ = plan_covers(play.layout(challenge), hand, covers, "covers.{index}")
    return Reckoning.of(layout.reckon(challenge.score or 0))
