"""A page may have been open while the table played on."""

from games.engine import entities, state
from games.features.campaigns.commands import campaigns
from games.features.scenes import commands as scenes
from games.models import Campaign, Scene
from games.rulesets.tourists.commands import aspects
from games.rulesets.tourists.models import Aspect
from tests.admin.desks import address


def test_only_what_the_gm_changed_is_written(table, desk):
    scene = table.gm.do(scenes.prepare_scene, name="Vault", description="Cold")
    page = desk.open(Scene, scene)
    table.gm.do(scenes.describe_scene, scene_id=scene, name="Vault", description="Flooded")
    table.gm.do(scenes.reveal_scene, scene_id=scene)
    added = table.gm.do(aspects.add_aspect, holder_id=scene, text="Rats", secret=True)
    page.save(name="The vault")
    assert (table.ann[scene].name, table.ann[scene].description) == ("The vault", "Flooded")
    assert table.gm[added].secret


def test_an_untouched_form_undoes_nothing(table, desk):
    page, option = desk.open(Campaign, table.id), table.gm[table.id].options[0]
    table.gm.do(campaigns.set_option, key=option.key, enabled=not option.enabled)
    table.gm.do(campaigns.rename_campaign, name="Renamed")
    heard = table.gm.everything_heard()
    page.save()
    assert table.gm.everything_heard() == heard


def test_a_field_that_both_changed_is_refused_until_the_gm_has_seen_it(table, desk):
    scene = table.gm.do(scenes.prepare_scene, name="Vault", description="Cold")
    page = desk.open(Scene, scene)
    table.gm.do(scenes.describe_scene, scene_id=scene, name="Vault", description="Flooded")
    warned = page.refused(name="The vault", description="Warm")
    assert "Meanwhile this became “Flooded”" in warned
    assert table.gm[scene].name == "Vault"
    warned.save()
    assert (table.gm[scene].name, table.gm[scene].description) == ("The vault", "Warm")


def test_what_has_ended_is_not_brought_back(table, desk):
    scene = table.gm.do(scenes.prepare_scene, name="Vault")
    aspect = table.gm.do(aspects.add_aspect, holder_id=scene, text="Rats")
    page, own_page = desk.open(Scene, scene), desk.open(Aspect, aspect)
    table.gm.do(aspects.retire_aspect, aspect_id=aspect)
    assert "“Mice” can no longer be changed" in page.refused(**{aspect: "Mice"})
    gone = own_page.submit(text="<Mice>")
    assert (gone.status, "You had typed" in gone, "&lt;Mice&gt;" in gone.html) == (404, True, True)
    assert "You had typed" not in own_page.submit()
    table.gm.do(scenes.end_scene, scene_id=scene)
    assert "“Crypt” can no longer be changed" in page.refused(name="Crypt")


def test_a_form_that_is_sent_twice_acts_once(table, desk):
    page = desk.new(Scene)
    assert page.save(name="Vault").url == page.save(name="Vault").url
    assert table.gm.the(entities.Scene).name == "Vault"


def test_a_mangled_form_changes_nothing(table, desk):
    scene = table.gm.do(scenes.prepare_scene, name="Vault")
    page, version = desk.open(Scene, scene), state.version_of(table.id)
    for seen in ("", "[1]", "{", "[" * 100_000):
        page.refused(seen=seen, name="Crypt")
    page.refused(name="x" * 10_000)
    page.refused(name="a\x00b")
    assert desk.get(address(Scene, "change", "a%00b")).status == 404
    assert state.version_of(table.id) == version
