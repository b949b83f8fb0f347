"""Input, request ids, the log's pages, and what a move costs."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.core.refusals import Code, Refusal
from games.engine import state
from games.engine.callers import Caller
from games.engine.write.transaction import Actor, run
from games.features.characters.commands import characters
from games.features.chat.commands import chat
from games.features.scenes import commands as scenes
from games.features.seats import commands as seats
from games.models import LogEntry, Role


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("", "REQUIRED"),
        (" \n\u200b", "REQUIRED"),
        ("x" * 81, "TOO_LONG"),
        ("a\x00", "BAD_CHARACTER"),
        ("\ud800", "BAD_CHARACTER"),
    ],
    ids=["empty", "blank", "long", "nul", "surrogate"],
)
def test_bad_input_names_its_field(table, name, code):
    (error,) = table.ann.send(seats.rename_seat, name=name)["errors"]
    assert (error["code"], error["field"]) == (code, "name")


def test_an_id_that_no_database_can_hold_is_refused_too(table):
    assert table.gm.refused(scenes.reveal_scene, scene_id="a\x00") is Code.BAD_CHARACTER


def test_a_persons_text_stays_text_in_a_sentence(table):
    text = "{actor} [x] <b>%s</b> مرحبا 🎲"
    table.ann.do(chat.say, text=text)
    assert table.ben.story[-1] == f"Ann: {text}"


def test_a_request_id_cannot_be_used_for_another_move_but_is_each_persons_own(table):
    table.ann.do(chat.say, text="One", request_id="1")
    assert table.ann.refused(chat.say, text="Two", request_id="1") is Code.REQUEST_ID_REUSED
    table.ben.do(chat.say, text="Two", request_id="1")


def test_a_repeated_request_shows_what_the_first_one_did(table):
    first, again = (
        table.ann.send(characters.create_character, "character { id } log { id }", name="Wren", request_id="1")
        for _ in range(2)
    )
    assert first == again
    assert first["log"]


def test_a_fault_in_mid_move_saves_nothing_and_shows_no_detail(table, monkeypatch, caplog):
    def fail(*_):
        raise RuntimeError("a private detail")

    monkeypatch.setattr(characters, "greet", fail)
    version, entries = state.version_of(table.id), LogEntry.objects.count()
    document = 'mutation($id: ID!) { createCharacter(input: {campaignId: $id, name: "X"}) { errors { code } } }'
    (error,) = table.ann.person.execute(document, id=table.id).errors
    assert error.extensions["code"] == "INTERNAL"
    assert "private" not in str(error.formatted)
    assert "a private detail" in caplog.text
    assert (state.version_of(table.id), LogEntry.objects.count(), state.read(table.id).placements) == (
        version,
        entries,
        {},
    )


def test_a_move_is_announced_only_after_its_commit(table, django_capture_on_commit_callbacks):
    actor = Actor(Caller(table.ann.person.user.id), table.id)
    with django_capture_on_commit_callbacks() as waiting:
        with pytest.raises(Refusal):
            run(chat.say, actor, text="")
        run(chat.say, actor, text="Hi")
    assert [callback.args for callback in waiting] == [(table.id, state.version_of(table.id))]


def test_the_log_pages_both_ways_and_skips_what_is_secret(table):
    for number in range(5):
        table.ann.do(chat.say, text=str(number))
        table.gm.do(scenes.prepare_scene, name="Secret")

    def page(arguments):
        found = table.ben.campaign(f"log({arguments}) {{ nodes {{ text }} pageInfo {{ startCursor hasNextPage }} }}")[
            "log"
        ]
        return [node["text"][-1] for node in found["nodes"]], found["pageInfo"]

    last, info = page("last: 2")
    earlier, info = page(f'last: 2, before: "{info["startCursor"]}"')
    onward, info = page(f'first: 3, after: "{info["startCursor"]}"')
    assert (last, earlier, onward, info["hasNextPage"]) == (["3", "4"], ["1", "2"], ["2", "3", "4"], False)


@pytest.mark.parametrize(("arguments", "code"), [("last: 201", "OUT_OF_RANGE"), ('after: "SECRET"', "BAD_CURSOR")])
def test_a_page_is_limited_and_a_secret_entry_is_no_cursor(table, arguments, code):
    table.gm.do(scenes.prepare_scene, name="Secret")
    arguments = arguments.replace("SECRET", table.gm.log[-1].id)
    assert (
        table.ben.person.query_refused(f'{{ campaign(id: "{table.id}") {{ log({arguments}) {{ nodes {{ id }} }} }} }}')
        == code
    )


def test_the_queries_of_a_move_and_its_frames_do_not_grow_with_viewers_characters_or_history(any_table):
    any_table.compare_with_fresh_reads = False

    def queries():
        with CaptureQueriesContext(connection) as captured:
            any_table.ann.do(chat.say, text="Hi")
        return len(captured)

    any_table.ann.do(characters.create_character, name="Wren")
    at_first = queries()
    for number in range(6):
        any_table.join(f"Watcher {number}", Role.SPECTATOR).do(chat.say, text="Hello")
        any_table.join(f"Player {number}").do(characters.create_character, name="Another")
    assert queries() == at_first
