"""The ready-made campaign: the words are in campaign.toml, and it is built with ordinary commands."""

import tomllib
from collections.abc import Sequence
from importlib.resources import files
from typing import Any

from games.engine.moves import Move
from games.engine.state import placements_at
from games.features.binder.commands import add_to_scene
from games.features.campaigns.commands.campaigns import rename_campaign
from games.features.characters.commands.characters import create_character, write_sheet_text
from games.features.chat.commands.chat import say
from games.features.scenes.commands import begin_scene, prepare_scene
from games.features.sessions.commands import start_session
from games.rulesets.beyond.commands.attempts import present_roll
from games.rulesets.beyond.commands.cast import create_beyond_npcs, create_minion
from games.rulesets.beyond.commands.hero_points import give_recap
from games.rulesets.beyond.commands.journal import write_journal_entry
from games.rulesets.beyond.commands.lists import add_sheet_item
from games.rulesets.beyond.commands.suggestions import suggest_sheet_item
from games.rulesets.beyond.commands.tropes import rank_tropes, write_trope
from games.rulesets.beyond.models import Trope
from games.rulesets.beyond.ready_made.harbour import sketch_harbour
from games.rulesets.beyond.rules.tropes import SheetListKind, SheetStyle


def furnish(gm: Move, players: Sequence[Move]) -> None:
    story = tomllib.loads(files(__package__).joinpath("campaign.toml").read_text(encoding="utf-8"))
    rename_campaign(gm, name=story["name"])
    heroes = [_hero(player, hero) for player, hero in zip(players, story["heroes"], strict=True)]
    scenes = [prepare_scene(gm, **scene) for scene in story["scenes"]]
    for foe in story["foes"]:
        create_beyond_npcs(gm, **{**foe, "sheet_style": SheetStyle(foe["sheet_style"])}, scene_id=scenes[0])
    add_to_scene(gm, scene_id=scenes[-1], item_ids=[placements_at(gm.campaign.id).get(secret=True).character_id])
    sketch_harbour(gm, scenes[0])

    start_session(gm, confirmed=True)
    give_recap(players[1], character_id=heroes[1], text=story["recap"])
    begin_scene(gm, scene_id=scenes[0])
    say(gm, text=story["opening"])
    suggest_sheet_item(gm, character_id=heroes[2], list_kind=SheetListKind.KNOWLEDGE, **story["suggestion"])
    present_roll(players[0], character_id=heroes[0], trope_id=_trope_ids(heroes[0])[0], **story["first_roll"])


def _trope_ids(character_id: str) -> list[str]:
    return list(Trope.objects.filter(character_id=character_id).values_list("pk", flat=True))


def _hero(player: Move, hero: dict[str, Any]) -> str:
    character_id = create_character(player, name=hero["name"])
    for position, text in enumerate(hero["tropes"]):
        write_trope(player, character_id=character_id, position=position, text=text)
    core, *others = _trope_ids(character_id)
    rank_tropes(player, character_id=character_id, core_id=core, major_ids=others[:2])
    for field, text in hero["texts"].items():
        write_sheet_text(player, character_id=character_id, field=field, text=text, revision=0)
    for kind in SheetListKind:
        for name, note in hero[kind.lower()]:
            add_sheet_item(player, character_id=character_id, list_kind=kind, name=name, note=note)
    for entry in hero["journal"]:
        write_journal_entry(player, character_id=character_id, **entry)
    if "minion" in hero:
        create_minion(player, master_id=character_id, **hero["minion"])
    return character_id
