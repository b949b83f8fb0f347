"""What must hold whenever play pauses."""

import asyncio
import time
from collections import Counter
from dataclasses import dataclass, field

from tests.faults.player import ENTITY
from tests.live import PATIENCE

_ENTITIES = f"query($id: ID!) {{ campaign(id: $id) {{ entities {ENTITY} }} }}"
_LOG = """query($id: ID!, $after: String) {
    campaign(id: $id) { log(first: 200, after: $after) { nodes { id } pageInfo { hasNextPage } } }
}"""


@dataclass
class Ledger:
    """What one table's players were told was done."""

    players: list
    first_version: int
    moves: int = 0
    entries: Counter = field(default_factory=Counter)

    def __post_init__(self):
        self.entries.update({entry for player in self.players for entry in whole_log(player)})

    def acknowledge(self, payload):
        self.moves += 1
        self.entries.update(entry["id"] for entry in payload["log"])

    async def audit(self, version):
        stored = version - self.first_version
        assert stored >= self.moves, f"{self.moves - stored} acknowledged moves were lost"
        assert stored <= self.moves, f"{stored - self.moves} moves were applied twice, or though refused"
        logs = [await asyncio.to_thread(whole_log, player) for player in self.players]
        logged = {entry for log in logs for entry in log}
        assert not self.entries.keys() - logged, "Acknowledged entries are missing from the log"
        assert not logged - self.entries.keys(), "The log has entries that no answer told of"
        assert max(self.entries.values()) == 1, "Two moves were answered with the same entry"
        for player, log in zip(self.players, logs, strict=True):
            fresh = await asyncio.to_thread(player.client.query, _ENTITIES, id=player.campaign_id)
            await _catches_up(player, {entity["id"]: entity for entity in fresh["campaign"]["entities"]}, log)


def whole_log(player):
    log, more = [], True
    while more:
        page = player.client.query(_LOG, id=player.campaign_id, after=log[-1] if log else None)["campaign"]["log"]
        log += [entry["id"] for entry in page["nodes"]]
        more = page["pageInfo"]["hasNextPage"]
    return log


async def _catches_up(player, entities, log):
    """By what its subscriptions bring, with no prompting."""

    def difference():
        if player.entities != entities:
            return "table"
        if player.log != log[-len(player.log) :]:
            return "log"
        return None if player.minutes in (None, log) else "stream of events"

    deadline = time.monotonic() + PATIENCE
    while what := difference():
        assert time.monotonic() < deadline, f"{player.name}’s {what} differs from a fresh query"
        await asyncio.sleep(0.05)
