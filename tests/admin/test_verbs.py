"""A verb saves the page's edits first, and says what it would reveal."""

import pytest

from games.engine import entities, state
from games.features.characters.commands.characters import create_character
from games.features.maps.commands import maps
from games.features.scenes import commands as scenes
from games.models import Campaign, Invite, Map, Scene, Seat
from games.rulesets.tourists.commands import aspects
from games.rulesets.tourists.models import Aspect
from tests.harness.beyond import make_hero


@pytest.fixture
def vault(table):
    return table.gm.do(scenes.prepare_scene, name="Vault", description="The butler did it.")


def test_an_edit_is_saved_before_reveal_which_is_one_press_with_nothing_else_to_show(table, desk, vault):
    after = desk.open(Scene, vault).press("reveal", description="Cold.")
    assert "Reveal: done" in after
    assert table.ann[vault].description == "Cold."
    assert "butler" not in table.ann.everything_heard()


def test_an_edit_is_saved_before_begin_whose_one_question_lists_what_it_shows(table, desk, vault):
    table.gm.do(maps.prepare_map, name="Plan", scene_id=vault)
    asked = desk.open(Scene, vault).press("begin", description="Cold.", open_aspects="Echoes", secret_aspects="Trap")
    assert "ends the one in play" in asked
    assert asked.revelations == [("Aspect", "Echoes"), ("Map", "Plan")]
    assert (table.gm[vault].description, table.ann.sees(entities.Scene)) == ("Cold.", [])
    asked.submit("agreed")
    assert table.ann[vault].in_play
    assert "butler" not in table.ann.everything_heard()


def test_begin_asks_even_with_nothing_else_to_show(table, desk, vault):
    version = state.version_of(table.id)
    asked = desk.open(Scene, vault).press("begin")
    assert (asked.revelations, state.version_of(table.id)) == ([], version)
    asked.submit("agreed")
    assert table.ann[vault].in_play


def test_an_edit_that_is_refused_stops_the_verb_and_stays_on_the_page(table, desk, vault):
    for name in ("", "x" * 201):
        after = desk.open(Scene, vault).press("reveal", name=name, description="Cold.")
        assert "Nothing was saved" in after
        assert after.controls.values["description"] == "Cold."
    assert not table.ann.sees(entities.Scene)


def test_unticking_secret_and_pressing_reveal_is_no_fault(table, desk, vault):
    assert "does not apply" not in desk.open(Scene, vault).press("reveal", secret=False)
    assert not table.ann[vault].secret


def test_revealing_an_aspect_lists_its_holder_and_neighbours(table, desk, vault):
    trap = table.gm.do(aspects.add_aspect, holder_id=vault, text="Trap", secret=True)
    table.gm.do(aspects.add_aspect, holder_id=vault, text="Echoes")
    asked = desk.open(Aspect, trap).press("reveal", text="A pit")
    assert asked.revelations == [("Aspect", "Echoes"), ("Scene", "Vault")]
    asked.submit("agreed")
    assert table.ann[trap].text == "A pit"


def test_edits_are_kept_by_archive_and_by_bring_back(table, desk):
    desk.open(Campaign, table.id).press("archive", name="Old").press("bring_back", name="New")
    assert (table.ann[table.id].name, table.ann[table.id].archived_at) == ("New", None)
    assert "Old" in " ".join(table.ann.story)


def test_a_verb_works_on_a_page_with_no_fields(table, desk):
    invite = table.gm.sees(entities.Invite)[0].id
    desk.open(Invite, invite).press("revoke")
    assert invite not in table.gm.entities


def test_a_verb_for_one_row_refuses_two(table, desk, vault):
    two_scenes = vault, table.gm.do(scenes.prepare_scene, name="Roof")
    two_maps = [table.gm.do(maps.prepare_map, name=name) for name in "AB"]
    version = state.version_of(table.id)
    assert "One scene is in play at a time." in desk.act(Scene, "begin", *two_scenes, agreed="")
    assert "One map is on the table at a time." in desk.act(Map, "show", *two_maps)
    assert "A campaign has one GM." in desk.act(Seat, "hand_on_the_gms_role", table.ann.id, table.ben.id, agreed="")
    assert state.version_of(table.id) == version


def test_a_map_is_fogged_in_one_press_and_unfogged_only_after_a_question(table, desk):
    crypt = table.gm.do(maps.show_map, map_id=table.gm.do(maps.prepare_map, name="Crypt"))
    desk.open(Map, crypt).press("fog")
    assert "Wholly covered" in desk.open(Map, crypt)
    asked = desk.open(Map, crypt).press("unfog")
    assert table.ann[crypt].fogged
    asked.submit("agreed")
    assert not table.ann[crypt].fogged


def test_starting_a_session_names_the_drafts(table, desk):
    for sitter, name in ((table.ann, "Moss"), (table.ben, "Fern")):
        sitter.do(create_character, name=name)
    assert "Moss, Fern are still drafts" in desk.act(Campaign, "start_a_session", table.id)
    assert table.ann[table.id].session.number == 1


def test_the_warning_that_tropes_will_lock_names_the_drafts_too(beyond, gm_desk):
    make_hero(beyond.ann, "Marrow")
    beyond.ben.do(create_character, name="Moss")
    assert "Moss is still a draft" in gm_desk(beyond).act(Campaign, "start_a_session", beyond.id)
    assert beyond.ann[beyond.id].session is None
