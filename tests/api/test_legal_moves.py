"""A program that knows nothing of either game makes the scenarios' moves from what `legalMoves` says."""

from functools import partial

import pytest
from strawberry.utils.str_converters import to_camel_case

from tests.api.visitors import undone
from tests.harness import ScriptedChance
from tests.harness.documents import variables
from tests.scenarios import SCENARIOS

LEGAL = "legalMoves { name mutation arguments missingArguments { name type } subject { __typename } }"
# The move is legal, and the server asks whether the mover is sure.
ASKS_FIRST = {"TROPES_WILL_LOCK", "MOVES_STILL_OPEN"}
# The ids that name something other than the entity that offers the move.
CHOSEN_IDS = {
    "aspectId": {"offerCompel", "playTrick", "proposeSpecialty", "spendAspectCards"},
    "boundaryId": {"removeBoundary"},
    "characterId": {
        "bringCharacter",
        "markActed",
        "offerCharacter",
        "placeToken",
        "playTrick",
        "pointAtNext",
        "speakAs",
    },
    "coreId": {"rankTropes"},
    "entryId": {
        *("clipLogEntry", "editJournalEntry", "removeJournalEntry", "undoSlip"),
        *("makeSceneFromSpread", "makeNpcFromSpread", "makeAspectsFromSpread"),
    },
    "holderId": {"makeAspectsFromSpread"},
    "itemId": {"copyToCampaign", "editSheetItem", "moveSheetItem", "removeSheetItem"},
    "noteId": {"showHandoutLarge"},
    "sceneId": {"prepareSceneAgain"},
    "sessionId": {"setSessionRecap"},
    "toCampaignId": {"copyToCampaign"},
    "webhookId": {"removeWebhook", "retryWebhook"},
}


def refusal(sitter, move, chosen):
    with undone():
        errors = sitter.person.query(move["mutation"], input={**chosen, **move["arguments"]})["move"]["errors"]
    return errors[0]["code"] if errors and errors[0]["code"] not in ASKS_FIRST else None


@pytest.mark.slow
def test_offered_moves_can_be_made_from_their_description_alone(open_table, monkeypatch):
    looked, made_alone, completed, wrong = set(), set(), set(), set()

    def try_offers(table, sitter, command, given):
        upcoming, is_gm = to_camel_case(command.signature.name), sitter is table.gm
        if (upcoming, is_gm) in looked:
            return
        looked.add((upcoming, is_gm))
        legal = sitter.campaign(LEGAL)["legalMoves"]
        for move in legal:
            name, missing, on = move["name"], move["missingArguments"], move["subject"]["__typename"]
            for argument in missing:
                if argument["type"].startswith("ID") and name not in CHOSEN_IDS.get(argument["name"], ()):
                    wrong.add(f"{name} on {on} lacks {argument['name']}. See `move_arguments`, or CHOSEN_IDS.")
            if not missing and (name, on, is_gm) not in made_alone:
                made_alone.add((name, on, is_gm))
                if code := refusal(sitter, move, {}):
                    wrong.add(f"{name} on {on} lacks nothing, and got {code}.")

        # The scenario stands in for a person. It chooses what is missing, and cannot override a known argument.
        if offers := [move for move in legal if move["name"] == upcoming and move["missingArguments"]]:
            completed.add(upcoming)
            if all(refusal(sitter, move, variables(given)) for move in offers):
                wrong.add(f"{upcoming} was refused with its offered arguments.")

    for scenario in SCENARIOS.values():
        monkeypatch.setattr("games.engine.chance.source", chance := ScriptedChance())
        table = open_table(scenario.RULESET)
        table.compare_with_fresh_reads = False
        table.before_each_move.append(partial(try_offers, table))
        scenario.play(table, chance)
    assert not wrong, "\n".join(sorted(wrong))
    assert {name for name, _, _ in made_alone} >= {"drawCard", "settleChallenge", "throwDie", "payForWish"}
    assert completed >= {"addAspect", "playTrick", "presentRoll", "moveToken"}
