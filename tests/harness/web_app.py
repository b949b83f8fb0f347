"""What the web app's own subscription is sent."""

from games.engine.live.feed import Feed, Follower
from games.models import Campaign
from tests.bench.checkouts import working_tree
from tests.harness.documents import renderer_of
from tests.harness.table import IN_PLAY


def snapshot_of(sitter):
    """The JSON of the first frame, with `scope: IN_PLAY`."""
    ruleset = Campaign.objects.get(pk=sitter.table.id).ruleset
    follower = Follower(sitter.follower.caller, sitter.id, selection=IN_PLAY)
    frame = Feed(sitter.table.id).advance([follower])[follower]
    return renderer_of(working_tree().document(f"{ruleset.title()}Table"), campaignId=sitter.table.id).json(frame)
