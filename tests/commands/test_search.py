import json

import pytest

from games.api import ratelimit
from games.core.matching import Terms
from games.engine.entities import Table
from games.features.characters.commands import characters
from games.features.chat.commands import chat, dice
from games.features.scenes import commands as scenes
from games.features.search import scan as search
from games.features.search.sieve import Sieve
from games.features.sessions import commands as sessions
from games.rulesets.beyond.commands import cast, journal, lists, tropes
from games.rulesets.tourists.commands import aspects
from games.rulesets.tourists.commands import cast as tourists_cast
from tests.harness.notes import written

HITS = "hits { kind subjectId title excerpt { text matches } } nextCursor"


def ask(sitter, text="", **filters):
    given = {"text": json.dumps(text), **{key: json.dumps(value) for key, value in filters.items()}}
    if "kinds" in given:
        given["kinds"] = given["kinds"].replace('"', "")
    arguments = ", ".join(f"{key}: {value}" for key, value in given.items())
    return f'{{ campaign(id: "{sitter.table.id}") {{ search({arguments}) {{ {HITS} }} }} }}'


def page(sitter, text="", **filters):
    return sitter.person.query(ask(sitter, text, **filters))["campaign"]["search"]


def found(sitter, text="", **filters):
    return ["".join(piece["text"] for piece in hit["excerpt"]) for hit in page(sitter, text, **filters)["hits"]]


def test_it_finds_notes_sheets_and_the_log_in_any_script_and_case_but_only_what_the_seat_may_read(any_table):
    gm, ann, ben, sam = any_table.gm, any_table.ann, any_table.ben, any_table.spectator
    wren = ann.do(characters.create_character, name="Wren")
    ann.do(characters.write_sheet_text, character_id=wren, field="past", text="Жила у МАЯКА", revision=0)
    ann.do(chat.say, text="Где маяк?")
    ann.do(chat.whisper, seat_ids=[ben.id], text="Маяк горит")
    gm.do(scenes.prepare_scene, name="Маяк")
    letter = written(gm, "Letter", "## На **маяке** [тихо](https://hidden.invalid/)\n\n|---|", seat_ids=[ben.id])
    written(ann, "Diary", "Мой маяк")
    said, whispered, sheet = "Ann: Где маяк?", "Ann whispers to Ben: Маяк горит", "Жила у МАЯКА"
    assert found(gm, "мАяК") == ["На маяке тихо", sheet, "Gail prepared the scene Маяк.", said]
    assert found(ann, "мАяК") == ["Мой маяк", sheet, whispered, said]
    assert found(ben, "мАяК") == ["На маяке тихо", whispered, said]
    assert found(sam, "мАяК") == [said]
    assert found(ben, "hidden") == []
    assert page(ben, "letter тихо")["hits"] == [
        {
            "kind": "NOTE",
            "subjectId": letter,
            "title": "Letter",
            "excerpt": [{"text": "На маяке ", "matches": False}, {"text": "тихо", "matches": True}],
        }
    ]
    ann.do(characters.share_sheet, character_id=wren, shared=True)
    assert found(sam, "маяка") == [sheet]
    assert found(any_table.recover(ben), "горит") == []


def test_beyond_tropes_are_found_by_all_and_the_rest_of_a_sheet_by_its_readers(open_table):
    table = open_table("BEYOND")
    ann, wren = table.ann, {"character_id": table.ann.do(characters.create_character, name="Wren")}
    ann.do(tropes.write_trope, **wren, position=0, text="Raised by gulls")
    ann.do(lists.add_sheet_item, **wren, list_kind="BELONGINGS", name="Whistle", note="Calls gulls")
    ann.do(journal.write_journal_entry, **wren, title="Dawn", text="The gulls left.")
    table.gm.do(cast.create_beyond_npcs, name="Gull king", secret=True)
    sheet = ["Raised by gulls", "Whistle · Calls gulls", "Dawn · The gulls left."]
    assert found(table.gm, "gull", kinds=["SHEET"]) == ["Gull king", *sheet]
    assert found(ann, "gull") == sheet
    assert found(table.ben, "gull") == sheet[:1]


def test_hidden_aspects_and_characters_change_nothing_that_a_player_gets(open_table, monkeypatch):
    table = open_table("TOURISTS")
    gm, ann = table.gm, table.ann
    clerk = gm.do(tourists_cast.create_tourist_npc, name="Clerk", secret=False)
    gm.do(aspects.add_aspect, holder_id=clerk, text="Inky cuffs")
    # With so little effort for each request, even the number of pages would tell of rows that were read.
    monkeypatch.setattr(search, "MOST_EFFORT", 3)

    def pages():
        read = [page(ann, "ink")]
        while read[-1]["nextCursor"]:
            read.append(page(ann, "ink", after=read[-1]["nextCursor"]))
        return read

    before = pages()
    assert [hit["kind"] for each in before for hit in each["hits"]] == ["SHEET", "PLAY"]
    gm.do(aspects.add_aspect, holder_id=clerk, text="Drinks ink", secret=True)
    squid = gm.do(tourists_cast.create_tourist_npc, name="Ink squid", secret=True)
    gm.do(aspects.add_aspect, holder_id=squid, text="Made of ink")
    secret_note = written(gm, "Ink")
    assert pages() == before
    assert ann.person.query_refused(ask(ann, aboutCharacterId=squid)) == "NOT_FOUND"
    for cursor in (f"note:{secret_note}", f"log:{gm.log[-1].id}", "log:", "nonsense"):
        assert ann.person.query_refused(ask(ann, after=cursor)) == "BAD_CURSOR"
    monkeypatch.undo()
    assert found(gm, "ink", kinds=["SHEET"]) == ["Ink squid", "Made of ink", "Drinks ink", "Inky cuffs"]


@pytest.fixture
def table(open_table):
    return open_table("BEYOND")


def test_filters_by_session_character_and_kind_work_with_words_or_without(table, chance):
    gm, ann = table.gm, table.ann
    ann.do(chat.say, text="Fog before")
    written(ann, "Fog notes")
    gm.do(sessions.start_session)
    session_id = gm.the(Table).session.id
    wren = ann.do(characters.create_character, name="Wren")
    table.ben.do(characters.create_character, name="Wren’s twin")
    ann.do(chat.say, text="Fog during")
    chance.will_show(4)
    ann.do(dice.roll_dice, text="d6 fog")
    gm.do(sessions.end_session)
    rolled = "Ann rolls 1d6, fog: [4] = 4"
    assert found(ann, "fog", sessionId=session_id) == [rolled, "Ann: Fog during"]
    assert found(ann, kinds=["CHAT"]) == ["Ann: Fog during", "Ann: Fog before"]
    assert found(ann, "fog", kinds=["NOTE", "PLAY"]) == ["Fog notes", rolled]
    assert found(ann, aboutCharacterId=wren) == ["Wren", "Ann brought Wren into the story."]
    assert found(ann, "ben", kinds=["TABLE"]) == ["Ben sat down to play."]
    assert ann.person.query_refused(ask(ann, sessionId="a" * 16)) == "NOT_FOUND"


@pytest.mark.parametrize(
    ("said", "typed"),
    [
        ("L’ÉPÉE", "l'epee"),
        ('A "quoted"\nline\\next', 'quoted "line\\next"'),
        ("C:\\u00e9", "u00e9"),
        ("한국어 がっこう ＦＵＬＬ＼ｎ", "국어 がっ full\\n"),
        ("𝐁𝐨𝐥𝐝" * 30, "boldbold" * 14),
        ("Straße, co\u00adop", "strasse coop"),
        ("42", "ann: 42"),
    ],
)
def test_the_sieve_keeps_an_entry_however_its_text_is_stored(said, typed):
    assert Terms.of(typed).occur_in(f"Ann: {said}")
    for stored in (json.dumps({"text": said}), json.dumps({"text": said}, ensure_ascii=False)):
        assert Sieve(Terms.of(typed), "en").may_match("Said", "Ann", stored)
        assert not Sieve(Terms.of(f"{typed} zyzzyva"), "en").may_match("Said", "Ann", stored)


def test_only_entries_that_may_match_are_put_into_words_and_pages_cross_the_rest(table, monkeypatch):
    for text in ("Seagull one", *["Rain"] * 25, "Seagull two", *["Rain"] * 12):
        table.ann.do(chat.say, text=text)
    for name, value in {"PAGE_SIZE": 1, "MOST_EFFORT": 2, "SIFTED_PER_EFFORT": 5}.items():
        monkeypatch.setattr(search, name, value)
    read, read_entry = [], search._read_entry
    monkeypatch.setattr(search, "_read_entry", lambda about, row: read.append(row) or read_entry(about, row))
    pages = [page(table.ann, "seagull", kinds=["CHAT"])]
    while pages[-1]["nextCursor"]:
        pages.append(page(table.ann, "seagull", kinds=["CHAT"], after=pages[-1]["nextCursor"]))
    assert [hit["excerpt"][-1]["text"] for each in pages for hit in each["hits"]] == [" two", " one"]
    assert (len(read), len(pages) > 2) == (2, True)


def test_pages_leave_no_gap_and_no_repeat_and_searching_has_a_limit(table, monkeypatch):
    monkeypatch.setattr(search, "PAGE_SIZE", 2)
    for number in range(3):
        written(table.ann, f"Fog {number}")
        table.ann.do(chat.say, text=f"Fog {number}")
    whole, pages = page(table.ann, "fog"), [page(table.ann, "fog", first=2)]
    while pages[-1]["nextCursor"]:
        pages.append(page(table.ann, "fog", first=2, after=pages[-1]["nextCursor"]))
    assert [hit for each in pages for hit in each["hits"]] == whole["hits"]
    assert (len(whole["hits"]), whole["nextCursor"]) == (6, None)
    assert table.ann.person.query_refused(ask(table.ann, "x" * 201)) == "TOO_LONG"
    monkeypatch.setattr(ratelimit, "SEARCHES", ratelimit.Rate("searches here", 0, 60))
    assert table.ann.person.query_refused(ask(table.ann, "fog")) == "RATE_LIMITED"
