"""A table of each game, and what its players feel like doing."""

from tests.live import Client

SCORES = {"rock": 1, "paper": 2, "blades": 3, "serpent": 4, "unknown": 0}
_ON_A_CHALLENGE = ("dealChallenge", "drawCard", "stopDrawing", "concedeChallenge", "putAwayChallenge")
_ON_A_ROLL = ("throwDie", "rerollDie", "keepDie")


def set_table(server, ruleset):
    """A running session: the campaign's id, and a client for the GM and for each of two players."""
    campaign_id, code = server.campaign(ruleset)
    clients = {"Gail": Client(server), **{name: server.guest(code, name) for name in ("Ann", "Ben")}}
    clients["Gail"].http.cookies.update(server.owner.http.cookies)
    for name in ("Ann", "Ben"):
        (_make_tourist if ruleset == "TOURISTS" else _make_hero)(clients[name], campaign_id, f"{name}’s own")
    server.owner.move("startSession", campaignId=campaign_id, confirmed=True)
    return campaign_id, clients


def _make_character(client, campaign_id, name):
    made = client.move("createCharacter", "character { id }", campaignId=campaign_id, name=name)
    return {"campaignId": campaign_id, "characterId": made["character"]["id"]}


def _make_tourist(client, campaign_id, name):
    where = _make_character(client, campaign_id, name)
    client.move("setAttributes", **where, **SCORES)
    client.move("addAspect", campaignId=campaign_id, holderId=where["characterId"], text="Late", kind="WEAKNESS")
    client.move("finishTourist", **where)


def _make_hero(client, campaign_id, name):
    where = _make_character(client, campaign_id, name)
    for position in range(6):
        written = client.move("writeTrope", "beyondSheet { tropes { id } }", **where, position=position, text="Odd")
    core, *others = (trope["id"] for trope in written["beyondSheet"]["tropes"])
    client.move("rankTropes", **where, coreId=core, majorIds=others[:2])


def choose_move(player, words):
    """Chat, or a move that the player's own view offers. The view may be behind, so some are refused."""
    entities = list(player.entities.values())
    busy = sum(entity["__typename"] == "Challenge" for entity in entities) >= 2
    is_gm, moves = player.name == "Gail", []
    for entity in entities:
        if entity is player.last_moved_on:
            # The frame with that move's result is still to come.
            continue
        kind = entity["__typename"]
        fields = {key.removeprefix(f"{kind}_"): value for key, value in entity.items()}
        for offer in fields["moves"]:
            if (
                offer["refusal"] is None
                and (given := _arguments(offer["name"], fields, words, busy, is_gm)) is not None
            ):
                moves.append((entity, offer["name"], given))
    if moves and player.random.random() < 0.8:
        player.last_moved_on, name, given = player.random.choice(moves)
        return name, given
    if player.random.random() < 0.1:
        player.last_moved_on = None
    if player.random.random() < 0.2 and (seats := [each["id"] for each in entities if each["__typename"] == "Seat"]):
        return "whisper", {"seatIds": [player.random.choice(seats)], "text": words}
    return "say", {"text": words}


def _arguments(name, entity, words, busy, is_gm):
    character = {"characterId": entity.get("characterId", entity["id"])}
    if name in _ON_A_CHALLENGE:
        return {"challengeId": entity["id"]}
    if name in _ON_A_ROLL:
        return {"rollId": entity["id"]}
    match name:
        case "startChallenge" if not busy:
            return {**character, "terms": {"objective": words, "attribute": "BLADES"}}
        case "reviseChallenge" if is_gm and entity["challengeRank"] is None:
            return {"challengeId": entity["id"], "terms": {"rank": 2}}
        case "settleChallenge":
            return {"challengeId": entity["id"], "revision": entity["revision"]}
        case "presentRoll":
            return {**character, "attempt": words}
        case "agreeToRoll":
            return {"rollId": entity["id"], "targetNumber": 10}
        case "awardHeroPoint":
            return {**character, "reason": "OTHER", "note": words}
    return None
