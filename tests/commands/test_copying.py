"""Copying a scene or a character to another campaign, and the page of what the table has met."""

import pytest

from games.core import limits
from games.core.refusals import Code
from games.engine import entities
from games.features.binder import commands as binder
from games.features.campaigns.commands.copying import CopyCode, copy_to_campaign
from games.features.characters.commands import characters
from games.features.maps.commands import map_tokens, maps
from games.features.scenes import commands as scenes
from games.features.tracks import commands as tracks
from games.models import CastMember, MapToken, Note, Scene, SceneAttachment, Seat, Track
from games.rulesets.beyond.commands import cast as beyond
from games.rulesets.tourists.commands import aspects, cast
from games.rulesets.tourists.models import Aspect
from tests.harness.notes import links_at, written
from tests.harness.pictures import uploaded


def another(open_table, table, ruleset):
    """A second table, with players of its own and the same GM."""
    other = open_table(ruleset)
    Seat.objects.filter(pk=other.gm.id).update(user=table.gm.person.user)
    other.sitters.remove(other.gm)
    other.gm = other.follow(table.gm.person, other.gm.id)
    return other


def copy(table, item_id, other, **options):
    table.gm.do(copy_to_campaign, item_id=item_id, to_campaign_id=other.id, **options)
    other.catch_up()


def names(sitter, kind=entities.Character):
    return sorted(entity.name for entity in sitter.sees(kind))


@pytest.fixture
def table(open_table):
    return open_table("TOURISTS")


def test_a_played_scene_arrives_secret_with_all_that_goes_with_it_and_nothing_else(table, open_table):
    gm, other = table.gm, another(open_table, table, "TOURISTS")
    other.gm.do(cast.create_tourist_npc, name="Local", aspects=["Was here first"])
    quay = gm.do(scenes.prepare_scene, name="Quay", group="Session 1")
    ferryman = gm.do(cast.create_tourist_npc, name="Ferryman", aspects=["Wet cuffs"], scene_id=quay)
    gm.do(aspects.add_aspect, holder_id=ferryman, text="Drowned", secret=True)
    gm.do(cast.create_object, name="Oar", aspects=["Cracked"], scene_id=quay)
    gull, _ = (gm.do(cast.create_tourist_npc, name=name, aspects=[f"Is a {name}"]) for name in ("Gull", "Stranger"))
    river = gm.do(maps.prepare_map, name="River", picture_id=uploaded(gm, (400, 400)), scene_id=quay)
    for who in (gull, table.ann.do(characters.create_character, name="Wren")):
        gm.do(map_tokens.place_token, map_id=river, character_id=who, x=50, y=50)
    gm.do(binder.add_to_scene, scene_id=quay, item_ids=[written(gm, "Ticket", "From [[Ferryman]]", everyone=True)])
    gm.do(binder.begin_gm_notes, subject_id=quay, text="[[Ferryman]] has the [[Oar]]. [[Stranger]] [[Local]]")
    gm.do(binder.begin_gm_notes, subject_id=ferryman, text="He lies")
    gm.do(tracks.add_track, scene_id=quay, name="Tide", boxes=4)
    gm.do(characters.rename_character, character_id=ferryman, name="Charon")
    assert gm.campaign(f'mentionedIn(id: "{ferryman}") {{ kind name }}')["mentionedIn"] == [
        {"kind": "SCENE", "name": "Quay"},
        {"kind": "NOTE", "name": "Ticket"},
    ]
    Scene.objects.filter(pk=quay).update(secret=False, began_at="2031-01-01T00:00Z", ended_at="2031-01-02T00:00Z")
    heard = [sitter.everything_heard() for sitter in (other.ann, other.spectator)]

    copy(table, quay, other)
    there = {"campaign_id": other.id}
    assert [sitter.everything_heard() for sitter in (other.ann, other.spectator)] == heard
    assert (names(other.gm), other.gm.story[-1]) == (["Charon", "Gull", "Local"], "Gail copied Quay here from Test.")
    assert (other.gm.the(entities.Scene).secret, other.gm.the(entities.Scene).group) == (True, "Session 1")
    assert sorted(Aspect.objects.filter(**there).values_list("text", "secret")) == [
        *(("Cracked", False), ("Drowned", True), ("Is a Gull", False), ("Was here first", False), ("Wet cuffs", False))
    ]
    assert [model.objects.filter(**there).count() for model in (CastMember, SceneAttachment, Track)] == [2, 1, 1]
    assert [(token.placement.name, token.map.scene.name) for token in MapToken.objects.filter(**there)] == [
        ("Gull", "Quay")
    ]
    assert sorted(Note.objects.filter(**there, public=False).values_list("title", flat=True)) == [
        "Charon",
        "Quay",
        "Ticket",
    ]
    assert links_at(Seat.objects.get(pk=other.gm.id), "Quay") == ["Charon", "Oar", "Local"]

    copy(table, quay, other, reuse_namesakes=True)
    assert (names(other.gm), names(other.gm, entities.Scene)) == (["Charon", "Gull", "Local"], ["Quay", "Quay"])
    assert [model.objects.filter(**there).count() for model in (Aspect, CastMember, MapToken)] == [5, 4, 2]


def test_a_beyond_npc_arrives_with_their_sheet(open_table):
    table = open_table("BEYOND")
    other = another(open_table, table, "BEYOND")
    table.gm.do(beyond.create_beyond_npcs, name="Clerk", sheet_style="FULL", tropes=["Stamps everything"], secret=False)
    copy(table, table.gm.the(entities.Character).id, other)
    assert (names(other.gm), names(other.ann)) == (["Clerk"], [])
    assert "Stamps everything" in other.gm.everything_heard()


def test_a_copy_that_cannot_be_made_changes_neither_campaign(table, open_table, monkeypatch):
    gm, other = table.gm, another(open_table, table, "TOURISTS")
    quay = gm.do(scenes.prepare_scene, name="Quay")
    gm.do(cast.create_tourist_npc, name="Ferryman", scene_id=quay)
    other.gm.do(cast.create_tourist_npc, name="Local")
    monkeypatch.setattr(limits, "GM_CHARACTERS", 1)
    for item_id, campaign_id, code in (
        (quay, open_table("TOURISTS").id, CopyCode.NOT_GM_THERE),
        (quay, table.id, CopyCode.NOT_GM_THERE),
        (quay, another(open_table, table, "BEYOND").id, CopyCode.COPY_TO_OTHER_GAME),
        (table.ann.do(characters.create_character, name="Wren"), other.id, Code.NOT_FOUND),
        (written(table.ann, "Hers", everyone=True), other.id, Code.NOT_FOUND),
        (quay, other.id, Code.LIMIT_REACHED),
    ):
        assert gm.refused(copy_to_campaign, item_id=item_id, to_campaign_id=campaign_id) == code
    other.catch_up()
    assert (names(other.gm), names(other.gm, entities.Scene)) == (["Local"], [])


def test_the_table_has_met_what_was_revealed_or_played_and_learns_nothing_of_the_binder(table):
    gm = table.gm
    quay, mill, _, dropped = (gm.do(scenes.prepare_scene, name=name, group="The betrayal") for name in "QMXY")
    gm.do(cast.create_tourist_npc, name="Émile", scene_id=quay)
    gm.do(cast.create_tourist_npc, name="Ferryman", scene_id=quay)
    gm.do(cast.create_object, name="Oar", scene_id=quay)
    gm.do(cast.create_tourist_npc, name="Eel", secret=True, scene_id=quay)
    table.ann.do(characters.create_character, name="Wren")
    gm.do(scenes.end_scene, scene_id=dropped)
    for scene_id in (quay, mill):
        gm.do(scenes.begin_scene, scene_id=scene_id)
    for sitter in (gm, table.ann, table.spectator):
        met = sitter.campaign("met { items { kind name group } }")["met"]["items"]
        assert [" ".join(item.values()).strip() for item in met] == [
            *("CHARACTER Émile", "CHARACTER Ferryman", "OBJECT Oar", "SCENE M", "PAST_SCENE Q")
        ]
    assert table.ann.campaign('met(matching: "emi") { totalCount }')["met"] == {"totalCount": 1}
