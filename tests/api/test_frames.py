"""A frame's JSON, which viewers share."""

import json
import weakref
from dataclasses import replace

import pytest

from games.features.chat.commands.chat import say
from games.rulesets.tourists.entities import Sleeve
from tests.harness.documents import renderer_of
from tests.harness.tourists import Party

FOLLOW = """subscription($id: ID!, $seat: ID, $words: Boolean!) {
  tableChanged(campaignId: $id, asSeatId: $seat) {
    log { id text @include(if: $words) }
    upserts { id ... on Sleeve { cards { key } } }
  }
}"""


def renderer(**variables):
    return renderer_of(FOLLOW, **{"id": "a", "words": True, **variables})


def sent(shared, frame):
    return json.loads(shared.json(frame))["tableChanged"]


def test_sockets_share_a_renderer_unless_a_variable_shapes_the_frame(any_table):
    wordy, terse = renderer(), renderer(words=False)
    assert renderer(id="b", seat="c") is wordy
    snapshot = any_table.ann.frames[0]
    assert (sorted(sent(wordy, snapshot)["log"][0]), sorted(sent(terse, snapshot)["log"][0])) == (
        ["id", "text"],
        ["id"],
    )


def test_a_shared_renderer_gives_each_seat_its_own_sleeve_and_no_other(open_table, chance):
    party = Party(open_table("TOURISTS"), chance).start_session()
    shared = renderer()
    for sitter in party.table.sitters * 2:
        frame = sitter.frames[-1]
        shown = {
            each["id"]: [card["key"] for card in each["cards"]]
            for each in sent(shared, frame)["upserts"]
            if "cards" in each
        }
        assert shown == {sleeve.id: [card.key for card in sleeve.cards] for sleeve in sitter.sees(Sleeve)}
        assert sum(map(len, shown.values())) == (3 if sitter in (party.ann, party.ben) else 0)


def test_a_renderer_does_not_grow_with_the_frames_that_it_makes(open_table):
    table, shared = open_table("BEYOND"), renderer()
    table.ann.do(say, text="Hello")
    frames = [replace(table.ben.frames[-1]) for _ in range(100)]
    assert {sent(shared, frame)["log"][0]["text"] for frame in frames} == {"Ann: Hello"}
    held = [weakref.ref(frame) for frame in frames]
    del frames
    assert [frame() is not None for frame in held] == [False] * 68 + [True] * 32


@pytest.mark.parametrize("damage", [{"cursor": None}, {"reset": "yes"}, {"upserts": [None]}, {"log": ["words"]}])
def test_a_frame_that_breaks_the_schema_gets_the_executors_error_and_is_logged_once(open_table, damage, caplog):
    fields = "{ cursor reset upserts { id } log { id } }"
    # A name of its own, so that no other case shares its renderer.
    shared = renderer_of(f"subscription {next(iter(damage))} {{ tableChanged(campaignId: 1) {fields} }}")
    broken = replace(open_table("BEYOND").ann.frames[0], **damage)
    assert shared.json(broken) is None
    assert shared.render(broken).errors[0].path[:2] == ["tableChanged", *damage]
    assert caplog.text.count("The compiled JSON writer failed") == 1
