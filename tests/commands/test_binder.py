"""What is in play, what stays in the binder, and what a change of scene does to both."""

import pytest

from games.core import limits
from games.core.refusals import Code
from games.engine import state
from games.engine.entities import Character, Scene
from games.engine.live.feed import Feed, Follower
from games.engine.view.seat_access import SeatAccess
from games.engine.view.selection import Selection
from games.engine.write.transaction import writing
from games.features.binder import commands as binder
from games.features.binder.view import BINDER_ID
from games.features.campaigns.commands.duplicating import duplicate_campaign
from games.features.characters.commands import characters
from games.features.chat.commands.chat import say
from games.features.maps.commands import map_tokens, maps
from games.features.notes import commands as notes
from games.features.pictures.picture_access import may_fetch
from games.features.scenes import commands as scenes
from games.features.sessions.commands import start_session
from games.features.showing import commands as showing
from games.features.showing.view import ShownHandout
from games.features.tracks import commands as tracks
from games.features.tracks.view import Track
from games.models import Note, Picture, Seat
from games.rulesets.beyond.commands import tropes
from games.rulesets.beyond.commands.cast import create_beyond_npcs
from games.rulesets.beyond.commands.throws import keep_die
from games.rulesets.beyond.rules.codes import BeyondCode
from games.rulesets.beyond.rules.tropes import SheetStyle, TropeStage
from games.rulesets.tourists.commands import aftermath, cast
from games.rulesets.tourists.entities import Aspect
from tests.exchange.archives import exported, imported
from tests.harness import beyond
from tests.harness.notes import titles, written
from tests.harness.pictures import uploaded
from tests.harness.preparation import make_npc, prepare_sessions
from tests.harness.tourists import Party
from tests.harness.web_app import snapshot_of
from tests.scenarios import SCENARIOS


def cast_of(sitter):
    return sorted(it.name for it in sitter.in_play.values() if isinstance(it, Character))


def npc(table, name, **given):
    with moving(table) as move:
        made = make_npc(move, name, **given)
    table.catch_up()
    return made


def moving(table):
    return writing(table.id, lambda _: Seat.objects.get(pk=table.gm.id))


def listed(sitter, arguments=""):
    page = sitter.campaign(f"binder{arguments} {{ items {{ name }} totalCount }}")["binder"]
    return [item["name"] for item in page["items"]], page["totalCount"]


def test_beginning_a_scene_brings_on_its_cast_and_clears_the_last(any_table):
    table, gm, ann = any_table, any_table.gm, any_table.ann
    pier, inn = (gm.do(scenes.prepare_scene, name=name) for name in ("Pier", "Inn"))
    npc(table, "Dog", secret=False)
    clerk, spy = npc(table, "Clerk", scene_id=pier), npc(table, "Spy", scene_id=pier)
    npc(table, "Host", scene_id=inn, secret=False)
    assert (cast_of(gm), cast_of(ann)) == (["Dog"], ["Dog"])

    gm.do(scenes.begin_scene, scene_id=pier)
    assert (cast_of(gm), cast_of(ann)) == (["Clerk", "Dog", "Spy"], ["Dog"])
    gm.do(characters.reveal_character, character_id=clerk)
    gm.do(binder.reveal_cast, scene_id=pier)
    npc(table, "Gull", secret=False)
    assert cast_of(ann) == ["Clerk", "Dog", "Gull", "Spy"]
    assert gm.refused(binder.reveal_cast, scene_id=pier) is Code.NOT_SECRET
    assert gm.refused(binder.reveal_cast, scene_id=inn) is binder.BinderCode.SCENE_NOT_BEGUN

    gm.do(binder.keep_in_play, thing_id=spy)
    gm.do(scenes.begin_scene, scene_id=inn)
    assert cast_of(gm) == cast_of(ann) == cast_of(table.spectator) == ["Dog", "Host", "Spy"]
    assert (ann[clerk].on_stage, ann[spy].on_stage, ann[spy].always_in_play) == (False, True, False)
    in_play = ann.campaign("entities(scope: IN_PLAY) { id }")["entities"]
    assert {entity["id"] for entity in in_play} == set(ann.in_play)


def test_only_a_token_that_a_player_sees_brings_a_character_into_their_view(table):
    gm, ann = table.gm, table.ann
    clerk = npc(table, "Clerk", secret=False, scene_id=gm.do(scenes.prepare_scene, name="Later"))
    chart = gm.do(maps.prepare_map, name="Deck")
    token = gm.do(map_tokens.place_token, map_id=chart, character_id=clerk, hidden=True)
    assert (gm.in_play[clerk].on_stage, cast_of(ann)) == (False, [])
    gm.do(maps.show_map, map_id=chart)
    assert (gm.in_play[clerk].on_stage, ann[clerk].on_stage, cast_of(ann)) == (True, False, [])
    gm.do(map_tokens.reveal_token, token_id=token)
    assert cast_of(ann) == ["Clerk"]

    gm.do(maps.put_map_away, map_id=chart)
    gm.do(scenes.begin_scene, scene_id=gm.do(scenes.prepare_scene, name="Elsewhere"))
    assert (cast_of(gm), chart in gm.in_play) == ([], False)


def test_twin_games_that_differ_in_the_binder_look_alike_to_players(open_table):
    heard = []
    for prepares in (False, True):
        table = open_table("TOURISTS")
        gm = table.gm
        clerk, pier = npc(table, "Clerk", secret=False), gm.do(scenes.prepare_scene, name="Pier")
        gm.do(binder.keep_in_play, thing_id=clerk, always=False)
        gm.do(scenes.begin_scene, scene_id=pier)
        if prepares:
            with moving(table) as move:
                later = prepare_sessions(move, 1)[0]
            gm.do(binder.add_to_scene, scene_id=later, item_ids=[clerk])
            gm.do(binder.add_to_scene, scene_id=pier, item_ids=[npc(table, "Spy"), written(gm, "A clue")])
            gm.do(scenes.arrange_scenes, scene_ids=[pier], group="The betrayal", before_id=later)
            gm.do(
                tracks.tick_track, track_id=gm.do(tracks.add_track, scene_id=pier, name="Doom", secret=True), ticked=1
            )
            gm.do(binder.begin_gm_notes, subject_id=clerk, text="The traitor")
        assert listed(table.ann) == ([], 0)
        assert table.ann.campaign(f'gmNotes(subjectId: "{clerk}") {{ text }}') == {"gmNotes": None}
        heard.append([sitter.everything_heard() for sitter in (table.ann, table.spectator)])
    assert heard[0] == heard[1]


def test_a_met_thing_can_be_looked_up_and_compelled_off_stage(table, chance):
    party, gm, ann = Party(table, chance).start_session(), table.gm, table.ann
    pier = gm.do(scenes.prepare_scene, name="Pier")
    clerk, spy = npc(table, "Clerk", scene_id=pier, secret=False), npc(table, "Spy", scene_id=pier)
    follower = Follower(ann.follower.caller, ann.id, selection=Selection(about=frozenset([clerk, spy, "unknown"])))
    feed = Feed(table.id)
    frame = feed.advance([follower])[follower]
    aspects = [aspect.id for aspect in ann.sees(Aspect, holder_id=clerk)]
    assert ({entity.id for entity in frame.upserts}, frame.log) == ({clerk, *aspects}, [])

    assert clerk not in ann.in_play
    party.compel(party.wren, "paper-home", party.moth, aspect_id=aspects[0])
    assert {clerk, *aspects} <= set(ann.in_play)
    assert feed.advance([follower]) == {}
    gm.do(characters.rename_character, character_id=clerk, name="The clerk")
    assert [entity.name for entity in feed.advance([follower])[follower].upserts] == ["The clerk"]


def test_an_untold_challenge_leaves_the_stage_and_can_still_be_told(table, chance):
    party, gm, ann = Party(table, chance).start_session(), table.gm, table.ann
    challenge = party.play_out("rock-ruler", "paper-ruler")
    assert f"wait:{challenge}:{ann.id}" in ann.in_play
    gm.do(scenes.begin_scene, scene_id=gm.do(scenes.prepare_scene, name="Inn"))
    assert (ann[challenge].left_behind, f"wait:{challenge}:{ann.id}" in ann.in_play) == (True, False)
    ann.do(aftermath.narrate_challenge, challenge_id=challenge, narration="We ran.")


def test_a_failed_roll_leaves_the_stage_with_its_scene(open_table, chance):
    table = open_table("BEYOND")
    gm, ann, wren = table.gm, table.ann, beyond.make_hero(table.ann, "Wren")
    gm.do(start_session, confirmed=True)
    chance.will_show(5)
    roll = ann.do(keep_die, roll_id=beyond.thrown(ann, wren))
    gm.do(scenes.end_scene, scene_id=gm.do(scenes.prepare_scene, name="Discarded"))
    assert not ann[roll].left_behind
    gm.do(scenes.begin_scene, scene_id=gm.do(scenes.prepare_scene, name="Inn"))
    assert ann[roll].left_behind
    assert None in ann.offers(roll).values()


def test_a_secret_npc_can_be_rewritten_until_it_is_revealed_and_its_copy_starts_unlocked(open_table):
    gm = open_table("BEYOND").gm
    spy = gm.do(create_beyond_npcs, name="Spy", sheet_style=SheetStyle.FULL, tropes=list(beyond.SIX), secret=True)
    gm.do(start_session)
    gm.do(tropes.write_trope, character_id=spy, position=0, text="Raised by wolves")
    gm.do(characters.reveal_character, character_id=spy)
    assert gm.refused(tropes.write_trope, character_id=spy, position=0, text="No") is BeyondCode.TROPES_LOCKED
    with moving(gm.table) as move:
        copy = duplicate_campaign(move, "Again").campaign_id
    document = "query($id: ID!) { campaign(id: $id) { entities { ... on BeyondSheet { tropeStage } } } }"
    assert {"tropeStage": TropeStage.FINISHED} in gm.person.query(document, id=copy)["campaign"]["entities"]


def test_the_binder_keeps_the_gms_order_and_finds_by_name(table):
    gm = table.gm
    made = {name: gm.do(scenes.prepare_scene, name=name, group=name[0]) for name in ("A1", "B1", "A2", "B2")}
    assert listed(gm) == (["A1", "A2", "B1", "B2"], 4)
    revision = gm[BINDER_ID].binder_revision
    gm.do(scenes.arrange_scenes, scene_ids=[made["B2"]], group="A", before_id=made["A2"])
    assert (listed(gm)[0], gm[BINDER_ID].binder_revision != revision) == (["A1", "B2", "A2", "B1"], True)
    gm.do(scenes.arrange_scenes, scene_ids=[made["B1"]], group="Été", before_id=made["A1"])
    gm.do(scenes.end_scene, scene_id=made["A1"])
    for name in ("Guard 10", "Guard 2"):
        npc(table, name)
    written(gm, "The guard’s letter")
    assert listed(gm)[0] == ["B1", "B2", "A2", "Guard 2", "Guard 10", "The guard’s letter", "A1"]
    assert listed(gm, '(matching: "GUARD", offset: 1, count: 1)') == (["Guard 10"], 3)
    assert listed(gm, '(matching: "ete", kinds: [SCENE])') == (["B1"], 1)
    preview = gm[table.ann.id].preview_id
    document = "query($id: ID!, $seat: ID) { campaign(id: $id, asSeatId: $seat) { binder { totalCount } } }"
    assert gm.person.query(document, id=table.id, seat=preview)["campaign"]["binder"] == {"totalCount": 0}
    for bad in ({"scene_ids": [made["A1"]]}, {"scene_ids": [made["A2"]], "before_id": made["A2"]}):
        assert gm.refused(scenes.arrange_scenes, group="", **bad) is Code.NOT_FOUND


def test_a_scene_takes_only_the_gms_own_things_and_has_limits(table, monkeypatch):
    gm, ann = table.gm, table.ann
    pier, clerk = gm.do(scenes.prepare_scene, name="Pier"), npc(table, "Clerk")
    hero, diary = ann.do(characters.create_character, name="Wren"), written(ann, "Diary", everyone=True)
    for item in (hero, diary, pier, "unknown"):
        assert gm.refused(binder.add_to_scene, scene_id=pier, item_ids=[clerk, item]) is Code.NOT_FOUND
    assert gm.refused(binder.keep_in_play, thing_id=hero) is Code.NOT_FOUND
    assert gm.refused(cast.create_object, name="Bell", scene_id="unknown") is Code.NOT_FOUND
    track = gm.do(tracks.add_track, scene_id=pier, name="Tide", boxes=4)
    assert gm.refused(tracks.tick_track, track_id=track, ticked=5) is Code.OUT_OF_RANGE

    monkeypatch.setattr(limits, "CAST_OF_A_SCENE", 1)
    gm.do(binder.add_to_scene, scene_id=pier, item_ids=[clerk, clerk])
    spy = npc(table, "Spy")
    assert gm.refused(binder.add_to_scene, scene_id=pier, item_ids=[spy]) is Code.LIMIT_REACHED
    gm.do(scenes.begin_scene, scene_id=pier)
    gm.do(characters.reveal_character, character_id=spy)
    assert gm[spy].always_in_play


def test_a_scenes_picture_tracks_maps_and_handout_come_and_go_with_it(table):
    gm, ann = table.gm, table.ann
    pier, picture = gm.do(scenes.prepare_scene, name="Pier"), Picture.objects.get(pk=uploaded(gm))
    deck, hold, letter = gm.do(maps.prepare_map, name="Deck"), gm.do(maps.prepare_map, name="Hold"), written(gm, "Clue")
    gm.do(scenes.set_scene_picture, scene_id=pier, picture_id=picture.id)
    gm.do(binder.add_to_scene, scene_id=pier, item_ids=[deck, hold, letter])
    tide = gm.do(tracks.add_track, scene_id=pier, name="Tide")
    gm.do(scenes.reveal_scene, scene_id=pier)
    assert (gm[pier].map_ids, gm[pier].handout_ids, ann[pier].map_ids) == ([deck, hold], [letter], [])
    assert (may_fetch(ann.follower.caller, picture), ann.sees(Track)) == (True, [])

    gm.do(scenes.begin_scene, scene_id=pier)
    gm.do(tracks.tick_track, track_id=tide, ticked=2)
    assert (deck in ann.in_play, ann.story[-1]) == (True, "Tide stands at 2 of 6.")
    gm.do(showing.show_handout_large, note_id=letter)
    assert (table.spectator.the(ShownHandout).title, titles(ann)) == ("Clue", ["Clue"])
    gm.do(notes.show_note, note_id=letter)
    gm.do(notes.show_note, note_id=letter, everyone=True)
    assert gm.refused(showing.put_handout_away) is Code.ALREADY_SO
    gm.do(showing.show_handout_large, note_id=letter)
    gm.do(maps.show_map, map_id=hold)

    gm.do(scenes.end_scene, scene_id=pier)
    assert (ann.sees((Track, ShownHandout, Scene)), hold in ann.entities) == ([], False)
    gm.do(scenes.prepare_scene_again, scene_id=pier)
    assert (gm[pier].map_ids, gm[tide].ticked, ann.sees(Scene)) == ([deck, hold], 2, [])


def test_the_gms_notes_on_a_thing_follow_its_name_and_are_never_shown(any_table):
    gm, clerk = any_table.gm, npc(any_table, "Clerk", secret=False)
    note = gm.send(binder.begin_gm_notes, "note { id }", subject_id=clerk, text="A traitor")["note"]["id"]
    assert gm.send(binder.begin_gm_notes, "note { id }", subject_id=clerk)["note"]["id"] == note
    assert gm.refused(binder.begin_gm_notes, subject_id=clerk, text="Another") is Code.TEXT_CHANGED
    gm.do(characters.rename_character, character_id=clerk, name="Mr Quill")
    found = gm.campaign(f'gmNotes(subjectId: "{clerk}") {{ title text }}')["gmNotes"]
    assert (found, titles(gm)) == ({"title": "Mr Quill", "text": "A traitor"}, [])
    for command, given in ((notes.show_note, {"everyone": True}), (showing.show_handout_large, {})):
        assert gm.refused(command, note_id=note, **given) is notes.NoteCode.GM_NOTES_STAY_SECRET


def test_the_binder_travels_in_archives_and_duplicates(table, chance):
    SCENARIOS["binder"].play(table, chance)
    with moving(table) as move:
        duplicate = duplicate_campaign(move, "Again").campaign_id
    restored = imported(exported(table.id, Seat.objects.get(pk=table.gm.id))).gm.campaign_id

    def contents(campaign_id):
        seat = state.seats_at(campaign_id).get(role="GM")
        seen = SeatAccess(seat).entities
        names = {key: getattr(entity, "name", "") for key, entity in seen.items()}
        names |= dict(Note.objects.filter(campaign_id=campaign_id).values_list("pk", "title"))
        found = {
            it.name: (it.group, bool(it.picture_url), [names[key] for key in it.cast_ids + it.handout_ids + it.map_ids])
            for it in seen.values()
            if isinstance(it, Scene)
        }
        on = Note.objects.filter(campaign_id=campaign_id).exclude(subject_id="")
        gm_notes = {names[note.subject_id]: note.text for note in on}
        return found, gm_notes, [(names[it.track_scene_id], it.name) for it in seen.values() if isinstance(it, Track)]

    assert contents(table.id)[0]["The pier"][2] == ["The clerk", "The bell", "A letter", "Deck", "Hold"]
    assert contents(duplicate) == contents(restored) == contents(table.id)


@pytest.mark.parametrize("ruleset", ["TOURISTS", "BEYOND"])
def test_ten_times_the_secret_preparation_leaves_the_gms_snapshot_as_small(open_table, chance, ruleset):
    table, sizes = open_table(ruleset), []
    table.compare_with_fresh_reads = False
    if ruleset == "TOURISTS":
        Party(table, chance)
    else:
        beyond.make_hero(table.ann, "Wren")
        beyond.make_hero(table.ben, "Moth")
    # A snapshot holds the latest 50 log entries, whatever they are, so the campaign has that many from the start.
    with moving(table) as move:
        for _ in range(25):
            say(move, text="Onward.")
    # Two sessions are a usual table's preparation: 6 scenes and 12 NPCs.
    for sessions in (2, 18):
        with moving(table) as move:
            first = prepare_sessions(move, sessions)[0]
            if sessions == 2:
                scenes.begin_scene(move, scene_id=first)
        sizes.append(len(snapshot_of(table.gm)))
    assert sizes[1] <= 1.2 * sizes[0]
