import io
import json

import pytest

from games.core.refusals import Code
from games.engine.log.topics import LogTopic
from games.engine.view.seat_access import SeatAccess
from games.features.characters.commands import attendance, characters
from games.features.chat.commands import chat, speech
from games.features.chat.commands.speech import SpeechCode
from games.features.story import exchange as story
from games.features.webhooks.messages import News, bodies
from games.models import Campaign, Seat, WebhookKind
from games.rulesets.tourists.commands.cast import create_tourist_npc


@pytest.fixture
def table(open_table):
    table = open_table("TOURISTS")
    table.wren = table.ann.do(characters.create_character, name="Wren")
    return table


def test_a_line_names_its_speaker_and_keeps_its_seat(table):
    gm, ann = table.gm, table.ann
    ogre = gm.do(create_tourist_npc, name="Ogre", secret=False)
    gm.do(speech.narrate, text="Fog.")
    gm.do(speech.speak_as, character_id=ogre, text="Toll.")
    gm.do(speech.emote, name="A gull", text="laughs")
    ann.do(speech.emote, character_id=table.wren, text="pays")
    ann.do(speech.emote, text="sighs")
    ann.do(speech.speak_as, character_id=table.wren, text="Run.", seat_ids=[table.ben.id])
    said = ["Gail narrates: Fog.", "Ogre says: “Toll.”", "* A gull laughs", "* Wren pays", "* Ann sighs"]
    assert table.ben.story[-6:] == [*said, "To Ben alone: Wren says: “Run.”"]
    assert gm.story[-5:] == table.spectator.story[-5:] == said
    assert [(entry.actor.name, entry.character_id) for entry in gm.log[-4:-1]] == [
        ("Gail", ogre),
        ("Gail", None),
        ("Ann", table.wren),
    ]


@pytest.mark.parametrize("command", [speech.speak_as, speech.emote])
def test_nobody_speaks_for_another_and_a_secret_npc_is_never_named(table, command):
    gm, ann, wren = table.gm, table.ann, table.wren
    spy = gm.do(create_tourist_npc, name="Émile", secret=True)
    for sitter, given, code in [
        (table.ben, {"character_id": wren}, Code.NOT_YOUR_CHARACTER),
        (gm, {"character_id": wren}, Code.NOT_YOUR_CHARACTER),
        (ann, {"character_id": spy}, Code.NOT_FOUND),
        (ann, {"name": "Émile"}, Code.GM_ONLY),
        (gm, {"character_id": spy}, SpeechCode.SPEAKER_IS_SECRET),
        (gm, {"character_id": spy, "seat_ids": [ann.id]}, SpeechCode.SPEAKER_IS_SECRET),
        (gm, {"name": " éMILE"}, SpeechCode.SPEAKER_IS_SECRET),
        (gm, {"character_id": spy, "name": "Other"}, SpeechCode.TWO_SPEAKERS),
        (ann, {"character_id": wren, "seat_ids": ["nobody"]}, Code.NOT_FOUND),
    ]:
        assert sitter.refused(command, text="Hm.", **given) is code
    gm.do(characters.reveal_character, character_id=spy)
    gm.do(command, character_id=spy, text="Hm.")
    ann.do(attendance.retire_character, character_id=wren)
    assert ann.refused(command, character_id=wren, text="Hm.") is SpeechCode.SPEAKER_IS_RETIRED
    assert ann.refused(speech.speak_as, text="Hm.") is Code.REQUIRED


def test_twin_games_whose_unnamed_voice_is_someone_else_look_alike(open_table):
    def heard(name):
        table = open_table("TOURISTS")
        table.gm.do(create_tourist_npc, name=name, secret=True)
        table.gm.refused(speech.speak_as, name=name, text="Halt.")
        table.gm.do(speech.speak_as, name="A voice", text="Halt.")
        table.gm.do(speech.narrate, text=f"It is {name}.", seat_ids=[table.ben.id])
        return table.ann.everything_heard()

    assert heard("The duke") == heard("The cook")


def test_search_files_and_webhooks_carry_a_line_with_its_emphasis_and_no_other_markup(table):
    ann = table.ann
    ann.do(chat.say, text="Tea first")
    ann.do(speech.speak_as, character_id=table.wren, text="*Not* the **<b>_key_**, 2*3*4")
    found = ann.campaign(f'search(text: "key", aboutCharacterId: "{table.wren}") {{ hits {{ kind subjectId }} }}')
    assert found["search"]["hits"] == [{"kind": "CHAT", "subjectId": ann.log[-1].id}]

    def told(write, topic=None):
        write(SeatAccess(Seat.objects.get(pk=ann.id)), None, file := io.BytesIO(), None, topic)
        return file.getvalue().decode()

    assert r"Wren says: “*Not* the **\<b\>\_key\_**, 2\*3\*4”" in told(story.write_markdown)
    assert "<em>Not</em> the <strong>&lt;b&gt;_key_</strong>, 2*3*4" in told(story.write_page)
    assert told(story.write_page).count('<p class="aside">') == 1
    only_story = told(story.write_markdown, LogTopic.STORY)
    assert ("Wren says" in only_story, "Tea first" in only_story) == (True, False)

    news = News(Campaign.objects.get(pk=table.id), ann.log[-1:], [])
    (for_discord,), (as_data,) = (
        map(json.loads, bodies(kind, news)) for kind in (WebhookKind.DISCORD, WebhookKind.GENERIC)
    )
    assert for_discord["content"] == r"Wren says: “*Not* the **\<b\>\_key\_**, 2\*3\*4”"
    assert as_data["data"]["topics"] == ["STORY", "TALK"]
    assert as_data["data"]["event"]["speaker"] == {"id": table.wren, "name": "Wren"}
