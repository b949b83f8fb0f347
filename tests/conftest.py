import shutil

import pytest
from django.conf import settings
from django.db import connection


@pytest.fixture(scope="session", autouse=True)
def _emptying_by_delete():
    """PostgreSQL's TRUNCATE, after each test that commits, would make a new file for every table and index."""

    def deletes(operations, style, tables, **_):
        return [f"DELETE FROM {operations.quote_name(table)}" for table in tables]

    with pytest.MonkeyPatch.context() as patch:
        if connection.vendor == "postgresql":
            patch.setattr(type(connection.ops), "sql_flush", deletes)
        yield


@pytest.fixture(autouse=True)
def _changesets_hold_every_write(monkeypatch):
    from tests.harness.changesets import checked_recording

    monkeypatch.setattr("games.engine.write.transaction.recording", checked_recording)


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
