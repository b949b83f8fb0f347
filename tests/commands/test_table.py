"""Sessions, scenes, characters' presence and sheet text: what holds in both games."""

from games.core.refusals import Code
from games.engine import entities
from games.engine.registry import game_for
from games.features.campaigns.commands import campaigns
from games.features.characters.commands import attendance as presence
from games.features.characters.commands import characters
from games.features.scenes import commands as scenes
from games.features.sessions import commands as sessions
from games.models import Presence
from tests.harness.beyond import make_hero


def test_sessions_are_numbered_and_one_runs_at_a_time(any_table):
    gm = any_table.gm
    assert gm.refused(sessions.end_session) is Code.NO_SESSION
    for number in (1, 2):
        gm.do(sessions.start_session)
        assert any_table.ann[any_table.id].session.number == number
        assert gm.offers(any_table.id)["startSession"] == gm.refused(sessions.start_session).name == "SESSION_RUNNING"
        gm.do(sessions.end_session)
    assert gm.campaign("sessions { nodes { number } }")["sessions"]["nodes"] == [{"number": 1}, {"number": 2}]


def test_a_change_of_an_option_is_announced(any_table):
    option = next(option for option in any_table.gm[any_table.id].options if not option.enabled)
    any_table.gm.do(campaigns.set_option, key=option.key, enabled=True)
    assert any_table.spectator.story[-1] == f"Gail turned on the Option {option.label}."
    assert any_table.gm.refused(campaigns.set_option, key="nonsense", enabled=True) is Code.UNKNOWN_OPTION


def test_games_that_differ_only_in_a_secret_scene_look_the_same_to_players(open_table):
    twins = open_table("BEYOND"), open_table("BEYOND")
    scene = twins[0].gm.do(scenes.prepare_scene, name="The ambush")
    twins[0].gm.do(scenes.describe_scene, scene_id=scene, name="The second ambush", description="Wolves.")
    twins[0].gm.do(scenes.end_scene, scene_id=scene)
    for table in twins:
        table.gm.do(scenes.begin_scene, scene_id=table.gm.do(scenes.prepare_scene, name="The inn"))
    assert twins[0].ann.everything_heard() == twins[1].ann.everything_heard()
    assert twins[0].spectator.everything_heard() == twins[1].spectator.everything_heard()
    assert twins[0].gm.everything_heard() != twins[1].gm.everything_heard()


def test_beginning_a_scene_reveals_it_and_ends_the_one_before(any_table):
    first, second = (any_table.gm.do(scenes.prepare_scene, name=name) for name in ("The inn", "The road"))
    any_table.gm.do(scenes.begin_scene, scene_id=first)
    any_table.gm.do(scenes.begin_scene, scene_id=second)
    assert any_table.ann.the(entities.Scene).name == "The road"
    assert any_table.ann.story[-2:] == ["The scene The inn ends.", "The story moves to The road."]
    assert any_table.gm.refused(scenes.begin_scene, scene_id=first) is Code.SCENE_ENDED


def test_a_thing_from_another_campaign_is_not_found(open_table):
    ours, theirs = open_table("BEYOND"), open_table("BEYOND")
    scene = theirs.gm.do(scenes.prepare_scene, name="The inn")
    hero = theirs.ann.do(characters.create_character, name="Wren")
    assert ours.gm.refused(scenes.reveal_scene, scene_id=scene) is Code.NOT_FOUND
    assert ours.gm.refused(presence.mark_away, character_id=hero) is Code.NOT_FOUND


def test_the_gm_can_mark_a_pc_away_but_neither_rewrite_nor_retire_them(any_table):
    gm, hero = any_table.gm, any_table.ann.do(characters.create_character, name="Wren")
    assert gm.refused(characters.rename_character, character_id=hero, name="X") is Code.NOT_YOUR_CHARACTER
    assert gm.refused(presence.retire_character, character_id=hero) is Code.NOT_YOUR_CHARACTER
    assert any_table.ben.refused(presence.mark_away, character_id=hero) is Code.NOT_YOUR_CHARACTER
    gm.do(presence.mark_away, character_id=hero)
    assert any_table.ben[hero].presence is Presence.AWAY
    any_table.ann.do(presence.retire_character, character_id=hero)
    assert gm.refused(presence.mark_present, character_id=hero) is Code.NOT_YOUR_CHARACTER


def test_sheet_text_is_saved_by_field_with_no_log_entry_and_a_stale_save_overwrites_nothing(table):
    ann, hero = table.ann, table.ann.do(characters.create_character, name="Wren")
    field = {"character_id": hero, "field": next(iter(game_for("TOURISTS").sheet_fields))}
    entries = len(ann.log)
    ann.do(characters.write_sheet_text, **field, text="Tall and ", revision=0)
    (error,) = ann.send(characters.write_sheet_text, **field, text="Short", revision=0)["errors"]
    assert (error["code"], error["params"]) == ("TEXT_CHANGED", {"text": "Tall and ", "revision": 1})
    assert len(ann.log) == entries


def test_a_sheet_is_read_by_its_owner_and_the_gm_until_the_owner_shows_it(any_table):
    ben, hero = any_table.ben, any_table.ann.do(characters.create_character, name="Wren")
    texts = f'sheetTexts(characterId: "{hero}") {{ revision }}'
    assert any_table.gm.campaign(texts)["sheetTexts"]
    assert ben.person.query_refused(f'{{ campaign(id: "{any_table.id}") {{ {texts} }} }}') == "SHEET_PRIVATE"
    assert ben[hero].text_revision is None
    any_table.ann.do(characters.share_sheet, character_id=hero, shared=True)
    assert ben.campaign(texts)["sheetTexts"]


def test_the_entries_of_one_move_share_an_id_that_no_other_has(open_table):
    table = open_table("BEYOND")
    make_hero(table.ann, "Wren")
    before = len(table.ann.log)
    table.gm.do(sessions.start_session, confirmed=True)
    (move_id,) = {entry.move_id for entry in table.ann.log[before:]}
    assert len(table.ann.log) > before + 1
    assert move_id not in {entry.move_id for entry in table.ann.log[:before]}
