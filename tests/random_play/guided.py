"""A wayward player in a guided scene, who mixes obeying the guide with any move that their view offers."""

from strawberry.utils.str_converters import to_snake_case

from games.engine.moves import COMMANDS

OBEDIENCE = 0.35
_RARE = {"retireCharacter", "markAway", "pauseTable", "createCharacter", "continueGuidedScene"}


def wander(table, rng, moves):
    """A move that is offered as legal must succeed: the table's answer as GM may never undo it."""
    player = table.player
    for number in range(moves):
        if not table.is_over and rng.random() < OBEDIENCE:
            table.obey()
            continue
        options = {
            move.name: given
            for entity in rng.sample(list(player.entities.values()), len(player.entities))
            for move in entity.moves
            if not move.refusal and (given := _arguments(table, rng, entity, move.name, number)) is not None
        }
        names = sorted(options)
        (name,) = rng.choices(names, [1 if name in _RARE else 4 for name in names])
        player.do(COMMANDS[to_snake_case(name)], **options[name])


def _arguments(table, rng, entity, name, number):
    """None for a move that this player does not try."""
    character = {"character_id": getattr(entity, "character_id", entity.id)}
    match name:
        case "pauseTable":
            return {}
        case "continueGuidedScene":
            return {"advice_key": entity.advice_key}
        case "createCharacter":
            return {"name": f"Stranger {number}"}
        case "retireCharacter" | "markAway" | "markPresent" | "clearBruise" | "giveRecap":
            return character
        case "markBruise":
            return {**character, "count": rng.randint(1, 4)}
        case "drawCard" | "stopDrawing" | "concedeChallenge" | "putAwayChallenge":
            return {"challenge_id": entity.id}
        case "acceptCompel" | "rejectCompel" | "putAwayCompel":
            return {"compel_id": entity.id}
        case "retireAspect":
            return {"aspect_id": entity.id, "reason": "No longer"}
        case "startChallenge":
            terms = rng.choice([{}, {"attribute": "BLADES"}, {"attribute": "ROCK", "for_advantage": True}])
            return {**character, "terms": terms}
        case "offerCompel" | "playTrick":
            return _playing_a_card(table, rng, entity, name)
        case "throwDie" | "keepDie" | "rerollDie" | "overturnOne" | "tryAgain" | "withdrawRoll" | "answerRollCall":
            return {"roll_id": entity.id}
        case "presentRoll":
            foe = table.character(seat_id=None)
            is_down = any(getattr(e, "knocked_out", False) and e.character_id == foe.id for e in _all(table))
            return {**character, "attempt": "Dance", "target_id": None if is_down else rng.choice([None, foe.id])}
        case "proposeTrope":
            return {**character, "text": f"Dancer number {number}", "evidence": "Danced"}
        case "askForSomething":
            return {**character, "text": f"Luck, number {number}"}
        case "payForWish":
            return {"wish_id": entity.id, "price": 1}
        case "withdrawWish":
            return {"wish_id": entity.id}
    return None


def _all(table):
    return table.player.entities.values()


def _playing_a_card(table, rng, entity, name):
    kinds = [(type(each).__name__, each) for each in _all(table)]
    cards = [
        card for kind, each in kinds if kind == "Sleeve" and each.character_id == table.hero_id for card in each.cards
    ]
    used = getattr(entity, "used_aspect_ids", ())
    aspect = rng.choice([each for kind, each in kinds if kind == "Aspect" and each.id not in used])
    given, card_key = {"character_id": table.hero_id, "aspect_id": aspect.id}, rng.choice(cards).key
    if name == "offerCompel":
        return {**given, "card_key": card_key, "narration": "it rains", "target_ids": ["setting"], "harder": True}
    covered = rng.choice([*entity.gm_piles, *entity.player_piles]).top
    cover = {"card_key": card_key, "covered_key": covered.key, "reversed": rng.random() < 0.5}
    return {**given, "challenge_id": entity.id, "cover": cover}
