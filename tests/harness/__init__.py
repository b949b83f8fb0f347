"""Plays at a table through the real GraphQL schema, checking the live feed after every move."""

from tests.harness.chance import ScriptedChance
from tests.harness.people import Person
from tests.harness.table import SeatClient, TestTable

__all__ = ["Person", "ScriptedChance", "SeatClient", "TestTable"]
