"""Makes a usual table and one of ten times its size, in each game, through the public API."""

from itertools import islice

from tests.live import Client

GAMES = {"TOURISTS": "Tourists", "BEYOND": "Beyond"}
USUAL, LARGE = 1, 10
PLAYERS = 5
NPCS, SCENES, MAPS, TOKENS, DRAWINGS = 10, 5, 3, 15, 30
_PHRASES = [f"A phrase with a few words in it, {number}" for number in range(6)]


def furnish(server, ruleset, scale):
    """A running session, with every token and drawing on the shown map. Returns how to sit at it."""
    campaign_id, code = server.campaign(ruleset)
    gm = _Seat(server.owner, campaign_id)
    players = [_Seat(server.guest(code, f"Player {number}"), campaign_id) for number in range(PLAYERS)]
    make_pc, make_npc = (_tourist, _tourist_npc) if ruleset == "TOURISTS" else (_hero, _beyond_npc)
    pcs = [make_pc(player, f"PC {number}") for number, player in enumerate(players)]
    npcs = [make_npc(gm, name=f"NPC {number}", secret=number % 4 == 3) for number in range(NPCS * scale)]
    scenes = [
        gm.make("prepareScene", "scene", name=f"Scene {number}", description=". ".join(_PHRASES), secret=number % 2 > 0)
        for number in range(SCENES * scale)
    ]
    maps = [
        gm.make("prepareMap", "map", name=f"Map {number}", columns=40, rows=30, sceneId=scene)
        for number, scene in enumerate(scenes[: MAPS * scale])
    ]
    gm.make("startSession", confirmed=True)
    gm.make("beginScene", sceneId=scenes[0])
    on, characters = {"mapId": maps[0]}, list(islice([*pcs, *npcs], TOKENS * scale))
    tokens = [gm.make("placeToken", "mapToken", characterId=character, **on) for character in characters]
    for number in range(len(tokens), TOKENS * scale):
        gm.make("placeMarker", name=f"Marker {number}", **on)
    for number in range(DRAWINGS * scale):
        points = [{"x": 10 * number + 7 * step, "y": 100 + 31 * step} for step in range(20)]
        gm.make("drawOnMap", drawingKind="LINE", points=points, **on)
    seats = [seat.sign_in() for seat in (gm, *players)]
    return {"id": campaign_id, "ruleset": ruleset, "pc": pcs[0], "token": tokens[0], "seats": seats}


class _Seat:
    def __init__(self, client: Client, campaign_id):
        self.client, self.campaign_id = client, campaign_id

    def move(self, mutation, selection="", /, **given):
        return self.client.move(mutation, selection, campaignId=self.campaign_id, **given)

    def make(self, mutation, subject=None, /, **given):
        """Returns the id of the payload's field `subject`."""
        payload = self.move(mutation, f"{subject} {{ id }}" if subject else "", **given)
        return subject and payload[subject]["id"]

    def sign_in(self):
        """The seat's id, and its Cookie header."""
        found = self.client.query("query($id: ID!) { campaign(id: $id) { seat { id } } }", id=self.campaign_id)
        cookies = (f"{name}={value}" for name, value in self.client.http.cookies.items() if name != "csrftoken")
        return found["campaign"]["seat"]["id"], "; ".join(cookies)


def _tourist(player, name):
    pc = player.make("createCharacter", "character", name=name)
    player.make("setAttributes", characterId=pc, rock=3, paper=2, blades=1, serpent=4, unknown=0)
    for text, kind in zip(_PHRASES, ["WEAKNESS", "SPECIALTY", *["PLAIN"] * 3], strict=False):
        player.make("addAspect", holderId=pc, text=text, kind=kind)
    player.make("finishTourist", characterId=pc)
    return pc


def _tourist_npc(gm, **given):
    return gm.make("createTouristNpc", "character", aspects=_PHRASES[:3], **given)


def _hero(player, name):
    pc = player.make("createCharacter", "character", name=name)
    for position, text in enumerate(_PHRASES):
        written = player.move(
            "writeTrope", "beyondSheet { tropes { id } }", characterId=pc, position=position, text=text
        )
    core, *others = (trope["id"] for trope in written["beyondSheet"]["tropes"])
    player.make("rankTropes", characterId=pc, coreId=core, majorIds=others[:2])
    return pc


def _beyond_npc(gm, **given):
    return gm.make("createBeyondNpcs", "character", sheetStyle="FULL", tropes=_PHRASES, **given)
