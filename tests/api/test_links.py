"""Walking from a character or a card, in queries, payloads and subscriptions. test_guards.py tries the wrong roles."""

import pytest
from graphql import get_named_type, is_abstract_type

from games.api.context import Context
from games.api.schema import links
from games.api.schema.assembly import get_schema
from games.api.schema.linked_frames import LinkedRenderer
from games.api.schema.links import SeatScope
from games.features.characters.commands import characters
from games.rulesets.beyond.commands import cast, health
from games.rulesets.tourists.commands import deck
from tests.api.links import every_link
from tests.harness.beyond import make_hero
from tests.harness.documents import graphql_schema
from tests.harness.tourists import Party
from tests.live import Client
from tests.scenarios import SCENARIOS

WALKED = """fragment Walked on Entity {
  id
  ... on Character {
    name sheetTexts { text } minions { name health { bruises } } master { name } health { bruises }
    sleeve { cardCount cards { title } } aspects { text } rolls { rollState } challenges { revision }
    compels { compelState card { reading } } legalMoves { name arguments }
    sheet { ... on BeyondSheet { heroPoints } ... on TouristSheet { attributeScores { score } } }
  }
  ... on Sleeve { character { name } }
  ... on Wait { subject { ... on Roll { dice { value } } } }
}"""
MINE = """subscription($id: ID!, $seat: ID) {
  myCharactersChanged(campaignId: $id, asSeatId: $seat) { name sheetTexts { field text } health { bruises } }
}"""


@pytest.fixture
def party(open_table, chance):
    return Party(open_table("TOURISTS"), chance).start_session()


def test_no_link_can_be_reached_but_through_a_seats_view():
    schema, reached = graphql_schema(), set()

    def visit(kind):
        declared = kind.extensions.get("strawberry-definition")
        if kind.name in reached or not hasattr(kind, "fields") or issubclass(declared.origin, SeatScope):
            return
        reached.add(kind.name)
        members = schema.get_possible_types(kind) if is_abstract_type(kind) else ()
        for inner in (*members, *(get_named_type(field.type) for field in kind.fields.values())):
            visit(inner)

    visit(schema.query_type)
    visit(schema.mutation_type)
    assert "Viewer" in reached
    assert reached & {kind for kind, _ in every_link()} == set()


def test_a_character_leads_to_their_sheet_sleeve_aspects_and_cards(party):
    party.gm.do(deck.reword_card, card_key="paper-home", title="The Lighthouse", upright_reading="A way home.")
    (wren,) = party.ann.campaign("""myCharacters {
      name seat { name } aspects { text } health { id } sheet { ... on TouristSheet { sheetStage } }
      sleeve { cards { key title reading pictureUrl } }
    }""")["myCharacters"]
    card = next(card for card in wren.pop("sleeve")["cards"] if card["key"] == "paper-home")
    assert (card["title"], card["reading"]) == ("The Lighthouse", "A way home.")
    assert card["pictureUrl"].startswith("deck/paper-home.svg")
    assert wren == {
        "name": "Wren",
        "seat": {"name": "Ann"},
        "aspects": [{"text": "Always late"}],
        "health": None,
        "sheet": {"sheetStage": "FINISHED"},
    }


def test_two_seats_in_one_operation_each_get_their_own_view(party):
    seat = party.ann.person.query("{ me { campaigns { seat { id } } } }")["me"]["campaigns"][0]["seat"]["id"]
    asked = f'{{ entity(id: "{party.wren}") {{ cacheKey ... on Character {{ sheetTexts {{ field }} }} }} }}'
    second = party.gm.person.succeed("addOwnSeat", "seat { id }", campaign_id=party.table.id, name="Gil")["seat"]["id"]
    seats = {"gm": party.gm.id, "player": second, "preview": f"preview:{second}", "other": seat}
    roots = (f'{name}: campaign(id: "{party.table.id}", asSeatId: "{key}") {asked}' for name, key in seats.items())
    answer = party.gm.person.query(f"{{ {' '.join(roots)} }}")
    assert answer.pop("other") is None
    assert [each["entity"]["sheetTexts"] is not None for each in answer.values()] == [True, False, False]
    assert len({each["entity"]["cacheKey"] for each in answer.values()}) == 3


def test_a_payload_is_walked_in_the_movers_view_as_the_move_left_it(party, open_table):
    asked = "character { name sleeve { cardCount cards { key } character { name } } }"
    renamed = party.ann.send(characters.rename_character, asked, character_id=party.wren, name="Robin")["character"]
    assert (len(renamed["sleeve"]["cards"]), renamed["sleeve"]["character"]) == (3, {"name": "Robin"})
    away = party.gm.person.succeed("markAway", asked, campaign_id=party.table.id, character_id=party.moth)
    assert away["character"]["sleeve"]["cards"] == []
    logged = "log { event { ... on CardReworded { card { title } } } }"
    reworded = party.gm.send(deck.reword_card, logged, card_key="excuse", title="Pardon me")
    assert reworded["log"] == [{"event": {"card": {"title": "Pardon me"}}}]


def test_entities_are_picked_by_id_and_by_type(party):
    secret = party.add_aspect("setting", "A traitor", secret=True)
    asked = f"""a: entity(id: "{secret}") {{ id }} b: entity(id: "nothing") {{ id }} c: entity(id: "deck") {{ id }}
      some: entities(types: ["Deck", "CharacterSheet", "Health"]) {{ __typename }} none: entities(types: []) {{ id }}"""
    answer = party.ann.campaign(asked)
    assert sorted(each["__typename"] for each in answer.pop("some")) == ["Deck", "TouristSheet", "TouristSheet"]
    assert answer == {"a": None, "b": None, "c": {"id": "deck"}, "none": []}
    assert party.gm.campaign(asked)["a"] == {"id": secret}
    misspelt = f'{{ campaign(id: "{party.table.id}") {{ entities(types: ["Sleve"]) {{ id }} }} }}'
    (error,) = party.ann.person.execute(misspelt).errors
    assert (error.extensions["code"], error.extensions["params"]) == ("UNKNOWN_ENTITY_TYPE", {"name": "Sleve"})


def test_a_cycle_of_links_is_stopped_at_the_limit_with_one_error(open_table, monkeypatch):
    table = open_table("BEYOND")
    hero = make_hero(table.ann, "Wren")
    for name in "ABC":
        table.ann.do(cast.create_minion, name=name, core_trope="Loyal", master_id=hero)
    monkeypatch.setattr(links, "MOST_COST", 100)
    cycle = "minions { master { " * 5 + "id" + " } }" * 5
    result = table.ann.person.execute(f'{{ campaign(id: "{table.id}") {{ myCharacters {{ {cycle} }} }} }}')
    assert [error.extensions["code"] for error in result.errors] == ["TOO_COSTLY"]
    assert table.ann.send(health.mark_bruise, "health { character { name } }", character_id=hero)["errors"] == []


class Subscriber:
    """Keeps what `tableChanged` sends to a seat when links are selected."""

    def __init__(self, sitter):
        document = "subscription { tableChanged(campaignId: 1) { reset removedIds upserts { ...Walked } } }" + WALKED
        executor = get_schema()._admit(document, None, sitter.person.context(), None)
        executor.context_value.following = sitter.table.id, sitter.id
        self.renderer = LinkedRenderer(executor, *executor.middleware_manager.middlewares)
        self.sitter, self.frames_read, self.entities = sitter, 0, {}

    def catch_up(self):
        for frame in self.sitter.frames[self.frames_read :]:
            if result := self.renderer.render(frame):
                assert not result.errors
                sent = result.data["tableChanged"]
                kept = {} if sent["reset"] else self.entities
                self.entities = {key: entity for key, entity in kept.items() if key not in sent["removedIds"]}
                self.entities |= {entity["id"]: entity for entity in sent["upserts"]}
        self.frames_read = len(self.sitter.frames)


@pytest.mark.parametrize("name", ["tourists", "beyond"])
def test_frames_with_links_equal_a_fresh_query_after_every_move(open_table, chance, name):
    table = open_table(SCENARIOS[name].RULESET)
    table.compare_with_fresh_reads = False
    subscriber = Subscriber(table.ann)
    fresh = "query($id: ID!) { campaign(id: $id) { entities { ...Walked } } }" + WALKED

    def compare(*_):
        subscriber.catch_up()
        read = table.ann.person.query(fresh, id=table.id)["campaign"]["entities"]
        assert subscriber.entities == {entity["id"]: entity for entity in read}

    table.before_each_move.append(compare)
    SCENARIOS[name].play(table, chance)
    compare()


def test_my_characters_are_sent_whole_when_they_change_and_at_no_other_time(server):
    campaign_id, code = server.campaign("BEYOND")
    ann, ben, gm, here = server.guest(code), server.guest(code, "Ben"), server.owner, {"campaignId": campaign_id}
    made = ann.move("createApiToken", "secret apiToken { id }", **here, name="Phone", access="READ")
    with Client(server, made["secret"]).socket() as socket, ben.socket() as bens, gm.socket() as gms:
        mine, his = socket.subscribe(MINE, id=campaign_id), bens.subscribe(MINE, id=campaign_id)
        previewed = gms.subscribe(MINE, id=campaign_id, seat=f"preview:{ann.seat_id}")
        assert socket.next(mine) == bens.next(his) == gms.next(previewed) == []
        created = ann.move("createCharacter", "character { id }", **here, name="Wren")
        wren = {**here, "characterId": created["character"]["id"]}
        (first,) = socket.next(mine)
        assert (first["name"], first["health"]) == ("Wren", {"bruises": 0})
        assert gms.next(previewed) == [first]

        ben.move("createCharacter", **here, name="Moth")
        assert [each["name"] for each in bens.next(his)] == ["Moth"]
        gm.move("say", **here, text="Hello")
        ann.move("shareSheet", **wren, shared=True)
        gm.move("markBruise", **wren)
        assert socket.next(mine) == [{**first, "health": {"bruises": 1}}]
        ann.move("writeSheetText", **wren, field=first["sheetTexts"][0]["field"], text="Tall", revision=0)
        assert socket.next(mine)[0]["sheetTexts"][0]["text"] == "Tall"
        gm.move("removeSeat", **here, seatId=ben.seat_id)
        assert bens.error_code(his) == "NO_SEAT"


def test_a_card_in_a_subscription_has_the_campaigns_title_and_is_sent_again_when_it_changes(server):
    campaign_id, code = server.campaign()
    gm, here = server.owner, {"campaignId": campaign_id}
    frames = "subscription($id: ID!) { tableChanged(campaignId: $id) { upserts { ... on Tray { cards { title } } } } }"
    events = """subscription($id: ID!) {
      tableEvents(campaignId: $id, after: "") { event { ... on CardReworded { card { title } } } }
    }"""
    gm.move("startSession", **here)
    key = gm.move("drawTray", "tray { cards { key } }", **here)["tray"]["cards"][0]["key"]

    def titles(frame):
        return [card["title"] for entity in frame["upserts"] for card in entity.get("cards", ())]

    with gm.socket() as gms, server.guest(code).socket() as anns:
        seen, hidden = gms.subscribe(frames, id=campaign_id), anns.subscribe(frames, id=campaign_id)
        assert (len(titles(gms.next(seen))), titles(anns.next(hidden))) == (3, [])
        gm.move("rewordCard", **here, cardKey=key, title="The Lighthouse")
        assert ("The Lighthouse" in titles(gms.next(seen)), titles(anns.next(hidden))) == (True, [])
        stream = gms.subscribe(events, id=campaign_id)
        while not (event := gms.next(stream)["event"]):
            pass
        assert event == {"card": {"title": "The Lighthouse"}}


def test_an_operation_with_no_link_keeps_the_shared_frames():
    both = "subscription A { tableChanged(campaignId: 1) { upserts { id } } } query B { campaign(id: 1) { cacheKey } }"
    plain, linked = (get_schema()._admit(both, None, Context(), name).middleware_manager for name in "AB")
    assert (plain, bool(linked)) == (None, True)
