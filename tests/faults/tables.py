"""A table of each game, and how its players choose their moves."""

from functools import partial

from tests.live import Client

GM = "Gail"
SHEET_FIELD = "past"
MAP_WIDTH = 2000
SHARE_OFFERED = 0.65
SCORES = {"rock": 1, "paper": 2, "blades": 3, "serpent": 4, "unknown": 0}
_ON_A_CHALLENGE = ("dealChallenge", "drawCard", "stopDrawing", "concedeChallenge", "putAwayChallenge")
_ON_A_ROLL = ("throwDie", "rerollDie", "keepDie")
_ON_A_COMPEL = ("acceptCompel", "rejectCompel")


def set_table(server, ruleset):
    """A running session with a map. Returns its id, and each seat's client, character and token by name."""
    campaign_id, code = server.campaign(ruleset)
    clients = {GM: Client(server), **{name: server.guest(code, name) for name in ("Ann", "Ben")}}
    clients[GM].http.cookies.update(server.owner.http.cookies)
    at_table = partial(server.owner.move, campaignId=campaign_id)
    make_pc, npc = (_make_tourist, "createTouristNpc") if ruleset == "TOURISTS" else (_make_hero, "createBeyondNpcs")
    characters = {name: make_pc(clients[name], campaign_id, f"{name}’s own") for name in ("Ann", "Ben")}
    characters[GM] = at_table(npc, "character { id }", name="Ferryman", secret=False)["character"]["id"]
    on = {"mapId": at_table("prepareMap", "map { id }", name="Quay", columns=MAP_WIDTH // 100)["map"]["id"]}
    at_table("showMap", **on)
    seats = {}
    for name, client in clients.items():
        token = at_table("placeToken", "mapToken { id }", characterId=characters[name], **on)["mapToken"]["id"]
        seats[name] = (client, characters[name], token)
    at_table("startSession", confirmed=True)
    return campaign_id, seats


def _make_character(client, campaign_id, name):
    made = client.move("createCharacter", "character { id }", campaignId=campaign_id, name=name)
    return {"campaignId": campaign_id, "characterId": made["character"]["id"]}


def _make_tourist(client, campaign_id, name):
    where = _make_character(client, campaign_id, name)
    client.move("setAttributes", **where, **SCORES)
    client.move("addAspect", campaignId=campaign_id, holderId=where["characterId"], text="Late", kind="WEAKNESS")
    client.move("finishTourist", **where)
    return where["characterId"]


def _make_hero(client, campaign_id, name):
    where = _make_character(client, campaign_id, name)
    for position in range(6):
        trope = {"position": position, "text": f"Odd {position}"}
        written = client.move("writeTrope", "beyondSheet { tropes { id } }", **where, **trope)
    core, *others = (trope["id"] for trope in written["beyondSheet"]["tropes"])
    client.move("rankTropes", **where, coreId=core, majorIds=others[:2])
    return where["characterId"]


def choose_move(player, words):
    """A move that the player's own view offers, or one that is always open. The view may be behind."""
    offered = list(_offered_moves(player, words))
    if offered and player.random.random() < SHARE_OFFERED:
        player.last_moved_on, name, given = player.random.choice(offered)
        return name, given
    if player.random.random() < 0.1:
        player.last_moved_on = None
    match player.random.choice(["chat", "token", "autosave"]):
        case "token":
            # Never the same spot twice, so that the database's history tells the moves apart.
            down, across = divmod(len(player.token_moves), MAP_WIDTH)
            return "moveToken", {"tokenId": player.token_id, "x": across, "y": down}
        case "autosave":
            text = {"field": SHEET_FIELD, "text": words, "revision": len(player.autosaves)}
            return "writeSheetText", {"characterId": player.character_id, **text}
    if player.random.random() < 0.2 and (seats := _seen(player, "Seat")):
        return "whisper", {"seatIds": [player.random.choice(seats)["id"]], "text": words}
    return "say", {"text": words}


def _fields(entity):
    return {key.removeprefix(f"{entity['__typename']}_"): value for key, value in entity.items()}


def _seen(player, kind):
    return [_fields(entity) for entity in player.entities.values() if entity["__typename"] == kind]


def _offered_moves(player, words):
    for entity in player.entities.values():
        # The frame with the result of the last move on it is still to come.
        if entity is not player.last_moved_on:
            fields = _fields(entity)
            for offer in fields["moves"]:
                if offer["refusal"] is None and (given := _arguments(player, offer["name"], fields, words)) is not None:
                    yield entity, offer["name"], given


def _arguments(player, name, entity, words):
    character = {"characterId": entity.get("characterId", entity["id"])}
    for names, key in ((_ON_A_CHALLENGE, "challengeId"), (_ON_A_ROLL, "rollId"), (_ON_A_COMPEL, "compelId")):
        if name in names:
            return {key: entity["id"]}
    match name:
        case "startChallenge" if len(_seen(player, "Challenge")) < 2:
            return {**character, "terms": {"objective": words, "attribute": "BLADES"}}
        case "reviseChallenge" if player.name == GM and entity["challengeRank"] is None:
            return {"challengeId": entity["id"], "terms": {"rank": 2}}
        case "settleChallenge":
            return {"challengeId": entity["id"], "revision": entity["revision"]}
        case "playTrick" if player.name != GM:
            return _trick(player, entity, words)
        case "drawTray" if not entity["cards"]:
            return {}
        case "offerCompel":
            return _compel(player, entity, words)
        case "presentRoll":
            return {**character, "attempt": words}
        case "agreeToRoll":
            return {"rollId": entity["id"], "targetNumber": 10}
        case "awardHeroPoint":
            return {**character, "reason": "OTHER", "note": words}
    return None


def _trick(player, challenge, words):
    (sleeve,) = (each for each in _seen(player, "Sleeve") if each["characterId"] == player.character_id)
    aspect = next(each for each in _seen(player, "Aspect") if each["id"] not in challenge["usedAspectIds"])
    pile = player.random.choice(challenge["gmPiles"] + challenge["playerPiles"])
    cover = {"cardKey": sleeve["cards"][0]["key"], "coveredKey": pile["top"]["key"]}
    payer = {"characterId": player.character_id, "aspectId": aspect["id"]}
    return {"challengeId": challenge["id"], **payer, "cover": cover, "how": words}


def _compel(player, hand, words):
    """From a Sleeve or the tray. The card goes to a small Sleeve, or else to the deck, so neither runs dry."""
    if sum(compel["compelState"] == "OFFERED" for compel in _seen(player, "Compel")) >= 2:
        return None
    payer = hand.get("characterId")
    small = [each["characterId"] for each in _seen(player, "Sleeve") if each["cardCount"] < 5]
    target = player.random.choice([each for each in small if each != payer] or ["setting"])
    played = {"aspectId": _seen(player, "Aspect")[0]["id"], "cardKey": hand["cards"][0]["key"]}
    return {"characterId": payer, **played, "narration": words, "targetIds": [target], "harder": True}
