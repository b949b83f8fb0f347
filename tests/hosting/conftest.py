"""Tests that need PostgreSQL, Redis, nginx or a disk of their own. They run when named: `pytest tests/hosting`."""

import pytest

from tests.services import Postgres, Redis


@pytest.fixture(scope="session")
def postgres():
    with Postgres(fsync=False) as postgres:
        yield postgres


@pytest.fixture(scope="session")
def redis():
    with Redis() as redis:
        yield redis


@pytest.fixture
def shared(postgres, redis):
    """The environment of servers that share an empty database."""
    return {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
