"""Python that was written from a released manual keeps working. `coins/` is that manual's game, word for word."""

import re
import shutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from tests.live import Client, Server

ROOT = Path(__file__).parents[2]
pytestmark = [pytest.mark.never_on_postgresql, pytest.mark.slow]

OFFERED = {
    "games.admin.base": "TableAdmin",
    "games.admin.parts": "Part",
    "games.admin.site": "site",
    "games.admin.verbs": "Verb",
    "games.api.sign_ins": "Backend",
    "games.commands.characters": "create_character",
    "games.engine.audiences": "EVERYONE",
    "games.engine.callers": "Viewer",
    "games.engine.chance": "source",
    "games.engine.entities": "Entity offer Scene",
    "games.engine.events": "Event Mention event mention",
    "games.engine.game": "Game Option",
    "games.engine.moves": "By Move command",
    "games.engine.passages": "Cast Source",
    "games.engine.plots": "Tally",
    "games.engine.preview": "Preview",
    "games.engine.registry": "game_for",
    "games.engine.rewrites": "ensure_unchanged",
    "games.engine.shapes": "ID shape",
    "games.engine.sight": "Sight",
    "games.engine.state": "TableState",
    "games.engine.undoing": "reverses",
    "games.engine.write": "run writing",
    "games.languages": "WORDED_PARAMS explained",
    "games.limits": "Name",
    "games.models": "Character Row Seat",
    "games.phrases": "Phrase",
    "games.refusals": "ErrorCode Refusal",
}


@pytest.mark.filterwarnings("ignore:.* has moved to :DeprecationWarning")
@pytest.mark.parametrize("module", OFFERED)
def test_a_name_that_the_released_manual_offers_is_where_it_was(module):
    assert [name for name in OFFERED[module].split() if not hasattr(import_module(module), name)] == []


def released_coins():
    return {path.name: path.read_text(encoding="utf-8") for path in Path(__file__).with_name("coins").glob("*.py")}


def todays_coins():
    page = (ROOT / "docs" / "developers" / "adding-a-game.md").read_text(encoding="utf-8")
    return dict(re.findall(r"`games/rulesets/coins/(\w+\.py)`:\n\n```python\n(.*?)```", page, re.DOTALL))


@pytest.mark.parametrize("coins", [released_coins, todays_coins])
def test_the_manuals_third_game_is_played(coins, tmp_path):
    for package in ("games", "ndt_server"):
        shutil.copytree(ROOT / package, tmp_path / package)
    shutil.copy(ROOT / "manage.py", tmp_path)
    (folder := tmp_path / "games" / "rulesets" / "coins").mkdir()
    for name, code in {"__init__.py": "", **coins()}.items():
        (folder / name).write_text(code, encoding="utf-8")
    server = Server(tmp_path, env={"NDT_DATA_DIR": str(tmp_path / "data")})
    subprocess.run([sys.executable, "manage.py", "makemigrations", "coins"], cwd=tmp_path, env=server.env, check=True)

    with server:
        campaign_id, invite_code = server.campaign("COINS")
        ann = server.guest(invite_code)
        who = ann.move("createCharacter", "character { id }", campaignId=campaign_id, name="Wren")["character"]["id"]
        fields = "entities { ... on CoinTally { heads } } log(last: 40) { nodes { text } }"
        read = f'{{ campaign(id: "{campaign_id}") {{ {fields} }} }}'
        server.owner.query(read)
        for _ in range(40):
            tossed = ann.move("tossCoin", "coinTally { heads }", campaignId=campaign_id, characterId=who)
        seen = server.owner.query(read)["campaign"]
        heads = [entry["text"] for entry in seen["log"]["nodes"]].count("Wren tossed a coin, for 1 more heads.")
        assert heads > 0
        assert tossed["coinTally"] == {"heads": heads}
        assert {"heads": heads} in seen["entities"]
        assert Client(server).move("openReadyMadeCampaign", "campaign { id }", ruleset="COINS")["campaign"]
