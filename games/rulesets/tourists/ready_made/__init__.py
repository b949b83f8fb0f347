"""Builds the ready-made campaign, whose words are in campaign.toml, by making the moves that people would."""

import tomllib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from games.engine.moves import Move
from games.features.binder import commands as binder
from games.features.campaigns.commands import campaigns
from games.features.characters.commands import characters
from games.features.scenes import commands as scenes
from games.features.sessions import commands as sessions
from games.rulesets.tourists.commands import aspects, cast, creation
from games.rulesets.tourists.models import SETTING_ID, AspectKind


def furnish(gm: Move, players: Sequence[Move]) -> None:
    story = tomllib.loads(Path(__file__).with_name("campaign.toml").read_text(encoding="utf-8"))
    campaigns.rename_campaign(gm, name=story["name"])
    _write_aspects(gm, SETTING_ID, story["setting"])
    for player, pc in zip(players, story["pcs"], strict=True):
        _make_pc(player, pc)
    scene_ids = [scenes.prepare_scene(gm, **_described(scene)) for scene in story["scenes"]]
    for npc in story["npcs"]:
        first, *later = (scene_ids[number] for number in npc["scenes"])
        npc_id = cast.create_tourist_npc(gm, name=npc["name"], secret=npc.get("secret", False), scene_id=first)
        for scene_id in later:
            binder.add_to_scene(gm, scene_id=scene_id, item_ids=[npc_id])
        _write_aspects(gm, npc_id, npc)
        binder.begin_gm_notes(gm, subject_id=npc_id, text=npc["notes"])
    for thing in story["objects"]:
        _write_aspects(gm, cast.create_object(gm, **_described(thing), scene_id=scene_ids[thing["scene"]]), thing)
    for scene_id, scene in zip(scene_ids, story["scenes"], strict=True):
        _write_aspects(gm, scene_id, scene)
    sessions.start_session(gm)
    scenes.begin_scene(gm, scene_id=scene_ids[0])


def _described(thing: Mapping[str, Any]) -> dict[str, Any]:
    return {"name": thing["name"], "description": thing["description"], "secret": thing.get("secret", False)}


def _write_aspects(move: Move, holder_id: str, thing: Mapping[str, Any]) -> None:
    kinds = {"aspects": AspectKind.PLAIN, "weaknesses": AspectKind.WEAKNESS, "specialties": AspectKind.SPECIALTY}
    for key, kind in kinds.items():
        for text in thing.get(key, ()):
            aspects.add_aspect(move, holder_id=holder_id, text=text, kind=kind)
    for text in thing.get("secrets", ()):
        aspects.add_aspect(move, holder_id=holder_id, text=text, secret=True)


def _make_pc(player: Move, pc: Mapping[str, Any]) -> None:
    pc_id = characters.create_character(player, name=pc["name"])
    creation.set_attributes(player, character_id=pc_id, **pc["attributes"])
    creation.choose_personal_card(player, character_id=pc_id, card_key=pc["personal_card"])
    _write_aspects(player, pc_id, pc)
    for field, text in pc["texts"].items():
        characters.write_sheet_text(player, character_id=pc_id, field=field, text=text, revision=0)
    creation.finish_tourist(player, character_id=pc_id)
    characters.share_sheet(player, character_id=pc_id, shared=True)
