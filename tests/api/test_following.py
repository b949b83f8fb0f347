"""The stream of typed events, and the list of legal moves."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from games.core.limits import PAGE_SIZE
from games.features.sessions import commands as sessions
from tests.live import mutation

EVENTS = """subscription($id: ID!, $after: String) {
  tableEvents(campaignId: $id, after: $after) { id event { kind ... on Said { text } } }
}"""


@pytest.fixture
def game(server):
    campaign_id, code = server.campaign()
    ann = server.guest(code)
    cursor = ann.move("say", "log { id }", campaignId=campaign_id, text="Ready")["log"][0]["id"]
    return campaign_id, ann, cursor


def test_a_stream_that_is_cut_again_and_again_during_play_has_no_gap_no_repeat_and_no_secret(server, game):
    (campaign_id, ann, cursor), heard = game, []

    def play():
        for number in range(24):
            server.owner.move("say", campaignId=campaign_id, text=str(number))
            server.owner.move("prepareScene", campaignId=campaign_id, name="Secret")

    with ThreadPoolExecutor(1) as pool:
        playing = pool.submit(play)
        for _ in range(6):
            with ann.socket() as socket:
                stream = socket.subscribe(EVENTS, id=campaign_id, after=cursor)
                entries = [socket.next(stream) for _ in range(4)]
            heard, cursor = heard + [entry["event"] for entry in entries], entries[-1]["id"]
        playing.result()
    assert heard == [{"kind": "Said", "text": str(number)} for number in range(24)]


def test_a_long_absence_is_caught_up_and_a_sockets_moves_are_made_in_order(game):
    campaign_id, ann, cursor = game
    texts = [str(number) for number in range(PAGE_SIZE + 10)]
    with ann.socket() as socket:
        for start in range(0, len(texts), 70):
            inputs = ({"campaignId": campaign_id, "text": text} for text in texts[start : start + 70])
            sent = [socket.subscribe(mutation("say"), input=given) for given in inputs]
            assert all(socket.next(move) == {"errors": []} for move in sent)
        stream = socket.subscribe(EVENTS, id=campaign_id, after=cursor)
        assert [socket.next(stream)["event"]["text"] for _ in texts] == texts


def test_an_empty_cursor_starts_at_the_beginning_and_a_change_of_role_repeats_nothing(server, game):
    campaign_id, ann, _ = game
    with ann.socket() as socket:
        stream = socket.subscribe(EVENTS, id=campaign_id, after="")
        kinds = [socket.next(stream)["event"]["kind"] for _ in range(3)]
        server.owner.move("changeSeatRole", campaignId=campaign_id, seatId=ann.seat_id, role="SPECTATOR")
        ann.move("say", campaignId=campaign_id, text="Oh")
        kinds += [socket.next(stream)["event"]["kind"] for _ in range(2)]
    assert kinds == ["CampaignCreated", "SeatTaken", "Said", "SeatRoleChanged", "Said"]


def test_with_no_cursor_it_starts_now(game):
    campaign_id, ann, _ = game
    online = "subscription($id: ID!) { tableSignalled(campaignId: $id) { ... on WhoIsOnline { seatIds } } }"
    with ann.server.owner.socket() as watcher, ann.socket() as socket:
        who = watcher.subscribe(online, id=campaign_id)
        watcher.next(who)
        stream = socket.subscribe(EVENTS, id=campaign_id)
        assert ann.seat_id in watcher.next(who)["seatIds"]
        ann.move("say", campaignId=campaign_id, text="Now")
        assert socket.next(stream)["event"]["text"] == "Now"


def test_another_campaigns_cursor_is_refused(server, game):
    with server.owner.socket() as socket:
        assert socket.error_code(socket.subscribe(EVENTS, id=server.campaign()[0], after=game[2])) == "BAD_CURSOR"


def test_the_legal_moves_are_the_seats_own_and_follow_the_table(any_table):
    def legal(sitter):
        moves = sitter.campaign("legalMoves { name subject { id } }")["legalMoves"]
        return {move["name"] for move in moves if move["subject"]["id"] == any_table.id}

    assert legal(any_table.gm) & {"startSession", "endSession"} == {"startSession"}
    any_table.gm.do(sessions.start_session)
    assert legal(any_table.gm) & {"startSession", "endSession"} == {"endSession"}
    assert legal(any_table.ann) & {"createCharacter", "endSession"} == {"createCharacter"}
