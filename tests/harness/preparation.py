"""Fills a binder, as a GM of either game would."""

from games.features.binder import commands as binder
from games.features.maps.commands import maps
from games.features.notes.commands import create_note
from games.features.scenes.commands import prepare_scene
from games.features.tracks.commands import add_track
from games.rulesets.beyond.commands.cast import create_beyond_npcs
from games.rulesets.beyond.rules.tropes import SheetStyle
from games.rulesets.tourists.commands.cast import create_tourist_npc
from tests.harness.beyond import SIX


def make_npc(move, name, *, secret=True, scene_id=None):
    given = {"name": name, "secret": secret, "scene_id": scene_id}
    if move.campaign.ruleset == "TOURISTS":
        return create_tourist_npc(move, aspects=list(SIX[:3]), **given)
    return create_beyond_npcs(move, sheet_style=SheetStyle.FULL, tropes=list(SIX), **given)


def prepare_sessions(move, count):
    """Each has three secret scenes, with two NPCs, a track and notes each; a handout; and a map. Returns the scenes."""
    made = []
    for number in range(1, count + 1):
        for letter in "abc":
            made.append(scene := prepare_scene(move, name=f"Scene {number}{letter}", group=f"Session {number}"))
            binder.begin_gm_notes(move, subject_id=scene, text="Start with the fog. " * 20)
            add_track(move, scene_id=scene, name="Alarm")
            for role in ("Guard", "Clerk"):
                make_npc(move, f"{role} {number}{letter}", scene_id=scene)
        items = [create_note(move, title=f"Letter {number}"), maps.prepare_map(move, name=f"Map {number}")]
        binder.add_to_scene(move, scene_id=made[-1], item_ids=items)
    return made
