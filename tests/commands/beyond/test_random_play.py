import pytest

from games.features.campaigns.commands.campaigns import delete_campaign
from games.models import Campaign, Character
from games.rulesets.beyond.game import GAME
from tests.random_play.beyond import Play

FIGHT_KINDS = {
    *("setUsualTargetNumber", "attackTogether", "restParty", "moveTokens", "hideTokens", "revealTokens"),
    *("beginRound", "markActed", "pointAtNext", "endRounds"),
}


@pytest.mark.parametrize("seed", [1])
def test_random_play_keeps_every_invariant_and_deleting_the_campaign_leaves_players_their_sheets(
    transactional_db, seed
):
    play = Play(seed)
    kinds = play.SHARED_KINDS | FIGHT_KINDS
    play.run(300, including=kinds)
    assert len(play.made) > 25
    assert set(play.made) >= kinds

    owned = Character.objects.exclude(owner=None)
    sheets = {character.id: GAME.export_sheet(character) for character in owned}
    delete_campaign(Campaign.objects.get(pk=play.table.id))
    assert {character.id: GAME.export_sheet(character) for character in Character.objects.all()} == sheets
