from dataclasses import replace
from pathlib import Path

import pytest

from games.core.refusals import Code
from games.engine.callers import Caller
from games.engine.write.transaction import writing
from games.features.campaigns.commands import campaigns
from games.features.campaigns.commands.duplicating import duplicate_campaign
from games.features.notes import commands as notes
from games.features.notes.commands import NoteCode
from games.features.notes.view import NOTEBOOK_ID
from games.features.pictures.picture_access import may_fetch
from games.features.seats import commands as seats
from games.models import KeptNote, Note, Picture, Seat
from games.models.pictures import unused_pictures
from tests.exchange.archives import empty_the_server, exported, imported, rows_of
from tests.harness.notes import titles, written
from tests.harness.pictures import uploaded


@pytest.fixture
def table(open_table):
    return open_table("BEYOND")


def everyone(table):
    return {"gm": table.gm, "ann": table.ann, "ben": table.ben, "sam": table.spectator}


def readers(table):
    return {name for name, sitter in everyone(table).items() if titles(sitter)}


def told_of(table, sitter, command, **given):
    """Who gets a frame that says to fetch the notes again. Nobody else may get any."""
    before = {name: (each[NOTEBOOK_ID], len(each.frames)) for name, each in everyone(table).items()}
    sitter.do(command, **given)
    told = {name for name, each in everyone(table).items() if each[NOTEBOOK_ID] != before[name][0]}
    assert told == {name for name, each in everyone(table).items() if len(each.frames) > before[name][1]}
    return told


def read(sitter, note_id, selection):
    return sitter.campaign(f'note(id: "{note_id}") {{ {selection} }}')["note"]


def fetches(sitter, picture_id):
    return may_fetch(Caller(sitter.person.user.id), Picture.objects.get(pk=picture_id))


def test_a_note_reaches_those_whom_it_is_shown_to_and_nobody_else_hears_of_it(any_table):
    table, gm = any_table, any_table.gm
    assert told_of(table, gm, notes.create_note, title="Letter") == readers(table) == {"gm"}
    letter = {"note_id": Note.objects.get().id}
    assert told_of(table, gm, notes.show_note, **letter, seat_ids=[table.ann.id]) == readers(table) == {"gm", "ann"}
    assert table.ann.story[-1] == "Gail showed Letter in private."
    assert told_of(table, gm, notes.write_note, **letter, text="Come *alone*.", revision=0) == {"gm", "ann"}
    assert told_of(table, gm, notes.show_note, **letter, seat_ids=[table.ann.id, table.ben.id]) == {"gm", "ben"}
    assert read(table.ann, letter["note_id"], "text readerSeatIds moves { name }") == {
        "text": "Come *alone*.",
        "readerSeatIds": [],
        "moves": [],
    }
    assert told_of(table, gm, notes.show_note, **letter, everyone=True) == readers(table) == set(everyone(table))
    assert table.spectator.story[-1] == "Gail showed the table Letter."
    assert told_of(table, gm, notes.show_note, **letter, seat_ids=[table.ben.id]) == set(everyone(table))
    assert told_of(table, gm, notes.rename_note, **letter, title="Forgery") == readers(table) == {"gm", "ben"}
    assert told_of(table, gm, notes.delete_note, **letter) == {"gm", "ben"}
    assert readers(table) == set()


def test_a_players_note_is_kept_from_the_gm_who_can_only_take_down_one_that_they_see(table):
    assert told_of(table, table.ann, notes.create_note, title="Plot") == readers(table) == {"ann"}
    plot = {"note_id": Note.objects.get().id}
    assert table.gm.refused(notes.take_down_note, **plot) is Code.NOT_FOUND
    assert table.ben.refused(notes.delete_note, **plot) is Code.NOT_FOUND
    assert read(table.gm, plot["note_id"], "title") is None
    table.ann.do(notes.show_note, **plot, everyone=True)
    assert table.gm.refused(notes.write_note, **plot, text="Mine", revision=0) is NoteCode.NOT_YOUR_NOTE
    table.gm.do(notes.take_down_note, **plot)
    assert readers(table) == {"ann"}
    assert table.ann.story[-1] == "Gail took Plot out of the handouts."


def test_bad_input_is_refused_and_a_stale_save_gets_the_current_text(table, monkeypatch):
    ann = table.ann
    made = ann.send(notes.create_note, "note { id own authorName }", title="Debts", text="One")["note"]
    assert (made["own"], made["authorName"]) == (True, "Ann")
    debts = {"note_id": made["id"]}
    ann.do(notes.write_note, **debts, text="Two ", revision=0)
    (error,) = ann.send(notes.write_note, **debts, text="Three", revision=0)["errors"]
    assert (error["code"], error["params"]) == ("TEXT_CHANGED", {"text": "Two ", "revision": 1})
    assert ann.refused(notes.write_note, **debts, text="x" * 20_001, revision=1) is Code.TOO_LONG
    gallery = "".join(f"![](pictures/{letter * 16}/full)" for letter in "abcdefghijklmnopqrstu")
    assert ann.refused(notes.write_note, **debts, text=gallery, revision=1) is Code.LIMIT_REACHED
    assert ann.refused(notes.rename_note, **debts, title=" ") is Code.REQUIRED
    assert ann.refused(notes.show_note, **debts, seat_ids=["a" * 16]) is Code.NOT_FOUND
    assert ann.refused(notes.show_note, **debts, seat_ids=[table.spectator.id]) is NoteCode.SPECTATORS_READ_WITH_ALL
    monkeypatch.setattr(notes, "NOTES_PER_PLAYER", 1)
    assert ann.refused(notes.create_note, title="More") is Code.LIMIT_REACHED


def test_the_gms_notes_go_with_the_role_and_a_players_stay_with_the_seat(table):
    written(table.gm, "The truth")
    written(table.ben, "My doubts")
    table.gm.do(seats.hand_on_gm_role, seat_id=table.ben.id)
    assert (titles(table.gm), titles(table.ben)) == ([], ["The truth", "My doubts"])


def test_a_new_link_to_a_seat_opens_only_the_notes_that_the_gm_could_read(table):
    gm, ann, ben = table.gm, table.ann, table.ben
    written(ann, "Diary")
    written(ann, "To Ben", seat_ids=[ben.id])
    written(ben, "To Ann", seat_ids=[ann.id])
    kept = [written(ann, "To the GM", seat_ids=[gm.id]), written(gm, "Letter", seat_ids=[ann.id])]
    newcomer = table.recover(ann)
    assert titles(newcomer) == ["To the GM", "Letter"]
    assert newcomer[NOTEBOOK_ID].notes_revision == 0
    assert titles(ben) == ["To Ben", "To Ann"]
    newcomer.do(notes.rename_note, note_id=kept[0], title="Still mine")


def test_a_picture_is_for_its_notes_readers_and_naming_a_hidden_one_gains_nothing(table):
    gm, ann, ben = table.gm, table.ann, table.ben
    seal = uploaded(gm)
    shown = f"![A seal](pictures/{seal}/full)"
    letter = written(gm, "Letter", shown)
    theft = written(ben, "Theft", shown)
    assert read(ben, theft, "pictures { id }") == {"pictures": []}
    gm.do(notes.show_note, note_id=letter, seat_ids=[ann.id])
    assert read(ann, letter, "pictures { url width }") == {"pictures": [{"url": f"pictures/{seal}/full", "width": 64}]}
    assert [fetches(sitter, seal) for sitter in (gm, ann, ben, table.spectator)] == [True, True, False, False]
    assert not unused_pictures().exists()
    gm.do(notes.write_note, note_id=letter, text="Burnt.", revision=0)
    assert not fetches(ann, seal)
    assert unused_pictures().get().id == seal


def test_a_duplicate_has_the_gms_notes_unshown_and_an_archived_campaign_takes_no_edit(table):
    seal = uploaded(table.gm)
    letter = written(table.gm, "Letter", f"![](pictures/{seal}/full)", everyone=True)
    written(table.ann, "Debts", everyone=True)
    with writing(table.id, lambda _: Seat.objects.get(pk=table.gm.id)) as move:
        copy = Note.objects.get(campaign=duplicate_campaign(move, "Again").campaign_id)
    assert (copy.title, copy.public, copy.pictures.get().picture_id) == ("Letter", False, seal)
    table.gm.do(campaigns.archive_campaign)
    offered = read(table.gm, letter, "moves { refusal { code } }")["moves"]
    assert {move["refusal"]["code"] for move in offered} == {"CAMPAIGN_ARCHIVED"}


def test_the_gms_download_holds_only_the_notes_that_they_may_read_and_a_whole_archive_all(table):
    gm = Seat.objects.get(pk=table.gm.id)
    written(table.gm, "Letter", f"![](pictures/{uploaded(table.gm)}/full)", seat_ids=[table.ann.id])
    written(table.ann, "To both", seat_ids=[table.gm.id, table.ben.id])
    before = exported(table.id, gm)
    written(table.ann, "Plot", f"![](pictures/{uploaded(table.ann)}/full)", seat_ids=[table.ben.id])
    assert exported(table.id, gm) == before
    assert [row["reader_ids"] for row in rows_of(before, "games.note")] == [table.ann.id, gm.id]

    whole = exported(table.id)
    copy = Note.objects.get(campaign=imported(whole).gm.campaign_id, title="Letter")
    assert copy.text == f"![](pictures/{copy.pictures.get().picture_id}/full)"
    assert copy.reader_ids == Seat.objects.get(campaign=copy.campaign, name="Ann").id
    empty_the_server()
    imported(whole)
    assert exported(table.id) == whole


def test_only_its_author_gets_the_comments_of_a_handout_by_any_route(table):
    gm, ann, ben = table.gm, table.ann, table.ben
    picture = uploaded(ann)
    typed = Path(__file__).with_name("pasted-note.md").read_text() + f"%%![](pictures/{picture}/full)%%"
    note = written(ann, "Ferry", typed, everyone=True)
    own = read(ann, note, "text sharedText pictures { id }")
    assert (own["text"], own["pictures"]) == (typed, [{"id": picture}])
    assert own["sharedText"].endswith("- [x] Find the oar")
    shared = own["sharedText"].replace("[[Old Mill|the mill]] and ![[mill.png]]", "the mill and mill.png")

    searching = 'search(text: "drowned") { hits { title } }'
    assert ann.campaign(searching)["search"]["hits"] == [{"title": "Ferry"}]
    preview = replace(gm, id=gm[ann.id].preview_id)
    for reader in (gm, ben, table.spectator, preview):
        assert read(reader, note, "text pictures { id }") == {"text": shared, "pictures": []}
        assert reader.campaign(searching)["search"]["hits"] == []
    assert (fetches(ann, picture), fetches(ben, picture)) == (True, False)
    download = exported(table.id, Seat.objects.get(pk=gm.id))
    assert [row["text"] for row in rows_of(download, "games.note")] == [shared]
    assert not [name for name, data in download.items() if picture in name or b"ferryman" in data]
    assert told_of(table, ann, notes.write_note, note_id=note, text=f"{typed}%%More%%", revision=0) == {"ann"}
    assert [read(sitter, note, "revision")["revision"] for sitter in (ann, ben, preview)] == [1, 0, 0]
    assert [row["revision"] for row in rows_of(exported(table.id, Seat.objects.get(pk=gm.id)), "games.note")] == [0]
    ann.do(notes.write_note, note_id=note, text="The oar is found.", revision=1)
    assert [read(sitter, note, "revision")["revision"] for sitter in (ann, ben)] == [2, 1]


def test_a_link_to_a_lost_seat_gives_its_handouts_without_their_comments(table):
    typed = "A map. %%I stole it.%%"
    note = written(table.ann, "Map", typed, everyone=True)
    assert read(table.recover(table.ann), note, "own text") == {"own": True, "text": "A map."}
    assert KeptNote.objects.get(owner=table.ann.person.user).text == typed
