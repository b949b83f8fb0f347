"""Things stay in the order in which they were made, even if the system's clock does not move between them."""

from datetime import datetime, timedelta

import pytest
from django.apps import apps
from django.utils import timezone

from games.engine import entities
from games.features.scenes import commands as scenes
from games.features.sessions import commands as sessions
from games.models import GameSession, Scene, clock
from games.rulesets.tourists.commands import aspects
from games.rulesets.tourists.entities import Aspect

NAMES = [f"Number {number}" for number in range(6)]


@pytest.fixture(autouse=True)
def stopped_at(monkeypatch):
    class Stopped(datetime):
        moment = timezone.now()

        @classmethod
        def now(cls, tz=None):
            return cls.moment

    monkeypatch.setattr(timezone, "datetime", Stopped)
    return Stopped


def test_every_table_with_a_creation_time_gives_each_row_a_later_one():
    ours = [model for model in apps.get_models() if model.__module__.startswith("games.")]
    fields = [field for model in ours for field in model._meta.fields if field.name == "created_at"]
    assert len(fields) > 30
    for field in fields:
        assert field.get_default() < field.get_default(), field


def test_seats_scenes_and_aspects_keep_their_order(open_table):
    table = open_table("TOURISTS")
    for name in NAMES:
        table.gm.do(aspects.add_aspect, holder_id="setting", text=name)
        table.gm.do(scenes.prepare_scene, name=name)
    gm = table.follow(table.gm.person, table.gm.id)
    assert [seat.name for seat in gm.sees(entities.Seat)] == ["Gail", "Ann", "Ben", "Sam"]
    assert [scene.name for scene in gm.sees(entities.Scene)] == NAMES
    assert [aspect.text for aspect in gm.sees(Aspect)] == NAMES


def test_scenes_begin_and_end_inside_their_session(open_table):
    gm = open_table("BEYOND").gm
    prepared = [gm.do(scenes.prepare_scene, name=name) for name in NAMES[:2]]
    gm.do(sessions.start_session, confirmed=True)
    for scene in reversed(prepared):
        gm.do(scenes.begin_scene, scene_id=scene)
    gm.do(sessions.end_session)
    second, first, session = *(Scene.objects.get(pk=scene) for scene in prepared), GameSession.objects.get()
    assert session.created_at < first.began_at < first.ended_at < second.began_at < session.ended_at


def test_a_clock_that_was_set_back_is_believed(stopped_at):
    clock.now()
    stopped_at.moment -= timedelta(hours=1)
    assert clock.now() == stopped_at.moment
