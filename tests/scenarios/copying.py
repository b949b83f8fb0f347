from games.features.campaigns.commands import copying
from games.features.maps.commands import maps
from games.features.scenes import commands as scenes
from games.rulesets.tourists.commands import cast

RULESET = "TOURISTS"


def play(table, chance):
    gm = table.gm
    made = gm.person.succeed("createCampaign", "campaign { id }", name="Sequel", ruleset=RULESET, display_name="Gail")
    quay = gm.do(scenes.prepare_scene, name="Quay")
    gm.do(cast.create_tourist_npc, name="Ferryman", aspects=["Wet cuffs"], secret=True, scene_id=quay)
    gm.do(maps.prepare_map, name="River", columns=4, rows=4, scene_id=quay)
    gm.do(copying.copy_to_campaign, item_id=quay, to_campaign_id=made["campaign"]["id"])
