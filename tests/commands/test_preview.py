"""The GM's view as a player."""

from dataclasses import replace

from games.api.live.preview import PreviewFeed
from games.core.refusals import Code
from games.features.characters.commands import characters
from games.features.chat.commands import chat
from games.features.scenes import commands as scenes
from games.features.seats import commands as seats
from games.features.sessions import commands as sessions
from games.models import Role
from games.rulesets.beyond.commands import cast
from tests.harness.beyond import make_hero, thrown
from tests.harness.notes import titles, written
from tests.harness.table import SeatClient
from tests.harness.tourists import ANN_HOLDS, Party


class Previewer(SeatClient):
    """The GM, looking through a seat."""

    def __init__(self, through):
        gm = through.table.gm
        super().__init__(gm.table, gm.person, gm[through.id].preview_id, gm.follower)
        self.feed = PreviewFeed(gm.follower.caller, gm.table.id, self.id)
        self.look()

    def look(self):
        if frame := self.feed.advance():
            self.receive(frame)


def test_a_preview_follows_all_that_the_player_sees_but_whispers_and_offers_no_move(open_table):
    table = open_table("BEYOND")
    gm, ann, wren, moth = table.gm, table.ann, make_hero(table.ann, "Wren"), make_hero(table.ben, "Moth")
    preview = Previewer(ann)
    gm.do(sessions.start_session, confirmed=True)
    eel = gm.do(cast.create_beyond_npcs, name="Eel", secret=True)
    thrown(ann, wren, hide_number=True)
    story = ann.story
    ann.do(chat.whisper, seat_ids=[gm.id], text="Between us")
    preview.look()
    assert preview.entities == {key: replace(entity, moves=[]) for key, entity in ann.entities.items()}
    assert preview.story == story
    assert [entry["text"] for entry in preview.campaign("log { nodes { text } }")["log"]["nodes"]] == story

    frames = len(preview.frames)
    gm.do(scenes.prepare_scene, name="The trap")
    preview.look()
    assert len(preview.frames) == frames
    query = """query($id: ID!, $seat: ID, $pc: ID!) {
        campaign(id: $id, asSeatId: $seat) { sheetTexts(characterId: $pc) { text } }
    }"""
    for character, code in ((eel, "NOT_FOUND"), (moth, "SHEET_PRIVATE")):
        assert gm.person.query_refused(query, id=table.id, pc=character, seat=preview.id) == code
    assert preview.refused(chat.say, text="As Ann") is Code.NO_SEAT

    gm.do(seats.change_seat_role, seat_id=ann.id, role=Role.SPECTATOR)
    preview.look()
    assert preview.frames[-1].reset


def test_a_preview_tells_nothing_of_the_players_sleeve(open_table, chance):
    heard = []
    for holding in (ANN_HOLDS, "rock-home serpent-home triumph-3"):
        party = Party(open_table("TOURISTS"), chance).start_session(ann=holding)
        party.deal("rock-ruler")
        heard.append((preview := Previewer(party.ann)).everything_heard())
    assert heard[0] == heard[1]
    assert preview[f"sleeve:{party.wren}"].card_count == 3


def test_a_preview_lists_the_handouts_that_the_gm_showed_and_tells_nothing_of_private_notes(open_table):
    table = open_table("BEYOND")
    gm, ann = table.gm, table.ann
    written(gm, "The map", seat_ids=[ann.id])
    written(gm, "The plot")
    written(table.ben, "For two", seat_ids=[gm.id, ann.id])
    preview = Previewer(ann)
    written(ann, "My diary")
    preview.look()
    assert (titles(preview), len(preview.frames)) == (["The map"], 1)


def test_only_the_gm_has_previews(open_table):
    table = open_table("TOURISTS")
    query = "query($id: ID!, $seat: ID) { campaign(id: $id, asSeatId: $seat) { seat { name } } }"
    seat = table.gm[table.ann.id].preview_id
    assert table.ben[table.ann.id].preview_id is None
    assert table.gm.person.query(query, id=table.id, seat=seat)["campaign"] == {"seat": {"name": "Ann"}}
    for person in (table.ben.person, table.ann.person, table.ben.program(), open_table("BEYOND").gm.person):
        assert person.query(query, id=table.id, seat=seat)["campaign"] is None


def test_a_search_in_a_preview_finds_what_that_seat_would(open_table):
    table = open_table("BEYOND")
    gm, ann = table.gm, table.ann
    gm.do(cast.create_beyond_npcs, name="Heron the spy", secret=True)
    for player in (ann, table.ben):
        hero = make_hero(player, "Heron")
        player.do(characters.write_sheet_text, character_id=hero, field="past", text="Fears a heron", revision=0)
    searching = 'search(text: "heron") { hits { subjectId excerpt { text } } }'
    assert Previewer(ann).campaign(searching) == ann.campaign(searching) != gm.campaign(searching)
