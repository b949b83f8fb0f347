"""A crowded fight of Beyond Destination, set up through the API."""

from types import SimpleNamespace

from tests.e2e.beyond import make_hero

HEROES = ("Marrow Quill", "Brother Osk of the Nine Drowned Bells", "Pip Tallow")
ABBOT = "The Abbot Who Preaches Under Water"
MONKS = tuple(f"Drowned monk {number}" for number in range(1, 5))
FOES = (*MONKS, ABBOT)


def set_up_fight(table):
    """Three PCs with four injury slots each face five secret foes, whose attacks the GM has agreed to at 10."""
    gm = table.gm
    heroes = [make_hero(player, name) for player, name in zip(table.players, HEROES, strict=True)]
    gm.move("startSession", confirmed=True)
    words = {"name": "The flooded crypt", "description": "Knee-deep black water. Something hums behind the east wall."}
    gm.move("beginScene", sceneId=gm.move("prepareScene", "scene { id }", **words)["scene"]["id"])
    crypt = gm.move("prepareMap", "map { id }", name="Abbey crypt", columns=9, rows=8)["map"]["id"]
    gm.move("showMap", mapId=crypt)
    foe = {"sheetStyle": "MINION", "secret": True, "targetNumber": 10, "attacksAgreed": True}
    gm.move("createBeyondNpcs", name="Drowned monk", count=4, tropes=["Drags the living under"], **foe)
    gm.move("createBeyondNpcs", name=ABBOT, injurySlots=8, tropes=["Knows every sin"], **foe)
    ids = {character["name"]: character["id"] for character in gm.entities("Character", "name")}
    cells = ((1, 3), (3, 3), (4, 3), (6, 3), (4, 1), (2, 6), (4, 6), (6, 6))
    for name, (column, row) in zip((*FOES, *HEROES), cells, strict=True):
        gm.move("placeToken", mapId=crypt, characterId=ids[name], x=column * 100 + 50, y=row * 100 + 50)
    for hero in heroes * 2:
        gm.move("addInjurySlot", characterId=hero)
    return SimpleNamespace(map=crypt, ids=ids)
