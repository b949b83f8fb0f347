"""What must hold whenever play pauses."""

import asyncio
import time
from collections import Counter
from dataclasses import dataclass, field

from tests.faults.player import ENTITY
from tests.faults.tables import SHEET_FIELD
from tests.live import PATIENCE

_ENTITIES = f"query($id: ID!) {{ campaign(id: $id) {{ entities {ENTITY} }} }}"
_LOG = """query($id: ID!, $after: String) {
    campaign(id: $id) { log(first: 200, after: $after) {
        nodes { id event { ... on CompelOffered { offerCompel: narration } ... on TrickPlayed { playTrick: how } } }
        pageInfo { hasNextPage }
    } }
}"""
_TEXTS = """query($id: ID!, $character: ID!) {
    campaign(id: $id) { sheetTexts(characterId: $character) { field text revision } }
}"""
_WORDS_OF = {"offerCompel": "narration", "playTrick": "how"}


@dataclass
class Ledger:
    """What one table's players were told was done."""

    players: list
    first_version: int
    moves: int = 0
    entries: Counter = field(default_factory=Counter)
    cards_played: Counter = field(default_factory=Counter)
    """Each Compel and Trick, by its mutation's name and its words, which no other shares."""

    def __post_init__(self):
        self.entries.update({entry["id"] for player in self.players for entry in whole_log(player)})

    def acknowledge(self, player, name, given, payload):
        self.moves += 1
        self.entries.update(entry["id"] for entry in payload["log"])
        if name in _WORDS_OF:
            self.cards_played[name, given[_WORDS_OF[name]]] += 1
        elif name == "moveToken":
            player.token_moves.append((given["x"], given["y"]))
        elif name == "writeSheetText":
            player.autosaves.append(given["text"])

    async def audit(self, version, token_history):
        stored = version - self.first_version
        assert stored >= self.moves, f"{self.moves - stored} acknowledged moves were lost"
        assert stored <= self.moves, f"{stored - self.moves} moves were applied twice, or though refused"
        logs = [await asyncio.to_thread(whole_log, player) for player in self.players]
        logged = {entry["id"] for log in logs for entry in log}
        assert not self.entries.keys() - logged, "Acknowledged entries are missing from the log"
        assert not logged - self.entries.keys(), "The log has entries that no answer told of"
        assert max(self.entries.values()) == 1, "Two moves were answered with the same entry"
        for player, log in zip(self.players, logs, strict=True):
            told = Counter(played for entry in log for played in entry["event"].items())
            assert told == self.cards_played, "A Compel or a Trick was lost or doubled"
            assert token_history[player.token_id] == player.token_moves, "A token move was lost, doubled or overtaken"
            await asyncio.to_thread(_check_autosaves, player)
            fresh = await asyncio.to_thread(player.client.query, _ENTITIES, id=player.campaign_id)
            await _catches_up(
                player,
                {entity["id"]: entity for entity in fresh["campaign"]["entities"]},
                [entry["id"] for entry in log],
            )


def _check_autosaves(player):
    """Each save raises the field's revision by one."""
    texts = player.client.query(_TEXTS, id=player.campaign_id, character=player.character_id)["campaign"]["sheetTexts"]
    (stored,) = (text for text in texts if text["field"] == SHEET_FIELD)
    assert stored["revision"] == len(player.autosaves), "An autosave was lost or doubled"
    assert stored["text"] == ["", *player.autosaves][-1], "An autosave was overtaken by an earlier one"


def whole_log(player):
    log, more = [], True
    while more:
        page = player.client.query(_LOG, id=player.campaign_id, after=log[-1]["id"] if log else None)["campaign"]["log"]
        log += page["nodes"]
        more = page["pageInfo"]["hasNextPage"]
    return log


async def _catches_up(player, entities, log):
    """By what its subscriptions bring, with no prompting."""

    def difference():
        if player.entities != entities:
            return "table"
        if player.log != log[-len(player.log) :]:
            return "log"
        return None if player.events in (None, log) else "stream of events"

    deadline = time.monotonic() + PATIENCE
    while what := difference():
        assert time.monotonic() < deadline, f"{player.name}’s {what} differs from a fresh query"
        await asyncio.sleep(0.05)
