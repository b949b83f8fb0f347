"""Starting a guided scene."""

from games.api.context import Context
from games.api.schema.campaigns import Campaign
from games.api.schema.fields import Payload, mutation
from games.engine.discovery import Ruleset
from games.engine.shapes import shape
from games.features.guided_scenes import commands
from games.features.joining.api import seated


@shape
class StartGuidedScenePayload(Payload):
    """The answer to `startGuidedScene`."""

    campaign: Campaign | None = None
    "The new campaign, seen from your seat."


@mutation
def start_guided_scene(context: Context, request_id: str | None, *, ruleset: Ruleset) -> StartGuidedScenePayload:
    """Start a short scene that teaches a game. You are its one player, and the server makes the GM's moves.

    Follow its `Guide` entity. It expires as a ready-made campaign does, or when you leave it.

    Args:
        ruleset: One of `Server.guidedScenes`.
    """
    seat = commands.start_guided_scene(context.arriving(), request_id, ruleset)
    return StartGuidedScenePayload(campaign=seated(context, seat))
