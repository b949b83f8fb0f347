import shutil

import pytest
from django.conf import settings


@pytest.fixture
def chance(monkeypatch):
    from tests.harness import ScriptedChance

    scripted = ScriptedChance()
    monkeypatch.setattr("games.engine.chance.source", scripted)
    return scripted


@pytest.fixture
def open_table(db, chance):
    """Call it with "TOURISTS" or "BEYOND"."""
    from tests.harness import TestTable

    return TestTable


@pytest.fixture(params=["TOURISTS", "BEYOND"])
def any_table(request, open_table):
    return open_table(request.param)


def pytest_unconfigure():
    if settings.configured:
        shutil.rmtree(settings.DATA_DIR, ignore_errors=True)
