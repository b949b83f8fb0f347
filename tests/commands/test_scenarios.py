"""The general checks, at each step of each scenario. `SeatClient.do` proves that the frames equal a fresh read."""

import json
from itertools import count

import pytest
from strawberry.utils.str_converters import to_camel_case

from games.core.languages import LANGUAGES, speaking
from games.core.matching import Terms
from games.engine import state
from games.engine.discovery import load_everything
from games.engine.log.events import Entry
from games.engine.moves import COMMANDS
from games.features.search.sieve import Sieve
from games.models import LogEntry
from tests.harness import ScriptedChance
from tests.harness.documents import everything_in, graphql_schema, renderer_of
from tests.scenarios import SCENARIOS


def _only_declared_moves_reveal(table):
    """A command that makes one of the GM's secrets public must say `reveals=True`, or the GM would not be asked."""
    last, secrets = None, set()

    def watch(sitter, command, given):
        nonlocal last, secrets
        public = table.spectator.entities
        if last and not last.reveals:
            assert not [shown for key in secrets & public.keys() for shown in public[key].revelations()], last
        last, secrets = command, {key for key, entity in table.gm.entities.items() if getattr(entity, "secret", False)}

    return watch


def test_after_every_command_the_snapshot_plus_the_frames_equals_a_fresh_read(open_table, monkeypatch):
    load_everything()
    played = set()
    for area in SCENARIOS.values():
        monkeypatch.setattr("games.engine.chance.source", chance := ScriptedChance())
        table = open_table(area.RULESET)
        table.before_each_move.append(_only_declared_moves_reveal(table))
        area.play(table, chance)
        played |= table.played
    assert set(COMMANDS) - played == set(), "These commands are in no scenario"


@pytest.mark.parametrize("name", SCENARIOS)
def test_a_repeated_request_gets_its_first_answer_and_does_nothing(open_table, chance, name):
    table = open_table(SCENARIOS[name].RULESET)
    table.compare_with_fresh_reads = False
    numbers, sent = count(), []

    def repeat_the_last_move(sitter=None, command=None, given=None):
        if sent:
            version = state.version_of(table.id)
            sender, last, arguments = sent.pop()
            assert sender.send(last, **arguments)["errors"] == []
            assert state.version_of(table.id) == version, last.signature.name
        if command:
            given.setdefault("request_id", f"request-{next(numbers)}")
            sent.append((sitter, command, given))

    table.before_each_move.append(repeat_the_last_move)
    SCENARIOS[name].play(table, chance)
    repeat_the_last_move()


@pytest.mark.parametrize("name", SCENARIOS)
def test_all_that_a_scenario_shows_can_be_read_through_the_schema(open_table, chance, name):
    table = open_table(SCENARIOS[name].RULESET)
    table.compare_with_fresh_reads = False
    mutations, shown = set(graphql_schema().mutation_type.fields), set()

    def read_what_is_new(sitter, command, given):
        offered = {move.name for entity in sitter.entities.values() for move in entity.moves}
        assert offered <= mutations
        if new := ({type(entity) for entity in sitter.entities.values()} | offered) - shown:
            shown.update(new)
            found = sitter.campaign(f"entities {everything_in('Entity')}")["entities"]
            assert {entity["id"] for entity in found} == set(sitter.entities), to_camel_case(command.signature.name)

    table.before_each_move.append(read_what_is_new)
    SCENARIOS[name].play(table, chance)
    renderer = renderer_of(f"subscription {{ tableChanged(campaignId: 1) {everything_in('TableFrame')} }}")
    for frame in table.gm.frames:
        assert json.loads(renderer.json(frame)) == renderer.execute(frame).data
    for sitter in (table.gm, table.ann):
        if sitter.cut_off is None:
            for entry in sitter.campaign(f"log(last: 200) {{ nodes {everything_in('Entry')} }}")["log"]["nodes"]:
                assert entry["text"]
                assert not any("{" in part["text"] or part["text"] == "None" for part in entry["parts"]), entry["text"]
    _search_would_find_every_entry(table)


def _search_would_find_every_entry(table):
    """If this fails, the event takes words from another module, and must say `borrows_words`."""
    for language in LANGUAGES:
        with speaking(language):
            for row in LogEntry.objects.filter(campaign_id=table.id):
                sentence = Entry.of(row).text()
                sieve = Sieve(Terms.of(sentence), language)
                assert sieve.may_match(row.kind, row.actor_name, json.dumps(row.params)), (row.kind, sentence)
