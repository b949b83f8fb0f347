"""Curating scenes' contents, tracks, notes and handouts."""

from django.core.files.uploadedfile import SimpleUploadedFile

from games.engine.entities import Character, Scene
from games.features.showing.view import ShownHandout
from games.features.tracks.view import Track
from games.models import Note, Placement
from games.models import Scene as SceneRow
from games.models import Track as TrackRow
from tests.admin.desks import Desk
from tests.harness.notes import titles, written
from tests.harness.pictures import picture_file


def test_a_scene_is_prepared_whole(any_table):
    table, gm = any_table, any_table.gm
    desk = Desk(gm.person, table)
    picture = SimpleUploadedFile("pier.png", picture_file())
    desk.new(SceneRow).save(name="Pier", group="Session 1", file=picture, gm_notes="Start with the fog.")
    desk.new(Placement).save(name="Clerk", gm_notes="A traitor")
    desk.new(Note).save(title="A letter", text="Come alone.", file=SimpleUploadedFile("seal.png", picture_file()))
    scene, clerk, letter = gm.the(Scene), gm.the(Character).id, Note.objects.get(title="A letter")
    assert (scene.group, bool(scene.picture_url), letter.pictures.count()) == ("Session 1", True, 1)
    assert dict(Note.objects.exclude(subject_id="").values_list("title", "text")) == {
        "Pier": "Start with the fog.",
        "Clerk": "A traitor",
    }

    desk.open(SceneRow, scene.id).save(item_ids=[clerk, letter.id], group="Session 2", gm_notes="Start with rain.")
    assert (gm[scene.id].cast_ids, gm[scene.id].handout_ids, gm[scene.id].group) == ([clerk], [letter.id], "Session 2")
    desk.open(SceneRow, scene.id).save(**{f"holds_{clerk}": False})
    assert gm[scene.id].cast_ids == []
    page = desk.open(Placement, Placement.objects.get(character=clerk).id).save(scene_id=scene.id, always_in_play="on")
    assert (gm[scene.id].cast_ids, gm[clerk].always_in_play, "Pier" in page) == ([clerk], True, True)

    page = desk.new(TrackRow).save(scene_id=scene.id, name="Tide", boxes=4, secret="on")
    page.refused(ticked=5)
    page.save(ticked=3, secret=False)
    assert (gm.the(Track).ticked, gm.the(Track).secret, table.ann.sees((Track, Scene))) == (3, False, [])

    desk.act(SceneRow, "end", scene.id, agreed="")
    desk.act(SceneRow, "prepare_again", scene.id)
    assert gm[scene.id].cast_ids == [clerk]


def test_handouts_are_shown_and_a_players_notes_are_not_listed(open_table):
    table = open_table("BEYOND")
    desk, letter, diary = Desk(table.gm.person, table), written(table.gm, "A letter"), written(table.ann, "Diary")
    assert ("Diary" in desk.list(Note), desk.open(Note, diary).status) == (False, 404)
    desk.open(Note, letter).save(title="The letter", text="Come alone.")
    desk.act(Note, "show_large", letter, agreed="")
    assert table.ben.the(ShownHandout).title == "The letter"
    desk.act(Note, "hide", letter)
    assert (titles(table.ben), table.ben.sees(ShownHandout)) == ([], [])
    desk.act(Note, "delete", letter, agreed="")
    assert titles(table.gm) == []
