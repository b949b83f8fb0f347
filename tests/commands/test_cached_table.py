"""The table in memory: what a move reads and rebuilds, and that the database stays the only truth."""

import gc

import pytest
from django.db import connection, transaction
from django.db.models import F
from django.test.utils import CaptureQueriesContext

from games.engine import entities, state
from games.engine.callers import Caller, Viewer
from games.engine.table import cache, history
from games.engine.view import table as views
from games.engine.write.transaction import Actor, run, writing
from games.features.characters.commands import characters
from games.features.chat.commands.chat import say
from games.features.maps.commands import map_tokens, maps
from games.features.maps.state import MAPS
from games.features.notes import commands as notes
from games.features.scenes import commands as scenes
from games.features.seats.commands import rename_seat
from games.models import Campaign, Character, Map, Placement, Scene, Seat
from games.rulesets.beyond.commands.cast import create_beyond_npcs
from games.rulesets.tourists.commands.cast import create_tourist_npc
from tests.harness.changesets import row_values
from tests.harness.tourists import Party


def as_gm(table):
    return Actor(Caller(table.gm.person.user.id), table.id)


def moving(table):
    return writing(table.id, as_gm(table).seat)


def tables_read(act):
    with CaptureQueriesContext(connection) as queries:
        act()
    return [query["sql"].split(' FROM "')[1].split('"')[0] for query in queries if query["sql"].startswith("SELECT")]


@pytest.fixture
def parts_built(monkeypatch):
    """Gives the names of the view functions that ran, once for each row and viewer."""
    built, show = [], views._show

    def counted(table, viewer, section, row):
        built.append(section.show.__name__)
        return show(table, viewer, section, row)

    def during(table, act):
        table.compare_with_fresh_reads = False
        built.clear()
        act()
        table.compare_with_fresh_reads = True
        return sorted(built)

    monkeypatch.setattr(views, "_show", counted)
    return during


def test_what_a_move_rebuilds_does_not_grow_with_the_table(any_table, parts_built):
    table, gm, ann = any_table, any_table.gm, any_table.ann
    npc = create_tourist_npc if gm[table.id].ruleset == "TOURISTS" else create_beyond_npcs
    field = next(iter(state.game_for(gm[table.id].ruleset).sheet_fields))
    wren = ann.do(characters.create_character, name="Wren")
    room = gm.do(maps.prepare_map, name="Room")
    gm.do(maps.show_map, map_id=room)
    token = ann.do(map_tokens.place_token, map_id=room, character_id=wren)

    def work(turn):
        text = {"character_id": wren, "field": field, "text": "Words", "revision": turn}
        return [
            parts_built(table, lambda: ann.do(say, text="Hi")),
            parts_built(table, lambda: ann.do(map_tokens.move_token, token_id=token, x=turn, y=1)),
            parts_built(table, lambda: ann.do(characters.write_sheet_text, **text)),
            parts_built(table, lambda: ann.do(characters.rename_character, character_id=wren, name=f"Wren {turn}")),
            parts_built(table, lambda: ann.do(notes.create_note, title="Mine")),
        ]

    at_first = work(0)
    assert at_first[:2] == [[], ["show_token"] * 4]
    for _ in range(3):
        gm.do(map_tokens.place_token, map_id=room, character_id=gm.do(npc, name="Guard", secret=False))
        gm.do(npc, name="Spy", secret=True, scene_id=gm.do(scenes.prepare_scene, name="Later"))
    assert work(1) == at_first


def test_players_who_would_get_the_same_share_one_entity_and_one_frame(table, parts_built):
    cleo = table.join("Cleo")
    built = parts_built(table, lambda: table.gm.do(scenes.prepare_scene, name="Dock", secret=False))
    assert sorted(built) == ["show_binder", *["show_scene"] * 3]
    assert table.ann.frames[-1] is table.ben.frames[-1] is cleo.frames[-1]


def test_a_draw_reads_no_row_of_the_game_and_rebuilds_only_the_deck_and_its_challenge(open_table, chance, parts_built):
    party = Party(open_table("TOURISTS"), chance).start_session()
    party.play_out("triumph-9", "triumph-10")
    challenge, read = party.deal("triumph-9"), []
    built = parts_built(party.table, lambda: read.extend(tables_read(lambda: party.draw(challenge, "rock-ruler"))))
    assert set(built) <= {"show_challenge", "show_waits", "show_deck", "show_tray"}
    assert built.count("show_challenge") == 4
    assert "games_campaign" in read
    assert [name for name in read if name.startswith("tourists")] == []


def test_another_process_reads_only_the_rows_that_changed_unless_it_is_too_far_behind(table):
    scene = table.gm.do(scenes.prepare_scene, name="Dock")
    theirs = state.read(table.id)
    run(rename_seat, as_gm(table), name="Gwen")
    run(scenes.reveal_scene, as_gm(table), scene_id=scene)
    cache.put(theirs)
    read = tables_read(lambda: state.read(table.id))
    assert read == ["games_campaign", "games_seat", "games_scene", "games_logentry", "games_campaign"]
    assert row_values(state.read(table.id)) == row_values(state.load(table.id))

    for _ in range(history.MOVES_KEPT):
        run(say, as_gm(table), text="Hi")
    cache.put(theirs)
    assert "tourists_deckcard" in tables_read(lambda: state.read(table.id))
    table.catch_up()


def test_a_version_that_was_rolled_back_is_not_taken_for_the_one_that_replaced_it(table):
    with transaction.atomic():
        run(rename_seat, as_gm(table), name="Never")
        undone = cache.get(table.id)
        transaction.set_rollback(True)
    run(say, as_gm(table), text="Hi")
    assert state.version_of(table.id) == undone.version
    cache.put(undone)
    assert state.read(table.id).gm.name == "Gail"
    run(say, as_gm(table), text="Hi")
    cache.put(undone)
    assert state.read(table.id).gm.name == "Gail"


def test_a_refused_move_leaves_no_mark_on_the_rows_that_it_was_handed(table):
    wren = table.ann.do(characters.create_character, name="Wren")

    def fail():
        with moving(table) as move:
            move.campaign.options["spoiled"] = True
            move.character(wren).character.name = "Spoiled"
            move.seat.name = "Spoiled"
            move.seat.save()
            assert move.table.gm.name == "Spoiled"
            raise LookupError

    with pytest.raises(LookupError):
        fail()
    table.catch_up()
    assert (table.gm[wren].name, table.gm[table.gm.id].name) == ("Wren", "Gail")


def test_every_way_of_writing_with_the_orm_reaches_the_table(table):
    wren = table.ann.do(characters.create_character, name="Wren")
    scene, room = table.gm.do(scenes.prepare_scene, name="Dock"), table.gm.do(maps.prepare_map, name="Room")
    table.gm.do(map_tokens.place_token, map_id=room, character_id=wren)
    writes = [
        lambda: Map.objects.update(width=F("width") + 1, scene=scene),
        lambda: Seat.objects.bulk_update([Seat(pk=table.ben.id, name="Benno")], ["name"]),
        lambda: Scene.objects.bulk_create([Scene(campaign_id=table.id, name="Bulk")]),
        lambda: Scene.objects.filter(pk=scene).delete(),
        lambda: Placement.objects.get().delete(),
    ]
    for write in writes:
        heard = len(table.gm.frames)
        with moving(table):
            write()
        table.catch_up()
        assert len(table.gm.frames) == heard + 1
    assert table.gm[room].scene_id is None


def test_a_saved_value_is_held_as_the_database_would_give_it_and_not_at_all_if_it_was_rolled_back(table):
    room = table.gm.do(maps.prepare_map, name="Room")
    with moving(table) as move:
        move.campaign.options = {"pair": (1, 2)}
        move.campaign.save()
        row = Map.objects.get()
        row.width, row.offset_x = F("width") + 1, "3"
        row.save(update_fields=["offset_x"])
        assert move.table[MAPS][room].offset_x == 3
        row.save(update_fields=["width"])
        with transaction.atomic():
            move.seat.name = "Never"
            move.seat.save()
            transaction.set_rollback(True)
    table.catch_up()
    assert (table.gm[room].width, table.gm[table.gm.id].name) == (Map.objects.get().width, "Gail")


def test_the_suite_fails_a_move_whose_sql_the_changeset_does_not_hold(table):
    with pytest.raises(AssertionError, match="Seat"), moving(table), connection.cursor() as cursor:
        cursor.execute("update games_seat set name = 'Raw'")


def test_a_write_outside_any_move_is_seen_too(table):
    wren = table.ann.do(characters.create_character, name="Wren")
    Character.objects.update(name="Robin")
    table.catch_up()
    Campaign.objects.update(name="Renamed")
    table.catch_up()
    assert (table.ben[wren].name, table.ben.the(entities.Table).name) == ("Robin", "Renamed")


def test_the_cache_is_bounded_but_keeps_a_table_that_is_followed(table):
    viewer = Viewer.at(state.read(table.id).gm)
    others = Campaign.objects.bulk_create(Campaign(name="Other", ruleset="BEYOND") for _ in range(60))
    for campaign in others:
        state.read(campaign.id)
    gc.collect()
    assert sum(cache.get(campaign.id) is not None for campaign in others) == 50
    assert tables_read(lambda: views.view(state.read(table.id), viewer)) == ["games_campaign"]
