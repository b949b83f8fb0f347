"""Follows every link that the schema has, and compares it with a join over the same seat's flat entities."""

from functools import cache

from graphql import get_named_type, get_nullable_type, is_abstract_type, is_list_type

from games.api.schema.query_limits import is_link
from tests.api import guards
from tests.harness.documents import everything_in, graphql_schema

CARDS = "{ key reversed title reading pictureUrl face { title uprightReading reversedReading pictureUrl } }"
_SHALLOW = {"LegalMove": "{ name subject { id } }", "SheetText": everything_in("SheetText"), "String": ""}


def every_link():
    kinds = (kind for kind in graphql_schema().type_map.values() if hasattr(kind, "interfaces"))
    return {(kind.name, name): field for kind in kinds for name, field in kind.fields.items() if is_link(field)}


def _selection(kind):
    if kind.name in _SHALLOW:
        return _SHALLOW[kind.name]
    return "{ ...Whole }" if is_abstract_type(kind) else f"{{ __typename ... {everything_in(kind.name)} }}"


@cache
def _document():
    kinds = [kind.name for kind in graphql_schema().get_possible_types(graphql_schema().get_type("Entity"))]
    whole = " ".join(f"... on {kind} {everything_in(kind)}" for kind in kinds)
    links = " ".join(
        f"... on {kind} {{ {name} {_selection(get_named_type(field.type))} }}"
        for (kind, name), field in every_link().items()
        if kind in kinds
    )
    return f"""query($id: ID!, $seat: ID) {{ campaign(id: $id, asSeatId: $seat) {{
      seat {{ id role }} legalMoves {{ name subject {{ id }} }} myCharacters {{ id }}
      flat: entities {{ ...Whole }} linked: entities {{ __typename id {links} }}
      hands: entities(types: ["Sleeve", "Tray"]) {{ ... on Sleeve {{ cards {CARDS} }} ... on Tray {{ cards {CARDS} }} }}
      deck {{ key title uprightReading reversedReading pictureUrl }}
    }} }} fragment Whole on Entity {{ __typename {whole} }}"""


def read_links(person, campaign_id, seat_id=None):
    return person.query(_document(), id=campaign_id, seat=seat_id)["campaign"]


def wrong_links(person, campaign_id, seat_id=None):
    """Yields each link that gives this reader more, or less, than they can join for themselves."""
    seen = read_links(person, campaign_id, seat_id)
    flat, fields = seen["flat"], every_link()
    for parent, linked in zip(flat, seen["linked"], strict=True):
        kind = parent["__typename"]
        for name in linked.keys() & guards.JOINS.keys():
            joined = [other for other in flat if guards.JOINS[name](parent, other)]
            many = is_list_type(get_nullable_type(fields[kind, name].type))
            if linked[name] != (joined if many else next(iter(joined), None)):
                yield f"{kind}.{name} is not what the seat's own entities say."
        if kind == "Character":
            own = {parent["id"], *(other["id"] for other in flat if other.get("characterId") == parent["id"])}
            moves = [move for move in seen["legalMoves"] if move["subject"]["id"] in own]
            if sorted(map(repr, linked["legalMoves"])) != sorted(map(repr, moves)):
                yield "Character.legalMoves is not what Campaign.legalMoves says."
            if linked["sheetTexts"] != _texts(person, campaign_id, seat_id, parent["id"]):
                yield "Character.sheetTexts is not what Campaign.sheetTexts says."

    holder = {"GM": None, "PLAYER": seen["seat"]["id"]}.get(seen["seat"]["role"], "nobody")
    played = {it["id"]: it["masterId"] for it in flat if it["__typename"] == "Character" and it["seatId"] == holder}
    if [it["id"] for it in seen["myCharacters"]] != [key for key, master in played.items() if master not in played]:
        yield "Campaign.myCharacters is not those whom the seat plays."

    faces = {face.pop("key"): face for face in seen["deck"]}
    for card in (card for hand in seen["hands"] for card in hand["cards"]):
        face = faces[card["key"]]
        reading = face["reversedReading" if card["reversed"] else "uprightReading"]
        if [card[name] for name in guards.CARD_LINKS] != [face, face["pictureUrl"], reading, face["title"]]:
            yield "A card's face is not the one in Campaign.deck."


def _texts(person, campaign_id, seat_id, character_id):
    asked = f"sheetTexts(characterId: $character) {everything_in('SheetText')}"
    document = f"query($id: ID!, $seat: ID, $character: ID!) {{ campaign(id: $id, asSeatId: $seat) {{ {asked} }} }}"
    answer = person.execute(document, id=campaign_id, seat=seat_id, character=character_id)
    return None if answer.errors else answer.data["campaign"]["sheetTexts"]
