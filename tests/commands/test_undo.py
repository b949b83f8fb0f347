"""Undo as every game has it: who may, when, what the log says, tokens, and earlier text."""

from django.db.models import F

from games.core.refusals import Code
from games.features.characters import earlier_texts
from games.features.characters.commands import characters
from games.features.chat.commands import chat
from games.features.maps.commands import map_tokens as tokens
from games.features.maps.commands import maps
from games.features.seats import commands as seats
from games.features.sessions import commands as sessions
from games.features.undo.commands import undo_slip, undo_token_move
from games.features.undo.reversals import UndoCode
from games.models import SheetText
from games.rulesets.beyond.commands import health, journal, lists
from tests.harness.beyond import make_hero


def test_a_slip_is_undone_once_by_its_maker_or_the_gm_and_the_log_shows_it(open_table):
    table = open_table("BEYOND")
    gm, ann, wren = table.gm, table.ann, make_hero(table.ann, "Wren")

    def bruise(sitter):
        sitter.do(health.mark_bruise, character_id=wren)
        return {"entry_id": sitter.log[-1].id}

    slip = bruise(ann)
    assert table.ben.refused(undo_slip, **slip) is UndoCode.NOT_YOUR_SLIP
    ann.do(undo_slip, **slip)
    assert table.spectator.story[-1] == "Ann undid this: Wren takes a bruise."
    assert gm.refused(undo_slip, **slip) is UndoCode.ALREADY_UNDONE
    gm.do(undo_slip, **bruise(ann))
    assert ann[f"health:{wren}"].bruises == 0

    ann.do(chat.whisper, seat_ids=[table.ben.id], text="Oops")
    assert ann.refused(undo_slip, entry_id=ann.log[-1].id) is UndoCode.CANNOT_BE_UNDONE
    assert gm.refused(undo_slip, entry_id=ann.log[-1].id) is Code.NOT_FOUND

    slip = bruise(gm)
    gm.do(seats.hand_on_gm_role, seat_id=table.ben.id)
    assert gm.refused(undo_slip, **slip) is Code.GM_ONLY
    table.ben.do(sessions.start_session, confirmed=True)
    assert table.ben.refused(undo_slip, **slip) is UndoCode.TOO_LATE_TO_UNDO


def test_a_tokens_last_move_is_undone_by_its_mover_or_the_gm_and_a_hidden_one_in_secret(open_table):
    table = open_table("TOURISTS")
    gm, ann = table.gm, table.ann
    board = gm.do(maps.prepare_map, name="Quay")
    gm.do(maps.show_map, map_id=board)
    token = ann.do(tokens.place_token, map_id=board, character_id=ann.do(characters.create_character, name="Wren"))
    start = ann[token]

    ann.do(tokens.move_token, token_id=token, x=50, y=50)
    ann.do(undo_token_move, token_id=token)
    assert ann[token] == start
    assert table.ben.story[-1] == "Ann undid the last move of Wren on the map."
    assert gm.refused(undo_token_move, token_id=token) is UndoCode.NO_MOVE_TO_UNDO

    gm.do(tokens.move_token, token_id=token, x=50, y=50)
    assert ann.refused(undo_token_move, token_id=token) is UndoCode.NO_MOVE_TO_UNDO
    gm.do(tokens.hide_token, token_id=token)
    heard = len(ann.frames)
    gm.do(undo_token_move, token_id=token)
    assert (gm[token].x, gm[token].y, len(ann.frames)) == (start.x, start.y, heard)


def earlier(sitter, character, field):
    found = sitter.campaign(f'earlierTexts(characterId: "{character}", field: "{field}") {{ text }}')
    return [version["text"] for version in found["earlierTexts"]]


def test_a_sheet_keeps_its_text_before_a_cut_after_a_break_and_on_going_back(open_table, monkeypatch):
    table = open_table("TOURISTS")
    ann, wren = table.ann, table.ann.do(characters.create_character, name="Wren")
    long = "She grew up on the night ferry, and hates geese."

    def write(text, sitter=ann, **given):
        revision = SheetText.objects.filter(character=wren).values_list("revision", flat=True).first() or 0
        sitter.do(characters.write_sheet_text, character_id=wren, field="past", text=text, revision=revision, **given)

    write("She grew up on teh")
    write(long)
    assert earlier(ann, wren, "past") == []
    write("She grew up on geese.")
    SheetText.objects.update(written_at=F("written_at") - earlier_texts.A_BREAK)
    write("She grew up on geese!")
    assert earlier(ann, wren, "past") == ["She grew up on geese.", long]
    monkeypatch.setattr(earlier_texts, "KEPT_FOR_A_FIELD", 2)
    write(long, keep_replaced=True)
    assert earlier(ann, wren, "past") == ["She grew up on geese!", "She grew up on geese."]

    query = 'query($id: ID!, $pc: ID!) { campaign(id: $id) { earlierTexts(characterId: $pc, field: "past") { text } } }'
    assert table.gm.person.query_refused(query, id=table.id, pc=wren) == "NOT_YOUR_CHARACTER"
    assert earlier(table.recover(ann), wren, "past") == []


def test_a_journal_entry_and_an_item_keep_their_earlier_text_until_they_are_removed(open_table):
    ann = open_table("BEYOND").ann
    wren = make_hero(ann, "Wren")
    ann.do(journal.write_journal_entry, character_id=wren, text="We sank.")
    (entry,) = ann.campaign(f'journal(characterId: "{wren}") {{ nodes {{ id }} }}')["journal"]["nodes"]
    ann.do(journal.edit_journal_entry, entry_id=entry["id"], text="We swam.", title="", story_date="", revision=0)
    (item,) = ann[
        ann.do(lists.add_sheet_item, character_id=wren, list_kind="SPELLS", name="Fog", note="Thin")
    ].sheet_items
    ann.do(lists.edit_sheet_item, item_id=item.id, name="Fog", note="Thick", revision=0)
    assert (earlier(ann, wren, entry["id"]), earlier(ann, wren, item.id)) == (["We sank."], ["Thin"])
    ann.do(journal.remove_journal_entry, entry_id=entry["id"])
    ann.do(lists.remove_sheet_item, item_id=item.id)
    assert earlier(ann, wren, entry["id"]) == earlier(ann, wren, item.id) == []
