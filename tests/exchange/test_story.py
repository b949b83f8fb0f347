import io
from datetime import UTC, datetime

import pytest
from markdown_it import MarkdownIt

from games.core.refusals import Refusal
from games.engine.view.seat_access import SeatAccess
from games.features.chat.commands import chat
from games.features.scenes import commands as scenes
from games.features.sessions import commands as sessions
from games.features.story import exchange as story
from games.models import GameSession, Seat
from tests.harness.pictures import browser_of, downloaded

HOSTILE = (
    "**bold** <script>x</script> [a](http://b.example) ![c](d) `e` &amp; _f_ \\* www.g.example\n"
    "# heading\n- item\n1. first\n> quote\n    code\n---\n| a | b |\n~~~"
)


def told(write, sitter, session=None):
    file = io.BytesIO()
    write(SeatAccess(Seat.objects.get(pk=sitter.id)), session, file)
    return file.getvalue().decode()


@pytest.fixture
def table(open_table):
    table = open_table("TOURISTS")
    for scene in ("The pier", "The moon"):
        table.gm.do(sessions.start_session)
        table.gm.do(scenes.begin_scene, scene_id=table.gm.do(scenes.prepare_scene, name=scene))
        table.gm.do(sessions.end_session)
    table.gm.do(scenes.prepare_scene, name="The ambush")
    table.ann.do(chat.whisper, seat_ids=[table.ben.id], text="Run")
    return table


def test_the_story_has_a_heading_for_each_session_and_scene(table):
    headings = [
        line.partition(",")[0] for line in told(story.write_markdown, table.ann).splitlines() if line[:1] == "#"
    ]
    assert headings == [
        "# Test",
        "## Before the first session",
        "## Session 1",
        "### The pier",
        "## Session 2",
        "### The moon",
        "## Between sessions",
    ]


@pytest.mark.parametrize("write", [story.write_markdown, story.write_page])
def test_it_holds_what_that_reader_may_see(table, write):
    readers = (table.gm, table.ben, table.spectator)
    seen = [("The ambush" in text, "Run" in text) for text in (told(write, reader) for reader in readers)]
    assert seen == [(True, False), (False, True), (False, False)]


def test_one_session_can_be_told_alone(table):
    first = told(story.write_markdown, table.ann, 1)
    assert ("The pier" in first, "The moon" in first) == (True, False)
    with pytest.raises(Refusal):
        told(story.write_markdown, table.ann, 3)


def test_a_persons_words_stay_words(table):
    table.ann.do(chat.say, text=HOSTILE)
    *_, opening, inline, _ = (
        MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(told(story.write_markdown, table.ann))
    )
    assert (opening.type, opening.level) == ("paragraph_open", 0)
    assert {token.type for token in inline.children} == {"text", "hardbreak"}
    assert "".join(token.content or "\n" for token in inline.children) == f"Ann: {HOSTILE}".replace("    code", "code")
    assert "<script>" not in told(story.write_page, table.ann)


@pytest.mark.django_db(transaction=True)
def test_a_session_is_dated_in_the_readers_zone_or_says_which_zone(table):
    GameSession.objects.update(created_at=datetime(2031, 4, 30, 19, tzinfo=UTC))
    for zone, day in (("Pacific/Auckland", "2031-05-01"), ("", "2031-04-30 UTC"), ("../Mars", "2031-04-30 UTC")):
        answer = browser_of(table.ann).get("/files/story.md", {"campaignId": table.id, "timeZone": zone})
        assert f"## Session 1, {day}\n" in downloaded(answer).decode()
