"""When two people reword one text, the later is refused and given the other's words."""

import pytest

from games.commands import scenes
from games.rulesets.tourists.commands import aftermath, aspects, cast, drawing
from tests.harness.tourists import Party


def an_aspect(party):
    return aspects.reword_aspect, {"aspect_id": party.rain}


def a_narration(party):
    challenge = party.start_session().deal("rock-dragon")
    party.ann.do(drawing.concede_challenge, challenge_id=challenge)
    return aftermath.narrate_challenge, {"challenge_id": challenge}


def a_scene(party):
    scene = party.gm.do(scenes.prepare_scene, name="Dock")
    return scenes.describe_scene, {"scene_id": scene, "name": "Dock", "description": ""}


def an_object(party):
    thing = party.gm.do(cast.create_object, name="Lamp")
    return cast.describe_object, {"object_id": thing, "name": "Lamp", "description": ""}


@pytest.mark.parametrize(
    ("make", "field", "was"),
    [
        (an_aspect, "text", "was"),
        (a_narration, "narration", "was"),
        (a_scene, "name", "name_was"),
        (a_scene, "description", "description_was"),
        (an_object, "name", "name_was"),
        (an_object, "description", "description_was"),
    ],
)
def test_a_text_that_changed_meanwhile_is_not_replaced(open_table, chance, make, field, was):
    party = Party(open_table("TOURISTS"), chance)
    command, given = make(party)
    party.gm.do(command, **given | {field: "Theirs"})
    (error,) = party.gm.send(command, **given | {field: "Mine", was: "Older"})["errors"]
    assert (error["code"], error["field"], error["params"]) == ("TEXT_CHANGED", field, {"text": "Theirs"})
    party.gm.do(command, **given | {field: "Mine", was: "Theirs"})
