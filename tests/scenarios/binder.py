from games.features.binder import commands as binder
from games.features.maps.commands import maps
from games.features.scenes import commands as scenes
from games.features.showing import commands as showing
from games.features.tracks import commands as tracks
from games.rulesets.tourists.commands import cast
from tests.harness.notes import written
from tests.harness.pictures import uploaded

RULESET = "TOURISTS"


def play(table, chance):
    gm = table.gm
    pier, inn = (gm.do(scenes.prepare_scene, name=name, group="Session 1") for name in ("The pier", "The inn"))
    gm.do(scenes.arrange_scenes, scene_ids=[inn], group="Session 1", before_id=pier)
    gm.do(scenes.set_scene_picture, scene_id=pier, picture_id=uploaded(gm))
    clerk = gm.do(cast.create_tourist_npc, name="The clerk", aspects=["Inky"], secret=True, scene_id=pier)
    bell = gm.do(cast.create_object, name="The bell", secret=True)
    letter, charts = written(gm, "A letter"), [gm.do(maps.prepare_map, name=name) for name in ("Deck", "Hold")]
    gm.do(binder.add_to_scene, scene_id=pier, item_ids=[bell, letter, *charts])
    gm.do(binder.add_to_scene, scene_id=inn, item_ids=[clerk, bell])
    gm.do(binder.remove_from_scene, scene_id=inn, item_ids=[bell])
    gm.do(binder.begin_gm_notes, subject_id=clerk, text="He has the key.")
    gm.do(binder.begin_gm_notes, subject_id=pier, text="Start with the fog.")
    tide = gm.do(tracks.add_track, scene_id=pier, name="Tide", secret=True)
    gm.do(tracks.describe_track, track_id=tide, name="The tide", boxes=4)
    gm.do(tracks.remove_track, track_id=gm.do(tracks.add_track, scene_id=inn, name="Rounds of ale"))

    gm.do(scenes.begin_scene, scene_id=inn)
    gm.do(scenes.begin_scene, scene_id=pier)
    gm.do(binder.reveal_cast, scene_id=pier)
    gm.do(binder.keep_in_play, thing_id=bell)
    gm.do(tracks.reveal_track, track_id=tide)
    gm.do(tracks.tick_track, track_id=tide, ticked=2)
    gm.do(tracks.hide_track, track_id=tide)
    gm.do(showing.show_handout_large, note_id=letter)
    gm.do(showing.put_handout_away)
    gm.do(showing.show_handout_large, note_id=letter)
    gm.do(scenes.prepare_scene_again, scene_id=inn)
