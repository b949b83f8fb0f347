import logging
from datetime import timedelta

import pytest
from django.apps import apps
from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext
from strawberry.utils.str_converters import to_camel_case

from games.core.game_packages import PACKAGES
from games.core.refusals import Code
from games.engine import pause
from games.engine.moves import ANONYMOUS, COMMANDS
from games.engine.pause import PauseCode
from games.engine.registry import game_for
from games.features.characters.commands import characters
from games.features.chat.commands import chat
from games.features.maps.commands import map_tokens, maps
from games.features.notes import commands as notes
from games.features.safety import commands as safety
from games.features.safety.commands import SafetyCode
from games.features.scenes import commands as scenes
from games.features.sessions import commands as sessions
from games.features.webhooks import commands as webhooks
from games.features.webhooks import outbox
from games.models import Boundary, BoundaryKind, LogEntry, Note, Webhook, WebhookKind, WebhookMessage
from games.rulesets.beyond.commands import answers, cancelling, cast, health, throws
from games.rulesets.tourists.commands import drawing
from tests.harness.beyond import agreed, make_hero
from tests.harness.tourists import Party

TOOLS = {
    safety.pause_table.signature.name: {},
    safety.flag_moment.signature.name: {"note": "Less gore"},
    safety.add_boundary.signature.name: {"kind": BoundaryKind.VEIL, "text": "Spiders"},
}


def use_every_tool(sitter):
    assert set(TOOLS) == ANONYMOUS
    for name, given in TOOLS.items():
        sitter.do(COMMANDS[name], request_id=f"ann-{name}", **given)


def every_row():
    return {(model.__name__, repr(row)) for model in apps.get_models() for row in model._default_manager.values()}


def test_nothing_stored_sent_or_logged_says_who(open_table, caplog):
    table = open_table("TOURISTS")
    gm, ann = table.gm, table.ann
    gm.do(webhooks.add_webhook, name="Relay", kind=WebhookKind.GENERIC, url="https://hooks.invalid/")
    before, heard = every_row(), len(gm.frames)
    caplog.set_level(logging.DEBUG)
    use_every_tool(ann)
    written = every_row() - before
    outbox.WebhookOutbox().take(Webhook.objects.get().id)

    assert {model for model, _ in written} == {"Campaign", "LogEntry", "Boundary", "BareReceipt"}
    posted = list(WebhookMessage.objects.values_list("body", flat=True))
    assert "Someone paused the table." in str(posted)
    everything = repr([written, gm.frames[heard:], posted, caplog.text])
    assert not [trace for trace in (ann.id, ann.person.user.id, "Ann", "ann-") if trace in everything]


def test_twin_games_that_differ_in_who_used_the_tools_look_the_same_to_everyone(open_table):
    heard = []
    for who in ("ann", "gm"):
        table = open_table("BEYOND")
        use_every_tool(getattr(table, who))
        heard.append([sitter.everything_heard() for sitter in table.sitters])
    assert heard[0] == heard[1]


def test_a_token_can_use_the_tools_and_its_use_is_not_noted(open_table):
    table = open_table("TOURISTS")
    program = table.ann.program()
    with CaptureQueriesContext(connection) as made:
        for name, given in TOOLS.items():
            program.succeed(to_camel_case(name), campaign_id=table.id, **given)
    written = {query["sql"].split('"')[1] for query in made if query["sql"].startswith(("INSERT", "UPDATE"))}
    assert written == {"games_campaign", "games_logentry", "games_boundary"}


def test_a_second_pause_or_veil_succeeds_and_tells_the_table_nothing(open_table):
    table = open_table("BEYOND")
    use_every_tool(table.ann)
    heard = len(table.gm.frames)
    table.ben.do(safety.pause_table)
    table.ben.do(safety.add_boundary, kind=BoundaryKind.VEIL, text="SPIDERS")
    assert len(table.gm.frames) == heard


def test_every_flag_is_told_and_can_be_read_after_it_has_left_the_snapshot(open_table):
    table = open_table("BEYOND")
    raised = ["", "", "Less gore", "Less gore"]
    for note in raised:
        table.ann.do(safety.flag_moment, note=note)
    assert [flag.note for flag in table.gm.events(safety.MomentFlagged)] == raised

    table.ann.do(chat.whisper, seat_ids=[table.gm.id], text="It was me.")
    latest = 'latestEntries(kinds: ["MomentFlagged", "Whispered"], count: 3) { id actor { id name } }'
    assert table.ben.campaign(latest)["latestEntries"] == [
        {"id": entry.id, "actor": {"id": "", "name": ""}} for entry in table.ben.log[-3:]
    ]


def test_a_late_repeat_of_a_tool_does_nothing_after_the_table_has_moved_on(open_table):
    table = open_table("BEYOND")
    use_every_tool(table.ann)
    table.ben.do(safety.pause_table, request_id="while it was paused already")
    table.gm.do(safety.resume_play)
    table.gm.do(safety.remove_boundary, boundary_id=Boundary.objects.get().id)
    LogEntry.objects.update(created_at=F("created_at") - timedelta(hours=1))
    table.compare_with_fresh_reads = False
    entries = LogEntry.objects.count()

    use_every_tool(table.ann)
    table.ben.do(safety.pause_table, request_id="while it was paused already")
    assert (LogEntry.objects.count(), table.gm[table.id].paused, Boundary.objects.exists()) == (entries, False, False)
    table.ann.do(safety.pause_table, request_id="a new pause")
    assert table.gm[table.id].paused


def test_a_pause_stops_a_challenge_until_the_gm_resumes(open_table, chance):
    party = Party(open_table("TOURISTS"), chance).start_session()
    challenge = party.deal("rock-ruler")
    party.spectator.do(safety.pause_table)
    assert party.ann.offers(challenge)["drawCard"] == "TABLE_PAUSED"
    assert party.ann.refused(drawing.draw_card, challenge_id=challenge) is PauseCode.TABLE_PAUSED
    assert party.ann.refused(safety.resume_play) is Code.GM_ONLY
    party.gm.do(safety.resume_play)
    party.ann.do(drawing.draw_card, challenge_id=challenge)
    assert party.gm.refused(safety.resume_play) is SafetyCode.NOT_PAUSED


def test_in_a_pause_people_can_talk_write_and_take_things_back(open_table):
    table = open_table("BEYOND")
    gm, ann, wren = table.gm, table.ann, make_hero(table.ann, "Wren")
    gm.do(sessions.start_session, confirmed=True)
    roll = agreed(ann, wren)
    table.ben.do(safety.pause_table)
    assert ann.refused(throws.throw_die, roll_id=roll) is PauseCode.TABLE_PAUSED
    scene = gm.do(scenes.prepare_scene, name="Somewhere else")
    assert gm.refused(scenes.begin_scene, scene_id=scene) is PauseCode.TABLE_PAUSED

    ann.do(chat.whisper, seat_ids=[gm.id], text="Can we skip this?")
    ann.do(characters.write_sheet_text, character_id=wren, field="age", text="Old", revision=0)
    gm.do(cancelling.cancel_roll, roll_id=roll)
    gm.do(sessions.end_session)
    assert gm[table.id].paused


def test_in_a_pause_anything_can_be_hidden_and_no_handout_shown(open_table):
    table = open_table("BEYOND")
    gm, ann, wren = table.gm, table.ann, make_hero(table.ann, "Wren")
    gm.do(sessions.start_session, confirmed=True)
    roll = agreed(ann, wren, hide_number=True)
    ann.do(characters.share_sheet, character_id=wren, shared=True)
    foe = gm.do(cast.create_beyond_npcs, name="Eel")
    board = gm.do(maps.prepare_map, name="Quay")
    gm.do(maps.show_map, map_id=board)
    token = gm.do(map_tokens.place_marker, map_id=board, name="Crate")
    gm.do(notes.create_note, title="Letter")
    letter = {"note_id": Note.objects.get().id}
    gm.do(notes.show_note, **letter, everyone=True)
    table.ben.do(safety.pause_table)

    gm.do(notes.show_note, **letter, seat_ids=[ann.id])
    for more in ({"everyone": True}, {"seat_ids": [ann.id, table.ben.id]}):
        assert gm.refused(notes.show_note, **letter, **more) is PauseCode.TABLE_PAUSED
    gm.do(notes.show_note, **letter)
    assert ann.campaign("notes { nodes { id } }") == {"notes": {"nodes": []}}
    gm.do(answers.set_roll_hints, roll_id=roll, hints=False)
    gm.do(health.hide_health, character_id=foe, hidden=True)
    ann.do(characters.share_sheet, character_id=wren, shared=False)
    gm.do(map_tokens.hide_token, token_id=token)
    gm.do(maps.put_map_away, map_id=board)


@pytest.mark.parametrize("ruleset", PACKAGES)
def test_the_lists_of_what_a_pause_stops_name_real_commands(ruleset):
    assert set(COMMANDS) >= pause._PLAY
    assert {COMMANDS[name].ruleset for name in game_for(ruleset).open_in_a_pause} == {ruleset}


def test_everyone_reads_the_lines_and_veils_and_only_the_gm_removes_one_in_public(open_table):
    table = open_table("TOURISTS")
    table.ann.do(safety.add_boundary, kind=BoundaryKind.LINE, text="Torture")
    (line,) = table.spectator.campaign("boundaries { id kind text }")["boundaries"]
    assert (line["kind"], line["text"]) == ("LINE", "Torture")
    assert table.ann.refused(safety.remove_boundary, boundary_id=line["id"]) is Code.GM_ONLY
    table.gm.do(safety.remove_boundary, boundary_id=line["id"])
    assert table.ann.story[-1] == "Gail removed the line “Torture”."
    assert not Boundary.objects.exists()


def test_flags_and_boundaries_have_limits_that_never_stop_a_pause(open_table, monkeypatch):
    monkeypatch.setattr(safety, "FLAGS_AT_ONCE", 1)
    monkeypatch.setattr(safety, "BOUNDARIES", 1)
    ann = open_table("BEYOND").ann
    ann.do(safety.flag_moment)
    ann.do(safety.add_boundary, kind=BoundaryKind.LINE, text="Torture")
    assert ann.refused(safety.flag_moment, note="Again") is SafetyCode.TOO_MANY_FLAGS
    assert ann.refused(safety.add_boundary, kind=BoundaryKind.VEIL, text="Spiders") is Code.LIMIT_REACHED
    ann.do(safety.pause_table)
