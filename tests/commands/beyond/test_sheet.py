from games.core.refusals import Code
from games.engine import entities
from games.features.characters.commands import attendance as presence
from games.features.characters.commands import characters
from games.features.chat.commands import chat
from games.features.scenes import commands as scenes
from games.rulesets.beyond.commands import (
    cast,
    hero_points,
    journal,
    lists,
    suggestions,
)
from games.rulesets.beyond.entities.sheets import SheetList, Suggestion
from games.rulesets.beyond.rules.codes import BeyondCode
from games.rulesets.beyond.rules.hero_points import AwardReason
from games.rulesets.beyond.rules.tropes import SheetListKind


def pages(sitter, character, window=""):
    selection = f'journal(characterId: "{character}" {window}) {{ nodes {{ id text clipping storyDate }} }}'
    return sitter.campaign(selection)["journal"]["nodes"]


def texts(sitter, character):
    found = sitter.campaign(f'sheetTexts(characterId: "{character}") {{ field text }}')["sheetTexts"]
    return {each["field"]: each["text"] for each in found}


def test_age_and_strength_are_free_text(gm, ann, wren):
    ann.do(characters.write_sheet_text, character_id=wren, field="age", text="older than the moon", revision=0)
    assert texts(gm, wren)["age"] == "older than the moon"
    assert {"power", "strength", "standing", "origins", "family", "past", "familiar"} < set(texts(gm, wren))


def test_other_players_see_name_tropes_and_health_and_the_rest_only_if_the_owner_shows_it(table, gm, ann, ben, wren):
    ann.do(lists.add_sheet_item, character_id=wren, list_kind=SheetListKind.KNOWLEDGE, name="The mayor is a fish")
    gm.do(hero_points.award_hero_point, character_id=wren, reason=AwardReason.OTHER, note="The fish thing")
    assert gm[f"knowledge:{wren}"].sheet_items[0].name == "The mayor is a fish"
    for other in (ben, table.spectator):
        assert (len(other[f"sheet:{wren}"].tropes), other[f"health:{wren}"].injury_slots) == (6, [0, 0])
        assert other[f"sheet:{wren}"].hero_points is None
        assert "fish" not in other.everything_heard()
    for part in (
        "journal({}) {{ nodes {{ id }} }}",
        "heroPointLedger({}) {{ nodes {{ id }} }}",
        "earnedTropes({}) {{ id }}",
    ):
        selection = part.format(f'characterId: "{wren}"')
        assert ben.person.query_refused(f'{{ campaign(id: "{table.id}") {{ {selection} }} }}') == "SHEET_PRIVATE"

    ann.do(characters.share_sheet, character_id=wren, shared=True)
    assert (len(ben.sees(SheetList)), ben[f"sheet:{wren}"].hero_points, pages(ben, wren)) == (4, 2, [])
    ann.do(characters.share_sheet, character_id=wren, shared=False)
    assert ben.sees(SheetList) == []


def test_a_list_can_be_reordered_and_a_stale_edit_overwrites_nothing(ann, wren):
    for name in "abc":
        spells = ann.do(lists.add_sheet_item, character_id=wren, list_kind=SheetListKind.SPELLS, name=name)
    a, b, c = (item.id for item in ann[spells].sheet_items)
    ann.do(lists.move_sheet_item, item_id=c, position=0)
    ann.do(lists.move_sheet_item, item_id=a, position=99)
    ann.do(lists.edit_sheet_item, item_id=b, name="B", note="", revision=0)
    assert ann.refused(lists.edit_sheet_item, item_id=b, name="x", note="", revision=0) is Code.TEXT_CHANGED
    assert [item.name for item in ann[spells].sheet_items] == ["c", "B", "a"]


def test_the_gm_can_neither_rewrite_nor_delete_a_players_character(gm, ann, ben, wren):
    item = (
        ann[ann.do(lists.add_sheet_item, character_id=wren, list_kind=SheetListKind.SPELLS, name="Hush")]
        .sheet_items[0]
        .id
    )
    ann.do(journal.write_journal_entry, character_id=wren, text="Mine")
    entry = pages(gm, wren)[0]["id"]
    assert {
        gm.refused(characters.write_sheet_text, character_id=wren, field="age", text="9", revision=0),
        gm.refused(presence.retire_character, character_id=wren),
        gm.refused(lists.add_sheet_item, character_id=wren, list_kind=SheetListKind.SPELLS, name="Mine"),
        gm.refused(lists.edit_sheet_item, item_id=item, name="Mine", note="", revision=0),
        gm.refused(lists.remove_sheet_item, item_id=item),
        gm.refused(journal.write_journal_entry, character_id=wren, text="Mine"),
        gm.refused(journal.remove_journal_entry, entry_id=entry),
        gm.refused(cast.create_minion, name="Spy", core_trope="Mine", master_id=wren),
    } == {Code.NOT_YOUR_CHARACTER}
    assert ben.refused(lists.remove_sheet_item, item_id=item) is Code.NOT_FOUND


def test_an_accepted_suggestion_is_the_owners_text_like_any_other(gm, ann, ben, wren):
    ann.do(characters.write_sheet_text, character_id=wren, field="past", text="Born.", revision=0)
    suggestion = gm.do(suggestions.suggest_sheet_text, character_id=wren, field="past", text="Shipwrecked.")
    assert texts(ann, wren)["past"] == "Born."
    assert gm.refused(suggestions.accept_suggestion, suggestion_id=suggestion) is Code.NOT_YOUR_CHARACTER
    assert ben.refused(suggestions.accept_suggestion, suggestion_id=suggestion) is Code.NOT_FOUND
    ann.do(suggestions.accept_suggestion, suggestion_id=suggestion, append=True)
    assert texts(ann, wren)["past"] == "Born.\n\nShipwrecked."

    gift = gm.do(suggestions.suggest_sheet_item, character_id=wren, list_kind=SheetListKind.BELONGINGS, name="A key")
    ann.do(suggestions.accept_suggestion, suggestion_id=gift)
    ann.do(
        lists.edit_sheet_item, item_id=ann[f"belongings:{wren}"].sheet_items[0].id, name="My key", note="", revision=0
    )
    dream = gm.do(suggestions.suggest_journal_entry, character_id=wren, text="I dreamt.")
    ann.do(suggestions.accept_suggestion, suggestion_id=dream)
    assert pages(ann, wren)[0]["text"] == "I dreamt."
    assert "Shipwrecked" not in ben.everything_heard()


def test_a_declined_suggestion_changes_nothing(gm, ann, wren):
    suggestion = gm.do(suggestions.suggest_sheet_text, character_id=wren, field="age", text="Nine")
    ann.do(suggestions.decline_suggestion, suggestion_id=suggestion)
    assert (texts(ann, wren)["age"], gm.sees(Suggestion), gm.sees(entities.Wait)) == ("", [], [])


def test_the_journal_is_dated_paged_and_outside_the_view(gm, ann, wren):
    before = gm[wren].text_revision
    for day in range(3):
        ann.do(journal.write_journal_entry, character_id=wren, text=f"Rain {day}", story_date=f"Day {day}")
    newest = pages(gm, wren, "last: 2")
    assert [page["storyDate"] for page in newest] == ["Day 1", "Day 2"]
    assert [page["text"] for page in pages(gm, wren, f'before: "{newest[0]["id"]}"')] == ["Rain 0"]
    assert gm[wren].text_revision > before
    assert "Rain" not in gm.everything_heard()


def test_any_log_entry_can_be_clipped_but_a_whisper_only_by_choosing_to_show_it(gm, ann, ben, wren):
    ben.do(chat.say, text="Land ho!")
    ann.do(journal.clip_log_entry, character_id=wren, entry_id=ann.log[-1].id, text="At last.")
    ben.do(chat.whisper, seat_ids=[ann.id], text="Mutiny?")
    whisper = ann.log[-1].id
    assert ann.refused(journal.clip_log_entry, character_id=wren, entry_id=whisper) is BeyondCode.CLIPPING_IS_PRIVATE
    ann.do(journal.clip_log_entry, character_id=wren, entry_id=whisper, show_to_readers=True)
    assert [page["clipping"] for page in pages(gm, wren)] == ["Ben: Land ho!", "Ben whispers to Ann: Mutiny?"]

    gm.do(scenes.prepare_scene, name="The ambush")
    assert (
        ann.refused(journal.clip_log_entry, character_id=wren, entry_id=gm.log[-1].id, show_to_readers=True)
        is Code.NOT_FOUND
    )
