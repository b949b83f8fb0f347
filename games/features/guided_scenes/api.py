"""Starting a guided scene."""

from games.api.context import Context
from games.api.schema.campaigns import Campaign
from games.api.schema.fields import Payload, field_of, mutation
from games.engine.discovery import Ruleset
from games.engine.shapes import shape
from games.features.accounts.api.server import Server
from games.features.guided_scenes import commands
from games.features.guided_scenes.lessons import scenes_by_game
from games.features.joining.api import seated


@field_of(Server)
def guided_scenes(server: Server) -> list[Ruleset]:
    """The games that `startGuidedScene` takes. It is empty while the ready-made campaigns are off."""
    return [name for name in Ruleset if server.ready_made_allowed and name in scenes_by_game()]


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
