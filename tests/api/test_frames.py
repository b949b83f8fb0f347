"""Work that viewers share: a frame's JSON, and the rows that a move left alone."""

import json

from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.api.documents import read_document
from games.api.frames import renderer_for
from games.api.schema import get_schema
from games.commands.chat import say
from games.engine import state
from games.engine.written import written_between
from games.models import Campaign, Seat
from games.rulesets.tourists.commands.tray import draw_tray
from games.rulesets.tourists.entities import Sleeve
from tests.harness.people import Person
from tests.harness.tourists import Party

FOLLOW = """subscription($id: ID!, $seat: ID, $words: Boolean!) {
  tableChanged(campaignId: $id, asSeatId: $seat) {
    log { id text @include(if: $words) }
    upserts { id ... on Sleeve { cards { key } } }
  }
}"""


def renderer(**variables):
    schema = get_schema()
    executor = schema._admit(FOLLOW, {"id": "a", "words": True, **variables}, Person().context(), None)
    return renderer_for(executor, read_document(schema._schema, FOLLOW))


def sent(shared, frame):
    return json.loads(shared.render(frame).data.json)["tableChanged"]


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
    table, shared, sizes = open_table("BEYOND"), renderer(), []
    for number in range(3):
        table.ann.do(say, text=str(number))
        assert sent(shared, table.ben.frames[-1])["log"][0]["text"] == f"Ann: {number}"
        sizes.append((len(shared._executor._relevant_sub_fields), len(shared._executor.made)))
    assert sizes[0] == sizes[-1]


def test_after_a_move_only_what_it_wrote_is_read_again(open_table, chance):
    party = Party(open_table("TOURISTS"), chance).start_session()
    earlier = state.read(party.table.id)
    with party.moving_as(party.gm) as move:
        draw_tray(move)
    with CaptureQueriesContext(connection) as queries:
        state.read(party.table.id, earlier)
    tables = {query["sql"].split(' FROM "')[1].split('"')[0] for query in queries}
    assert tables == {"games_campaign", "games_logentry", "tourists_deckcard", "tourists_tray"}


def test_everything_is_read_again_after_two_moves_or_after_sql_that_is_not_understood(open_table, chance):
    party = Party(open_table("TOURISTS"), chance)
    campaign = Campaign.objects.filter(pk=party.table.id)
    versions = [campaign.get()]
    for sql in (f'UPDATE "{Seat._meta.db_table}" SET name = name', "update games_seat set name = name"):
        with party.moving_as(party.gm), connection.cursor() as cursor:
            cursor.execute(sql)
        versions.append(campaign.get())
    first, second, third = versions
    assert [written_between(*pair) for pair in ((first, second), (second, third), (first, third))] == [
        {Seat},
        None,
        None,
    ]
